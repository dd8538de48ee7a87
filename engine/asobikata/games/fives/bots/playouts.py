"""Try plays by dealing the unseen tiles afresh and playing the hand out."""

from collections.abc import Sequence
from itertools import islice
from math import sqrt
from random import Random

from asobikata.learn.coach import Thinking

from ..rules.play import Rules
from ..rules.presets import PLAYERS
from ..rules.scoring import settle, side_of
from ..rules.turns import next_seat
from ..search.bitboard import Play, pips_of
from ..view import View
from .inference import deals
from .policies import Policy, greedy, varied, wary

PLAYOUTS = 1800  # For one decision.
_HASTE = 3  # A review has a whole game to go through, so it makes do with so many times fewer.
_CHECKS = 500  # Deals, for comparing two plays.
_BATCH = 100  # Of those, after which to see whether more are needed.
_ROUGH_DEALS = 10
_SWING = 16  # The variance that the lead gains for each point still to be scored.
_FADE = 0.75  # What a point counts for in `early`, against one scored a play sooner.
_EARLY = 1  # Late points are mostly luck, so choosing leans on the early ones.

_NEXT_SEATS = {players: [next_seat(seat, players) for seat in range(players)] for players in PLAYERS}


def play_out(
    rules: Rules,
    scores: list[int],
    hands: list[int],
    stock: list[int],
    seat: int,
    play: Play,
    choose: Policy,
) -> tuple[list[int], float]:
    """Return the scores when the hand ends if `seat` makes this play, and its early lead. It uses up the three lists.

    The early lead is what the seat scores less the others' average, with each later play counting for less.
    """
    players, target, first = len(hands), rules.target, seat
    next_seats, teams = _NEXT_SEATS[players], rules.teams
    early, weight, unlaid = 0.0, 1.0, sum(hands) + sum(stock)
    while True:
        bit, node = play
        hands[seat] ^= bit
        unlaid ^= bit
        if node.points:
            scores[seat] += node.points
            if teams:
                scores[seat - 2] = scores[seat]
                early += weight * node.points * (-1 if (seat - first) % 2 else 1)
            else:
                early += weight * node.points if seat == first else weight * node.points / (1 - players)
            if scores[seat] >= target:
                return scores, early
        if not hands[seat]:
            return _add_bonus(rules, scores, hands, seat), early
        fits, last = node.fits, seat
        weight *= _FADE
        while True:  # Find the next seat that can play, after any draws.
            seat = next_seats[seat]
            hand = hands[seat]
            if hand & fits:
                break
            while stock and not hand & fits:
                hand |= stock.pop()
            hands[seat] = hand
            if hand & fits:
                break
            if seat == last:  # Nobody can.
                return _add_bonus(rules, scores, hands, None), early
        play = choose(node, hand, unlaid ^ hand, hands[next_seats[seat]].bit_count())


def _add_bonus(rules: Rules, scores: list[int], hands: Sequence[int], went_out: int | None) -> list[int]:
    result = settle(rules.preset, [pips_of(hand) for hand in hands], went_out, rules.teams)
    if result.winner is not None:
        for seat in side_of(result.winner, rules.teams):
            scores[seat] += result.bonus
    return scores


def chance_of_lead(lead: int, left: int) -> float:
    """Return roughly the chance of winning in percent, less 50, with so many points left to
    the nearer player's target.
    """
    return 50 * lead / sqrt(lead * lead + _SWING * (left + 10))


def worth(rules: Rules, scores: Sequence[int], seat: int, per_point: float = 0.25) -> float:
    """Return that chance against the others on average, and a little for each point, to play on when it is decided."""
    if rules.teams:
        scores, seat = scores[:2], seat % 2
    own, left = scores[seat], rules.target - max(scores)
    total = 0.0
    for other, score in enumerate(scores):
        if other != seat:
            total += (chance_of_lead(own - score, left) if left > 0 else 0) + (own - score) * per_point
    average = total / (len(scores) - 1)
    if left > 0:
        return average
    return average + 50 if own >= rules.target else average - 50


def best_play(view: View, candidates: Sequence[Play], rng: Random, in_haste: bool = False) -> Thinking[Play]:
    """Return the play that does best. All meet the same deals, and the worse half drops out after each round."""
    rules, seat = view.rules, view.seat
    plays, totals = list(candidates), dict.fromkeys(candidates, 0.0)
    rounds = (len(plays) - 1).bit_length()
    dealer, playouts = deals(view, rng), PLAYOUTS // _HASTE if in_haste else PLAYOUTS
    for _ in range(rounds):
        deals_this_round = playouts // rounds // (len(plays) + 1)
        for hands, stock in islice(dealer, deals_this_round):
            for play in plays:
                scores, early = play_out(rules, list(view.scores), hands[:], stock[:], seat, play, wary)
                totals[play] += worth(rules, scores, seat) + _EARLY * early
            yield
        plays.sort(key=lambda play: -totals[play])
        del plays[(len(plays) + 1) // 2 :]
    return plays[0]


def rough_cost(view: View, plays: Sequence[Play], played: Play, rng: Random) -> Thinking[float]:
    """Return how much more the best of the plays is worth than the one that was played, on a few deals."""
    rules, seat, totals = view.rules, view.seat, dict.fromkeys(plays, 0.0)
    for hands, stock in islice(deals(view, rng), _ROUGH_DEALS):
        for play in plays:
            scores, early = play_out(rules, list(view.scores), hands[:], stock[:], seat, play, greedy)
            totals[play] += worth(rules, scores, seat) + _EARLY * early
        yield
    return (max(totals.values()) - totals[played]) / _ROUGH_DEALS


def edge(
    view: View, one: Play, other: Play, rng: Random, enough: float = 0, deals_tried: int | None = None
) -> Thinking[tuple[float, float]]:
    """Return how many more games in a hundred one play wins than the other, and the standard error of that.

    Given `enough`, it stops as soon as the answer is plainly below that, or plainly above.
    """
    rules, seat, choose = view.rules, view.seat, varied(rng)

    def tried(play: Play, hands: list[int], stock: list[int]) -> float:
        scores, _ = play_out(rules, list(view.scores), hands[:], stock[:], seat, play, choose)
        return worth(rules, scores, seat, per_point=0)

    total = squares = mean = error = 0.0
    for count, (hands, stock) in enumerate(islice(deals(view, rng), deals_tried or _CHECKS), 1):
        difference = tried(one, hands, stock) - tried(other, hands, stock)
        total += difference
        squares += difference * difference
        mean = total / count
        error = sqrt(max(0.0, squares / count - mean * mean) / count)
        if enough and not count % _BATCH and not enough - 1.5 * error < mean < enough + 3 * error:
            break
        yield
    return mean, error
