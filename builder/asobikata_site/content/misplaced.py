"""Lines that stand where they would not do what their author meant, and could give an answer away."""

import re
from collections.abc import Iterator

from asobikata.core.text import excerpt, normalise

from . import marks
from .faults import Fault
from .messages import Message
from .source import Section, Source

_INTO_A_BLOCK = Message(
    "Put a line ```play above the moves, and a line ``` below them. To show it as it is, use ```text."
)
_SOLVED = re.compile(r"[\[【] ?solved ?[\]】](?!\()")
_LABEL = re.compile(r"[*_]*[\[【] ?([^\W\d]{2,}(?: \w+)?)!? ?[\]】][*_]*(?![(\[])(.*)")
_FOR_SOLVED = re.compile(
    "正解|せいかい|答え?|こたえ|解答|解説|できた|クリア|answer|correct|solution|solve|done|success|finished|completed?"
)
_SUBHEADING = re.compile(r"(#|#{3,6}) .|#{3,6}[^#]")


def misplaced(source: Source, original: Source, is_rules_page: bool) -> Iterator[Fault]:
    """Yield a fault for each misplaced line. `original` is the file with the moves, which may be `source` itself."""
    has_task = [bool(section.tasks) for section in original.sections]
    for at, section in enumerate(source.sections):
        found = [*_lines_of_a_block(section), *_marks_for_solved(section, any(has_task[at : at + 1]))]
        if is_rules_page:
            message = Message("A rules page sets no tasks. Remove this line, or move the step into a lesson.")
            found += [(line.number, message, False) for line in section.tasks]
            message = Message("A rules page has no beats. Write this as prose, or move the step into a lesson.")
            found += [(number, message, False) for number, _ in section.says]
        elif not any(step.is_card for step in original.sections[at : at + 1]):
            found += _hidden_steps(section)
        yield from (Fault(source.path, *fault) for fault in found)
    kind, unused = (Message("a rules page"), ["learnt", "note"]) if is_rules_page else (Message("a lesson"), ["print"])
    for line in filter(None, map(source.settings.get, unused)):
        message = Message("“{key}:” has no effect on {kind}. Remove this line.", key=line.key, kind=kind)
        yield Fault(source.path, line.number, message, warning=True)


def _lines_of_a_block(section: Section) -> list[tuple[int, str, bool]]:
    """Return the first line of prose that belongs in a block, with its message and whether that is only a warning."""
    lines = marks.outside_code([*section.prose, *section.solved])
    for is_found, message, is_warning in (
        (marks.belongs_in_a_block, Message("This line belongs in a block of moves. {mend}", mend=_INTO_A_BLOCK), False),
        (
            marks.looks_like_a_move,
            Message("This looks like a move, but is not played. {mend}", mend=_INTO_A_BLOCK),
            True,
        ),
    ):
        if number := next((number for number, text in lines if is_found(text)), None):
            return [(number, message, is_warning)]
    return []


def _marks_for_solved(section: Section, has_task: bool) -> Iterator[tuple[int, str, bool]]:
    for number, text in marks.outside_code([*section.prose, *section.solved]):
        if _SOLVED.search(re.sub("`.*?`", "", normalise(text))):
            yield (
                number,
                Message("Put “[solved]” at the start of a line, or the text after it shows before the answer."),
                False,
            )
    for number, text in marks.outside_code(section.prose):
        label = _LABEL.fullmatch(re.sub("《[^《》]*》", "", normalise(text)))
        stands_like_it = label and has_task and not label[2] and 0 < section.block_line < number
        if label and (stands_like_it or _FOR_SOLVED.fullmatch(label[1])):
            message = Message(
                "What follows “{label}” shows at once. "
                "To keep it back until the task is done, write “[solved]”. To show it, leave out the brackets.",
                label=excerpt(label[1]),
            )
            yield number, message, not has_task


def _hidden_steps(section: Section) -> Iterator[tuple[int, str, bool]]:
    """Yield each lesser heading that may have been meant as a step.

    A lesser heading below other text reads like the next step. Where the step has a table, that matters more.
    """
    prose, solved = (
        [line for line in marks.outside_code(part) if line[1].strip()] for part in (section.prose, section.solved)
    )
    is_on_top = bool(prose) and not 0 < section.block_line < prose[0][0]
    for number, text in [*prose[is_on_top:], *solved[1:]]:
        if _SUBHEADING.match(normalise(text)):
            message = Message(
                "This heading does not begin a new step. "
                "To begin one, write “##”. For a heading inside this step, write **bold** text."
            )
            yield number, message, section.block is None and not solved
