"""The pages of a game's lessons."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import zip_longest
from xml.etree import ElementTree

from asobikata.render import faces
from asobikata.render.components import sprite_of
from asobikata.render.markup import Html

from .path import Path
from .replies import add_replies
from .site import Site

_REFERENCE = re.compile(r'href=\\?"#([\w-]+)')  # In markup, or in JSON that holds it.
_CHOSEN_BY_SCRIPTS = re.compile(r"face-child\d|mood-\w+|\w+-back")


def add_lessons(site: Site, language: str, name: str, path: Path) -> None:
    """A lesson holds only the shapes that it shows. A live game may show any, so it fetches them all."""
    game = site.games[name]
    whole = game.piece_art().sprite() + faces.sprite()
    shapes = site.add_data(f"{language}/{name}/", "shapes", whole)
    for stop, next_stop in zip_longest(path.stops, path.stops[1:]):
        lesson, replies = stop.lesson, add_replies(site, language, stop.lesson)
        place = {"path": path, "stop": stop, "next_stop": next_stop, "following": next_stop and next_stop.lesson}
        site.add_page(
            "lesson.html", language, lesson.page, game=game, lesson=lesson, replies=replies, shapes=shapes, **place
        )
        file = f"{language}/{lesson.page}index.html"
        page = site.files[file].decode()
        shown = page.replace(whole, "") + "".join(
            board.replies for step in lesson.texts[language].steps for board in step.boards
        )
        site.files[file] = page.replace(whole, _needed(_by_id(whole), shown)).encode()


@cache
def _by_id(sprites: str) -> Mapping[str, str]:
    shapes = ElementTree.fromstring(f"<all>{sprites}</all>").iterfind("svg/defs/*")
    return {shape.attrib["id"]: ElementTree.tostring(shape, "unicode").replace(" />", "/>") for shape in shapes}


def _needed(shapes: Mapping[str, str], markup: str) -> Html:
    """Return a sprite of the shapes that the markup refers to, and of those that they refer to."""
    wanted = [*filter(_CHOSEN_BY_SCRIPTS.fullmatch, shapes), *set(_REFERENCE.findall(markup))]
    for name in wanted:
        wanted += set(_REFERENCE.findall(shapes.get(name, ""))).difference(wanted)
    return sprite_of(Html(shape) for name, shape in shapes.items() if name in wanted)
