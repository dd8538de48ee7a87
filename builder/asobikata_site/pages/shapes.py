"""Cuts a page's sprites down to the shapes that it shows."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from xml.etree import ElementTree

from asobikata.render.components import sprite_of
from asobikata.render.markup import Html

from .site import Site

_SPRITES = re.compile(r'(?:<svg class="sprite".*?</svg>)+')
_REFERENCE = re.compile(r'href=\\?"#([\w-]+)')  # In markup, or in JSON that holds it.
_CHOSEN_BY_SCRIPTS = re.compile(r"face-child\d|mood-\w+|\w+-back")


def drop_unused_shapes(site: Site, language: str, page: str, later: str = "", are_shared: bool = False) -> None:
    """`later` is all the markup that the page's scripts may add. The shapes that they choose stay, unless shared."""
    file = f"{language}/{page}index.html"
    markup = site.files[file].decode()
    if found := _SPRITES.search(markup):
        before, after, shapes = markup[: found.start()], markup[found.end() :], _by_id(found[0])
        chosen = () if are_shared else filter(_CHOSEN_BY_SCRIPTS.fullmatch, shapes)
        site.files[file] = f"{before}{_needed(shapes, [*chosen, *_REFERENCE.findall(after + later)])}{after}".encode()


def chosen_by_scripts(sprites: str) -> Html:
    """Return a sprite of the shapes that a script may turn any picture into: a learner's face, a mood, a back."""
    shapes = _by_id(sprites)
    return _needed(shapes, filter(_CHOSEN_BY_SCRIPTS.fullmatch, shapes))


@cache
def _by_id(sprites: str) -> Mapping[str, str]:
    shapes = ElementTree.fromstring(f"<all>{sprites}</all>").iterfind("svg/defs/*")
    return {shape.attrib["id"]: ElementTree.tostring(shape, "unicode").replace(" />", "/>") for shape in shapes}


def _needed(shapes: Mapping[str, str], names: Iterable[str]) -> Html:
    """Return a sprite of those shapes, and of those that they refer to."""
    wanted = list(set(names))
    for name in wanted:
        wanted += set(_REFERENCE.findall(shapes.get(name, ""))).difference(wanted)
    return sprite_of(Html(shape) for name, shape in shapes.items() if name in wanted)
