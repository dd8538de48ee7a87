"""A draft's texts as a lesson, read and played as the build would in a course of her own."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from asobikata.core.errors import Unreadable
from asobikata.core.text import normalise
from asobikata.learn.coach import Thinking
from asobikata.render.markup import plain
from asobikata.words import LANGUAGES, Voice

from ..content.faults import Fault
from ..content.lesson import Lesson
from ..content.links import Targets
from ..content.teaching import known_before
from ..course.lessons import playing, read_source
from ..course.settings import Course

if TYPE_CHECKING:
    from .protocol import Facts, Texts

_SLUG = "lesson"
_LONGEST_SLUG, _LONGEST_TITLE = 40, 80


def read(game: str, texts: Texts) -> Lesson:
    """A message names another text by its file, so each is called after its language, as on its button."""
    if texts.keys() - set(LANGUAGES):
        raise Unreadable("play.newer-link")
    faults: list[Fault] = []
    sources = {
        language: read_source(
            game, language, Path("lessons", game, Voice(language).text("site.language")), text, faults
        )
        for language, text in texts.items()
    }
    lesson = Lesson(game, f"{game}/learn/{_SLUG}/", sources, faults=faults)
    lesson.known = known_before({_SLUG: lesson.original}, {})[_SLUG]
    return lesson


def played(game: str, texts: Texts, facts: Facts, languages: Iterable[str]) -> Thinking[Lesson]:
    """Return the lesson, worded in those languages."""
    lesson = read(game, texts)
    course = Course(Path("course"), tuple(languages), names=facts["names"], rules=facts["rules"])
    steps = facts["steps"] | {lesson.page: len(lesson.original.sections)}
    yield from playing(lesson, course, Targets(steps, {}))
    return lesson


def errors(lesson: Lesson) -> list[Fault]:
    return [fault for fault in lesson.faults if not fault.warning]


def language_with_moves(lesson: Lesson) -> str:
    return next(language for language, source in lesson.sources.items() if source is lesson.original)


def title_of(lesson: Lesson, language: str) -> str:
    return plain(lesson.sources.get(language, lesson.original).setting("title"))[:_LONGEST_TITLE]


def slug_for(lesson: Lesson) -> str:
    """Return a name for its files, from the Latin letters of a title."""
    titles = (normalise(title_of(lesson, language)) for language in sorted(lesson.sources))
    slugs = ("-".join(re.findall("[a-z0-9]+", re.sub("['’]", "", title)))[:_LONGEST_SLUG] for title in titles)
    return next((slug.rstrip("-") for slug in slugs if re.search("[a-z]{2}", slug)), _SLUG)
