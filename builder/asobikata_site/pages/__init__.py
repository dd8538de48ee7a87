"""Which pages a site has."""

import json

from asobikata.games import NAMES, game_named
from asobikata.words.languages import LANGUAGES, grammar
from asobikata.worker.session.side_panel import seat_kinds

from ..course.load import Content
from ..data import LICENCE
from ..runtime import Licence
from .components import add_components
from .editor import add_editor
from .first_move import first_move
from .fonts import add_fonts
from .forms import form_for
from .helper import add_helpers
from .hosting import add_hosting
from .lessons import add_lessons
from .path import path_of
from .puzzles import add_puzzles
from .shapes import drop_unused_shapes
from .site import Files, Python, Site
from .teachers import add_teachers


def make(content: Content, python: Python, address: str | None = None, live: str = "") -> Files:
    site = Site(content, python, address, live)
    course = content.course
    paths = {name: path_of(content, name) for name in content.lessons}
    sources = [source for name in NAMES for source in game_named(name).describe().SOURCES]
    licences = [_own_licence(), *python.licences]
    for language in course.languages:
        site.add_page("home.html", language, "", paths=paths, first_move=first_move)
        site.add_page("credits.html", language, "credits/", sources=sources, licences=licences)
        for name, path in paths.items():
            game = site.games[name]
            site.add_page("game.html", language, f"{name}/", game=game, path=path)
            add_lessons(site, language, name, path)
            if name in content.rules:
                site.add_page("rules.html", language, f"{name}/rules/", game=game, lesson=content.rules[name])
                drop_unused_shapes(site, language, f"{name}/rules/")
            if game.has("setup"):
                site.add_page("position.html", language, f"{name}/position/", game=game)
            form = form_for(game, course.rules[name], language)
            site.add_page("our-rules.html", language, f"{name}/our-rules/", game=game, **form)
            form |= {
                "seat_kinds": seat_kinds,
                "words_for_you": json.dumps([grammar(each).YOU for each in LANGUAGES]),
            }
            site.add_page("play.html", language, f"{name}/play/", game=game, **form)
    site.files |= {f"pictures/{name}": data for name, data in content.pictures.items()}
    site.files["index.html"] = site.render("index.html", course.languages[0], "", page="")
    add_puzzles(site, paths)
    add_helpers(site)
    add_teachers(site, paths)
    add_editor(site, python.editor, paths)
    add_fonts(site)
    add_hosting(site)  # After all that is published, since it lists the other files.
    if live:
        add_components(site)
    return site.files


def _own_licence() -> Licence:
    return Licence("Asobikata", "", "MIT", "", LICENCE.read_text("utf-8"))
