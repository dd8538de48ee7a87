"""Puzzles from a player's own slips."""

from functools import cache
from random import Random

import pytest

from asobikata.core.match import Match
from asobikata.core.redeal import shuffle_unseen
from asobikata.games import NAMES, game_named
from asobikata.learn.coach import advise, chance_for, finish
from asobikata.learn.puzzles import set_puzzle
from asobikata.learn.review import decisions
from asobikata.learn.slips import puzzles_from
from asobikata.record import read
from asobikata.words import LANGUAGES, Voice
from support import NAMES as PLAYERS
from support import random_house_rules

HANDS = {"fives": 32, "dobon": 96}  # A slip is far quicker to weigh in Dobon.
_MOST_MOVES = 150


@cache
def careless_hand(game, seed):
    """One hand among normal computers, and the seat that does anything at all most of the time.

    Every other seed has house rules.
    """
    rng = Random(seed)
    players, headers = random_house_rules(game, rng, rng.randint(2, 4)) if seed % 2 else (2 + seed % 4 // 2, {})
    match, careless = Match(game_named(game), PLAYERS[:players], headers), rng.randrange(players)
    match.deal_shuffled(rng)
    while match.state.live and len(match.events) < _MOST_MOVES:
        for seat in sorted(filter(match.moves, match.seats), key=lambda seat: seat == match.state.turn):
            if seat == careless and rng.random() < 0.8:
                move = rng.choice(match.moves(seat)) if match.state.turn in (seat, None) else None
            else:
                move = finish(advise(match.game, match.view(seat), "normal", seed)).move
            if move:
                match.play(seat, move, rng)
                break
    return match, careless


@cache
def found_in(game, seed):
    return finish(puzzles_from(*careless_hand(game, seed), 0))


def made_from(puzzle, match):
    """The decisions of the game in which the player saw what the puzzle shows."""

    def seen(view):
        table = view.laid if match.game.name == "fives" else (view.pile, view.by, view.suits, view.direction)
        return table, sorted(view.hand), view.sizes, view.stock

    shown = seen(puzzle.match.view(puzzle.seat))
    return [decision for decision in decisions(match, 0, puzzle.seat) if seen(decision.view) == shown]


@pytest.mark.parametrize("game", NAMES)
def test_a_careless_player_gets_puzzles_under_any_rules(game):
    counts = [len(found_in(game, seed)) for seed in range(HANDS[game])]
    usual, house = counts[::2], counts[1::2]
    assert max(counts) == 2 and sum(map(bool, usual)) >= 3 and sum(map(bool, house)) >= 3
    assert len({puzzle.theme for seed in range(HANDS[game]) for puzzle, _ in found_in(game, seed)}) >= 2


@pytest.mark.parametrize("game", NAMES)
def test_each_is_a_clear_slip_whose_better_move_the_theme_proves(game):
    def is_proved(puzzle, decision):
        view, answers = decision.view, puzzle.problem.task.answers
        slip = finish(puzzle.match.game.bots().weigh(view, decision.played, chance_for(view, 0)))
        return slip and slip.better in answers and decision.played not in answers and set(answers) <= set(view.moves)

    for seed in range(HANDS[game]):
        for puzzle, _ in found_in(game, seed):
            assert any(is_proved(puzzle, each) for each in made_from(puzzle, careless_hand(game, seed)[0])), seed


@pytest.mark.parametrize("game", NAMES)
def test_the_record_sets_the_same_puzzle_again_and_names_no_hidden_piece(game):
    for seed in range(HANDS[game]):
        match, seat = careless_hand(game, seed)
        for puzzle, record in found_in(game, seed):
            again = set_puzzle(read(record), seat, puzzle.theme)
            assert (again.match.players, again.match.state) == (match.players, puzzle.match.state)
            assert (again.id, again.answers, again.difficulty) == (puzzle.id, puzzle.answers, puzzle.difficulty)
            assert record.count("?") == sum(again.match.view(seat).sizes) - len(again.match.view(seat).hand)
            assert "stock" not in record
            voice = Voice(LANGUAGES[seed % 2], match.players, seat)
            assert again.solution(voice) and again.attempt(again.answers[0], voice).reply["right"]


@pytest.mark.parametrize("game", NAMES)
def test_swapping_hidden_pieces_changes_no_byte(game):
    def made(match, seat):
        return [(puzzle.id, puzzle.match.state, record) for puzzle, record in finish(puzzles_from(match, seat, 0))]

    swaps = 0
    for seed in range(HANDS[game]):
        match, seat = careless_hand(game, seed)
        for puzzle, _ in found_in(game, seed)[:1]:
            just_after = match.rewound(0, made_from(puzzle, match)[-1].turn + 1)
            other = shuffle_unseen(just_after, seat, Random(seed))
            assert made(other, seat) == made(just_after, seat) != [], seed
            swaps += other.state.hands != just_after.state.hands
    assert swaps >= 6


MISSED_SCORE = """game: fives
players: Aki, Ben
scores: 90, 40
position: 2-2, 2-1 left, 2-6 right
hand Aki: 4-1 6-3 5-0
hand Ben: 3-3 4-4 5-5
Aki: 6-3 right
"""
MISSED_CALL = """game: dobon
players: Aki, Ben, Chie
position: 9H by Aki
hand Aki: AS 6D
hand Ben: 7H KS QS
hand Chie: JH KD QD
Ben: 7H
Chie: JH
"""


def test_a_call_that_went_by_out_of_turn_comes_back_with_the_turn_hers():
    ((puzzle, record),) = finish(puzzles_from(read(MISSED_CALL), 0, 0))
    assert (puzzle.theme, puzzle.answers) == ("spot-dobon", ["dobon AS", "dobon 6D"])
    assert record.endswith("position: 9H 7H by Ben\nhand Aki: AS 6D\nhand Ben: ? ?\nhand Chie: ? ? ?\nfirst: Aki\n")


def test_a_missed_score_comes_back_with_the_scores_as_they_stood():
    ((puzzle, record),) = finish(puzzles_from(read(MISSED_SCORE), 0, 0))
    assert (puzzle.theme, puzzle.answers, "scores: 90, 40\n" in record) == ("best-score", ["4-1 left"], True)


@pytest.mark.parametrize(
    "match",
    [
        read(MISSED_SCORE.replace("Aki: 6-3 right", "Aki: 4-1 left")),
        read(MISSED_SCORE, untaught=frozenset({"bonus"})),
        read(MISSED_SCORE.replace("Aki: 6-3 right", "stock: only 0-0\nAki: 6-3 right")),
        read(MISSED_SCORE.replace("Ben", "Position").replace("position:", "option position:")),
    ],
    ids=["no slip", "a lesson's game", "tiles left out", "a name that is a keyword"],
)
def test_what_is_passed_over(match):
    assert finish(puzzles_from(match, 0, 0)) == []
