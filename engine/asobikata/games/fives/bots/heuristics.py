"""The four levels that do not search, the weakest first."""

from collections.abc import Mapping, Sequence
from random import Random

from ..rules.ends import DOWN, LEFT, RIGHT, UP
from ..rules.play import Move
from ..search.bitboard import DOUBLES, PIPS, Node, Play, bits, hidden_tiles, points_of, reaches_target
from ..view import View

_NOTICES = 0.5  # How often `easy` adds up the ends before it plays.
_OPPOSITE = {LEFT: RIGHT, RIGHT: LEFT, UP: DOWN, DOWN: UP}


def beginner(view: View, moves: Mapping[Play, Move], rng: Random) -> Play:
    """Return the play that scores most by a child's wrong count; else a double; else the biggest tile."""

    def appeal(play: Play) -> tuple[int, bool, int, float]:
        bit, _ = play
        return _imagined_points(view, moves[play]), bool(bit & DOUBLES), PIPS[bit], rng.random()

    return max(moves, key=appeal)


def _imagined_points(view: View, move: Move) -> int:
    """Return the score to one who adds only the new end and the end opposite, and counts a double once.

    She counts on from the first number as if it were the first step, so 6 + 5 is "6, 7, 8, 9, 10".
    """
    tips, end = view.tips_after(move), LEFT if move.end is None else move.end
    one, other = tips[end].number, tips[_OPPOSITE[end]].number
    count = one + other - 1 if one and other else one + other
    return 0 if count % 5 else count


def easy(plays: Sequence[Play], rng: Random) -> Play:
    """Return any tile that scores, if it thinks to look; else any tile at all."""
    scoring = [play for play in plays if points_of(play)]
    return rng.choice(scoring if scoring and rng.random() < _NOTICES else plays)


def greedy(plays: Sequence[Play], rng: Random) -> Play:
    """Return the normal level's play: the most points now, then the heaviest tile, whatever that leaves."""
    return max(plays, key=lambda play: (points_of(play), PIPS[play[0]], rng.random()))


def careful(view: View, plays: Sequence[Play], rng: Random) -> Play:
    """Return the hard level's play. Take points, leave few, keep a tile to follow with, and shed heavy tiles."""
    hidden, hand = hidden_tiles(view), bits(view.hand)
    chance_held = view.sizes[view.next_seat] / hidden.bit_count()

    def merit(play: Play) -> tuple[bool, float, float]:
        bit, after = play
        given_away = _expected_reply(after, hidden, chance_held)
        follow_ups = min(2, (after.fits & (hand ^ bit)).bit_count())
        return reaches_target(view, play), after.points - given_away + follow_ups + PIPS[bit] / 10, rng.random()

    return max(plays, key=merit)


def _expected_reply(node: Node, hidden: int, chance_held: float) -> float:
    """Return what the next player scores on average, holding each hidden tile with that chance and laying the best."""
    expected, chance_of_no_better, counted = 0.0, 1.0, 0
    for bit, after in node.expand():
        if after.points and bit & hidden & ~counted:
            expected += chance_of_no_better * chance_held * after.points
            chance_of_no_better *= 1 - chance_held
            counted |= bit
    return expected
