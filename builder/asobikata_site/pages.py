"""Which pages a site has."""

import json
from urllib.parse import quote

from asobikata.coach import LEVELS
from asobikata.game import game_named, part
from asobikata.worker.sitting import PACES, PERSON

from .content.lessons import Lesson
from .content.load import Content
from .data import LICENCE
from .hosting import add_hosting
from .puzzles.pages import add_puzzles
from .runtime import Licence
from .table_helper import add_table_helpers
from .website import Files, Python, Site


def make(content: Content, python: Python, address: str | None = None, live: str = "") -> Files:
    site = Site(content, python, address, live)
    course = content.course
    for language in course.languages:
        site.add_page("home.html", language, "", lessons=content.lessons, outline=_outline)
        site.add_page("credits.html", language, "credits/", licences=[_own_licence(), *python.licences])
        for game, lessons in content.lessons.items():
            site.add_page("game.html", language, f"{game}/", game=game, lessons=lessons, outline=_outline)
            for lesson, following in zip(lessons, [*lessons[1:], None], strict=False):
                site.add_page("lesson.html", language, lesson.page, game=game, lesson=lesson, following=following)
            if game in content.rules:
                site.add_page("rules.html", language, f"{game}/rules/", game=game, lesson=content.rules[game])
            form = {"options": part(game, "options"), "kinds": (PERSON, *LEVELS), "paces": PACES}
            form["races"] = game_named(game).is_call is not None
            site.add_page("play.html", language, f"{game}/play/", game=game, defaults=course.rules[game], **form)
    site.files |= {f"pictures/{name}": path.read_bytes() for name, path in course.pictures.items()}
    site.files["index.html"] = site.render("index.html", course.languages[0], "", page="")
    add_puzzles(site)
    add_table_helpers(site)
    add_hosting(site)  # Last, since it lists all the other files.
    return site.files


def _outline(lessons: list[Lesson], root: str, language: str) -> str:
    """What course.js needs to show progress."""
    return json.dumps(
        [
            {"id": lesson.id, "href": f"{root}{language}/{quote(lesson.page)}", "tasks": lesson.texts[language].tasks}
            for lesson in lessons
        ],
        separators=(",", ":"),
    )


def _own_licence() -> Licence:
    return Licence("Asobikata", "", "MIT", "", LICENCE.read_text("utf-8"))
