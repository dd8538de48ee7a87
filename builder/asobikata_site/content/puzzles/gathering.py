"""Which puzzles a course has."""

from asobikata.games import game_named

from ...data import SITE
from ..course import SETTINGS, Course
from ..faults import Fault
from .authored import read_file
from .bank import BANK, Entry, read_theme


def gather(course: Course, faults: list[Fault]) -> list[Entry]:
    """By game and theme, with the author's own first."""
    own: dict[str, Entry] = {}
    for path in sorted((course.folder / "puzzles").glob("*")):
        if not path.is_file() or path.name.startswith((".", "~")):
            continue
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
    ours = course.folder.resolve() == SITE.resolve()  # An author need not wait for our bank to be solved again.
    for game in course.lessons:
        for theme in game_named(game).puzzles().THEMES:
            mined = read_theme(BANK, game, theme, faults, ours) if course.mined_puzzles else []
            entries += [entry for entry in own.values() if (entry.game, entry.theme) == (game, theme)]
            entries += [entry for entry in mined if entry.id not in own]
    return entries
