"""The teachers' page, and the page that gathers a class's results."""

from collections.abc import Mapping

from asobikata.games import SomeGame, game_named
from asobikata.render.markup import Html

from ..content.faults import Mistake
from ..content.lesson import Lesson
from ..content.links import Link, Targets, resolve
from ..content.prose import Writer
from ..data import SITE
from .path import Path
from .shapes import drop_unused_shapes
from .site import Site

_PAGE = "teachers/"


def add_teachers(site: Site, paths: Mapping[str, Path]) -> None:
    targets = site.content.targets
    for language in site.course.languages:
        plans = {name: _written(name, game, language, targets) for name, game in site.games.items()}
        publishing = _written("publishing", next(iter(site.games.values())), language, targets)
        shown = {"paths": paths, "plans": plans, "publishing": publishing, "arithmetic": _arithmetic}
        site.add_page("teachers.html", language, _PAGE, **shown)
        drop_unused_shapes(site, language, _PAGE)
        site.add_page("results.html", language, f"{_PAGE}results/")


def _written(name: str, game: SomeGame, language: str, targets: Targets) -> Html | None:
    """Return that text of the teachers' page, or `None` if it speaks of a lesson that this course leaves out."""

    def link(address: str, is_picture: bool) -> Link:
        return resolve(address, is_picture, _PAGE, targets)

    path = SITE / "teachers" / f"{name}.{language}.md"
    try:
        return Writer(game, language).prose(path.read_text("utf-8"), link) if path.is_file() else None
    except Mistake:
        return None


def _arithmetic(lesson: Lesson) -> list[str]:
    """Return the keys of the wordings for what the lesson's tasks practise."""
    if "game" in lesson.asked:
        return ["teachers.game"]
    arithmetic = game_named(lesson.game).authoring().arithmetic
    practised = [key for key, questions in arithmetic.items() if lesson.asked & set(questions.split())]
    return practised or ["teachers.rules"]
