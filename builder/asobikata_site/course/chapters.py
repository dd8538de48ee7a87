"""The order of a course's lessons, and its chapters: the `GAME:` and `chapter:` lines of `course.txt`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from asobikata.core.text import normalise
from asobikata.record.lines import Line

from ..content.examples import GAME
from ..content.faults import Fault


@dataclass
class Chapter:
    titles: dict[str, str] = field(default_factory=dict)  # By language; "" is any. Lessons outside a chapter have none.
    slugs: list[str] = field(default_factory=list)

    def title(self, language: str) -> str:
        return self.titles.get(language) or self.titles.get("") or next(iter(self.titles.values()), "")


@dataclass
class _Written:
    """A chapter as the author wrote it."""

    line: int = 0
    titles: dict[str, str] = field(default_factory=dict)
    names: list[tuple[str, int]] = field(default_factory=list)  # Each with its line.


class Outline:
    """Takes those lines in order. A chapter holds the lessons of the game line below it, and that game's later ones."""

    def __init__(self, path: Path, faults: list[Fault]) -> None:
        self.path, self._faults = path, faults
        self._waiting: _Written | None = None  # Named, and not yet given lessons.
        self.games: dict[str, list[_Written]] = {}

    def add_title(self, line: Line, language: str) -> None:
        if self._waiting and language in self._waiting.titles:
            self._has_no_lessons(self._waiting)
            self._waiting = None
        if not line.value:
            self._fault(line.number, f"This chapter has no name. Write one after “{line.key}:”.")
        self._waiting = self._waiting or _Written(line.number)
        self._waiting.titles[language] = line.value

    def add_lessons(self, line: Line) -> None:
        written = self.games.setdefault(str(line.key), [_Written()])
        if self._waiting:
            written.append(self._waiting)
            self._waiting = None
        written[-1].names += [(name, line.number) for name in re.split(r"[\s,，、;；]+", line.value) if name]

    def close(self, languages: Sequence[str]) -> None:
        """Reports what only the end of the file can show."""
        if self._waiting:
            self._has_no_lessons(self._waiting)
        for chapter in (chapter for written in self.games.values() for chapter in written[1:]):
            missing = [code for code in languages if not chapter.titles.keys() & {code, ""}]
            for code in missing:
                message = f"This chapter has no “chapter {code}:” line, so that page shows this name instead."
                self._faults.append(Fault(self.path, chapter.line, message, warning=True))

    def chapters(
        self, game: str, find: Callable[[str, int], str | None], own: list[str], ours: list[Chapter]
    ) -> list[Chapter]:
        """Return the game's chapters.

        `find` gives the slug for a name, if there is such a lesson. A lesson stays where it is first named.
        """
        if game not in self.games:
            return [Chapter(slugs=own)]
        chapters: list[Chapter] = []

        def add(slug: str | None) -> None:
            if slug and not any(slug in chapter.slugs for chapter in chapters):
                chapters[-1].slugs.append(slug)

        for written in self.games[game]:
            chapters.append(opened := Chapter(written.titles))
            faults_before = len(self._faults)
            for name, line in written.names:
                if normalise(name) != "all":
                    add(find(name, line))
                    continue
                if opened.titles and not opened.slugs:
                    self._fault(
                        written.line, "“all” brings its own chapters. Remove this line, or list a lesson first."
                    )
                for chapter in ours:
                    if chapter.titles:
                        chapters.append(Chapter(chapter.titles))
                    for slug in chapter.slugs:
                        add(slug)
                chapters.append(Chapter())
            if written.titles and not opened.slugs and len(self._faults) == faults_before:
                self._has_no_lessons(written)
        return [chapter for chapter in chapters if chapter.slugs]

    def _has_no_lessons(self, chapter: _Written) -> None:
        advice = f"Put a line such as “{GAME}: my-lesson” below it, with a lesson that is not listed above."
        self._fault(chapter.line, f"This chapter has no lessons. {advice}")

    def _fault(self, line: int, message: str) -> None:
        self._faults.append(Fault(self.path, line, message))
