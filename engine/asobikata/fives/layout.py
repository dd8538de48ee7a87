"""Where each tile lies. A half of a tile is 2 units square, and points are the centres of halves.

Each arm winds to and fro in its own quarter of the table, like the sails of a windmill, so arms never meet.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .presets import Preset
from .rules import Move, tips_after
from .tiles import is_double
from .tips import CROSSWISE, HALF, LEAD_SIDE, SPINNER, Tips

Point = tuple[int, int]

_PITCH = 4  # The least distance between rows: room for a crosswise double in each.
# How far out a row runs, and how far the up and down arms run before they first turn. The straightest comes first.
_SHAPES = ((12, 9), (12, 5), (16, 5), (20, 5), (28, 5))
_ROOMY = (32, 22)  # A table within this size is not worth folding tighter.


class Link(NamedTuple):
    """A tile in an arm, seen from the middle of the table."""

    order: int  # Its place among the plays.
    inner: int
    outer: int
    crosswise: bool


class Laid(NamedTuple):
    order: int
    numbers: tuple[int, int]
    halves: tuple[Point, Point]
    counted: tuple[bool, bool] = (False, False)


class Layout(NamedTuple):
    tiles: tuple[Laid, ...]  # In the order of play.
    slots: tuple[Point, ...]  # Where the next tile's inner half would lie, for each open end.
    box: tuple[int, int, int, int]  # Left, top, width, height.


def layout(preset: Preset, table: Sequence[Move]) -> Layout:
    if not table:
        return Layout((), (), (0, 0, 0, 0))
    root, arms, tips = _arms(preset, table)
    tried = []
    for reach, rise in _SHAPES:
        found = _place(root, arms, tips, reach, rise)
        if found.box[2] <= _ROOMY[0] and found.box[3] <= _ROOMY[1]:
            return found
        tried.append(found)
    return min(tried, key=lambda found: max(found.box[2] * _ROOMY[1], found.box[3] * _ROOMY[0]))


def _arms(preset: Preset, table: Sequence[Move]) -> tuple[Link, list[list[Link]], Tips]:
    """The tile in the middle, which is the spinner if there is one, and the arms that grow from it."""
    root = Link(0, *table[0].tile, is_double(table[0].tile))
    arms: list[list[Link]] = [[], [], [], []]
    tips = tips_after(preset, (), table[0])
    for order, move in enumerate(table[1:], 1):
        assert move.end is not None
        inner = tips[move.end].number
        tips = tips_after(preset, tips, move)
        link = Link(order, inner, tips[move.end].number, tips[move.end].kind != HALF)
        if tips[move.end].kind == SPINNER:
            # All that lay between the lead and the new spinner now belongs to the opposite arm.
            lead = root if move.end == 1 else _turned(root)
            arms[1 - move.end][:0] = map(_turned, reversed([lead, *arms[move.end]]))
            root, arms[move.end] = link, []
        else:
            arms[move.end].append(link)
    return root, arms, tips


def _turned(link: Link) -> Link:
    return link._replace(inner=link.outer, outer=link.inner)


def _place(root: Link, arms: list[list[Link]], tips: Tips, reach: int, rise: int) -> Layout:
    counted = [False, False]
    tiles, slots = [], []
    for end, tip in enumerate(tips):
        sign = 1 if end in (1, 2) else -1  # Left mirrors right through the middle, and down mirrors up.
        if end < 2:
            start = (0 if root.crosswise else 1, 0)
            path = _wind(arms[end], start, (1, 0), root.crosswise, 1, 4 if len(tips) == 4 else -reach, reach, 0)
        else:
            path = _wind(arms[end], (0, -1), (0, -1), False, -1, 0, reach, rise)
        *places, (slot, _) = [((sign * a[0], sign * a[1]), (sign * b[0], sign * b[1])) for a, b in path]
        slots.append(slot)
        tiles += [Laid(link.order, (link.inner, link.outer), at) for link, at in zip(arms[end], places, strict=True)]
        if arms[end]:
            tiles[-1] = tiles[-1]._replace(counted=(tip.kind == CROSSWISE, True))
        elif tip.kind == HALF:
            counted[end] = True
        elif tip.kind in (LEAD_SIDE, SPINNER):
            counted = [True, True]
    halves = ((0, -1), (0, 1)) if root.crosswise else ((-1, 0), (1, 0))
    tiles.append(Laid(root.order, (root.inner, root.outer), halves, (counted[0], counted[1])))
    xs, ys = zip(*slots, *(half for tile in tiles for half in tile.halves), strict=True)
    box = (min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
    return Layout(tuple(sorted(tiles)), tuple(slots), box)


def _wind(
    arm: list[Link], at: Point, heading: Point, after_crosswise: bool, away: int, near: int, far: int, rise: int
) -> Iterator[tuple[Point, Point]]:
    """The inner and outer half of each tile, and of one more. Rows run from `near` to `far`, and step `away`."""
    next_row, outward = rise, rise > 0
    for place, link in enumerate([*arm, Link(0, 0, 1, False)]):
        (x, y), (dx, dy) = at, heading
        ahead = (x + 2 * dx, y + 2 * dy)
        if link.crosswise:
            yield (ahead[0] - dy, ahead[1] - dx), (ahead[0] + dy, ahead[1] + dx)
            at, after_crosswise = ahead, True
            continue
        # A double never turns a corner, since its direction has a meaning. A row must leave room for one.
        if link.inner != link.outer:
            double_follows = place + 1 < len(arm) and arm[place + 1].inner == arm[place + 1].outer
            if dy and abs(ahead[1] if after_crosswise else y) >= next_row:
                heading = (1 if outward else -1, 0)
            elif (dx > 0 and x >= far) or (dx < 0 and x - 4 - 4 * double_follows < near):
                heading, next_row, outward = (0, away), abs(y) + _PITCH, dx < 0
        inner = ahead if after_crosswise else (x + 2 * heading[0], y + 2 * heading[1])
        at, after_crosswise = (inner[0] + 2 * heading[0], inner[1] + 2 * heading[1]), False
        yield inner, at
