"""How a hand is settled."""

from collections.abc import Sequence
from typing import NamedTuple

from .presets import Preset


class Result(NamedTuple):
    winner: int | None  # Nobody, in a tie for lightest.
    bonus: int
    blocked: bool
    pips: tuple[int, ...]  # Left in each hand.


def others_pips(pips: Sequence[int], winner: int) -> int:
    return sum(pips) - pips[winner]


def bonus_pips(preset: Preset, pips: Sequence[int], winner: int) -> int:
    """The number that the bonus is rounded from."""
    others = others_pips(pips, winner)
    return others - pips[winner] if preset.bonus_in_fifths else others


def bonus_for(preset: Preset, pips: int) -> int:
    """The bonus for so many pips, counted to the nearest group of five."""
    groups = (pips + 2) // 5
    return groups if preset.bonus_in_fifths else 5 * groups


def settle(preset: Preset, pips: Sequence[int], went_out: int | None) -> Result:
    """Settle from the pips left in each hand. Nobody went out of a blocked hand."""
    blocked, winner = went_out is None, went_out
    if winner is None:
        lightest = min(pips)
        if pips.count(lightest) > 1:
            return Result(winner=None, bonus=0, blocked=True, pips=tuple(pips))
        winner = pips.index(lightest)
    bonus = bonus_for(preset, bonus_pips(preset, pips, winner))
    return Result(winner, bonus, blocked, tuple(pips))


def add_points(scores: tuple[int, ...], seat: int, gain: int) -> tuple[int, ...]:
    return (*scores[:seat], scores[seat] + gain, *scores[seat + 1 :])


def add_bonus(scores: tuple[int, ...], result: Result) -> tuple[int, ...]:
    return scores if result.winner is None else add_points(scores, result.winner, result.bonus)


def top_scorer(scores: Sequence[int]) -> int:
    return scores.index(max(scores))
