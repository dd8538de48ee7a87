"""Which folder is the author's course."""

import re
from difflib import get_close_matches
from pathlib import Path

from asobikata.core.text import normalise
from asobikata.games import NAMES

from ..errors import BuildError

SETTINGS = "course.txt"


def entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def settings_in(folder: Path) -> Path | None:
    """Return the folder's file of settings, if it has one.

    Notepad adds “.txt” to a name that has it already, and Windows then hides it.
    """
    if (folder / SETTINGS).is_file():
        return folder / SETTINGS
    named = (path for path in entries(folder) if re.fullmatch(r"course(\.txt)+", normalise(path.name)))
    return next((path for path in named if path.is_file()), None)


def find_course(start: Path) -> Path | None:
    """Return the course that `start` lies in. Refuses one that has lessons but no settings, rather than pass it by."""
    for folder in (start, *start.parents):
        if settings_in(folder):
            return folder
        has_lessons = any((folder / "lessons" / game).is_dir() for game in NAMES)
        if has_lessons or (folder == start and _misnamed(folder)):
            raise no_settings(folder)
    return None


def no_settings(folder: Path) -> BuildError:
    above = next((parent for parent in folder.resolve().parents if settings_in(parent)), None)
    if misnamed := _misnamed(folder):
        advice = f"Save {misnamed} as plain text, under the name {SETTINGS}."
    elif above:
        advice = f"It lies inside the course in {above}. Give --content that folder."
    else:
        advice = "Add one with a line “title: …”, name a course's folder, or start one with `asobikata new`."
    return BuildError(f"{folder} has no {SETTINGS}.\n{advice}")


def _misnamed(folder: Path) -> str | None:
    names = [path.name for path in entries(folder) if path.is_file()]
    exact = (
        name for name in names if re.fullmatch(r"course[^.]{0,8}(\.(txt?|text|md|rtf|docx?|odt))*", normalise(name))
    )
    return next(exact, None) or next(iter(get_close_matches(SETTINGS, names, 1, 0.88)), None)
