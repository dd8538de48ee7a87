"""The pages of a game's lessons."""

import json
from itertools import zip_longest

from asobikata.render import faces

from .path import Path
from .replies import add_replies
from .shapes import drop_unused_shapes
from .site import Site


def add_lessons(site: Site, language: str, name: str, path: Path) -> None:
    """A lesson holds only the shapes that it shows. A live game may show any, so it fetches them all."""
    game = site.games[name]
    files = {
        "shapes": site.add_data(f"{language}/{name}/", "shapes", game.piece_art().sprite() + faces.sprite()),
        "shared": _add_shared(site, language, name),
    }
    for stop, next_stop in zip_longest(path.stops, path.stops[1:]):
        lesson, replies = stop.lesson, add_replies(site, language, stop.lesson)
        place = {"path": path, "stop": stop, "next_stop": next_stop, "following": next_stop and next_stop.lesson}
        site.add_page("lesson.html", language, lesson.page, game=game, lesson=lesson, replies=replies, **files, **place)
        later = "".join(board.replies for step in lesson.texts[language].steps for board in step.boards)
        drop_unused_shapes(site, language, lesson.page, later)


def _add_shared(site: Site, language: str, name: str) -> str:
    """Add the script that gives each of the game's lessons the markup that they all have, and return its path."""
    markup = site.render("lesson-shared.html", language, "", game=site.games[name]).decode().strip()
    script = f'document.body.insertAdjacentHTML("beforeend", {json.dumps(markup, ensure_ascii=False)});'
    return site.add_file(f"{language}/{name}/", "lessons", ".js", script.encode())
