"""Which pages a site has."""

import json
from urllib.parse import quote

from asobikata.words.languages import LANGUAGES, grammar
from asobikata.worker.session.settings import SEAT_KINDS

from ..content.lessons import Lesson
from ..content.load import Content
from ..data import LICENCE
from ..runtime import Licence
from .forms import usual_values
from .helper import add_helpers
from .hosting import add_hosting
from .puzzles import add_puzzles
from .site import Files, Python, Site


def make(content: Content, python: Python, address: str | None = None, live: str = "") -> Files:
    site = Site(content, python, address, live)
    course = content.course
    for language in course.languages:
        site.add_page("home.html", language, "", lessons=content.lessons, outline=_outline)
        site.add_page("credits.html", language, "credits/", licences=[_own_licence(), *python.licences])
        for name, lessons in content.lessons.items():
            game = site.games[name]
            site.add_page("game.html", language, f"{name}/", game=game, lessons=lessons, outline=_outline)
            for lesson, following in zip(lessons, [*lessons[1:], None], strict=False):
                site.add_page("lesson.html", language, lesson.page, game=game, lesson=lesson, following=following)
            if name in content.rules:
                site.add_page("rules.html", language, f"{name}/rules/", game=game, lesson=content.rules[name])
            form = {
                "defaults": course.rules[name],
                "usual": usual_values(game.options, game.options.PLAYERS),
                "kinds": SEAT_KINDS,
                "words_for_you": json.dumps([grammar(each).YOU for each in LANGUAGES]),
            }
            site.add_page("play.html", language, f"{name}/play/", game=game, **form)
    site.files |= {f"pictures/{name}": path.read_bytes() for name, path in course.pictures.items()}
    site.files["index.html"] = site.render("index.html", course.languages[0], "", page="")
    add_puzzles(site)
    add_helpers(site)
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
