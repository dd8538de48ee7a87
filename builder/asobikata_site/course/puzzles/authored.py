"""Authors' own puzzles: records in `puzzles/*.txt`, each under a `puzzle:` line that names its theme."""

from collections.abc import Iterator
from pathlib import Path

from asobikata.core.errors import Unreadable
from asobikata.core.text import normalise, split_lines
from asobikata.learn.puzzles import set_puzzle
from asobikata.record import RecordError, write
from asobikata.record.headers import read_headers
from asobikata.record.lines import Line, blame, significant
from asobikata.record.reader import Reader

from ...content.examples import EXAMPLES
from ...content.faults import Fault
from ..files import read_text
from .bank import Entry, entry_of


def read_file(path: Path, faults: list[Fault]) -> Iterator[tuple[int, Entry]]:
    """Yield each sound puzzle, with the number of its first line."""
    text = read_text(path, faults)
    lines = list(significant(split_lines(text or "")))
    starts = [at for at, line in enumerate(lines) if line.key == "puzzle"]
    if text is not None and starts[:1] != [0]:
        advice = f"Start each puzzle with a line that names its theme, such as “puzzle: {EXAMPLES.theme}”."
        faults.append(Fault(path, lines[0].number if lines else None, advice))
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        try:
            yield lines[start].number, _entry(lines[start], lines[start + 1 : end])
        except RecordError as error:
            faults.append(Fault(path, error.line or lines[start].number, error.explain("en")))


def _entry(title: Line, lines: list[Line]) -> Entry:
    solvers = [line for line in lines if line.key == "solver"]
    match, rest = read_headers([line for line in lines if line.key != "solver"], {})
    reader = Reader(match)
    reader.feed(rest)
    seat = match.state.turn or 0
    for line in solvers:
        with blame(line.number, match.players):
            if line != solvers[0]:
                raise Unreadable("deal.line-twice", key="solver")
            seat = reader.seat_of(line.value)
    with blame(title.number, match.players):
        return entry_of(set_puzzle(match, seat, normalise(title.value)), write(match))
