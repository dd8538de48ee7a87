"""How a hand is settled."""

from collections.abc import Sequence
from typing import NamedTuple

from .presets import Preset


class Result(NamedTuple):
    winner: int | None  # Nobody, in a tie for lightest.
    bonus: int
    blocked: bool
    pips: tuple[int, ...]  # Left in each hand.
    teams: bool = False

    @property
    def others(self) -> list[int]:
        """The pips that count for the winner, hand by hand."""
        return [left for seat, left in enumerate(self.pips) if seat not in side_of(self.winner or 0, self.teams)]

    @property
    def own(self) -> int:
        """Those that count against the winner. A partner's do not, after going out."""
        return sum(self.pips[seat] for seat in side_of(self.winner or 0, self.teams)) if self.blocked else 0


def side_of(seat: int, teams: bool) -> tuple[int, ...]:
    """Return the seats that share that one's score, the first listed first."""
    return (seat % 2, seat % 2 + 2) if teams else (seat,)


def bonus_pips(preset: Preset, result: Result) -> int:
    """Return the number that the bonus is rounded from."""
    return sum(result.others) - (result.own if preset.bonus_in_fifths else 0)


def bonus_for(preset: Preset, pips: int) -> int:
    """Return the bonus for so many pips, counted to the nearest group of five."""
    groups = (pips + 2) // 5
    return groups if preset.bonus_in_fifths else 5 * groups


def settle(preset: Preset, pips: Sequence[int], went_out: int | None, teams: bool = False) -> Result:
    """Return the result, from the pips left in each hand. Nobody went out of a blocked hand."""
    sides = [pips[0] + pips[2], pips[1] + pips[3]] if teams else pips
    blocked, winner, own = went_out is None, went_out, 0
    if winner is None:
        own = min(sides)
        if sides.count(own) > 1:
            return Result(None, 0, True, tuple(pips), teams)
        winner = sides.index(own)
    # Playouts settle often, so this is `bonus_pips` without a result to read it from.
    others = sum(sides) - sides[winner % len(sides)]
    return Result(
        winner, bonus_for(preset, others - own if preset.bonus_in_fifths else others), blocked, tuple(pips), teams
    )


def add_points(scores: tuple[int, ...], seat: int, gain: int, teams: bool = False) -> tuple[int, ...]:
    side = side_of(seat, teams)
    return tuple([score + gain if other in side else score for other, score in enumerate(scores)])


def add_bonus(scores: tuple[int, ...], result: Result) -> tuple[int, ...]:
    return scores if result.winner is None else add_points(scores, result.winner, result.bonus, result.teams)


def top_scorer(scores: Sequence[int]) -> int:
    return scores.index(max(scores))
