"""An author's Markdown as HTML, with readings and small pictures of pieces."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor

from asobikata.core.errors import Refusal
from asobikata.core.game import SomeGame
from asobikata.render.markup import FURIGANA, Html, plain, ruby
from asobikata.words import Voice

from ..phrases import phrased_markup

STATED_NUMBER = re.compile("[{｛]{2}([^{}｛｝]*)[}｝]{2}")
_WIDE = "[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]"

Resolve = Callable[[str, bool], str | None]  # From an address and whether it is a picture's. `None` drops the link.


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
            address = self.resolve(element.get(key, ""), element.tag == "img")
            if address is None:
                element.tag, element.attrib = "span", {}
            else:
                element.attrib = {name: plain(value) for name, value in element.items()} | {key: address}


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
        md.inlinePatterns.register(_Stashed(r"[\[［][^\[\]［］]{2,9}[\]］](?![(\[])", md, self._piece), "piece", 175)
        md.inlinePatterns.register(_Stashed(FURIGANA.pattern, md, ruby), "furigana", 5)
        self._links = _Links(md)
        md.treeprocessors.register(self._links, "links", -1)

    def html(self, text: str, resolve: Resolve) -> Html:
        self._links.resolve = resolve
        html = self._md.reset().convert(text)
        # A browser would show a line break between Japanese characters as a space.
        return phrased_markup(re.sub(f"(?<={_WIDE})\n(?={_WIDE}|<ruby>)", "", html))

    def _piece(self, text: str) -> Html | None:
        try:
            pieces = self._game.read_pieces(text[1:-1])
        except Refusal:
            return None
        return self._game.piece_art().inline(pieces[0], self._voice) if len(pieces) == 1 else None
