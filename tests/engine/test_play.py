"""Live games, through the worker's JSON interface."""

import json
import re
from html import unescape
from random import Random

import pytest

from asobikata.record import read
from asobikata.render.ui_events import ui_event
from support import ROOT, sampled
from support.worker_page import DOBON, THREE, Page


@pytest.mark.parametrize("game", ["fives", "dobon"])
@pytest.mark.parametrize("seed", sampled(range(12)))
def test_any_seating_plays_to_the_end_by_what_is_on_the_screen(game, seed):
    rng, page = Random(seed), Page(game, ["en", "ja"][seed % 2])
    seats = [rng.choice(["person", "person", "easy", "normal"]) for _ in range(2 + seed % 3)]
    options = {"target": "４０", "rounds": "2", "rules": rng.choice(["portable", "all-fives", "muggins"])}
    page.new(seats, options, secret=seed % 4 < 2, pace=rng.choice(["calm", "race"]))
    for _ in range(4000):
        if ("again", "") in page.offers:
            break
        session = page.session
        moves = session.match.moves(session.viewer) if page.hand else []
        offers = [(op, arg) for op, arg in page.offers if op not in ("review", "undo", "hint")]
        if rng.random() < 0.03:
            page("resume", saved={**page.screen["saved"], "record": page.record})
        elif page.screen["delay"] is not None:
            page("tick")
        elif moves:
            move = max(moves, key=lambda move: move.action != "draw")
            assert page("move", arg=session.match.game.write_move(move)).get("tone") != "wrong"
        else:
            op, arg = rng.choice(offers)
            page(op, arg=arg)
    assert page.report["over"]
    assert page.screen["over"] and ("again", "") in page.offers


def test_one_person_is_waited_for_only_when_they_could_act():
    page = Page("dobon")
    assert page.resume(THREE + "Aki: 7C", ["normal", "normal", "person"])["delay"] is None
    assert ("go-on", "") in page.offers
    assert page("go-on")["delay"]
    assert page.resume(THREE + "Aki: KC", ["normal", "normal", "person"])["delay"]
    assert page.resume(THREE + "Aki: 7C", ["normal", "normal", "person"], pace="race")["delay"]


def test_a_quick_tap_does_not_rob_a_computer_of_its_call():
    page = Page("dobon")
    page.resume(THREE.replace("Ben, Chie", "Chie, Ben") + "Aki: KC", ["normal", "person", "normal"])
    assert "Ben got in first" in page("move", arg="draw")["says"]
    assert page.report["results"] == [{"winner": "Ben", "loser": "Aki"}]


def test_undo_goes_back_past_the_computer_to_the_last_own_move():
    page = Page("dobon")
    page.resume(DOBON[: DOBON.index("Naoki: 2S\n")], ["easy", "person"])
    page("undo")
    assert [move["move"] for move in page.report["moves"]] == ["7C", "draw", "draw", "7D"]


def test_a_timed_match_ends_with_the_hand_in_which_time_runs_out():
    page, before_the_call = Page("dobon"), DOBON[: DOBON.index("Naoki: dobon")]
    for seconds, over in ((119, False), (120, True)):
        page.resume(before_the_call, ["easy", "person"], minutes=2)
        assert page("move", arg="dobon 3C", seconds=seconds)["over"] is over
        assert page.report["over"] is over
    page("again")
    assert "rounds" not in page.record


@pytest.mark.parametrize(
    ("form", "says"),
    [
        ({"names": ["Aki", "aki"]}, "Two players"),
        ({"names": ["Aki", "a:b"]}, "cannot be a name"),
        ({"options": {"deal-sizes": "4, 5"}}, "Starting deal sizes: “5”"),
        ({"options": {"minutes": "ten"}}, "one whole number"),
    ],
)
def test_a_bad_form_says_why(form, says):
    assert says in Page("dobon").new(["person", "easy"], **form)["refused"]


