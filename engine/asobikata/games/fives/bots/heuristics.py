"""The two levels that do not search."""

from collections.abc import Sequence
from random import Random

from ..search.bitboard import PIPS, Node, Play, bits, hidden_tiles, points_of, reaches_target
from ..view import View

_NOTICES = 0.5  # How often `easy` adds up the ends before it plays.


def easy(plays: Sequence[Play], rng: Random) -> Play:
    """Return any tile that scores, if it thinks to look; else any tile at all."""
    scoring = [play for play in plays if points_of(play)]
    return rng.choice(scoring if scoring and rng.random() < _NOTICES else plays)


def normal(view: View, plays: Sequence[Play], rng: Random) -> Play:
    """Return the normal level's play. Take points, leave few, keep a tile to follow with, and shed heavy tiles."""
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
