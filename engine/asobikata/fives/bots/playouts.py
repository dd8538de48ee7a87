"""Try plays by dealing the unseen tiles afresh and playing the hand out."""

from collections.abc import Callable, Sequence
from itertools import islice
from math import sqrt
from random import Random

from ...coach import Thinking
from ..rules import Rules
from ..scoring import settle
from ..view import View
from .deals import deals
from .spots import Play, Spot, pips_of

PLAYOUTS = 1800  # For one decision.
_CHECKS = 500  # Deals, for comparing two plays.
_SWING = 16  # The variance that the lead gains for each point still to be scored.
_FADE = 0.75  # What a point counts for in `early`, against one scored a play sooner.
_EARLY = 2  # Late points are mostly luck, so choosing leans on the early ones.

Policy = Callable[[Spot, int], Play]


def greedy(spot: Spot, hand: int) -> Play:
    """The most points now, for a hand that can play."""
    for play in spot.plays or spot.expand():
        if play[0] & hand:
            break
    return play


def varied(rng: Random) -> Policy:
    """As `greedy`, but with ties at random: slower, and never the same line twice when few tiles are hidden."""

    def choose(spot: Spot, hand: int) -> Play:
        most = spot.most(hand)
        return rng.choice([play for play in spot.plays if play[0] & hand and play[1].points == most])

    return choose


def play_out(
    rules: Rules,
    scores: list[int],
    hands: list[int],
    stock: list[int],
    seat: int,
    play: Play,
    choose: Policy,
) -> tuple[list[int], float]:
    """The scores when the hand ends if `seat` makes this play, and its early lead. It uses up the three lists."""
    players, target, first = len(hands), rules.target, seat
    early, weight = 0.0, 1.0
    while True:
        bit, spot = play
        hands[seat] ^= bit
        if spot.points:
            scores[seat] += spot.points
            early += weight * spot.points if seat == first else weight * spot.points / (1 - players)
            if scores[seat] >= target:
                return scores, early
        if not hands[seat]:
            return settled(rules, scores, hands, seat), early
        fits, last = spot.fits, seat
        weight *= _FADE
        while True:
            seat = (seat + 1) % players
            hand = hands[seat]
            if hand & fits:
                break
            while stock and not hand & fits:
                hand |= stock.pop()
            hands[seat] = hand
            if hand & fits:
                break
            if seat == last:
                return settled(rules, scores, hands, None), early
        play = choose(spot, hand)


def settled(rules: Rules, scores: list[int], hands: Sequence[int], went_out: int | None) -> list[int]:
    result = settle(rules.preset, [pips_of(hand) for hand in hands], went_out)
    if result.winner is not None:
        scores[result.winner] += result.bonus
    return scores


def worth(rules: Rules, scores: Sequence[int], seat: int) -> float:
    """Roughly the chance of winning the game in percent, and a little for each point, to play on when it is decided."""
    own, left = scores[seat], rules.target - max(scores)
    total = 0.0
    for other, score in enumerate(scores):
        if other != seat:
            lead = own - score
            if left > 0:
                total += 50 * lead / sqrt(lead * lead + _SWING * (left + 10))
            total += lead / 4
    ending = 0 if left > 0 else 50 if own >= rules.target else -50
    return ending + total / (len(scores) - 1)


def best_play(view: View, candidates: Sequence[Play], rng: Random) -> Thinking[Play]:
    """Every play meets the same deals, and the worse half drops out after each round."""
    rules, seat = view.rules, view.seat
    plays, totals = list(candidates), dict.fromkeys(candidates, 0.0)
    rounds = (len(plays) - 1).bit_length()
    dealer = deals(view, rng)
    for _ in range(rounds):
        for hands, stock in islice(dealer, PLAYOUTS // rounds // (len(plays) + 1)):
            for play in plays:
                scores, early = play_out(rules, list(view.scores), hands[:], stock[:], seat, play, greedy)
                totals[play] += worth(rules, scores, seat) + _EARLY * early
            yield
        plays.sort(key=lambda play: -totals[play])
        del plays[(len(plays) + 1) // 2 :]
    return plays[0]


def edge(view: View, one: Play, other: Play, rng: Random) -> Thinking[tuple[float, float]]:
    """How much more one play is worth than the other, and the standard error of that."""
    rules, seat, choose = view.rules, view.seat, varied(rng)
    total = squares = 0.0
    for hands, stock in islice(deals(view, rng), _CHECKS):
        first, second = (
            worth(rules, play_out(rules, list(view.scores), hands[:], stock[:], seat, play, choose)[0], seat)
            for play in (one, other)
        )
        total += first - second
        squares += (first - second) * (first - second)
        yield
    mean = total / _CHECKS
    return mean, sqrt(max(0.0, squares / _CHECKS - mean * mean) / _CHECKS)
