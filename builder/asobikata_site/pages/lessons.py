"""The pages of a game's lessons."""

import json
from itertools import zip_longest
from urllib.parse import quote

from asobikata.render import faces

from ..content.replies_file import replies_file
from .path import Path
from .shapes import chosen_by_scripts, drop_unused_shapes
from .site import Site


def add_lessons(site: Site, language: str, name: str, path: Path) -> None:
    """A lesson holds only the shapes that it shows. A live game may show any, so it fetches them all."""
    game = site.games[name]
    files = {"shapes": add_shapes(site, language, name), "shared": _add_shared(site, language, name)}
    for stop, next_stop in zip_longest(path.stops, path.stops[1:]):
        lesson, text = stop.lesson, stop.lesson.texts[language]
        replies = quote(site.add_data(f"{language}/{lesson.page}", "replies", replies_file(text)))
        place = {"path": path, "teacher": stop.chapter.animal, "next_stop": next_stop, "lesson": lesson}
        site.add_page("lesson.html", language, lesson.page, game=game, text=text, replies=replies, **files, **place)
        later = "".join(board.replies for step in text.steps for board in step.boards)
        drop_unused_shapes(site, language, lesson.page, later, are_shared=True)


def add_shapes(site: Site, language: str, name: str) -> str:
    """Add the file with all that a picture of that game can show, and return its path."""
    return site.add_data(f"{language}/{name}/", "shapes", _all_shapes(site, name))


def _all_shapes(site: Site, name: str) -> str:
    return site.games[name].piece_art().sprite() + faces.sprite()


def _add_shared(site: Site, language: str, name: str) -> str:
    """Add the script that gives each of the game's lessons the markup that they all have, and return its path."""
    scripts = ["js/pages/lesson.js"]
    markup = site.render("lesson-shared.html", language, "", game=site.games[name], scripts=scripts).decode().strip()
    markup += chosen_by_scripts(_all_shapes(site, name))
    script = f'document.body.insertAdjacentHTML("beforeend", {json.dumps(markup, ensure_ascii=False)});'
    return site.add_file(f"{language}/{name}/", "lessons", ".js", script.encode())
