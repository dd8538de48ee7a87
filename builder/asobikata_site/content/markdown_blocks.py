"""The blocks that Python-Markdown and its extensions read otherwise than GitHub does, or with words left out."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.tables import TableProcessor
from markdown.treeprocessors import Treeprocessor

from .messages import Message

MAX_DEPTH = 10
# Python-Markdown's time grows with the square of a paragraph's length, and most of all with its links.
MAX_PARAGRAPH, MAX_LINKS = 5_000, 100

_ITEM = re.compile(
    r"(?! *([-*])(?: *\1){2,} *$)(?P<indent> *)(?P<number>[0-9]{0,9})(?P<sign>(?<=\d)[.)]|(?<!\d)[-*+]) +(?=\S)"
)
_DETAILS = re.compile(r"(?is) *<details(?P<open> open)?>\s*(?:<summary>(?P<summary>.*?)</summary>)?")
_ENDS_A_PARAGRAPH = re.compile(r"(?i) {0,3}(?:[-*+] +\S|1[.)] +\S|#{1,6} |>|<details\b)")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")

Report = Callable[[str, str], None]  # Takes some of the text that is at fault, and the message.


def register(md: Markdown, report: Report) -> None:
    processors, parser = md.parser.blockprocessors, md.parser
    for name in ("olist", "ulist", "indent", "reference"):  # source.py reads the definitions of links.
        processors.deregister(name)
    processors.register(_DepthLimit(md, report), "depth", 99)
    processors.register(_List(parser), "list", 98)
    processors.register(_Details(parser), "details", 97)
    processors.register(_Interruption(parser), "interruption", 96)
    processors.register(_Table(md, report), "table", 75)
    md.treeprocessors.register(_Paragraphs(md, report), "paragraphs", 30)  # Before the marks inside them are read.


class _DepthLimit(BlockProcessor):
    def __init__(self, md: Markdown, report: Report) -> None:
        super().__init__(md.parser)
        self._report = report

    def test(self, parent: Element, block: str) -> bool:
        return len(self.parser.state) > MAX_DEPTH

    def run(self, parent: Element, blocks: list[str]) -> None:
        first_line = "".join(blocks).strip().partition("\n")[0]
        self._report(
            first_line,
            Message("Lists and quotations may lie at most {n} inside one another. Indent less.", n=MAX_DEPTH),
        )
        blocks.clear()


class _Paragraphs(Treeprocessor):
    """Trims the text of each paragraph, item or cell, and refuses one that is past the limits."""

    def __init__(self, md: Markdown, report: Report) -> None:
        super().__init__(md)
        self._report = report

    def run(self, root: Element) -> None:
        for element in (element for element in root.iter() if element.tag != "code"):
            element.text, element.tail = self._checked(element.text), self._checked(element.tail)

    def _checked(self, text: str | None) -> str | None:
        if text and (len(text) > MAX_PARAGRAPH or text.count("](") > MAX_LINKS):
            message = Message(
                "A paragraph is limited to {characters:,} characters and {links} links. Split it with a blank line.",
                characters=MAX_PARAGRAPH,
                links=MAX_LINKS,
            )
            self._report(text.partition("\n")[0], message)
            return None
        return text and text.rstrip()


class _List(BlockProcessor):
    """An item holds all that is indented under it, by two spaces or more."""

    def test(self, parent: Element, block: str) -> bool:
        item = _ITEM.match(block.lstrip("\n").partition("\n")[0])
        return bool(item and len(item["indent"]) < 4)

    def run(self, parent: Element, blocks: list[str]) -> None:
        lines = "\n\n".join(blocks).lstrip("\n").split("\n")
        first = item = _ITEM.match(lines[0])
        assert first
        items = []
        while item and item["sign"] == first["sign"] and len(item["indent"]) < 4:
            length = _length_of(item, lines)
            items.append(_text_of(item, lines[:length]))
            lines = lines[length:]
            item = _ITEM.match(lines[0]) if lines else None
        blocks[:] = "\n".join(lines).split("\n\n") if lines else []

        start = {"start": str(int(first["number"]))} if first["number"] and int(first["number"]) != 1 else {}
        made = SubElement(parent, "ol" if first["number"] else "ul", start)
        is_spaced = any(text.endswith("\n") for text in items[:-1]) or any(map(_has_a_gap, items))
        self.parser.state.set("looselist" if is_spaced else "list")
        for text in items:
            self.parser.parseChunk(SubElement(made, "li"), text.rstrip())
        self.parser.state.reset()


def _length_of(item: re.Match[str], lines: Sequence[str]) -> int:
    """Return how many of the lines belong to the item on the first. A sentence may run on with no indent."""
    for at, line in enumerate(lines[1:], 1):
        is_indented = line.startswith(item["indent"] + "  ")
        runs_on = lines[at - 1] and not _ITEM.match(line) and not _ENDS_A_PARAGRAPH.match(line) and line.strip("-* ")
        if line and not is_indented and not runs_on:
            return at
    return len(lines)


def _text_of(item: re.Match[str], lines: Sequence[str]) -> str:
    indents = [len(line) - len(line.lstrip(" ")) for line in lines[1:] if line.startswith(item["indent"] + "  ")]
    least = min(indents, default=0)
    indent = re.compile(f"^ {{0,{least if least < item.end() + 4 else item.end()}}}")  # Four more make it code.
    return "\n".join([lines[0][item.end() :], *(indent.sub("", line) for line in lines[1:])])


def _has_a_gap(text: str) -> bool:
    """Return whether a blank line parts the blocks of an item.

    One between the items of a list inside it does not count.
    """
    sign = None
    for before, line in pairwise(text.split("\n")):
        if line[:1].strip():
            item = _ITEM.match(line)
            if not before and not (item and item["sign"] == sign):
                return True
            sign = item and item["sign"]
    return False


class _Details(BlockProcessor):
    """Text that stays folded away until it is tapped. raw_text.py tells of any `<details>` that this leaves."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(re.match(r"(?i)\n* {0,3}<details", block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        text = "\n\n".join(blocks).lstrip()
        opening, depth = _DETAILS.match(text), 0
        for found in re.finditer("(?i)<details\\b|(</details>)", text):
            depth += -1 if found[1] else 1
            if opening and not depth:
                made = SubElement(parent, "details", {"open": "open"} if opening["open"] else {})
                SubElement(made, "summary").text = (opening["summary"] or "").strip() or "…"
                self.parser.state.set("details")
                self.parser.parseChunk(made, text[opening.end() : found.start()].strip())
                self.parser.state.reset()
                blocks[:] = text[found.end() :].lstrip().split("\n\n")
                return True
        return False


