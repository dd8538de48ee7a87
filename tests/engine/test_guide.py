"""Families who know nothing, and do only what the guide says, finish their hands with the engine's scores."""

import json
import os
import re
from random import Random

import pytest

from asobikata.core.errors import Refusal
from asobikata.games import NAMES, game_named
from asobikata.worker import helper
from claims import guide as claims
from support import random_house_rules, scaled, wordings_on
from support.families import FAMILIES
from support.phone import Phone

# `GUIDE_HANDS=1000 pytest tests/engine/test_guide.py` plays that many.
HANDS = int(os.environ.get("GUIDE_HANDS") or scaled(400))  # Of each game, half by the usual rules.


def family(game, seed, *, house, players=None, headers=None, **more):
    rng = Random(seed)
    players = players or rng.choice(game_named(game).options.PLAYERS[:5])
    headers = dict(random_house_rules(game, rng, players)[1] if house else headers or {})
    length = {"fives": "target", "dobon": "rounds"}[game]
    if game == "dobon" or rng.random() < 0.3:
        headers[length] = rng.choice([1, 3, 7]) if game == "dobon" else rng.choice([10, 40])
    typed = {length: str(headers[length])} if length in headers else {}
    return FAMILIES[game](players, headers, seed, **typed, **more)


@pytest.mark.parametrize("house", [False, True], ids=["usual", "house"])
@pytest.mark.parametrize("game", NAMES)
def test_families_finish_their_hands_with_the_engines_scores(game, house):
    hands, seed, sizes, ended = 0, 0, set(), 0
    while hands < HANDS / 2:
        played = family(game, seed := seed + 1, house=house).play(hands=4)
        hands, ended = hands + played.hands, ended + played.table.over
        sizes.add(len(played.seats))
    assert ended and sizes == set(game_named(game).options.PLAYERS[:5])


@pytest.mark.parametrize(
    ("key", "headers"),
    [
        *((f"fives-guide.{name}", {}) for name in ("add-ends", "spinner", "spinner-counts", "two-ways", "draw")),
        ("fives-guide.round-ends", {}),
        ("fives-guide.third-end", {}),
        ("fives-guide.reserve", {"reserve": "2"}),
        ("fives-guide.late-spinner", {"rules": "all-fives"}),
        ("fives-guide.across", {"rules": "muggins"}),
        ("fives-guide.double-first", {"rules": "muggins"}),
        *((f"dobon-guide.{name}", {}) for name in ("values", "call-now", "twos", "paid-plays", "keep", "new-cards")),
        *((f"dobon-guide.{name}", {"house": "family"}) for name in ("skips", "reverses", "named", "draw-plays")),
    ],
)
def test_a_family_that_misses_a_rule_goes_wrong(key, headers):
    """Or the test above would show only that the families knew the game already."""
    with pytest.raises((AssertionError, Refusal)):
        for seed in range(30):
            family(key.partition("-")[0], seed, house=False, players=3, headers=headers, deaf_to=key).play(hands=3)


def test_every_wording_has_a_check_or_is_listed_as_having_no_claim():
    listed = [*claims.CHECKS, *claims.ALWAYS, *claims.ANSWERS, *claims.NO_CLAIM]
    topics = ["guide", *(f"{game}-guide" for game in NAMES)]
    assert sorted(listed) == sorted(key for topic in topics for key in wordings_on("en", topic))


@pytest.mark.parametrize("game", NAMES)
def test_after_the_first_hand_it_asks_for_no_move(game):
    played = FAMILIES[game](3, {}, seed=2)
    played.play(hands=2).heard.pop("turn")
    assert played.play(hands=3).hands == 3 and "turn" not in played.heard


def at_first_score(**typed):
    phone = Phone("fives", 2, **typed)
    return phone.press(*["Next"] * 5, "Ben", "5-5", *["Next"] * 3)


def test_undo_takes_back_a_step_with_what_it_wrote():
    phone = at_first_score()
    assert phone.words == "The ends make 5 + 5 = 10. Ben scores 10 points!" and phone.state.scores == (0, 10)
    assert "Add both halves" in phone.send("undo").words and phone.state.scores == (0, 0)


