"""Tiles in SVG. A half is 20 units square."""

from functools import cache

from asobikata.render.components import sprite_of
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from ..rules.pieces import NUMBERS, Tile, upright, write_tile

_PAIRED_PIPS = ((-5, -5), (5, 5), (5, -5), (-5, 5), (0, -5), (0, 5))  # An odd number has one more in the middle.
_INK = "#20262b"
_WHOLE_FIVE = {"fill": "var(--gold)", "stroke": "var(--bronze)", "stroke_width": 1.2}
_PART_OF_FIVE = {**_WHOLE_FIVE, "fill": "var(--white)", "stroke_dasharray": 2}


def key(tile: Tile) -> str:
    """Return the tile's `data-key`, which is the same whichever way round it lies."""
    return write_tile(upright(tile))


def _pips(number: int) -> Html:
    pairs, odd = divmod(number, 2)
    centres = list(_PAIRED_PIPS[: 2 * pairs])
    if odd:
        centres.append((0, 0))
    dots = "".join(f"M{x - 2} {y}a2 2 0 1 0 4 0 2 2 0 1 0-4 0" for x, y in centres)
    return tag("path", d=dots, id=f"p{number}", fill=_INK)


def sprite() -> Html:
    body = {"x": -19.4, "y": -9.4, "width": 38.8, "height": 18.8, "rx": 2.6, "stroke_width": 0.7}
    line = tag("path", d="M0-7V7", stroke="#8a8372", stroke_width=0.9, stroke_linecap="round")
    # The border shows when the back is as small as a letter. A dot in the middle would look like a pip.
    back = (
        tag("rect", fill="#31465a", stroke="#e8e2d0", **{**body, "stroke_width": 1.6}),
        tag("path", d="M-6 0 0-4 6 0 0 4z", fill="#e8e2d0"),
    )
    around = {"x": -20, "y": -10, "width": 40, "height": 20, "rx": 3}
    dashed = {"stroke": "var(--gold)", "stroke_width": 2, "stroke_dasharray": "3 2"}
    return sprite_of(
        [
            tag("g", tag("rect", fill="#fffdf5", stroke="#3c3a33", **body), line, id="tile"),
            tag("g", *back, id="tile-back"),
            tag("rect", x=-19.5, y=-9.5, width=39, height=19, rx=3, fill="var(--tile-side)", id="side"),
            tag("rect", **around, fill="none", stroke="var(--orange)", stroke_width=1.8, id="just-laid"),
            tag("rect", **around, **dashed, fill="var(--felt)", id="under-ghost"),
            *map(_pips, NUMBERS),
        ]
    )


@cache
def face(numbers: tuple[int, int], counted: tuple[bool, bool] = (False, False)) -> Html:
    """Return a tile lying left to right about the origin, with its counted halves highlighted."""
    highlights = [
        tag("rect", x=x, y=-8.8, width=17.6, height=17.6, rx=2.4, class_="counted", data_worth=number)
        for x, number, counts in zip((-18.8, 1.2), numbers, counted, strict=True)
        if counts
    ]
    pips = [tag("use", href=f"#p{number}", x=x) for x, number in zip((-10, 10), numbers, strict=True)]
    return join([tag("use", href="#tile"), *highlights, *pips])


def _standing(shape: Html, data_key: str | None = None) -> Html:
    turned = tag("g", shape, transform="rotate(90)")
    return tag("svg", turned, viewBox="-10 -20 20 40", class_="tile", aria_hidden="true", data_key=data_key)


@cache
def draw(piece: Tile) -> Html:
    return _standing(face(piece))


def draw_with_key(tile: Tile) -> Html:
    """Return a tile with its own key, for one on the table that has no element round it to carry it."""
    return _standing(face(tile), data_key=key(tile))


def draw_end(numbers: tuple[int, int]) -> Html:
    """Return a tile at an end, with the number that is open first, and lit unless it is a double."""
    return _standing(face(numbers, (numbers[0] != numbers[1], False)))


BACK = _standing(tag("use", href="#tile-back"))


def inline(piece: Tile, _voice: Voice) -> Html:
    label = write_tile(piece)
    return tag("svg", face(piece), viewBox="-20 -10 40 20", class_="tile lying", role="img", aria_label=label)


def switches(_voice: Voice) -> Html:
    """Return nothing, since tiles have only one look."""
    return Html()


def ghost(double: Tile, *, lies_inline: bool, data_key: str | None = None) -> Html:
    """Return a double against the end of its neighbour, one way or the other."""
    neighbour = tag("g", face((0, double[0])), transform="translate(-20)", opacity=0.55)
    if lies_inline:
        laid = tag("g", face(double, counted=(False, True)), transform="translate(20)")
    else:
        laid = tag("g", face(double, counted=(True, True)), transform="translate(10) rotate(90)")
    box = "-20 -20 60 40" if lies_inline else "-20 -20 40 40"
    return tag("svg", neighbour, laid, viewBox=box, class_="ghost", aria_hidden="true", data_key=data_key)


def fives_of(pips: int) -> Html:
    """Return pips in groups of five, with what is left over in a last, open group."""
    whole, rest = divmod(pips, 5)
    groups = [5] * whole
    if rest:
        groups.append(rest)
    return join(square(size, "five", **(_WHOLE_FIVE if size == 5 else _PART_OF_FIVE)) for size in groups)


def square(number: int, kind: str | None = None, **paint: object) -> Html:
    """Return so many pips, as on one half of a tile. `paint` is the attributes that colour the half."""
    shapes = tag("rect", x=-9, y=-9, width=18, height=18, rx=3, **paint), tag("use", href=f"#p{number}")
    return tag("svg", *shapes, viewBox="-10 -10 20 20", class_=kind, aria_hidden="true")
