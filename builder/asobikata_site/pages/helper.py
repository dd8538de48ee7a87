"""The page of the guide and the score sheet, for a real table."""

from collections.abc import Iterator, Mapping
from itertools import count

from asobikata.core.options import rules_of
from asobikata.games import SomeGame
from asobikata.helper.sheet import LONGEST_NAME
from asobikata.render.markup import Html
from asobikata.words import Voice
from asobikata.worker import helper
from asobikata.worker.protocol import StoredHelper

from ..content.lesson import Lesson
from ..content.teaching import SHORTCUT
from .forms import form_for
from .site import Site


def add_helpers(site: Site) -> None:
    for name, game in site.games.items():
        if not game.has("helper"):
            continue
        for language in site.course.languages:
            rules, names = site.course.rules[name], Voice(language).text("lobby.names-people").split(", ")
            site.add_page(
                "helper.html",
                language,
                f"{name}/guide/",
                game=game,
                names=names[: game.options.PLAYERS[-1]],
                longest_name=LONGEST_NAME,
                set_up=_set_up(game, rules, names, language),
                cards=next(_cards(site.content.lessons[name], language), None),
                **form_for(game, rules, language),
            )
            site.add_page("helper-moved.html", language, f"{name}/table/")


def _set_up(game: SomeGame, rules: Mapping[str, str], names: list[str], language: str) -> dict[Html, list[int]]:
    """Return the guide's first steps under the course's rules, each with the numbers of players that it is for.

    They are what Python in the browser would answer to the same taps, so nothing changes when that takes over.
    """
    steps: dict[Html, list[int]] = {}
    for players in game.options.PLAYERS:
        form = {f"name-{seat}": name for seat, name in enumerate(names[:players])} | rules_of(game.options, rules)
        stored: StoredHelper = {"sheet": None, "earlier": None, "draft": "", "taps": []}
        press = "start guided"
        for made in count(1):
            stored["taps"] = [{"press": press, "at": 0, "form": form}]
            shown = helper.screen_after(
                {"op": "helper.show", "game": game.name, "language": language, "stored": stored, "now": 0}
            )
            if "data-early" not in shown["board"]:
                break
            steps.setdefault(shown["board"], []).append(players)
            stored, press = shown["stored"], f"answer -{made} 0"
    return steps


def _cards(lessons: list[Lesson], language: str) -> Iterator[str]:
    """Yield the address of each card of the course's shortcut, from the guide."""
    for lesson in lessons:
        for number, step in enumerate(lesson.texts[language].steps if lesson.slug == SHORTCUT else [], 1):
            if step.is_card:
                yield f"../learn/{lesson.slug}/#step-{number}"
