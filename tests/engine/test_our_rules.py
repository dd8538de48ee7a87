"""A table's own rules: their questions, their card and their tour."""

import re
from itertools import combinations
from random import Random

import pytest

from asobikata.core.options import rules_of
from asobikata.games import NAMES, game_named
from asobikata.games.dobon.rules import odds
from asobikata.games.dobon.rules.house import Rules
from asobikata.learn.coach import finish
from asobikata.learn.puzzles import own_puzzle
from asobikata.record import read
from asobikata.worker import answer
from asobikata.worker.our_rules.agreement import Agreement
from support import random_house_rules, scaled


def ask(op, game, players, options, language="en", **more):
    request = {"op": op, "game": game, "language": language, "players": players, "options": options}
    return finish(answer({"defaults": {}, "changed": "", "names": {}} | request | more))


def spelt(game, **chosen):
    return rules_of(game_named(game).options, {name.replace("_", "-"): value for name, value in chosen.items()})


def text(markup):
    return re.sub("<.*?>", "", markup)


@pytest.mark.parametrize("game", NAMES)
def test_any_rules_have_a_tour_that_can_be_solved_from_any_course(game):
    toured = 0
    for seed in range(scaled(150)):
        rng = Random(seed)
        players, headers = random_house_rules(game, rng)
        course = random_house_rules(game, rng)[1] if seed % 2 else {}
        asked = game, players, spelt(game, **headers), rng.choice(["en", "ja"])
        shown, tour = (ask(op, *asked, defaults=course) for op in ("house.show", "house.tour"))
        assert "refused" not in tour, (tour, headers, course)
        assert len(tour["stops"]) == shown["differences"] == shown["card"].count('class="pill differs"')
        for stop in tour["stops"]:
            position = stop["puzzle"]["position"]
            puzzle = own_puzzle(read(position["record"]), 0, position["question"])
            assert puzzle.problem.task.answers
            assert spelt(game, **puzzle.match.headers) == asked[2]
            toured += 1
    assert toured > scaled(250)


@pytest.mark.parametrize("game", NAMES)
def test_the_courses_own_rules_have_nothing_to_tour(game):
    assert ask("house.tour", game, 3, spelt(game))["stops"] == []


def test_the_card_has_exactly_the_rules_in_force():
    card = text(ask("house.show", "dobon", 6, spelt("dobon", house="family", skip="3", reverse="none"))["card"])
    assert "for 6 players" in card
    assert "Every 3 skips" in card
    assert "Only Qs" in card
    assert "2, 4, 6, 8" in card
    assert not re.search("order of play|clockwise|lap", card)


def test_a_tour_has_only_what_differs():
    [stop] = ask("house.tour", "dobon", 4, spelt("dobon", reverse="9"))["stops"]
    assert "Every 9 changes the direction" in stop["rule"]
    assert read(stop["puzzle"]["position"]["record"]).state.direction == -1


@pytest.mark.parametrize(
    ("game", "players", "chosen", "changed", "now"),
    [
        ("dobon", 4, {"house": "family", "skip": "J"}, "skip", {"skip": "J", "reverse": "none"}),
        ("dobon", 4, {"wild": "2"}, "wild", {"wild": "2", "twos": "none"}),
        ("dobon", 4, {"house": "family", "hand_size": "7", "standings": "ladder"}, "standings", {"hand-size": ""}),
        ("dobon", 8, {"house": "family", "hand_size": "7"}, "hand-size", {"players": 6}),
        ("fives", 2, {"teams": "yes"}, "teams", {"players": 4}),
        ("fives", 3, {"teams": "yes"}, "players", {"teams": "no"}),
        ("fives", 3, {"teams": "yes", "hand_size": "9"}, "teams", {"teams": "yes", "players": 4, "hand-size": ""}),
        ("fives", 3, {"teams": "yes"}, "preset", {"teams": "yes", "players": 4}),
    ],
)
def test_the_latest_answer_stands_and_the_one_that_gives_way_is_named(game, players, chosen, changed, now):
    shown = ask("house.show", game, players, spelt(game, **chosen), changed=changed)
    assert now.items() <= (shown["options"] | {"players": shown["players"]}).items()
    assert shown["says"]
    assert "refused" in ask("house.show", game, players, spelt(game, **chosen))


@pytest.mark.parametrize("game", NAMES)
def test_no_answer_that_the_page_offers_is_refused(game):
    options = game_named(game).options
    for seed in range(40):
        players, headers = random_house_rules(game, Random(seed))
        now = spelt(game, **headers)
        for count in options.PLAYERS:
            assert Agreement.without_clashes(game_named(game), count, now, "players")[0].players == count
        for header in now:
            for value in filter(None, options.HEADERS[header].choices):
                agreed, _ = Agreement.without_clashes(game_named(game), players, now | {header: value}, header)
                assert agreed.options[header] == value


@pytest.mark.parametrize(("players", "options"), [(9, {}), (3, {"colour": "red"}), (3, {"skip": "<b>"})])
def test_a_link_with_unknown_rules_is_refused(players, options):
    for op in ("house.show", "house.tour"):
        assert "<b>" not in ask(op, "dobon", players, options)["refused"]


def test_the_odds_with_four_operations_are_those_of_counting_every_hand():
    cards, rules = Random(1).sample(range(52), 30), Rules(any_sums=True)
    for number in range(1, 14):
        hits = sum(number in rules.makes(hand) for hand in combinations(cards, 2))
        assert odds.odds_of_total(odds.bits(cards), 2, number, any_sums=True) == (hits, 435)