def test_a_hint_and_a_review_speak_of_the_players_own_moves():
    page = Page("dobon")
    page.resume(DOBON[: DOBON.index("Naoki: dobon")], ["easy", "person"])
    idea, piece, hint = (page("hint", arg=step) for step in "123")
    assert "add up" in idea["says"] and idea["marks"] == [] and "♣3" not in idea["says"] + piece["says"]
    assert "♣3 on top" in hint["says"] and "3C" in hint["marks"]
    page.resume(
        DOBON.replace("dobon 3C", "draw\nHideki: 9S").replace("KS 9H", "KS 9S").replace(" 9S 9D", " 9H 9D"),
        ["easy", "person"],
    )
    for _ in range(400):
        if ("review", "") in page.offers:
            break
        legal = page.report["legal"]["Naoki"]
        page("tick") if page.screen["delay"] else page("move", arg=legal[0] if legal[-1] == "draw" else legal[-1])
    record, screen = page.record, page("review")
    assert "move 13: Naoki" in screen["aside"] and "<polyline" in screen["aside"]
    while screen["unfinished"]:
        screen = page("review", arg="more")
    assert not re.search("Dobon|data-practise|<table", page("review")["aside"])

    assert "Find a better move" in page("moment", arg="0")["board"]
    assert page("move", arg="draw")["tone"] == "wrong"
    assert "<table" not in page.screen["beside"]
    view = page.session.review.view(page.session.state)
    found = page("move", arg=page.session.match.game.write_move(min(view.moves_that("dobon"))))
    assert found["tone"] == "right" and "±" in found["beside"] and 'data-lesson="calling-dobon"' in found["beside"]
    assert "Your move: Draw." in page("compare", arg="0 draw")["board"]
    assert page("back") and ("review", "") in page.offers and page.record == record


def test_a_reply_carries_only_what_is_new():
    page = Page("dobon")
    opened = page.resume(DOBON[: DOBON.index("Naoki: QD")], ["person", "person"])
    assert (opened["record"]["keep"], opened["events"]) == (0, [])
    before = len(page.lines)
    moved = page("move", arg="QD QH")
    assert moved["record"] == {"keep": before, "add": ["Naoki: QD QH"]}
    assert moved["events"] == [ui_event("play", 1, pieces=["QD", "QH"], sound="snap")]
    assert "stock:" not in json.dumps(moved)
    assert (page("show")["events"], page("undo")["events"]) == ([], [])
    assert page.screen["record"] == {"keep": before, "add": []}


def test_a_page_that_missed_a_reply_gets_the_whole_record():
    page = Page("dobon")
    stale = page.resume(THREE, ["person", "person", "person"])["revision"]
    page("move", arg="KC")
    assert page("show", revision=stale)["record"] == {"keep": 0, "add": page.lines}


def test_events_name_only_the_pieces_that_the_holder_may_see():
    page = Page("dobon")
    page.resume(THREE.replace("4C", "6H 5C 8C"), ["normal", "person", "normal"])
    assert page("tick")["events"] == [ui_event("draw", 0, hidden=1, sound="slide")]
    assert page("move", arg="draw")["events"] == [ui_event("draw", 1, pieces=["8C"], sound="slide")]


@pytest.mark.parametrize(
    ("language", "name", "says"), [("en", "あなた", "It is your turn."), ("ja", "You", "あなたの番だよ")]
)
def test_a_default_game_addresses_its_player_in_the_other_language_too(language, name, says):
    page = Page("dobon", language)
    screen = page.resume(THREE.replace("Aki", name), ["person", "easy", "easy"])
    assert says in re.sub("<rt.*?</rt>|<.*?>", "", screen["spoken"])
    assert name not in screen["board"] + page("hint")["says"] + page("show", log=True)["log"]
    assert f"players: {name}," in page.record


@pytest.mark.parametrize(
    ("moves", "seats", "state"),
    [
        ("Aki: KC", "easy easy person", "no"),
        ("Aki: 7C", "easy easy person", "chance"),
        ("Aki: KC", "easy person easy", "own-turn"),
        ("Aki: KC", "person easy person", "anyone"),
        ("Aki: KC", "easy easy easy", "no"),
    ],
)
def test_the_states_of_waiting(moves, seats, state):
    page = Page("dobon")
    page.resume(THREE + moves, seats.split())
    assert page.session.waiting == state
    page.resume(THREE + moves, seats.split(), pace="race")
    assert page.session.waiting == "no"


