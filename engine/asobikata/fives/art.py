"""Tiles in SVG. A half is 20 units square."""

from functools import cache

from ..markup import Html, join, tag
from ..scene import sprite_of
from ..words import Voice
from .tiles import Tile, write_tile

_CORNERS = ((-5, -5), (5, 5), (5, -5), (-5, 5), (0, -5), (0, 5))
_INK = "#20262b"


def sprite() -> Html:
    body = {"x": -19.4, "y": -9.4, "width": 38.8, "height": 18.8, "rx": 2.6, "stroke_width": 0.7}
    faces = []
    for number in range(7):
        spots = [*_CORNERS[: number // 2 * 2], *[(0, 0)] * (number % 2)]
        faces.append(tag("g", *(tag("circle", cx=x, cy=y, r=2) for x, y in spots), id=f"p{number}", fill=_INK))
    line = tag("path", d="M0-7V7", stroke="#8a8372", stroke_width=0.9, stroke_linecap="round")
    back = tag("rect", fill="#31465a", stroke="#e8e2d0", **body), tag("circle", r=2.4, fill="#e8e2d0")
    return sprite_of(
        [
            tag("g", tag("rect", fill="#fffdf5", stroke="#3c3a33", **body), line, id="tile"),
            tag("g", *back, id="tile-back"),
            *faces,
        ]
    )


@cache
def face(numbers: tuple[int, int], counted: tuple[bool, bool] = (False, False)) -> Html:
    """A tile lying left to right about the origin, with its counted halves marked."""
    marks = [
        tag("rect", x=x - 8.8, y=-8.8, width=17.6, height=17.6, rx=2.4, class_="counted")
        for x, marked in zip((-10, 10), counted, strict=True)
        if marked
    ]
    spots = [tag("use", href=f"#p{number}", x=x) for x, number in zip((-10, 10), numbers, strict=True)]
    return join([tag("use", href="#tile"), *marks, *spots])


def _standing(shape: Html) -> Html:
    return tag(
        "svg", tag("g", shape, transform="rotate(90)"), viewBox="-10 -20 20 40", class_="tile", aria_hidden="true"
    )


@cache
def draw(piece: Tile) -> Html:
    return _standing(face(piece))


BACK = _standing(tag("use", href="#tile-back"))


def inline(piece: Tile, voice: Voice) -> Html:
    label = write_tile(piece)
    return tag("svg", face(piece), viewBox="-20 -10 40 20", class_="tile lying", role="img", aria_label=label)


def ghost(double: Tile, lengthwise: bool) -> Html:
    """A double against the end of its neighbour, one way or the other."""
    neighbour = tag("g", face((0, double[0])), transform="translate(-20)", opacity=0.55)
    shape = face(double, (not lengthwise, True))
    laid = tag("g", shape, transform="translate(20)" if lengthwise else "translate(10) rotate(90)")
    return tag(
        "svg", neighbour, laid, viewBox=f"-20 -20 {60 if lengthwise else 40} 40", class_="ghost", aria_hidden="true"
    )


def fives_of(pips: int) -> Html:
    """Pips in groups of five, with what is left over in a last, open group."""
    groups = [5] * (pips // 5) + [pips % 5] * bool(pips % 5)
    return join(
        tag(
            "svg",
            tag("rect", x=-9, y=-9, width=18, height=18, rx=3),
            tag("use", href=f"#p{size}"),
            viewBox="-10 -10 20 20",
            class_="five" if size == 5 else "five part",
            aria_hidden="true",
        )
        for size in groups
    )
