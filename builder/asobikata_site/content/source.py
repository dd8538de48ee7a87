"""The parts of one Markdown file: its settings, and for each step a heading, prose and a `play` block."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from asobikata.core.text import normalise, split_lines
from asobikata.record.lines import Line, significant

from . import marks
from .block_advice import game_meant, wrong_folder
from .faults import Fault, suggest
from .marks import Prose, outside_code
from .messages import Message
from .setting_lines import listed, settings
from .typed_prose import ADDRESS

MAX_STEPS = 100
MAX_LINES = 5_000
MAX_LINE = 2_000
SHOWN_SETTINGS = ("title", "summary", "learnt", "note")

_RULE = re.compile("-{3,}")
_HEADING = re.compile(r"[#＃]{2}(?![#＃])\s*(.*?)(?:\s+#+)?$")
_DEFINITION = re.compile(r" {0,3}(\[([^\[\]]+)\]): *<?(\S+?)>?\s*")


@dataclass
class Section:
    line: int
    heading: str
    prose: Prose = field(default_factory=list)
    solved: Prose = field(default_factory=list)  # Shown once the task is done.
    block: list[Line] | None = None
    block_line: int = 0  # This and the next are of its fences.
    block_end: int = 0
    teaches: list[Line] = field(default_factory=list)  # They are written in the block.
    says: Prose = field(default_factory=list)  # The words of its beats. They are written in the block.
    points: list[int] = field(default_factory=list)  # The numbers of its `point:` lines.
    is_card: bool = False  # To be kept beside the table.

    @property
    def tasks(self) -> list[Line]:
        return [line for line in self.block or () if line.key == "task"]

    @property
    def has_moves(self) -> bool:
        """A translation's block has only the words of the beats."""
        return self.block is not None and not 0 < len(self.says) == len(self.block)

    @property
    def words(self) -> Prose:
        """All that it says."""
        return [(self.line, self.heading), *self.prose, *self.says, *self.solved]


@dataclass
class Source:
    path: Path
    settings: dict[str, Line] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    addresses: dict[str, str] = field(default_factory=dict)  # For `[text][label]`, by label.

    @property
    def has_moves(self) -> bool:
        return any(section.has_moves for section in self.sections)

    @property
    def titles(self) -> Prose:
        """The settings that a page shows."""
        return [(line.number, line.value) for key, line in self.settings.items() if key in SHOWN_SETTINGS]

    def setting(self, key: str) -> str:
        return self.settings[key].value if key in self.settings else ""


@lru_cache(maxsize=512)  # `serve` reads every file again when one changes.
def parse(path: Path, text: str, known: tuple[str, ...]) -> tuple[Source, list[Fault]]:
    """Return the file's settings and steps, and its faults. `known` names the settings that it may have."""
    faults: list[Fault] = []
    source, lines = Source(path), split_lines(text)
    if not lines[-1]:  # What follows the last line's end is no line.
        lines.pop()
    long = next((number for number, line in enumerate(lines, 1) if len(line) > MAX_LINE), None)
    if long or len(lines) > MAX_LINES:
        message = Message(
            "A lesson is limited to {lines:,} lines of {length:,} characters each. Split it.",
            lines=MAX_LINES,
            length=MAX_LINE,
        )
        return source, [Fault(path, long, message)]
    numbered, unclosed = marks.without_comments(lines)
    if unclosed:
        faults.append(Fault(path, unclosed, Message("This comment is never closed. End it with -->")))
    _read_sections(source, _read_settings(source, numbered, known, faults), faults)
    if not source.sections:
        message = Message("There are no steps. Begin each with a heading such as “## The goal”.")
        faults.append(Fault(path, None, message))
    elif len(source.sections) > MAX_STEPS:
        message = Message("A lesson is limited to {n} steps. Split it.", n=MAX_STEPS)
        faults.append(Fault(path, source.sections[MAX_STEPS].line, message))
        source.sections.clear()
    _take_addresses(source)
    _take_lines_of_blocks(source, dict(numbered))
    return source, faults


