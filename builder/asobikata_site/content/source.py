"""The parts of one Markdown file: its settings, and for each step a heading, prose and a `play` block."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from asobikata.core.text import fold, split_lines
from asobikata.record.lines import Line, significant

from . import marks
from .block_advice import game_meant, wrong_folder
from .faults import Fault, suggest
from .files import settings

MAX_STEPS = 100
MAX_LINES = 5_000
MAX_LINE = 2_000

_RULE = re.compile("-{3,}")
_HEADING = re.compile("[#＃]{2}(?![#＃])(.*)")

Prose = list[tuple[int, str]]  # Lines with their numbers.


@dataclass
class Section:
    line: int
    heading: str
    prose: Prose = field(default_factory=list)
    solved: Prose = field(default_factory=list)  # Shown once the task is done.
    block: list[Line] | None = None
    is_card: bool = False  # To be kept beside the table.


@dataclass
class Source:
    path: Path
    settings: dict[str, Line] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)

    @property
    def has_moves(self) -> bool:
        return any(section.block is not None for section in self.sections)

    def setting(self, key: str) -> str:
        return self.settings[key].value if key in self.settings else ""


@lru_cache(maxsize=512)  # `serve` reads every file again when one changes.
def parse(path: Path, text: str, known: tuple[str, ...]) -> tuple[Source, list[Fault]]:
    """`known` names the settings that the file may have."""
    faults: list[Fault] = []
    source, lines = Source(path), split_lines(text)
    if not lines[-1]:  # What follows the last line's end is no line.
        lines.pop()
    long = next((number for number, line in enumerate(lines, 1) if len(line) > MAX_LINE), None)
    if long or len(lines) > MAX_LINES:
        limit = f"{MAX_LINES:,} lines of {MAX_LINE:,} characters each"
        faults.append(Fault(path, long, f"A lesson is limited to {limit}. Split it."))
        return source, faults
    body = _read_settings(source, lines, known, faults)
    _read_sections(source, list(enumerate(lines, 1))[body:], faults)
    if not source.sections:
        faults.append(Fault(path, None, "There are no steps. Begin each with a heading such as “## The first tile”."))
    elif len(source.sections) > MAX_STEPS:
        faults.append(
            Fault(path, source.sections[MAX_STEPS].line, f"A lesson is limited to {MAX_STEPS} steps. Split it.")
        )
        source.sections.clear()
    return source, faults


def _read_settings(source: Source, lines: list[str], known: tuple[str, ...], faults: list[Fault]) -> int:
    """Returns how many lines they take up."""
    path = source.path
    start = next((at for at, line in enumerate(lines) if line.strip()), 0)
    rules = [at for at, line in enumerate(lines) if _RULE.fullmatch(fold(line).replace("ー", "-"))]
    if rules[:1] != [start] or len(rules) < 2:
        faults.append(Fault(path, start + 1, "Begin the file with three lines: “---”, “title: …” and “---”."))
        return next((at for at, line in enumerate(lines) if _HEADING.match(line.strip())), len(lines))
    for line in settings(path, lines[start + 1 : rules[1]], start + 2, faults):
        if line.key == "game":
            if (meant := game_meant(line.value)) and meant not in (path.parent.name, path.name.partition(".")[0]):
                faults.append(Fault(path, line.number, wrong_folder(meant)))
        elif line.key not in known:
            faults.append(
                Fault(path, line.number, f"There is no setting “{line.key}”. {suggest(str(line.key), known)}")
            )
        elif source.settings.setdefault(str(line.key), line) != line:
            faults.append(Fault(path, line.number, f"“{line.key}:” is given twice. Keep one of the two."))
    if not source.setting("title"):
        faults.append(Fault(path, start + 1, "There is no title. Add a line “title: …” between the two “---” lines."))
    return rules[1] + 1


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
            source.sections.append(Section(number, heading[1].strip(" \t　#")))
            prose = source.sections[-1].prose
            if not source.sections[-1].heading:
                fault(number, "This step has no name. Write one after the “##”.")
        elif prose is None:
            if text.strip():
                fault(number, "This stands above the first step. Put a heading such as “## The goal” over it.")
                prose = []
        elif not source.sections:
            continue
        elif marks.opens_block(text):
            kind = marks.fence(text)
            end = next((end for end in range(at, len(lines)) if marks.fence(lines[end][1]) is not None), len(lines))
            closed = end < len(lines) and marks.fence(lines[end][1]) == ""
            if not closed:
                fault(number, "This block is never closed. End it with a line of three backticks: ```")
                end = next((end for end in range(at, end) if _HEADING.match(lines[end][1])), end)
            if kind == "text":
                prose += [(number, "```"), *lines[at:end], (number, "```")]
            elif kind != "play":
                fault(number, "Open a block of moves with ```play, or one of plain text with ```text.")
            if kind != "text" and source.sections[-1].block is not None:
                fault(number, "A step has one block of moves. Join the two, or put a new “##” heading between them.")
            elif kind != "text":
                source.sections[-1].block = list(significant((line for _, line in lines[at:end]), number + 1))
            at = end + closed
        elif marked and marked[0] == "card":
            source.sections[-1].is_card = True
        elif marked:
            prose = source.sections[-1].solved
            prose += [(number, marked[1])] if marked[1] else []
        else:
            prose.append((number, text))
    for section in source.sections:
        faults += _unfenced(source.path, section)


def outside_code(prose: Prose) -> Prose:
    """Without the lines of ```text blocks."""
    found, is_code = [], False
    for number, text in prose:
        is_code ^= text == "```"
        if not is_code and text != "```":
            found.append((number, text))
    return found


def _unfenced(path: Path, section: Section) -> list[Fault]:
    """Lines of a block, or marks, that would be published as prose and give the answer away."""
    lines = outside_code([*section.prose, *section.solved])
    advice = "Put a line ```play above the moves, and a line ``` below them. To show it as it is, use ```text."
    faults = [
        Fault(path, number, "Put “[solved]” at the start of a line, or the text after it shows before the answer.")
        for number, text in lines
        if re.search(r"[\[【] ?solved ?[\]】](?!\()", re.sub("`.*?`", "", fold(text)))
    ]
    for number, text in lines:
        if marks.belongs_in_a_block(text):
            return [*faults, Fault(path, number, f"This line belongs in a block of moves. {advice}")]
    for number, text in lines:
        if marks.looks_like_a_move(text):
            return [*faults, Fault(path, number, f"This looks like a move, but is not played. {advice}", warning=True)]
    for number, text in outside_code(section.prose):
        if re.match(r"[\[【](正解|せいかい|答え|こたえ|answer|correct|solution)[\]】](?!\()", fold(text)):
            return [
                *faults,
                Fault(path, number, "This shows at once. To keep it back, write “[solved]”.", warning=True),
            ]
    return faults
