"""What a page is told to show and sound."""

from random import Random

import pytest

from asobikata.core.match import Match
from asobikata.games import NAMES, game_named
from asobikata.record import read
from asobikata.words import Voice
from support import ROOT


def told(case, moves, people=(0,), hide=frozenset()):
    """The UI events of that record's last few moves."""
    match = read((ROOT / f"tests/cases/{case}.txt").read_text("utf-8"))
    voice, since = Voice("en", match.players), len(match.events) - moves
    return match.game.table().ui_events(match.view(0), voice, since, people, hide)


def outline(ui_events):
    return [(each["motion"], each["seat"], each["says"], each["sound"]) for each in ui_events]


def test_a_scoring_play_can_win_the_game_and_only_a_persons_win_gets_the_fanfare():
    played, scored, won = told("fives-target-mid-hand", 1, people=(0, 1))
    assert (played["motion"], scored["says"], won["sound"]) == ("play", f"+{scored['points']}", "win")
    assert {"seat": won["seat"], "mood": "happy"} in won["reactions"]
    assert told("fives-target-mid-hand", 1, people=())[-1]["sound"] == "end"


def test_a_lesson_that_has_not_taught_scoring_shows_no_points():
    assert [each["motion"] for each in told("fives-target-mid-hand", 1, hide=frozenset({"scores"}))] == ["play"]


def test_going_out_brings_the_bonus():
    assert outline(told("fives-going-out", 1)) == [("play", 1, "", "click"), ("settle", 1, "+4", "chime")]


def test_a_call_and_its_counter():
    ui_events = told("dobon-counter", 2)
    assert outline(ui_events) == [
        ("call", 1, "Dobon!", "call"),
        ("call", 0, "Counter!", "counter"),
        ("settle", 0, "", None),
    ]
    assert ui_events[-1]["reactions"] == [{"seat": 0, "mood": "happy"}, {"seat": 1, "mood": "sad"}]


@pytest.mark.parametrize(
    ("case", "says", "sound"),
    [("dobon-jump-in", "Jump in!", "jump"), ("dobon-twos-double", "Draw 2!", "attack"), ("fives-pass", "Pass", "pass")],
)
def test_bubbles(case, says, sound):
    moves = len(read((ROOT / f"tests/cases/{case}.txt").read_text("utf-8")).events)
    assert (says, sound) in [(each["says"], each["sound"]) for each in told(case, moves)]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("shown", [(), (0,)])
def test_no_ui_event_names_a_piece_that_is_still_hidden(name, shown):
    game, rng = game_named(name), Random(1)
    for _ in range(5):
        match = Match(game, ["Aki", "Ben", "Chie"])
        match.deal_shuffled(rng)
        since = None
        while match.state.live:
            hidden = [piece for seat in match.seats if seat not in shown for piece in match.state.hands[seat]]
            secrets = set(map(game.write_piece, [*hidden, *match.state.stock]))
            ui_events = game.table().ui_events(match.view_showing(0, shown), Voice("en"), since, shown)
            assert ui_events
            assert secrets.isdisjoint(key for each in ui_events for key in each["pieces"])
            since = len(match.events)
            match.play(*rng.choice([(seat, move) for seat in match.seats for move in match.moves(seat)]), rng)
