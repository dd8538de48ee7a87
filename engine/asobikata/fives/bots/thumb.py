"""The two levels that do not search."""

from collections.abc import Sequence
from random import Random

from ..view import View
from .spots import PIPS, Play, bits, unseen, wins

_NOTICES = 0.5  # How often `easy` adds up the ends before it plays.


def easy(plays: Sequence[Play], rng: Random) -> Play:
    """Any tile that scores, if it thinks to look; else any tile at all."""
    scoring = [play for play in plays if play[1].points]
    return rng.choice(scoring if scoring and rng.random() < _NOTICES else plays)


def normal(view: View, plays: Sequence[Play], rng: Random) -> Play:
    """Take points, leave few, keep a tile to follow with, and shed heavy tiles."""
    hidden, hand = unseen(view), bits(view.hand)
    share = view.sizes[(view.seat + 1) % len(view.sizes)] / hidden.bit_count()

    def merit(play: Play) -> tuple[bool, float, float]:
        bit, spot = play
        left, missed, counted = 0.0, 1.0, 0
        for reply, after in spot.expand():
            if after.points and reply & hidden & ~counted:
                left += missed * share * after.points
                missed *= 1 - share
                counted |= reply
        follows = min(2, (spot.fits & (hand ^ bit)).bit_count())
        return wins(view, play), spot.points - left + follows + PIPS[bit] / 10, rng.random()

    return max(plays, key=merit)
