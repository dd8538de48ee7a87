"""What a live game of Dobon tells a person to do, for the eye and for the ear."""

import re

import pytest

from support.worker_page import Page

ONE_PERSON = ["easy", "easy", "person"]
DOBON_ROW = "Play Draw Dobon"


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


@pytest.mark.parametrize(
    ("hand", "headers", "says"),
    [
        ("8H 9D", "", "Your total is 17: too big for Dobon. Jump in on any 8 or 9."),
        ("8H 9D", "jump-in: no", "Your total is 17: too big for Dobon."),
        ("4H 4D 3S", "", "Remember: press “Dobon!” on any J. Jump in on any 3 or 4."),
        ("8H", "", "Remember: press “Dobon!” on any 8."),
        ("8H 2D", "sums: any\njump-in: no", "Remember: press “Dobon!” on any 4, 6 or 10."),
        ("3H 4D", "jump-in: no", "You can call Dobon now! Remember: press “Dobon!” on any 7."),
        ("7H 9D", "", "You can jump in now! Your total is 16: too big for Dobon. Jump in on any 7 or 9."),
    ],
)
def test_a_look_at_a_hidden_hand_tells_what_to_watch_for(hand, headers, says):
    page = Page("dobon")
    page.resume(table(hand, headers=headers), ["person", "easy", "person"], secret=True)
    assert cue_of(page.look_as(2)) == says and says in page.screen["spoken"]


@pytest.mark.parametrize(
    ("moves", "headers", "says"),
    [
        ("Aki: 7C", "", "Does anyone want to jump in, or call?"),
        ("Aki: 7C", "jump-in: no", "Does anyone want to call Dobon?"),
        ("Aki: draw", "", "Does anyone want to jump in?"),
        ("Aki: draw", "jump-in: no", "Has everyone seen their cards?"),
    ],
)
def test_the_whole_table_is_asked_only_what_the_rules_allow(moves, headers, says):
    page, record, seats = Page("dobon"), table("8H 9D", moves, headers), ["person", "easy", "person"]
    assert cue_of(page.resume(record, seats)) == says
    assert cue_of(page.resume(record, seats, secret=True)) == "It is Ben’s turn. To see your hand, press your name."
    page.look_as(2)
    assert cue_of(page("hide")) == f"It is Ben’s turn. {says}"


def test_a_chance_to_counter_is_spoken():
    record = table("AH 4D", "Aki: KC\nBen: dobon 5H").replace("6D KS JD", "8D")
    screen = Page("dobon").resume(record, ONE_PERSON)
    assert cue_of(screen) == "You can call Dobon back!" and cue_of(screen) in screen["spoken"]


def test_playing_out_is_not_spoken_of_as_a_call():
    page = Page("dobon")
    screen = page.resume(table("3H 4D", headers="last-card: out", aki="7C"), ONE_PERSON)
    assert cue_of(screen) == "You can call Dobon on that last card!" and cue_of(screen) in screen["spoken"]
    assert cue_of(page("look", arg="1")) == "Does anyone want to call Dobon?"


@pytest.mark.parametrize(("held", "move", "told"), [("9C KS", "9C", "Ben played"), ("7S", "dobon", "Ben called")])
def test_a_call_that_comes_too_late_is_told_what_came_first(held, move, told):
    record = table("3H 4D", f"Aki: 7C\nBen: {move}", "counter: none").replace("5H 6D KS JD", held)
    page = Page("dobon")
    page.resume(record, ONE_PERSON, pace="race")
    for screen in (page("move", arg="dobon"), page("late-call")):
        assert screen["says"].startswith(f"Too late to call Dobon! {told}") and screen["pause"]


def test_a_call_that_was_never_good_is_not_called_late():
    page = Page("dobon")
    page.resume(table("3H 5D", "Aki: 7C\nBen: draw"), ONE_PERSON)
    assert "not the same" in page("move", arg="dobon 3H")["says"] and "says" not in page("late-call")


def moves_in_the_row(screen):
    row = re.search('<div class="actions[^>]*>(.*?)</div>', screen["board"])[1]
    return re.findall(">([A-Z][a-z]+)!?<", row)


@pytest.mark.parametrize(
    ("game", "record", "row"),
    [
        (
            "dobon",
            table("8H 9D", "Aki: draw\nAki: pass\nBen: draw\nBen: pass\nChie: draw", "after-draw: play"),
            DOBON_ROW,
        ),
        ("dobon", table("AH 4D", "Aki: KC\nBen: dobon 5H").replace("6D KS JD", "8D"), DOBON_ROW),
        (
            "fives",
            "game: fives\nplayers: A, B, C\nposition: 6-6\nhand A: 6-1\nhand C: 1-0\nstock: none\nfirst: C",
            "Draw",
        ),
    ],
)
def test_pass_never_takes_the_place_of_another_button(game, record, row):
    screen = Page(game).resume(record, ONE_PERSON)
    assert moves_in_the_row(screen) == row.split()
    assert re.search('class="flow"><button[^>]*data-move="pass"', screen["board"])


@pytest.mark.parametrize(
    ("headers", "places"),
    [("laps: 0, 0, 1", "1st Ben 2nd Aki 3rd Chie"), ("standings: wins", "1st Ben 2nd Chie 3rd Aki")],
)
def test_the_last_panel_gives_every_place_to_the_eye_and_the_ear(headers, places):
    record = table("AH 9D", "Aki: KC\nBen: dobon 5H", f"rounds: 1\n{headers}").replace("6D KS JD", "8D")
    screen = Page("dobon").resume(record, ONE_PERSON)
    panel = screen["board"].partition('class="outcome"')[2]
    assert re.findall(r"<(?:b|bdi)>(\w+)<", panel) == places.split()
    _, first, _, second, _, third = places.split()
    assert f"First place: {first}! In 2nd place: {second}. In 3rd place: {third}." in screen["spoken"]