def _read_settings(source: Source, lines: Prose, known: tuple[str, ...], faults: list[Fault]) -> Prose:
    """Return the lines below them."""
    path = source.path
    start, first = next(((at, number) for at, (number, text) in enumerate(lines) if text.strip()), (0, 1))
    rules = [at for at, (_, text) in enumerate(lines) if _RULE.fullmatch(normalise(text).replace("ー", "-"))]
    if rules[:1] != [start] or len(rules) < 2:
        faults.append(Fault(path, first, Message("Begin the file with three lines: “---”, “title: …” and “---”.")))
        return next((lines[at:] for at, (_, text) in enumerate(lines) if _HEADING.match(text.strip())), [])
    for line in settings(path, lines[start + 1 : rules[1]], faults):
        if line.key == "game":
            if (meant := game_meant(line.value)) and meant not in (path.parent.name, path.name.partition(".")[0]):
                faults.append(Fault(path, line.number, wrong_folder(meant)))
        elif line.key not in known:
            message = Message("There is no setting “{key}”. {mend}", key=line.key, mend=suggest(str(line.key), known))
            faults.append(Fault(path, line.number, message))
        elif source.settings.setdefault(str(line.key), line) != line:
            message = Message("“{key}:” is given twice. Keep one of the two.", key=line.key)
            faults.append(Fault(path, line.number, message))
    if not source.setting("title"):
        faults.append(
            Fault(path, first, Message("There is no title. Add a line “title: …” between the two “---” lines."))
        )
    return lines[rules[1] + 1 :]


def _read_sections(source: Source, lines: Prose, faults: list[Fault]) -> None:
    def fault(line: int, message: str) -> None:
        faults.append(Fault(source.path, line, message))

    prose: Prose | None = None
    at = 0
    while at < len(lines):
        number, text = lines[at]
        at += 1
        marked = marks.marker(text) if source.sections else None
        if not marked and (heading := _HEADING.match(text.strip())):
            source.sections.append(section := Section(number, heading[1].strip("#") and heading[1]))
            prose = section.prose
            if not section.heading:
                fault(number, Message("This step has no name. Write one after the “##”."))
        elif prose is None:
            if text.strip():
                fault(
                    number,
                    Message("This stands above the first step. Begin that with a heading such as “## The goal”."),
                )
                prose = []
        elif not source.sections:
            continue
        elif marks.opens_block(text):
            kind = marks.fence(text)
            end = next((end for end in range(at, len(lines)) if marks.fence(lines[end][1]) is not None), len(lines))
            closed = end < len(lines) and marks.fence(lines[end][1]) == ""
            if not closed:
                fault(number, Message("This block is never closed. End it with a line of three backticks: ```"))
                end = next((end for end in range(at, end) if _HEADING.match(lines[end][1])), end)
            if kind == "text":
                prose += [(number, "```"), *lines[at:end], (number, "```")]
            elif kind != "play":
                fault(number, Message("Open a block of moves with ```play, or one of plain text with ```text."))
            if kind != "text" and section.block is not None:
                fault(
                    number,
                    Message("A step has one block of moves. Join the two, or put a new “##” heading between them."),
                )
            elif kind != "text":
                section.block = [line for nth, typed in lines[at:end] for line in significant([typed], nth)]
                section.block_line, section.block_end = number, lines[end][0] if closed else lines[end - 1][0] + 1
            at = end + closed
        elif marked and marked[0] == "card":
            section.is_card = True
        elif marked:
            prose = section.solved
            prose += [(number, marked[1])] if marked[1] else []
        else:
            prose.append((number, text))


def _take_addresses(source: Source) -> None:
    """`[rules]: matching.md` defines a link only if one uses it. Anything else of that shape is a line of prose."""
    parts = [part for section in source.sections for part in (section.prose, section.solved)]
    all_prose = "\n".join(text for part in parts for _, text in part).lower()
    for part in parts:
        for line in outside_code(part):
            found = _DEFINITION.fullmatch(line[1])
            if not found or not ADDRESS.fullmatch(found[3]):
                continue
            is_used = re.search(f"{re.escape(found[1].lower())}(?![:(])", all_prose)
            if is_used and source.addresses.setdefault(found[2].lower(), found[3]) == found[3]:
                part.remove(line)


def _take_lines_of_blocks(source: Source, typed: dict[int, str]) -> None:
    """A player may be called Teaches, Say or Point, and then such a line is her move."""
    players = source.setting("players")
    for section in (section for section in source.sections if section.block):
        block = section.block or []
        players = next((line.value for line in block if line.key == "players"), players)
        own = [line for line in block if line.key not in [normalise(name) for name in listed(players)]]
        section.teaches = [line for line in own if line.key == "teaches"]
        # As they were typed, since a # in a sentence begins no comment.
        said = [line.number for line in own if str(line.key).partition(" ")[0] == "say"]
        section.says = [(number, re.split("[:：]", typed[number], maxsplit=1)[1].strip()) for number in said]
        section.points = [line.number for line in own if line.key == "point"]
        section.block = [line for line in block if line not in section.teaches]
