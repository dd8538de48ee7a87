"""The laid tiles as they lie: one in the middle, and an arm from it to each end."""

from collections.abc import Sequence
from typing import NamedTuple

from .ends import ENDS, HALF, LEAD_SIDE, LEFT, RIGHT, SIDE, SPINNER, Tips
from .pieces import Tile, is_double, upright
from .play import Move, tips_after
from .presets import Preset


class Link(NamedTuple):
    """A tile in an arm, seen from the middle of the table."""

    order: int  # Its place among the plays.
    inner: int
    outer: int
    crosswise: bool

    @property
    def is_double(self) -> bool:
        return self.inner == self.outer


class EndName(NamedTuple):
    """What a person can see of an open end. Arms bend, so the end that a record calls left may lie anywhere."""

    number: int | None  # The one that it needs. An end that is not open needs none.
    tile: Tile | None = None  # The one that lies there, if the number alone would not tell.
    side: int | None = None  # Which side of that tile, if it is the double in the middle.


def name_of_end(laid: Sequence[Move], tips: Tips, end: int | None) -> EndName | None:
    """Return as much as tells that end from the others, or `None` for the end of a lead."""
    if end is None:
        return None
    if end >= len(tips):
        return EndName(None, side=end)
    number, kind = tips[end]
    # A bare side adds nothing to the count, so a child does not think of it as "the 5".
    if kind != SIDE and sum(tip.number == number for tip in tips) == 1:
        return EndName(number)
    if kind in (LEAD_SIDE, SIDE):
        return EndName(number, (number, number), side=end)
    outermost = next((move for move in reversed(laid) if move.end == end), laid[0])
    return EndName(number, upright(outermost.tile))


def arms_of(preset: Preset, laid: Sequence[Move]) -> tuple[Link, list[list[Link]], Tips]:
    """Return the tile in the middle, which is the spinner if there is one; the arms that grow
    from it; and their tips.
    """
    lead = laid[0]
    root = Link(order=0, inner=lead.tile[0], outer=lead.tile[1], crosswise=is_double(lead.tile))
    arms: list[list[Link]] = [[] for _ in ENDS]
    tips = tips_after(preset, (), lead)
    for order, move in enumerate(laid[1:], 1):
        assert move.end is not None
        covered = tips[move.end]
        tips = tips_after(preset, tips, move)
        tip = tips[move.end]
        link = Link(order, inner=covered.number, outer=tip.number, crosswise=tip.kind != HALF)
        if tip.kind == SPINNER:
            # All that lay between the lead and the new spinner now belongs to the opposite arm.
            opposite = LEFT if move.end == RIGHT else RIGHT
            between = [root if move.end == RIGHT else _turned(root), *arms[move.end]]
            arms[opposite] = [*map(_turned, reversed(between)), *arms[opposite]]
            root, arms[move.end] = link, []
        else:
            arms[move.end].append(link)
    return root, arms, tips


def _turned(link: Link) -> Link:
    return link._replace(inner=link.outer, outer=link.inner)
