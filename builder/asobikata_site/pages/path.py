"""A game's lessons as a path: its chapters, and a stop for each lesson."""

import json
from dataclasses import dataclass
from random import Random
from typing import NamedTuple
from urllib.parse import quote

from asobikata.games import game_named
from asobikata.record.headers import read_headers
from asobikata.render.components import PlayerKind
from asobikata.render.markup import Html

from ..content.lesson import Lesson
from ..course.chapters import Chapter
from ..course.load import Content

_SHORTCUT = "tonight"
_SEASONS: tuple[tuple[str, PlayerKind], ...] = (
    ("spring", "easy"),
    ("summer", "normal"),
    ("autumn", "expert"),
    ("winter", "easy"),
)


@dataclass
class Stretch:
    """A chapter as the path shows it."""

    chapter: Chapter
    number: int  # Among the chapters that have a name, from 1; else 0.
    season: str
    animal: PlayerKind

    def title(self, language: str) -> str:
        return self.chapter.title(language)


class Stop(NamedTuple):
    lesson: Lesson
    chapter: Stretch
    picture: Html
    opens_chapter: bool
    is_shortcut: bool = False

    @property
    def is_game(self) -> bool:
        return bool(self.rival)

    @property
    def rival(self) -> str:
        return max(text.rival for text in self.lesson.texts.values())


class Path(NamedTuple):
    stops: list[Stop]

    @property
    def shortcut(self) -> Stop | None:
        return next((stop for stop in self.stops if stop.is_shortcut), None)

    @property
    def main(self) -> list[Stop]:
        """All but the shortcut."""
        return [stop for stop in self.stops if not stop.is_shortcut]

    @property
    def chapters(self) -> list[tuple[Stretch, list[Stop]]]:
        firsts = [stop.chapter for stop in self.main if stop.opens_chapter]
        return [(chapter, [stop for stop in self.main if stop.chapter is chapter]) for chapter in firsts]

    def outline(self, root: str, language: str) -> str:
        """Return what course.js needs to show progress."""
        listed = [
            {
                "id": stop.lesson.id,
                "href": f"{root}{language}/{quote(stop.lesson.page)}",
                "tasks": stop.lesson.texts[language].ids_by_task,
                "steps": len(stop.lesson.texts[language].steps),
                "shortcut": stop.is_shortcut,
            }
            for stop in self.stops
        ]
        return json.dumps(listed, separators=(",", ":"))


def path_of(content: Content, game: str) -> Path:
    lessons = {lesson.id.partition("/")[2]: lesson for lesson in content.lessons[game]}
    stops: list[Stop] = []
    named = stretches = 0
    for chapter in content.course.chapters[game]:
        named += bool(chapter.titles)
        stretch = Stretch(chapter, named if chapter.titles else 0, *_SEASONS[stretches % len(_SEASONS)])
        is_open = False
        for slug in chapter.slugs:
            lesson = lessons[slug]
            is_shortcut = slug == _SHORTCUT and not stops and not chapter.titles and len(lessons) > 1
            stops.append(Stop(lesson, stretch, _picture(content, lesson), not is_open and not is_shortcut, is_shortcut))
            is_open |= not is_shortcut
        stretches += is_open
    return Path(stops)


def _picture(content: Content, lesson: Lesson) -> Html:
    """Return the emblem that was chosen; else one from the lesson's first table; else from a
    deal of the lesson's own.
    """
    if chosen := content.course.emblems.get(lesson.id):
        return chosen.draw()
    if lesson.emblem:
        return lesson.emblem
    match, _ = read_headers([], {"game": lesson.game, "players": "You, Ben"})
    match.deal_shuffled(Random(lesson.id))
    miniatures = game_named(lesson.game).miniatures()
    return miniatures.emblem(miniatures.emblem_for(match.view(0)), "").draw()
