"""What a live game of Dobon tells a person to do, for the eye and for the ear."""

import re

import pytest

from worker_page import Page

ONE_PERSON = ["easy", "easy", "person"]


def table(chie, moves="Aki: 7C", headers="", aki="KC 7C 9S QD"):
    hands = f"hand Aki: {aki}\nhand Ben: 5H 6D KS JD\nhand Chie: {chie}\n"
    return f"game: dobon\nplayers: Aki, Ben, Chie\n{headers}\nposition: 4C\n{hands}first: Aki\n{moves}\n"


def cue_of(screen):
    return re.search('<span class="now">(.*?)</span>', screen["board"])[1]


@pytest.mark.parametrize(
    ("hand", "headers", "says"),
    [
        ("7H 9D", "", "Jump in now, or press “Go on”."),
        ("3H 4D", "", "Call Dobon now, or press “Go on”."),
        ("7H", "last-card: out", "Jump in or call Dobon now, or press “Go on”."),
        ("7H", "", "Call Dobon now, or press “Go on”."),
        ("7H", "last-card: out\njump-in: no", "Call Dobon now, or press “Go on”."),
    ],
)
def test_a_chance_names_only_the_moves_that_are_open(hand, headers, says):
    screen = Page("dobon").resume(table(hand, headers=headers), ONE_PERSON)
    assert cue_of(screen) == says and says in screen["spoken"]


def test_a_look_at_a_hidden_hand_that_can_do_nothing_offers_nothing():
    page = Page("dobon")
    page.resume(table("8H 9D"), ["person", "easy", "person"], secret=True)
    assert cue_of(page.look_as(2)) == "You have no move now. Press “Go on”."


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize(
    ("moves", "headers", "says"),
    [
        ("Aki: 7C", "", "Does anyone want to jump in, or call?"),
        ("Aki: 7C", "jump-in: no", "Does anyone want to call Dobon?"),
        ("Aki: draw", "", "Does anyone want to jump in?"),
        ("Aki: draw", "jump-in: no", "Has everyone seen their cards?"),
    ],
)
def test_the_whole_table_is_asked_only_what_the_rules_allow(moves, headers, says, secret):
    screen = Page("dobon").resume(table("8H 9D", moves, headers), ["person", "easy", "person"], secret=secret)
    assert cue_of(screen) == says


def test_a_chance_to_counter_is_spoken():
    record = table("AH 4D", "Aki: KC\nBen: dobon 5H").replace("6D KS JD", "8D")
    screen = Page("dobon").resume(record, ONE_PERSON)
    assert cue_of(screen) == "You can call Dobon back!" and cue_of(screen) in screen["spoken"]


def test_playing_out_is_not_spoken_of_as_a_call():
    page = Page("dobon")
    screen = page.resume(table("3H 4D", headers="last-card: out", aki="7C"), ONE_PERSON)
    assert cue_of(screen) == "You can call Dobon on that last card!" and cue_of(screen) in screen["spoken"]
    assert cue_of(page("look", arg="1")) == "Does anyone want to call Dobon?"
