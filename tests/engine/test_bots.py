"""What holds for the computer players and the coach in either game."""

from itertools import islice
from random import Random

import pytest

from asobikata.core.match import Match
from asobikata.core.redeal import shuffle_unseen
from asobikata.games import NAMES, game_named
from asobikata.games.fives.bots import playouts
from asobikata.learn.coach import LEVELS, advise, finish
from asobikata.learn.review import MOST_FINDINGS, Review
from asobikata.record import read
from asobikata.words import Voice
from asobikata_site.data import SITE
from claims import coach
from support import random_house_rules, random_play, review, sampled

pytestmark = pytest.mark.parametrize("game", NAMES)

POSITIONS = {
    "fives": [
        "position: 5-5, 5-0 left\nhand A: 5-3 0-2 6-6\nhand B: ? ?\nhand C: ?\nstock: none",
        "rules: all-fives\nposition: 6-1, 1-1 right\nhand A: 6-3 1-2\nhand B: 4-4\nstock: only 0-0 6-5",
    ],
    "dobon": [
        "position: 7H 2H by C, owed 2\nhand A: 2S 9D 4C\nhand B: ?\nstock: none",
        "last-card: out\nposition: 7H\nhand A: 7S 9H\nhand B: ? ?\nhand C: 3C\nstock: only AS",
    ],
}


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(playouts, "PLAYOUTS", 100)
    monkeypatch.setattr(playouts, "_CHECKS", 30)


def answers(game, view, seed=0):
    return [finish(advise(game_named(game), view, level, seed)) for level in LEVELS]


def all_else(match, seat, findings):
    looked = Review(match, [seat])
    finish(looked.work())
    tracker = match.game.analysis().tracker(match.view(seat), Voice("en", match.players))
    return looked.levels(seat), looked.lucks, [finish(looked.rank(finding)) for finding in findings[:1]], tracker


def assert_legal(game, match):
    for view in map(match.view, range(len(match.players))):
        may_wait = not view.moves or view.turn not in (None, view.seat)
        for advice in answers(game, view):
            assert advice.move in view.moves or (advice.move is None and may_wait)


def test_every_seat_gets_a_legal_move_at_every_moment(game):
    assert_legal(game, Match(game_named(game), "AB"))
    for seed in sampled(range(20)):
        for match in random_play(game, seed % 10, 60, house=seed >= 10):
            assert_legal(game, match)


def test_a_hand_joined_in_the_middle_can_be_played_on_and_reviewed(game):
    for text in POSITIONS[game]:
        for rng in map(Random, range(3)):
            match = read(f"game: {game}\nplayers: A, B, C\n{text}")
            while match.state.live and len(match.events) < 40:
                assert_legal(game, match)
                seat = rng.choice([seat for seat in range(3) if match.moves(seat)])
                match.play(seat, rng.choice(match.moves(seat)), rng)
            assert sum(not slip.is_certain for _, slip in review(match, 0)) <= MOST_FINDINGS


@pytest.mark.parametrize("house", [False, True])
def test_swapping_hidden_pieces_changes_no_move_hint_review_graph_or_tracker(game, house):
    changed = slips = 0
    for seed in range(12):
        for match in islice(random_play(game, seed, 36, house=house), 3, None, 8):
            if match.state.live:
                seat = match.state.turn or 0
                other = shuffle_unseen(match, seat, Random(seed))
                changed += other.state.hands != match.state.hands
                assert answers(game, other.view(seat)) == answers(game, match.view(seat))
                findings = review(match, seat)
                assert review(other, seat) == findings
                assert all_else(other, seat, findings) == all_else(match, seat, findings)
                slips += len(findings)
    assert changed > 30
    assert slips > 5


def test_open_hands_are_not_looked_at(game):
    for seed in range(6):
        for match in random_play(game, seed, 30):
            seat = match.state.turn or 0
            assert answers(game, match.view(seat, open_hands=True)) == answers(game, match.view(seat))


def test_a_seed_fixes_the_move(game):
    varied = 0
    for match in random_play(game, 3, 40):
        view = match.view(match.state.turn or 0)
        first, other = answers(game, view, 1), answers(game, view, 2)
        assert answers(game, view, 1) == first
        varied += other != first
    assert varied


def test_a_review_gives_the_worst_few_slips_each_with_a_legal_better_move(game):
    lengths = set()
    for seed in range(12):
        *_, match = random_play(game, seed, 20)
        findings = review(match, 0)
        assert len(findings) == len({decision.turn for decision, _ in findings})
        for decision, slip in findings:
            assert decision.played != slip.better in match.rewound(-1, decision.turn).moves(0)
            assert (SITE / "lessons" / game / f"{slip.teaching.lesson}.en.md").is_file()
            assert slip.teaching.theme in match.game.puzzles().THEMES
        lengths.add(sum(not slip.is_certain for _, slip in findings))
    assert 0 in lengths
    assert 1 < max(lengths) <= MOST_FINDINGS


@pytest.mark.parametrize("level", LEVELS)
def test_every_hand_between_computers_ends_under_any_house_rules(game, level):
    for seed in range({"expert": 12, "beginner": 30, "hard": 50}.get(level, 150)):
        rng = Random(seed)
        players, headers = random_house_rules(game, rng)
        match = Match(game_named(game), "ABCDEFGH"[:players], headers)
        match.deal_shuffled(rng)
        while match.state.live:
            assert len(match.events) < 1000, (players, headers)
            views = [match.view(seat) for seat in match.seats if match.moves(seat)]
            wanted = [(view.seat, finish(advise(match.game, view, level, rng.getrandbits(30))).move) for view in views]
            match.play(*rng.choice([(seat, move) for seat, move in wanted if move]), rng)


def test_a_sample_of_hints_and_reviews_claims_only_what_is_true(game):
    assert len(coach.check_hints(game, 200) + coach.check_reviews(game, 12)) > 20
