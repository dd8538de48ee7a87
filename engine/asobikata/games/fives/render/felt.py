"""The middle of the table: the laid tiles, their count, and how the hand ended."""

from collections.abc import Sequence
from functools import lru_cache

from asobikata.render.components import Look
from asobikata.render.markup import Html, tag
from asobikata.words import Voice

from .. import describe
from ..rules.ends import ENDS, Tips, count, points
from ..rules.play import Move
from ..rules.presets import Preset
from ..rules.scoring import Result, bonus_pips
from . import pieces
from .layout import Box, Placed, Point, layout

_LEAST_WIDTH, _LEAST_HEIGHT = 20, 10  # So that a few tiles are not drawn huge.
_TILE_ANGLES = {(2, 0): 0, (0, 2): 90, (-2, 0): 180, (0, -2): 270}  # By the step from its first half to its second.
_ARROW_ANGLES = (0, 180, 90, 270)  # By end.


def laid_tiles(preset: Preset, laid: Sequence[Move], look: Look, *, live: bool, just_laid: bool = False) -> Html:
    """The tiles, and a slot at each open end while the hand is live. A unit of the layout is 10 here."""
    found = layout(preset, laid)
    show_count = "sum" not in look.hide
    tiles = [_tile(tile, show_count, fresh=just_laid and tile is found.tiles[-1]) for tile in found.tiles]
    slots = [_slot(end, at, look) for end, at in enumerate(found.slots)] if live else []
    return tag("svg", tag("g", *tiles), tag("g", *slots), viewBox=_view_box(found.box), class_="layout")


def _view_box(box: Box) -> str:
    """The box with a margin all round."""
    width, height = max(box.width + 1, _LEAST_WIDTH), max(box.height + 1, _LEAST_HEIGHT)
    left = box.left * 10 - (width - box.width) * 5
    top = box.top * 10 - (height - box.height) * 5
    return f"{left} {top} {width * 10} {height * 10}"


@lru_cache(maxsize=256)  # Most tiles lie where they lay a move ago.
def _tile(tile: Placed, show_count: bool, fresh: bool) -> Html:
    (x1, y1), (x2, y2) = tile.halves
    place = f"translate({(x1 + x2) * 5} {(y1 + y2) * 5}) rotate({_TILE_ANGLES[x2 - x1, y2 - y1]})"
    face = pieces.face(tile.numbers, tile.counted if show_count else (False, False))
    return tag("g", face, transform=place, class_="fresh" if fresh else None, data_key=pieces.key(tile.numbers))


def _slot(end: int, at: Point, look: Look) -> Html:
    x, y = at
    return tag(
        "g",
        tag("circle", r=19, class_="reach"),
        tag("rect", x=-8, y=-8, width=16, height=16, rx=3),
        tag("path", d="M4 0H-4M-.5-3.5-4 0l3.5 3.5", transform=f"rotate({_ARROW_ANGLES[end]})"),
        transform=f"translate({x * 10} {y * 10})",
        class_="slot",
        data_for=ENDS[end] if look.mode == "move" else None,
    )


def sum_line(tips: Tips, voice: Voice, with_strip: bool = True) -> Html:
    """The sum of the ends, beside the stretch of 5, 10, 15 that it falls in."""
    if not tips:
        return tag("p", class_="sum")
    rounded_up = (count(tips) + 4) // 5 * 5
    last = max(20, rounded_up)
    strip = [tag("span", n, class_="hit" if n == points(tips) else None) for n in range(last - 15, last + 1, 5)]
    total = tag("span", tag("small", voice.html("fives-table.count")), " ", tag("b", describe.written_count(tips)))
    return tag("p", total, tag("span", *strip, class_="strip") if with_strip else None, class_="sum")


def outcome(said: Html, preset: Preset, result: Result | None) -> Html:
    """How the hand ended, over the pips of its bonus if it has one."""
    groups = None
    if result and result.winner is not None:
        groups = tag("p", pieces.fives_of(bonus_pips(preset, result.pips, result.winner)), class_="fives-of")
    return tag("div", tag("p", said), groups, class_="outcome")
