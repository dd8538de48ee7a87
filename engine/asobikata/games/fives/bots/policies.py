"""How the players choose within a playout. These run thousands of times for a move, so they are written for speed."""

from collections.abc import Callable
from functools import cache
from math import comb
from random import Random

from ..search.bitboard import ALL, Node, Play

# What each is worth to `wary`, in points.
_FOLLOW_UPS = 2  # One for each tile left that fits, up to so many.
_STUCK = 2  # The next player has to draw.
_NEXT_SCORE = 0.15  # Each point that the player could go on to score.
_MOST_EXTRA = 5  # A play that scores this much less than the best merit so far is not looked at.

# Chooses for a hand that can play, given the tiles that it cannot see and how many of them the next player holds.
Policy = Callable[[Node, int, int, int], Play]


def greedy(node: Node, hand: int, _unseen: int, _next_size: int) -> Play:
    """Return the play that scores the most now."""
    for play in node.plays or node.expand():
        if play[0] & hand:
            break
    return play


def varied(rng: Random) -> Policy:
    """Return a policy like `greedy`, but with ties at random.

    It is slower, and never takes the same line twice when few tiles are hidden.
    """

    def choose(node: Node, hand: int, _unseen: int, _next_size: int) -> Play:
        most = node.most(hand)
        return rng.choice([play for play in node.plays if play[0] & hand and play[1].points == most])

    return choose


def wary(node: Node, hand: int, unseen: int, next_size: int) -> Play:
    """Return a play that takes points, leaves few, keeps tiles to follow with, and makes the next player draw."""
    plays = [play for play in node.plays or node.expand() if play[0] & hand]
    chosen = plays[0]
    if len(plays) == 1:
        return chosen
    holds_none, best = _chances_of_none(unseen.bit_count(), next_size), -99.0
    for play in plays:
        bit, after = play
        merit: float = after.points
        if merit + _MOST_EXTRA <= best:
            break
        scorers, mean, scores = _openings(after)
        rest, fits = hand ^ bit, after.fits
        merit += _STUCK * holds_none[(fits & unseen).bit_count()]
        merit -= mean * (1 - holds_none[(scorers & unseen).bit_count()])
        if following := fits & rest:
            merit += _FOLLOW_UPS if following & (following - 1) else 1
            if scorers & rest:
                for tile, points in scores:
                    if tile & rest:
                        merit += _NEXT_SCORE * points
                        break
        if merit > best:
            best, chosen = merit, play
    return chosen


@cache
def _chances_of_none(unseen: int, held: int) -> list[float]:
    """Return, for each number of the unseen tiles, the chance that a hand of `held` has none of them."""
    return [comb(unseen - wanted, held) / comb(unseen, held) for wanted in range(unseen + 1)]


@cache
def _openings(node: Node) -> tuple[int, float, list[tuple[int, int]]]:
    """Return the tiles that score here, what they score on average, and each with its points, most first."""
    scores = [(bit, after.points) for bit, after in node.expand() if after.points]
    return node.scorers(ALL), sum(points for _, points in scores) / (len(scores) or 1), scores