def test_a_tap_that_comes_twice_counts_once():
    phone = Phone("fives", 2)
    press = f"answer {phone.run.place} 0"
    assert phone.send(press).words == phone.send(press).words


def test_a_look_at_the_score_keeps_the_place_and_a_change_there_is_taken_in():
    phone = at_first_score()
    assert "Ben 10" in phone.send("show score").reload() and phone.run is None
    assert "Ben scores 10" in phone.send("show guide").words
    phone.send("show score").send("double 5").send("score 0").send("show guide")
    assert phone.press("We are in a round", "Ben", 15).state.scores == (10, 25)


def test_a_question_lies_over_the_step_and_uses_what_has_been_told():
    phone = at_first_score().send("question play").press(5, "5-3", "Yes", "Yes")
    assert phone.words == "Yes! It joins an end that shows 5. Any free side of the spinner will do."
    assert phone.send("undo").words == "Is it your turn?"
    assert "Ben scores 10" in phone.send("close").words


def test_pips_that_no_set_has_are_asked_for_again():
    phone = at_first_score().press("Next", "Go on alone", *["Next"] * 4, "End the round", "Aki").type(999)
    assert "Count again" in phone.words and phone.state.scores == (0, 10)
    assert phone.press("Next", "Enter", 7, "Rub out").type(13).state.scores == (3, 10)


def test_a_timed_match_ends_with_the_round_in_which_time_runs_out():
    phone = Phone("dobon", 2, start="start", minutes="1").send("show guide").press("We are in a round")
    phone.pad.sheet["began"] = 0
    phone.reload()
    phone.press("Dobon!", "Aki", "Not a Dobon", "Next", "Dobon!", "Aki", "Ben", "Next", "Nobody", "Next", "Next")
    assert phone.words == "The match is over. First place: Aki!" and "data-new" in phone.reload()


def show(game, stored, *presses, form=None, language="en"):
    taps = [{"press": press, "at": 1000, "form": form or {}} for press in presses]
    request = {"game": game, "language": language, "now": 1000, "stored": stored | {"taps": taps}}
    return helper.show(json.loads(json.dumps(request)))


NOTHING = {"sheet": None, "earlier": None, "draft": ""}


def test_a_game_that_cannot_start_does_not_move_the_one_before():
    stored = show("fives", NOTHING, "start guided", form={"name-0": "Aki", "name-1": "Ben"})["stored"]
    shown = show("fives", stored, "start guided", "answer -1 0", form={"name-0": "Aki", "name-1": "Aki"})
    assert shown["stored"] == stored and "Aki" in shown["trouble"]


@pytest.mark.parametrize(
    "damage",
    [7, {"shown": True}, *({"shown": True, "first": 0, "choices": [each]} for each in (None, [9, 0], [-1, 0], "ab"))],
)
def test_a_damaged_place_in_the_guide_loses_no_score(damage):
    sheet = at_first_score().pad.sheet | {"guide": damage}
    shown = show("fives", NOTHING | {"sheet": sheet, "draft": "question play 99 x"}, "show guide")
    assert "How far have you got?" in shown["board"] and shown["stored"]["sheet"]["entries"] == [["points", 1, 10]]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", NAMES)
def test_any_taps_give_the_same_game_singly_or_queued_and_names_stay_text(game, language):
    rng, names = Random(language), ["<img src=x>", '"><i>', "山《やま》{n}", "You"]
    form = {f"name-{seat}": name for seat, name in enumerate(names)}
    form |= {header: str(value) for header, value in random_house_rules(game, rng, 4)[1].items()}
    always = ["undo", "close", "show guide", "show score", "question stuck", "question none"]
    always += [f"question {name}" for name in game_named(game).guide().questions]
    presses, shown = ["start guided"], show(game, NOTHING, "start guided", form=form, language=language)
    for _ in range(scaled(100) + 50):
        offered = re.findall('data-tap="(answer .*?)"', shown["board"])
        presses.append(rng.choice(offered if offered and rng.random() < 0.93 else always))
        shown = show(game, shown["stored"], presses[-1], language=language)
        assert shown["board"] and not re.search("<img|<i>", shown["board"])
    assert show(game, NOTHING, *presses, form=form)["stored"] == shown["stored"]
