"""An author's Markdown as HTML, with readings and small pictures of pieces."""

import html
import re
import string
from collections.abc import Callable, Mapping, Sequence
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.def_list import DefListExtension
from markdown.extensions.fenced_code import FencedCodeExtension
from markdown.inlinepatterns import AutolinkInlineProcessor, InlineProcessor, SubstituteTagInlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from pymdownx import betterem, quotes, saneheaders, tilde

from asobikata.core.errors import Refusal
from asobikata.core.game import Piece
from asobikata.core.text import normalise
from asobikata.games import SomeGame
from asobikata.render.markup import Html, plain, ruby, with_breaks
from asobikata.words import Voice

from ..phrases import phrased_markup
from . import markdown_blocks
from .links import Link
from .readings import with_usual_readings
from .typed_prose import WIDE, with_usual_marks

STATED_NUMBER = re.compile("[{｛]{2}([^{}｛｝]*)[}｝]{2}")
_CALLOUTS = {
    "Note": "lesson.note",
    "Tip": "lesson.tip",
    "Important": "lesson.important",
    "Warning": "lesson.warning",
    "Caution": "lesson.warning",
}
_IN_BRACKETS = r"[\[［【][^\[\]［］【】]{2,40}[\]］】](?!\()"
_BARE_ADDRESS = (
    r"(?<![A-Za-z/=])(https?://[!#-'*-;=?-Z^-~]*[A-Za-z0-9/])"  # pymdownx.magiclink would run on into Japanese.
)
_TEXT = re.compile(r"(?s)<(pre|code|svg)\b.*?</\1>|<[^>]*>|([^<]+)")
_INLINE = "(?:ruby|rt|strong|em|del|a)"
# A browser would show a line break beside a Japanese character as a space.
_BREAK = re.compile(rf"(?s)(<pre>.*?</pre>)|(?<={WIDE})((?:</{_INLINE}>)*) ?\n|\n(?=(?:<{_INLINE}\b[^>]*>)*{WIDE})")

Resolve = Callable[[str, bool], Link | None]  # From an address and whether it is a picture's. `None` drops the link.


def _extensions() -> list[Extension]:
    """Not by name, which Markdown would look for in the metadata of packages. The editor in a browser has none."""
    return [
        DefListExtension(),
        FencedCodeExtension(),
        betterem.makeExtension(punctuation=False),  # GitHub's rule would leave **「大事」**です as typed.
        quotes.makeExtension(callouts=True),
        saneheaders.makeExtension(),
        tilde.makeExtension(subscript=False, smart_delete=False, punctuation=False),
    ]


class _UsualMarks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return list(map(with_usual_marks, lines))


class _Stashed(InlineProcessor):
    """Replaces a pattern with markup of our own, wherever `make` gives any."""

    def __init__(self, pattern: str, md: Markdown, make: Callable[[str], Html | None]) -> None:
        super().__init__(pattern, md)
        self._make = make

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str | None, int | None, int | None]:  # type: ignore[override]
        made = self._make(m[0])
        return (self.md.htmlStash.store(made), m.start(), m.end()) if made else (None, None, None)


class _BareAddress(AutolinkInlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)


class _ForThePage(Treeprocessor):
    """Fits headings, links and the titles of callouts to the page."""

    resolve: Resolve
    voice: Voice

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.tag in ("h1", "h2"):  # Those two levels are the lesson's and the step's.
                element.tag = "h3"
            elif element.get("class") == "admonition-title" and element.text in _CALLOUTS:
                element.text = self.voice.wording(_CALLOUTS[element.text])
            elif element.tag in ("a", "img"):
                self._link(element)

    def _link(self, element: Element) -> None:
        key = "src" if element.tag == "img" else "href"
        link = self.resolve(self.md.treeprocessors["unescape"].unescape(element.get(key, "")), element.tag == "img")  # type: ignore[attr-defined]
        if link is None:
            element.tag, element.attrib = "span", {}
            return
        element.attrib = {name: plain(with_usual_readings(value)) for name, value in element.items()} | {
            key: link.address
        }
        if element.tag == "img" and link.picture and link.picture.size:
            element.attrib |= dict(zip(("width", "height"), map(str, link.picture.size), strict=True))


class Writer:
    """Renders the prose of one game in one language. Raw HTML stays text."""

    def __init__(
        self, game: SomeGame, language: str, addresses: Mapping[str, str] = {}, is_spaced: bool = False
    ) -> None:
        """`addresses` has those that are defined for `[text][label]`, by label. Spaced Japanese needs no guessing."""
        self._is_spaced = is_spaced
        self._game, self._voice, self._addresses = game, Voice(language), addresses
        self.errors: list[tuple[str, str]] = []  # Of the latest prose: each is some of its text, and a message.
        self._md = md = Markdown(extensions=_extensions(), output_format="html")
        md.ESCAPED_CHARS = list(string.punctuation)
        md.preprocessors.deregister("html_block")
        md.preprocessors.register(_UsualMarks(md), "marks", 20)
        markdown_blocks.register(md, lambda *error: self.errors.append(error))
        for name in ("html", "automail"):
            md.inlinePatterns.deregister(name)
        md.inlinePatterns.register(SubstituteTagInlineProcessor(r"\\\n", "br"), "backslash", 101)
        md.inlinePatterns.register(_Stashed(_IN_BRACKETS, md, self._pieces), "piece", 165)
        md.inlinePatterns.register(_BareAddress(_BARE_ADDRESS, md), "address", 115)
        md.inlinePatterns.register(_Stashed(r"(?<=\d)\*{1,2}(?=\d)", md, Html), "times", 70)
        self._page = _ForThePage(md)
        self._page.voice = self._voice
        md.treeprocessors.register(self._page, "page", -1)

    def prose(self, text: str, resolve: Resolve) -> Html:
        self._page.resolve, self.errors = resolve, []
        self._md.reset().references.update({label: (address, None) for label, address in self._addresses.items()})
        markup = with_breaks(_BREAK.sub(r"\1\2", _TEXT.sub(_with_ruby, self._md.convert(text))))
        return markup if self._is_spaced else phrased_markup(markup)

    def heading(self, text: str) -> Html:
        """Return one line with no links, since the list of steps makes it a link itself."""
        guard = "\u2060"  # So that "1. Begin" is no list.
        markup = self.prose(guard + text, lambda *_: None)
        return Html(markup.removeprefix(f"<p>{guard}").removeprefix("<wbr>").removesuffix("</p>"))

    def pieces_named(self, text: str) -> list[Piece]:
        return [piece for found in re.findall(_IN_BRACKETS, text) for piece in self._read(found)]

    def _pieces(self, text: str) -> Html:
        return Html(" ".join(self._game.piece_art().inline(piece, self._voice) for piece in self._read(text)))

    def _read(self, bracketed: str) -> Sequence[Piece]:
        if re.fullmatch(r"[0-9 ,/.]*|[a-z ]{4,}", normalise(bracketed[1:-1])):  # A footnote's number, a date, or words.
            return ()
        try:
            return self._game.read_pieces(bracketed[1:-1])
        except Refusal:
            return ()


def _with_ruby(found: re.Match[str]) -> str:
    text = with_usual_readings(html.unescape(found[2] or ""))
    return ruby(text) if "《" in text else found[0]
