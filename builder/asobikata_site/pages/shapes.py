"""Cuts a page's sprites down to the shapes that it shows."""

import re
from collections.abc import Mapping
from functools import cache
from xml.etree import ElementTree

from asobikata.render.components import sprite_of
from asobikata.render.markup import Html

from .site import Site

_SPRITES = re.compile(r'(?:<svg class="sprite".*?</svg>)+')
_REFERENCE = re.compile(r'href=\\?"#([\w-]+)')  # In markup, or in JSON that holds it.
_CHOSEN_BY_SCRIPTS = re.compile(r"face-child\d|mood-\w+|\w+-back")


def drop_unused_shapes(site: Site, language: str, page: str, later: str = "") -> None:
    """`later` is all the markup that the page's scripts may add."""
    file = f"{language}/{page}index.html"
    markup = site.files[file].decode()
    if found := _SPRITES.search(markup):
        before, after = markup[: found.start()], markup[found.end() :]
        site.files[file] = f"{before}{_needed(_by_id(found[0]), after + later)}{after}".encode()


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
