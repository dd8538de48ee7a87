"""Where Japanese phrases meet. Lines break only there, and kana-only text has its spaces there.

Our own Japanese is written with its spaces: see `render/markup.py`. BudouX guesses them for a text that has none.
"""

import html
import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate

import budoux

from asobikata.render.markup import BOUNDARY, FURIGANA, JAPANESE, Html, plain, ruby

_PIECE = "カード"  # What BudouX reads in place of a small picture.
_SPACED = re.compile(f"(?:{JAPANESE}|》)\\**[ 　{BOUNDARY}]+\\**(?:{JAPANESE}|[｜0-9])")
_BREAKS = re.compile(r"[\s\u2060、。]|.\s")  # Between two such characters a mark would add nothing.
_IN_TEXT = re.compile(f"{FURIGANA.pattern}|.", re.DOTALL)
_IN_MARKUP = re.compile(
    r'<(pre|code|svg|ruby)\b.*?</\1>|<span class="piece-name.*?</span>|<[^>]*>|&#?\w+;|.', re.DOTALL
)
_INLINE_TAG = re.compile(r"</?(a|b|bdi|em|span|strong)\b")


def needs_guessing(text: str) -> bool:
    """Return whether it is Japanese with less than a space to a sentence, such as one between two names."""
    return bool(re.search(JAPANESE, text)) and len(_SPACED.findall(text)) < max(1, text.count("。"))


@lru_cache(maxsize=1024)
def title(text: str) -> Html:
    """Return an author's plain text, as a page shows it."""
    if needs_guessing(text) and BOUNDARY not in text:
        text = _marked([(token[0], plain(token[0])) for token in _IN_TEXT.finditer(text)], BOUNDARY)
    return ruby(text)


@lru_cache(maxsize=2048)
def phrased_markup(markup: str) -> Html:
    """Return rendered prose, with `<wbr>` between its phrases."""
    if not re.search(JAPANESE, markup):
        return Html(markup)
    return Html(_marked([(token[0], _seen(token[0])) for token in _IN_MARKUP.finditer(markup)], "<wbr>"))


def in_kanji(markup: str) -> str:
    """Return the plain text of our own markup, without its readings."""
    return html.unescape(re.sub("<rt.*?</rt>|<[^>]*>", "", markup))


def in_kana(markup: str) -> str:
    """Return the plain text of our own markup with the readings alone, and spaces between the phrases."""
    return in_kanji(re.sub("(?<![、。])<wbr>", " ", re.sub("<ruby>.*?<rt.*?>", "", markup)))


@cache
def _parser() -> Callable[[str], list[str]]:
    parse: Callable[[str], list[str]] = budoux.load_default_japanese_parser().parse
    return parse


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
    text = "".join(seen for _, seen in tokens)
    places = {at for at in accumulate(map(len, _parser()(text)[:-1])) if not _BREAKS.match(text, at - 1)}
    marked, at = [], 0
    for source, seen in tokens:
        if at in places and not source.startswith("</"):  # After what closes there, and before what opens.
            places.remove(at)
            marked.append(mark)
        marked.append(source)
        at += len(seen)
    return "".join(marked)
