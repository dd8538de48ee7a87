"""Where each tile lies. A half of a tile is 2 units square, points are the centres of halves, and y runs down.

Each arm winds to and fro in its own quarter of the table, like the sails of a windmill, so arms never meet.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..rules.ends import CROSSWISE, DOWN, ENDS, HALF, LEAD_SIDE, LEFT, RIGHT, SPINNER, UP, Tips
from ..rules.pieces import is_double
from ..rules.play import Move, tips_after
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


class _Link(NamedTuple):
    """A tile in an arm, seen from the middle of the table."""

    order: int
    inner: int
    outer: int
    crosswise: bool

    @property
    def is_double(self) -> bool:
        return self.inner == self.outer


class _Fold(NamedTuple):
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
_FOLDS = (_Fold(12, 9), _Fold(12, 5), _Fold(16, 5), _Fold(20, 5), _Fold(28, 5))  # The straightest comes first.
_ROOMY_WIDTH, _ROOMY_HEIGHT = 32, 22  # A layout within this size is not worth folding tighter.
_NEXT_TILE = _Link(order=0, inner=0, outer=1, crosswise=False)  # Any ordinary tile, to find where a slot lies.


def layout(preset: Preset, laid: Sequence[Move]) -> Layout:
    """The first fold that is small enough, or else the one that comes closest."""
    if not laid:
        return Layout(tiles=(), slots=(), box=Box(0, 0, 0, 0))
    root, arms, tips = _arms(preset, laid)
    tried = []
    for fold in _FOLDS:
        found = _place(root, arms, tips, fold)
        if found.box.width <= _ROOMY_WIDTH and found.box.height <= _ROOMY_HEIGHT:
            return found
        tried.append(found)
    return min(tried, key=lambda found: max(found.box.width * _ROOMY_HEIGHT, found.box.height * _ROOMY_WIDTH))


def _arms(preset: Preset, laid: Sequence[Move]) -> tuple[_Link, list[list[_Link]], Tips]:
    """The tile in the middle, which is the spinner if there is one; the arms that grow from it; and their tips."""
    lead = laid[0]
    root = _Link(order=0, inner=lead.tile[0], outer=lead.tile[1], crosswise=is_double(lead.tile))
    arms: list[list[_Link]] = [[] for _ in ENDS]
    tips = tips_after(preset, (), lead)
    for order, move in enumerate(laid[1:], 1):
        assert move.end is not None
        covered = tips[move.end]
        tips = tips_after(preset, tips, move)
        tip = tips[move.end]
        link = _Link(order, inner=covered.number, outer=tip.number, crosswise=tip.kind != HALF)
        if tip.kind == SPINNER:
            # All that lay between the lead and the new spinner now belongs to the opposite arm.
            opposite = LEFT if move.end == RIGHT else RIGHT
            between = [root if move.end == RIGHT else _turned(root), *arms[move.end]]
            arms[opposite] = [*map(_turned, reversed(between)), *arms[opposite]]
            root, arms[move.end] = link, []
        else:
            arms[move.end].append(link)
    return root, arms, tips


def _turned(link: _Link) -> _Link:
    return link._replace(inner=link.outer, outer=link.inner)


def _place(root: _Link, arms: list[list[_Link]], tips: Tips, fold: _Fold) -> Layout:
    tiles, slots = [_place_root(root, arms, tips)], []
    for end, tip in enumerate(tips):
        arm = arms[end]
        path = list(_wind([*arm, _NEXT_TILE], _track(end, root, len(tips), fold)))
        if end in (LEFT, DOWN):  # Left mirrors right through the middle, and down mirrors up.
            path = [((-x1, -y1), (-x2, -y2)) for (x1, y1), (x2, y2) in path]
        slot, _ = path.pop()
        slots.append(slot)
        tiles += [Placed(link.order, (link.inner, link.outer), halves) for link, halves in zip(arm, path, strict=True)]
        if arm:
            tiles[-1] = tiles[-1]._replace(counted=(tip.kind == CROSSWISE, True))
    points = [*slots, *(half for tile in tiles for half in tile.halves)]
    return Layout(tuple(sorted(tiles)), tuple(slots), _box_round(points))


def _place_root(root: _Link, arms: list[list[_Link]], tips: Tips) -> Placed:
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


def _track(end: int, root: _Link, open_ends: int, fold: _Fold) -> _Track:
    """The track of the right or the up arm, whichever this end is or mirrors."""
    if end in (UP, DOWN):
        return _Track(
            start=(0, -1), heading=(0, -1), after_crosswise=False, near=0, far=fold.reach, away=-1, rise=fold.rise
        )
    return _Track(
        start=(0, 0) if root.crosswise else (1, 0),
        heading=(1, 0),
        after_crosswise=root.crosswise,
        near=4 if open_ends == len(ENDS) else -fold.reach,  # With no up and down arms, it may cross the middle.
        far=fold.reach,
        away=1,
    )


def _wind(arm: list[_Link], track: _Track) -> Iterator[Halves]:
    """The inner and outer half of each tile."""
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
            room = 8 if following.is_double else 4
            reaches_next_row = dy != 0 and abs(ahead_y if after_crosswise else y) >= next_row
            row_is_full = (dx > 0 and x >= track.far) or (dx < 0 and x - room < track.near)
            if reaches_next_row:
                dx, dy = (1, 0) if outward else (-1, 0)
            elif row_is_full:
                next_row, outward = abs(y) + _PITCH, dx < 0
                dx, dy = 0, track.away
        # A tile joins a crosswise double at its middle, so only its outer half can turn.
        inner_x, inner_y = (ahead_x, ahead_y) if after_crosswise else (x + 2 * dx, y + 2 * dy)
        x, y, after_crosswise = inner_x + 2 * dx, inner_y + 2 * dy, False
        yield (inner_x, inner_y), (x, y)
