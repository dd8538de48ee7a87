"""Which puzzles a course has."""

from collections.abc import Container
from pathlib import Path

from asobikata.games import game_named
from asobikata.learn.parts import themes_of

from ...content.faults import Fault
from ..documents import is_litter
from ..folder import SETTINGS
from ..settings import Course
from .authored import read_file
from .bank import BANK, Entry, read_theme


def puzzle_files(course: Course) -> list[Path]:
    """Return the files in puzzles/ and any folder below it."""
    folder = course.folder / "puzzles"
    found = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_relative_to(BANK))
    return [path for path in found if not any(is_litter(Path(part)) for part in path.relative_to(folder).parts)]


def gather(course: Course, faults: list[Fault], confirmed: Container[Entry] = ()) -> list[Entry]:
    """Return the course's puzzles by game and theme, the author's own first. The `confirmed` are not solved again."""
    own: dict[str, Entry] = {}
    for path in puzzle_files(course):
        if path.suffix.lower() != ".txt":
            faults.append(Fault(path, None, "Puzzles are read only from files that end in “.txt”.", warning=True))
            continue
        for line, entry in read_file(path, faults):
            if entry.game not in course.lessons:
                advice = f"Add “{entry.game}: all” to {SETTINGS}, or write a lesson for that game."
                faults.append(Fault(path, line, f"The course has no pages for {entry.game}. {advice}"))
            elif own.setdefault(entry.id, entry) is not entry:
                faults.append(Fault(path, line, "An earlier puzzle has the same theme and position. Remove one."))
    entries = []
    ours = course.is_ours  # An author need not wait for our bank to be solved again.
    for game in course.lessons:
        for theme in themes_of(game_named(game)):
            mined = read_theme(BANK, game, theme, faults, ours, confirmed) if course.mined_puzzles else []
            entries += [entry for entry in own.values() if (entry.game, entry.theme) == (game, theme)]
            entries += [entry for entry in mined if entry.id not in own]
    return entries
