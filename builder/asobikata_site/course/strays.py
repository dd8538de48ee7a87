"""Files in an author's folder that have no part in the site. None is passed over in silence."""

import os
import re
from collections.abc import Container, Iterator
from functools import partial
from pathlib import Path

from asobikata.core.text import normalise
from asobikata.games import NAMES

from ..content.faults import Fault
from ..content.file_names import slug_and_language
from .documents import is_litter, reads_like_a_lesson
from .files import read_text

_MOST = 200
_HOUSEKEEPING = re.compile(r"(readme|licen[cs]e|contributing|changelog|cname|makefile|requirements)(\..*)?")
_NOT_HERS = (".asobikata", "pyvenv.cfg", "course.txt")  # They mark a built site, an environment, another course.
_PICTURE = re.compile(r"\.(jpe?g|png|gif|webp|svg|hei[cf]|bmp|tiff?|avif)$")
_WORD_PROCESSED = re.compile(r"\.(docx?|rtf|odt|pages)$")


def strays(folder: Path, used: Container[Path]) -> list[Fault]:
    found = []
    for path in _files(folder):
        if path not in used and not (path.parent == folder and _HOUSEKEEPING.fullmatch(normalise(path.name))):
            found.append(_account_for(path, path.relative_to(folder).parts[:-1]))
        if len(found) == _MOST:
            message = f"More than {_MOST} files here are not part of the site. Give the course a folder of its own."
            return [*found, Fault(folder, None, message, warning=True)]
    return found


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        inside = [Path(parent, name) for name in sorted(folders) if name not in ("node_modules", "__pycache__")]
        folders[:] = [
            path.name
            for path in inside
            if not is_litter(path) and not any((path / mark).exists() for mark in _NOT_HERS)
        ]
        yield from (path for name in sorted(names) if not is_litter(path := Path(parent, name)))


def _account_for(path: Path, within: tuple[str, ...]) -> Fault:
    warning = partial(Fault, path, None, warning=True)
    name, top = normalise(path.name), normalise(within[0]) if within else ""
    games = " or ".join(f"lessons/{game}/" for game in NAMES)
    if within[:1] == ("pictures",):
        return warning(
            f"No lesson shows this, so it is not published. To show it: ![…]({'/'.join(within)}/{path.name})"
        )
    if _PICTURE.search(name):
        return warning("This picture is not published. To show it, move it into pictures/.")
    if re.match(r"course[^.]*\.", name) and not within:
        return warning("This is not read: the settings come from course.txt alone. Move them there, and remove this.")
    if reads_like_a_lesson(path) or (top == "lessons" and name.endswith(".md")):
        if top.startswith("rule"):
            return warning(f"This is not used. A rules page is rules/GAME.LANG.md, where GAME is {' or '.join(NAMES)}.")
        is_sure = top == "lessons" or (not within and bool(slug_and_language(name)[1]))
        return Fault(path, None, f"Move this lesson into {games}, in small letters.", warning=not is_sure)
    if name.endswith((".txt", ".md")) and re.search(r"(?im)^\s*puzzle\s*[:：]", read_text(path, []) or ""):
        return warning("These puzzles are not used. Move them into puzzles/, in a file that ends in “.txt”.")
    if _WORD_PROCESSED.search(name) and top in ("lessons", "rules", "puzzles"):
        return warning("This cannot be read. Save it as plain text: a lesson as NAME.LANG.md, puzzles as NAME.txt.")
    if top in ("lessons", "rules"):
        return warning("This is not used. A lesson or a rules page is named NAME.LANG.md, and has a “title:”.")
    places = "course.txt, lessons/, rules/, puzzles/ and pictures/"
    return warning(f"This is not part of the site, which is made from {places}.")
