"""Where Japanese phrases meet. Lines break only there, and kana-only text has its spaces there.

They are found at build time, so the engine needs no more than the marks: see `render/markup.py`.
"""

import html
import re
from functools import lru_cache

from asobikata.games import NAMES, game_named
from asobikata.render.markup import BOUNDARY, FURIGANA, KANJI, Html, plain, ruby
from asobikata.words import Voice
from asobikata.words.voice import GAP

from .boundaries import boundaries

_JAPANESE = re.compile(f"[ぁ-ヿ{KANJI}]")
# What BudouX reads in place of a gap or a small picture.
_PIECE, _NUMBER = game_named(NAMES[0]).authoring().examples.piece_in_japanese, "5"
_IN_A_WORDING = re.compile(f"{GAP.pattern}|{FURIGANA.pattern}|.", re.DOTALL)
_IN_MARKUP = re.compile(
    r'<(pre|code|svg|ruby)\b.*?</\1>|<span class="piece-name.*?</span>|<[^>]*>|&#?\w+;|.', re.DOTALL
)
_INLINE_TAG = re.compile(r"</?(a|b|bdi|em|span|strong)\b")


class PageVoice(Voice):
    """A voice whose wordings have their boundaries, as those of the engine in the browser do."""

    def wording(self, key: str) -> str:
        return phrased(super().wording(key))


@lru_cache(maxsize=4096)
def phrased(wording: str) -> str:
    """Return a wording, a title or other plain text, with `BOUNDARY` between its phrases."""
    if not _JAPANESE.search(wording):
        return wording
    found = list(_IN_A_WORDING.finditer(wording))

    def read(token: re.Match[str]) -> str:
        if not GAP.fullmatch(token[0]):
            return plain(token[0])
        if token[2] and "|" in token[2]:
            return plain(token[2].rpartition("|")[2])
        is_counted = re.match(f"[{KANJI}]|つ|まい|てん|セット|\\{{", wording[token.end() :])
        return _NUMBER if is_counted else _PIECE

    return _marked([(token[0], read(token)) for token in found], BOUNDARY)


def title(text: str) -> Html:
    """Return an author's plain text, as a page shows it."""
    return ruby(phrased(text))


@lru_cache(maxsize=2048)
def phrased_markup(markup: str) -> Html:
    """Return rendered prose, with `<wbr>` between its phrases."""
    if not _JAPANESE.search(markup):
        return Html(markup)
    return Html(_marked([(token[0], _seen(token[0])) for token in _IN_MARKUP.finditer(markup)], "<wbr>"))


def in_kanji(markup: str) -> str:
    """Return the plain text of our own markup, without its readings."""
    return html.unescape(re.sub("<rt.*?</rt>|<[^>]*>", "", markup))


def in_kana(markup: str) -> str:
    """Return the plain text of our own markup with the readings alone, and spaces between the phrases."""
    return in_kanji(re.sub("<ruby>.*?<rt.*?>", "", markup).replace("<wbr>", " "))


def _seen(token: str) -> str:
    if token.startswith("<ruby"):
        return in_kanji(token)
    if token.startswith(("<svg", "<code", '<span class="piece-name')):
        return _PIECE
    if token.startswith("<"):
        return "" if _INLINE_TAG.match(token) else "\n"
    return html.unescape(token)


def _marked(tokens: list[tuple[str, str]], mark: str) -> str:
    """Return the text with the mark between its phrases.

    Each token is its source and what a reader sees of it. None is ever split.
    """
    places = boundaries("".join(seen for _, seen in tokens))
    marked, at = [], 0
    for source, seen in tokens:
        if at in places and not source.startswith("</"):  # After what closes there, and before what opens.
            places.remove(at)
            marked.append(mark)
        marked.append(source)
        at += len(seen)
    return "".join(marked)