def test_a_call_waits_for_a_persons_answer_and_not_for_a_computers():
    record = (ROOT / "tests/cases/dobon-counter-pending.txt").read_text("utf-8")
    match, page = read(record), Page("dobon")
    for seat in match.seats:
        page.resume(record, ["person" if other == seat else "easy" for other in match.seats])
        assert page.session.waiting == ("answer" if match.moves(seat) else "no")


def test_undo_stays_within_the_hand_and_keeps_a_new_deal():
    page = Page("dobon")
    page.resume(DOBON, ["easy", "person"])
    assert ("undo", "") in page.offers
    page("next-hand")
    dealt = page.record
    assert ("undo", "") not in page.offers
    page("undo")
    assert page.record == dealt


def test_the_holder_hears_all_since_their_move_and_before_that_one_event_at_a_time():
    page = Page("dobon")
    page.resume(THREE.replace("4C", "6S 5C 8C JC"), ["person", "easy", "easy"], pace="race")
    page("move", arg="draw")
    assert "Ben is thinking" in page.screen["board"]
    first = page("tick")["spoken"]
    assert "Ben" in first and "Aki" not in first
    last = page("tick")["spoken"]
    assert last.index("Ben") < last.index("Chie") < last.index("Aki’s turn")


def test_only_a_move_or_a_change_of_speed_starts_the_computers_clock_again():
    page = Page("dobon")
    beat = page.resume(THREE + "Aki: KC", ["person", "easy", "easy"], pace="race")["beat"]
    assert {page(op, arg="dobon 7C")["beat"] for op in ("hint", "move", "show")} == {beat}
    quick = page("pace", arg="quick")
    assert (quick["saved"]["pace"], quick["delay"]) == ("quick", 120)
    assert len({beat, quick["beat"], page("tick")["beat"]}) == 3


def test_a_save_tells_the_lobby_how_it_stands_and_nothing_private():
    page = Page("dobon")
    page.resume(THREE.replace("4C", "6H 5C"), ["person", "easy", "easy"], learning=True)
    assert page("move", arg="draw")["glance"] == {
        "hand": 1,
        "heads": ["friend0", "friend1", "friend2"],
        "scores": {"en": ["deal of 4"] * 3, "ja": ["4まいくばり"] * 3, "ja-kana": ["4まいくばり"] * 3},
        "latest": {"en": "Aki drew 1 card.", "ja": "Akiは1枚引きました。", "ja-kana": "Akiは 1まい ひきました。"},
    }


def long_game(moves):
    """Nobody can play or draw, for ever."""
    record = "game: dobon\nplayers: A, B\nposition: 5S\nhand A: 9H\nhand B: 9D\nstock: none\n"
    return record + "".join(f"{'AB'[at % 2]}: draw\n" for at in range(moves))


@pytest.mark.slow
def test_play_stops_at_the_limit_of_a_record_and_a_save_past_it_still_opens():
    page = Page("dobon")
    page.resume(long_game(19_999), ["person", "person"])
    assert "refused" not in page("move", arg="draw")
    assert "20,000 moves" in page("move", arg="draw")["refused"]
    assert "board" in page.resume(long_game(20_010), ["person", "person"])


def test_playing_on_from_a_review_keeps_the_computers_and_the_speed():
    record = "game: fives\nplayers: Aki, Ben\nposition: 5-5\nhand Aki: 5-0 5-3\nhand Ben: 5-1 2-2 4-4\n"
    page = Page("fives")
    page.resume(record + "Aki: 5-3 left\nBen: 5-1 right\nAki: 5-0 up", ["person", "expert"], pace="quick")
    while page("review", arg="more")["unfinished"]:
        pass
    button = re.search("<button [^>]*data-practise[^>]*>", page("compare", arg="0")["beside"])[0]
    data = {name: unescape(value) for name, value in re.findall(r'data-(\w+)="([^"]*)"', button)}
    saved = page("practise", record=data.pop("practise"), seat=int(data.pop("seat")), **data)["saved"]
    assert (saved["seats"], saved["pace"], page.hand) == (["person", "expert"], "quick", ["5-0", "5-3"])
