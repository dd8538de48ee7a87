"""An author's Markdown as HTML, with readings and small pictures of pieces."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor, SimpleTagInlineProcessor
from markdown.treeprocessors import Treeprocessor

from asobikata.core.errors import Refusal
from asobikata.core.game import SomeGame
from asobikata.core.text import fold
from asobikata.render.markup import FURIGANA, Html, plain, ruby
from asobikata.words import Voice

from ..phrases import phrased_markup
from .links import Link
from .typed_prose import WIDE, as_markdown, inline

STATED_NUMBER = re.compile("[{｛]{2}([^{}｛｝]*)[}｝]{2}")
_IN_BRACKETS = r"[\[［【][^\[\]［］【】]{2,40}[\]］】]"
_INLINE = "(?:ruby|rt|strong|em|del|a)"
# A browser would show a line break beside a Japanese character as a space.
_BREAK = re.compile(rf"(?s)(<pre>.*?</pre>)|(?<={WIDE})((?:</{_INLINE}>)*) ?\n|\n(?=(?:<{_INLINE}\b[^>]*>)*{WIDE})")

Resolve = Callable[[str, bool], Link | None]  # From an address and whether it is a picture's. `None` drops the link.


class _Stashed(InlineProcessor):
    """Replaces a pattern with markup of our own, wherever `make` gives any."""

    def __init__(self, pattern: str, md: Markdown, make: Callable[[str], Html | None]) -> None:
        super().__init__(pattern, md)
        self._make = make

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str | None, int | None, int | None]:  # type: ignore[override]
        made = self._make(m[0])
        return (self.md.htmlStash.store(made), m.start(), m.end()) if made else (None, None, None)


class _Links(Treeprocessor):
    resolve: Resolve

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.tag in ("h1", "h2"):  # Those two levels are the lesson's and the step's.
                element.tag = "h3"
            if element.tag not in ("a", "img"):
                continue
            key = "src" if element.tag == "img" else "href"
            link = self.resolve(element.get(key, ""), element.tag == "img")
            if link is None:
                element.tag, element.attrib = "span", {}
                continue
            element.attrib = {name: plain(value) for name, value in element.items()} | {key: link.address}
            if element.tag == "img" and link.picture and link.picture.size:
                element.attrib |= dict(zip(("width", "height"), map(str, link.picture.size), strict=True))


class Writer:
    """Renders the prose of one game in one language. Raw HTML stays text."""

    def __init__(self, game: SomeGame, language: str) -> None:
        self._game, self._voice = game, Voice(language)
        self._md = md = Markdown(
            extensions=["tables", "fenced_code", "def_list", "sane_lists"],
            extension_configs={"tables": {"use_align_attribute": True}},
            output_format="html",
        )
        md.preprocessors.deregister("html_block")
        for name in ("html", "automail"):
            md.inlinePatterns.deregister(name)
        md.inlinePatterns.register(_Stashed(rf"{_IN_BRACKETS}(?!\()", md, self._pieces), "piece", 165)
        md.inlinePatterns.register(SimpleTagInlineProcessor(r"(~~)(?=\S)(.+?)~~", "del"), "strike", 65)
        md.inlinePatterns.register(_Stashed(FURIGANA.pattern, md, ruby), "furigana", 5)
        self._links = _Links(md)
        md.treeprocessors.register(self._links, "links", -1)

    def html(self, lines: Iterable[str], resolve: Resolve) -> Html:
        return self._convert(as_markdown(lines), resolve)

    def heading(self, text: str) -> Html:
        """One line with no links, since the list of steps makes it a link itself."""
        guard = "\u2060"  # So that "1. Begin" is no list.
        return Html(
            self._convert(guard + inline(text), lambda *_: None)
            .removeprefix(f"<p>{guard}")
            .removeprefix("<wbr>")
            .removesuffix("</p>")
        )

    def _convert(self, text: str, resolve: Resolve) -> Html:
        self._links.resolve = resolve
        return phrased_markup(_BREAK.sub(r"\1\2", self._md.reset().convert(text)))

    def _pieces(self, text: str) -> Html | None:
        if re.fullmatch(r"[0-9 ,/.]*|[a-z ]{4,}", fold(text[1:-1])):  # A footnote's number, a date, or words.
            return None
        try:
            pieces = self._game.read_pieces(text[1:-1])
        except Refusal:
            return None
        return Html(" ".join(self._game.piece_art().inline(piece, self._voice) for piece in pieces))
