"""Where each tile lies. A half of a tile is 2 units square, points are the centres of halves, and y runs down.

Each arm winds to and fro in its own quarter of the table, like the sails of a windmill, so arms never meet.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..rules.arms import Link, arms_of
from ..rules.ends import CROSSWISE, DOWN, ENDS, HALF, LEAD_SIDE, LEFT, RIGHT, SPINNER, UP, Tips
from ..rules.play import Move
from ..rules.presets import Preset

Point = tuple[int, int]
Halves = tuple[Point, Point]


class Placed(NamedTuple):
    order: int  # Its place among the plays.
    numbers: tuple[int, int]
    halves: Halves
    counted: tuple[bool, bool] = (False, False)


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Layout(NamedTuple):
    tiles: tuple[Placed, ...]  # In the order of play.
    slots: tuple[Point, ...]  # Where the next tile's inner half would lie, for each open end.
    box: Box
    next_tiles: tuple[Halves, ...]  # Where an ordinary tile would lie, for each open end.
    next_doubles: tuple[Halves, ...]  # And where a crosswise double would.


class _Bend(NamedTuple):
    """How tightly the arms wind."""

    reach: int  # How far out a row runs.
    rise: int  # How far the up and down arms run before they first turn.


class _Track(NamedTuple):
    """Where one arm may run."""

    start: Point
    heading: Point
    after_crosswise: bool  # Whether it grows from a crosswise double.
    near: int  # Its rows run between this x and `far`.
    far: int
    away: int  # Which way y goes from one row to the next.
    rise: int = 0


_PITCH = 4  # The least distance between rows: room for a crosswise double in each.
# A tile that turns straight after a crosswise double lies flat along it, so an arm runs on this far to avoid that.
_OVERRUN = 8
# The straightest comes first. In the shortest rows, doubles beside a corner can make two arms meet.
_BENDS = (
    _Bend(12, 13),
    _Bend(12, 9),
    _Bend(12, 5),
    _Bend(16, 5),
    _Bend(20, 5),
    _Bend(28, 5),
    _Bend(10, 13),
    _Bend(10, 5),
    _Bend(8, 9),
    _Bend(8, 5),
    _Bend(6, 5),
)
_SMALL = 15  # A layout that needs no more height than this is drawn at full size, so no bend is better.
_WORTH_BENDING = 0.92  # A tighter bend must take no more than this share of the space, or tiles would jump about.
# Stand-ins, to find where the next tile would lie. Neither counts as a double, for which a row would leave room.
_NEXT_TILE = Link(order=0, inner=0, outer=1, crosswise=False)
_NEXT_DOUBLE = _NEXT_TILE._replace(crosswise=True)
USUAL_ASPECT_RATIO = 1.35  # The middle of a lesson's table, on a small phone.


@lru_cache(maxsize=16)
def layout(preset: Preset, laid: tuple[Move, ...], aspect_ratio: float = USUAL_ASPECT_RATIO) -> Layout:
    """Return the layout whose tiles are largest in a space with this ratio of width to height."""
    if not laid:
        return Layout(tiles=(), slots=(), box=Box(0, 0, 0, 0), next_tiles=(), next_doubles=())

    def height_needed(found: Layout) -> float:
        return max(found.box.width / aspect_ratio, found.box.height, _SMALL)

    root, arms, tips = arms_of(preset, laid)
    best = _place(root, arms, tips, _BENDS[0])
    for bend in _BENDS[1:]:
        if height_needed(best) * _WORTH_BENDING < _SMALL:
            break
        found = _place(root, arms, tips, bend)
        if height_needed(found) <= height_needed(best) * _WORTH_BENDING and not _overlaps(found):
            best = found
    return best


def _overlaps(found: Layout) -> bool:
    halves = [*found.slots, *(half for tile in found.tiles for half in tile.halves)]
    squares = {(x - left, y - up) for x, y in halves for left in (0, 1) for up in (0, 1)}
    return len(squares) < 4 * len(halves)


def _place(root: Link, arms: list[list[Link]], tips: Tips, bend: _Bend) -> Layout:
    tiles, next_tiles, next_doubles = [_place_root(root, arms, tips)], [], []
    for end, tip in enumerate(tips):
        arm, track = arms[end], _track(end, root, len(tips), bend)
        *_, double = _wind([*arm, _NEXT_DOUBLE], track)
        path = [*_wind([*arm, _NEXT_TILE], track), double]
        if end in (LEFT, DOWN):  # Left mirrors right through the middle, and down mirrors up.
            path = [((-x1, -y1), (-x2, -y2)) for (x1, y1), (x2, y2) in path]
        next_doubles.append(path.pop())
        next_tiles.append(path.pop())
        tiles += [Placed(link.order, (link.inner, link.outer), halves) for link, halves in zip(arm, path, strict=True)]
        if arm:
            tiles[-1] = tiles[-1]._replace(counted=(tip.kind == CROSSWISE, True))
    slots = tuple(inner for inner, _ in next_tiles)
    box = _box_round([*slots, *(half for tile in tiles for half in tile.halves)])
    return Layout(tuple(sorted(tiles)), slots, box, tuple(next_tiles), tuple(next_doubles))


def _place_root(root: Link, arms: list[list[Link]], tips: Tips) -> Placed:
    bare = {end: tip.kind for end, tip in enumerate(tips) if not arms[end]}
    if LEAD_SIDE in bare.values() or SPINNER in bare.values():
        counted = (True, True)
    else:
        counted = (bare.get(LEFT) == HALF, bare.get(RIGHT) == HALF)
    halves = ((0, -1), (0, 1)) if root.crosswise else ((-1, 0), (1, 0))
    return Placed(root.order, (root.inner, root.outer), halves, counted)


def _box_round(halves: Sequence[Point]) -> Box:
    xs, ys = zip(*halves, strict=True)
    return Box(left=min(xs) - 1, top=min(ys) - 1, width=max(xs) - min(xs) + 2, height=max(ys) - min(ys) + 2)


def _track(end: int, root: Link, open_ends: int, bend: _Bend) -> _Track:
    """Return the track of the right or the up arm, whichever this end is or mirrors."""
    if end in (UP, DOWN):
        return _Track(
            start=(0, -1), heading=(0, -1), after_crosswise=False, near=0, far=bend.reach, away=-1, rise=bend.rise
        )
    return _Track(
        start=(0, 0) if root.crosswise else (1, 0),
        heading=(1, 0),
        after_crosswise=root.crosswise,
        near=4 if open_ends == len(ENDS) else -bend.reach,  # With no up and down arms, it may cross the middle.
        far=bend.reach,
        away=1,
    )


def _wind(arm: list[Link], track: _Track) -> Iterator[Halves]:
    """Yield the inner and outer half of each tile."""
    (x, y), (dx, dy), after_crosswise = track.start, track.heading, track.after_crosswise
    next_row, outward = track.rise, track.rise > 0
    for link, following in zip(arm, [*arm[1:], _NEXT_TILE], strict=True):
        ahead_x, ahead_y = x + 2 * dx, y + 2 * dy
        if link.crosswise:
            yield (ahead_x - dy, ahead_y - dx), (ahead_x + dy, ahead_y + dx)
            x, y, after_crosswise = ahead_x, ahead_y, True
            continue
        # A double never turns a corner, since its direction has a meaning. A row must leave room for one.
        if not link.is_double:
            needed = 10 if following.is_double else 4
            overrun = _OVERRUN if after_crosswise else 0
            reaches_next_row = dy != 0 and abs(y) >= next_row + overrun
            row_is_full = (dx > 0 and x >= track.far + overrun) or (dx < 0 and x - needed < track.near)
            if reaches_next_row:
                dx, dy = (1, 0) if outward else (-1, 0)
            elif row_is_full:
                next_row, outward = abs(y) + _PITCH, dx < 0
                dx, dy = 0, track.away
        # A tile joins a crosswise double at its middle, so only its outer half can turn.
        inner_x, inner_y = (ahead_x, ahead_y) if after_crosswise else (x + 2 * dx, y + 2 * dy)
        x, y, after_crosswise = inner_x + 2 * dx, inner_y + 2 * dy, False
        yield (inner_x, inner_y), (x, y)
