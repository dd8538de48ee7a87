"""The open ends, which are all of the laid tiles that matters to what comes next.

Nothing here depends on the order of the tips, so a search may sort them and memoise these same functions.
"""

from typing import Final, Literal, NamedTuple

from asobikata.core.phrase import say

from .pieces import Tile, is_double
from .presets import Preset

End = Literal["left", "right", "up", "down"]
ENDS: tuple[End, ...] = ("left", "right", "up", "down")
END_NAMES = (say("fives.left"), say("fives.right"), say("fives.up"), say("fives.down"))
LEFT, RIGHT, UP, DOWN = range(len(ENDS))

# Numbers, because a search sorts tips, and the computers' choice between equal plays follows that order.
TipKind = Literal[0, 1, 2, 3, 4]
HALF: Final = 0  # The outer half of an ordinary tile or an inline double.
CROSSWISE: Final = 1  # A crosswise double.
SPINNER: Final = 2  # A crosswise double that opens two more ends once it is covered.
LEAD_SIDE: Final = 3  # An empty side of a led double that still counts.
SIDE: Final = 4  # An empty side of a spinner that does not count.


class Tip(NamedTuple):
    """What lies at an open end."""

    number: int
    kind: TipKind


Tips = tuple[Tip, ...]  # In the order of `ENDS`: none before the lead, then two or four.


def lead(preset: Preset, tile: Tile) -> Tips:
    """Return the tips after the first tile."""
    if not is_double(tile):
        return Tip(tile[0], HALF), Tip(tile[1], HALF)
    return (Tip(tile[0], LEAD_SIDE),) * (4 if preset.double_leads else 2)


def lay(preset: Preset, tips: Tips, end: int, tile: Tile, inline: bool) -> Tips:
    """Return the tips after a matching tile goes on that end."""
    covered = tips[end]
    kind: TipKind = HALF
    if is_double(tile) and not inline:
        first_double = len(tips) == 2 and all(tip.kind == HALF for tip in tips)
        kind = SPINNER if preset.late_spinner and first_double else CROSSWISE
    side = Tip(covered.number, SIDE)
    # A led double stops counting when it gets its second neighbour.
    second_neighbour = covered.kind == LEAD_SIDE and any(tip.kind != LEAD_SIDE for tip in tips)
    after = [side if second_neighbour and tip.kind == LEAD_SIDE else tip for tip in tips]
    after[end] = Tip(tile[0] + tile[1] - covered.number, kind)
    if covered.kind == SPINNER or (second_neighbour and preset.late_spinner):
        after += side, side
    return tuple(after)


def terms(tips: Tips) -> tuple[int, ...]:
    """Return the halves that make up the count, a led double's first."""
    halves = next(([tip.number] * 2 for tip in tips if tip.kind == LEAD_SIDE), [])
    for number, kind in tips:
        if kind == HALF:
            halves.append(number)
        elif kind in (CROSSWISE, SPINNER):
            halves += number, number
    return tuple(halves)


def count(tips: Tips) -> int:
    return sum(terms(tips))


def points(tips: Tips) -> int:
    total = count(tips)
    return 0 if total % 5 else total


def open_numbers(tips: Tips) -> list[int]:
    """Return the numbers that a tile can match, each once and the lowest first."""
    return sorted({tip.number for tip in tips})


def fitting(tips: Tips, tile: Tile) -> list[int]:
    """Return the ends that a tile matches."""
    return [end for end, tip in enumerate(tips) if tip.number in tile]


def ways(preset: Preset, tile: Tile) -> tuple[bool, ...]:
    """Return the values of `inline` that a player may choose from."""
    if not preset.inline or not is_double(tile):
        return (False,)
    return (False, True) if preset.crosswise else (True,)
