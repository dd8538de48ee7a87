"""Holds every sentence of the expert's hints, of reviews and of the tracker against the rules and the true hands."""

from collections import Counter
from itertools import count
from random import Random

from asobikata.games import game_named
from asobikata.games.dobon import analysis as dobon_analysis
from asobikata.games.fives import analysis as fives_analysis
from asobikata.learn.coach import advise, finish
from asobikata.learn.review import Review
from support import random_play

from . import dobon, fives
from .no_claim import NO_CLAIM
from .reader import Findings, sentences_of
from .sampling import READERS

CHECKERS = {"fives": (fives, fives_analysis), "dobon": (dobon, dobon_analysis)}
_LONGEST_ENDGAME = 11  # Tiles. Plain minimax cannot check the value of a longer one.


def hold(phrase, is_true, met, state, *given):
    for key, said in sentences_of(phrase):
        name = key.partition(".")[2]
        if name.startswith("solved") and sum(map(len, state.hands)) > _LONGEST_ENDGAME:
            met["too long to check"] += 1
        elif key not in NO_CLAIM:
            assert is_true(name, said, state, *given), (key, said, state, given[1:])
            met[key] += 1


def _moments(game, first_seed):
    for seed in count(first_seed):
        for match in random_play(game, seed, 90, house=seed % 2 == 1):
            yield seed, match


def _hold_the_steps(match, view, move, met):
    """The idea, the piece and the move. Some of their sentences are those of tasks."""
    (checker, analysis), findings = CHECKERS[match.game.name], Findings()
    reader = READERS[match.game.name](findings, match, view.seat)
    reader.about(move, move)
    idea = analysis.idea(view, move)
    if "-review." in idea.key:
        hold(idea, checker.is_true_of_idea, met, match.state, view)
    else:
        reader.read(idea)
    reader.read(analysis.pointer(move)[0], match.game.describe().move(move, view))
    assert not findings.faults and reader.move == move, findings.faults
    met.update(findings.met)


def check_hints(game, wanted, first_seed=0):
    """Returns how often each sentence was checked."""
    (checker, analysis), met, rng = CHECKERS[game], Counter(), Random(first_seed)
    for _, match in _moments(game, first_seed):
        able = [seat for seat in match.seats if match.moves(seat)]
        if not able or rng.random() < 0.5:
            continue
        state, view = match.state, match.view(rng.choice(able))
        move, reason = finish(advise(game_named(game), view, "expert", 0))
        hold(reason, checker.is_true, met, state, view, move)
        if move:
            _hold_the_steps(match, view, move, met)
        for seat in (seat for seat in match.seats if seat != view.seat):
            hold(analysis.revealed(view, seat), checker.is_true_of_hand, met, state, match.events)
        met["hints"] += 1
        if met["hints"] == wanted:
            break
    return met


def check_reviews(game, wanted, first_seed=0):
    (checker, _), met = CHECKERS[game], Counter()
    for seed, match in _moments(game, first_seed):
        if match.state.live:
            continue
        review = Review(match, [seed % len(match.players)], most_hands=1)
        finish(review.work())
        for (hand, turn, view, played, _), slip in review.findings:
            hold(slip.reason, checker.is_true, met, match.rewound(hand, turn).state, view, played, slip.better)
        for (hand, turn, view, played, then), says in review.lucks:
            hold(says, checker.is_true_of_luck, met, match.rewound(hand, turn).state, view, played, then)
        met["reviews"] += 1
        if met["reviews"] == wanted:
            break
    return met
