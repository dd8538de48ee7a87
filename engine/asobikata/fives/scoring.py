"""How a hand is settled."""

from collections.abc import Sequence
from typing import NamedTuple

from .presets import Preset


class Result(NamedTuple):
    winner: int | None  # Nobody, in a tie for lightest.
    bonus: int
    blocked: bool
    pips: tuple[int, ...]  # Left in each hand.


def bonus_pips(preset: Preset, pips: Sequence[int], winner: int) -> int:
    """The figure that the bonus is rounded from."""
    others = sum(pips) - pips[winner]
    return others - pips[winner] if preset.bonus_in_fifths else others


def settle(preset: Preset, pips: Sequence[int], went_out: int | None) -> Result:
    """Settle from the pips left in each hand. Nobody went out of a blocked hand."""
    winner = went_out
    if winner is None:
        lightest = min(pips)
        if pips.count(lightest) > 1:
            return Result(None, 0, True, tuple(pips))
        winner = pips.index(lightest)
    fives = (bonus_pips(preset, pips, winner) + 2) // 5
    return Result(winner, fives if preset.bonus_in_fifths else 5 * fives, went_out is None, tuple(pips))
