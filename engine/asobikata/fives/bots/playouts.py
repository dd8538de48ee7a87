"""Try plays by dealing the unseen tiles afresh and playing the hand out."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import sqrt
from random import Random

from ...coach import Thinking
from ..rules import Rules
from ..scoring import settle
from ..view import View
from .deals import deals
from .spots import Play, Spot, pips_of

PLAYOUTS = 1500  # For one decision.
_SWING = 16  # The variance that the lead gains for each point still to be scored.


def greedy(spot: Spot, hand: int) -> Play:
    for play in spot.plays or spot.expand():
        if play[0] & hand:
            break
    return play


def play_out(
    rules: Rules,
    scores: list[int],
    hands: list[int],
    stock: list[int],
    seat: int,
    play: Play,
    choose: Callable[[Spot, int], Play] = greedy,
) -> list[int]:
    """The scores when the hand ends, if `seat` makes this play. It uses up the three lists."""
    players, target = len(hands), rules.target
    while True:
        bit, spot = play
        hands[seat] ^= bit
        if spot.points:
            scores[seat] += spot.points
            if scores[seat] >= target:
                return scores
        if not hands[seat]:
            return settled(rules, scores, hands, seat)
        fits, last = spot.fits, seat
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
                return settled(rules, scores, hands, None)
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


def trials(view: View, plays: Sequence[Play], rng: Random) -> Iterator[list[float]]:
    """What each of the plays is worth, on one deal after another. The caller may drop plays in between."""
    rules, seat = view.rules, view.seat
    for hands, stock in deals(view, rng):
        yield [worth(rules, play_out(rules, list(view.scores), hands[:], stock[:], seat, play), seat) for play in plays]


def best_play(view: View, candidates: Sequence[Play], rng: Random) -> Thinking[Play]:
    """Every play meets the same deals, and the worse half drops out after each round."""
    plays, totals = list(candidates), dict.fromkeys(candidates, 0.0)
    rounds = (len(plays) - 1).bit_length()
    results = trials(view, plays, rng)
    for _ in range(rounds):
        for worths in islice(results, PLAYOUTS // rounds // (len(plays) + 1)):
            for play, value in zip(plays, worths, strict=True):
                totals[play] += value
            yield
        plays.sort(key=lambda play: -totals[play])
        del plays[(len(plays) + 1) // 2 :]
    return plays[0]