class _Interruption(BlockProcessor):
    """A list, a table and the like need no blank line above them."""

    def test(self, parent: Element, block: str) -> bool:
        return "\n" in block

    def run(self, parent: Element, blocks: list[str]) -> bool:
        lines = blocks[0].strip("\n").split("\n")
        is_quoted = lines[0].lstrip().startswith(">")
        for at, (line, following) in enumerate(zip(lines[1:], [*lines[2:], ""], strict=False), 1):
            if is_quoted and line.lstrip().startswith(">"):
                continue
            if _ENDS_A_PARAGRAPH.match(line) or ("|" in line and _TABLE_RULE.fullmatch(following)):
                blocks[:1] = ["\n".join(lines[:at]), "\n".join(lines[at:])]
                return True
        return False


class _Table(TableProcessor):
    """Reports a spare cell, which would be dropped."""

    def __init__(self, md: Markdown, report: Report) -> None:
        super().__init__(md.parser, {"use_align_attribute": True})
        self._report = report

    def run(self, parent: Element, blocks: list[str]) -> None:
        columns = len(self.separator)
        for row in blocks[0].split("\n")[2:]:
            if any(cell.strip() for cell in self._split_row(row.strip(" "))[columns:]):  # type: ignore[attr-defined]
                message = Message(
                    "This row has more cells than the {n} of the table's first row. "
                    "Remove one, or add a column. For a | inside a cell, write \\|.",
                    n=columns,
                )
                self._report(row, message)
        super().run(parent, blocks)
