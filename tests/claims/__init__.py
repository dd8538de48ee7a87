"""Holds every sentence of hints, reviews and the tracker against the rules and the true hands.

Only this file touches the coach, to ask it. `cd tests; python -m claims 5000 500` checks so many hints and reviews.
"""

from collections import Counter
from itertools import count
from random import Random

from asobikata.core.phrase import Phrase, Sentences
from asobikata.games import game_named
from asobikata.games.dobon import analysis as dobon_analysis
from asobikata.games.fives import analysis as fives_analysis
from asobikata.learn.coach import advise, finish
from asobikata.learn.review import Review
from asobikata.words import LANGUAGES, Voice
from support import random_play

from . import dobon, fives

CHECKERS = {"fives": (fives, fives_analysis), "dobon": (dobon, dobon_analysis)}
NO_CLAIM = ("fives-task", "dobon-task", "review")  # Topics whose sentences here only ask, or give a rule.
_LONGEST_ENDGAME = 11  # Tiles. Plain minimax cannot check the value of a longer one.


def sentences_of(phrase: Phrase):
    """Each as its key and details. All can be worded in both languages."""
    assert all(Voice(language, "ABCDEFGH").text(phrase) for language in LANGUAGES)
    if not isinstance(phrase.details.get("text"), Sentences):
        return [phrase]
    return [each for part in phrase.details["text"] for each in sentences_of(part)]


def hold(phrase, is_true, met, state, *given):
    for key, said in sentences_of(phrase):
        topic, _, name = key.partition(".")
        if name.startswith("solved") and sum(map(len, state.hands)) > _LONGEST_ENDGAME:
            met["too long to check"] += 1
        elif topic not in NO_CLAIM:
            assert is_true(name, said, state, *given), (key, said, state, given[1:])
            met[key] += 1


def _moments(game, first_seed):
    for seed in count(first_seed):
        for match in random_play(game, seed, 90, house=seed % 2 == 1):
            yield seed, match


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
            hold(analysis.idea(view, move), checker.is_true_of_idea, met, state, view)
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
