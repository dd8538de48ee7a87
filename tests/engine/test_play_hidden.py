"""Several people who hide their hands from each other, round one device."""

import json
import re
from random import Random

import pytest

from asobikata import replay
from support import sampled
from support.worker_page import Page

PEOPLE = ["person", "normal", "person"]
# Aki is about to play a 10, and Chie holds A 2 3 4.
TEN = """game: dobon
players: Aki, Ben, Chie
hand Aki: 10C 7C 9S QD
hand Ben: 5H KD KS 8D
hand Chie: AH 2D 3D 4H
stock: 6C JS JH JD
"""
ON_A_SIX = TEN.replace("6C ", "").replace("hand Aki", "position: 6C\nhand Aki")  # Its hands may be of any size.


def shown(screen):
    """All of a reply that reaches the eye or the ear."""
    parts = ("board", "status", "spoken", "log", "events", "says", "marks", "delay", "glance")
    return json.dumps([screen.get(part) for part in parts], ensure_ascii=False)


def sitting_at(record, seats=None, **settings):
    page = Page("dobon")
    page.resume(record, seats or ["person"] * len(replay(record)["hands"]), secret=True, **settings)
    return page


def play_and_hide(page, seat, move):
    page.look_as(seat)
    page("move", arg=move)
    return page("hide")


@pytest.mark.parametrize("game", ["fives", "dobon"])
def test_a_new_game_is_one_press_from_the_first_hand_and_a_saved_one_is_two(game):
    page = Page(game)
    page.new(["person"] * 4, secret=True)
    first = str(page.session.match.state.turn)
    assert page.hand == [] and ("reveal", first) in page.offers
    page("reveal", arg=first)
    assert page.hand
    page.reload()
    page("reveal", arg=first)
    assert page.hand == [] and "reveal" not in dict(page.offers)


@pytest.mark.parametrize("pace", ["calm", "race"])
def test_a_computer_covers_a_card_only_after_the_table_has_gone_on(pace):
    page = sitting_at(TEN, PEOPLE, pace=pace)
    assert play_and_hide(page, 0, "10C")["delay"] is None
    assert page("tick")["delay"] is None and page.report["turn"] == "Ben"
    assert page("go-on")["delay"]
    assert page("call", arg="2")["delay"] is None and page("tick")["delay"] is None
    page("reveal", arg="2")
    page("move", arg="dobon 4H")
    page("go-on")
    assert page.report["results"] == [{"winner": "Chie", "loser": "Aki"}] and "outcome" in page.screen["board"]


def test_whoever_draws_may_act_on_the_card_and_the_computers_then_need_no_press():
    page = sitting_at(TEN, PEOPLE)
    page.look_as(0)
    assert page("move", arg="draw")["delay"] is None
    assert "JS" in page.hand and page.cue.endswith("Jump in on any 7, 9, 10, J or Q.")
    assert page("hide")["delay"]
    assert page.hand == []


def test_whoever_goes_again_must_first_show_the_table_her_card():
    page = sitting_at("game: dobon\nplayers: Aki, Ben\nskip: 7\nposition: 4C\nhand Aki: 7C 9C KS\nhand Ben: 3H 4D\n")
    page.look_as(0)
    for move in ("7C", "9C"):
        page("move", arg=move)
    page("hide")
    assert len(page.report["moves"]) == 1 and {("call", "1"), ("reveal", "0")} <= set(page.offers)


@pytest.mark.parametrize(
    ("hand", "button", "says"),
    [
        ("AH 2D 3D 5S", "call", "The hand makes 1 + 2 + 3 + 5 = 11, but ♣10 is 10."),
        ("AH 2D 3D 5S", "jump", "To jump in you need another 10, and you have none."),
        ("10H", "jump", "You must keep one card."),
    ],
)
def test_a_mistaken_press_is_explained_in_private_and_costs_only_the_look(hand, button, says):
    page = sitting_at(ON_A_SIX.replace("AH 2D 3D 4H", hand))
    play_and_hide(page, 0, "10C")
    record = page.record
    assert page.look_as(2, button)["says"].startswith(says)
    assert "says" not in page("hide") and page.record == record and ("reveal", "1") in page.offers


def test_a_call_that_the_whole_table_knows_to_be_wrong_needs_no_look():
    page = sitting_at(TEN)
    assert "call" not in dict(page.offers) and page.screen["board"].count("Nobody played it") == 3
    play_and_hide(page, 0, "10C")
    assert [seat for op, seat in page.offers if op == "call"] == ["1", "2"]
    assert "Aki cannot call Dobon on it" in page.screen["board"]
    play_and_hide(page, 1, "draw")
    play_and_hide(page, 2, "draw")
    assert ("call", "2") in page.offers


def test_the_first_call_that_is_pressed_counts_and_goes_before_a_jump_in():
    page = sitting_at(TEN + "Aki: 10C")
    for op, seat in (("jump", "1"), ("call", "2"), ("call", "1"), ("choose", "1")):
        page(op, arg=seat)
    assert page.cue.startswith("Chie calls “Dobon!”")
    assert page.offers == [("call", "2"), ("cancel", ""), ("reveal", "2")]


def test_a_call_with_no_card_to_choose_is_made_by_the_second_press():
    page = sitting_at(TEN.replace("hand Aki", "counter: same\nhand Aki") + "Aki: 10C\nBen: draw")
    assert [event["motion"] for event in page.look_as(2, "call")["events"]] == ["call"]
    assert page.offers == [("choose", "0"), ("call", "0"), ("go-on", "")]


def test_a_call_is_not_cheered_aloud_while_it_can_still_be_cancelled():
    page = sitting_at(TEN + "Aki: 10C")
    assert "banner" not in page.look_as(2, "call")["board"]
    assert "banner" in page("open-hands", arg="true")["board"] + page("take", arg="2")["board"]


def test_a_computer_that_cuts_in_leaves_the_player_her_last_look():
    page = sitting_at(
        TEN.replace("Ben, Chie", "Chie, Ben").replace("KD", "10D") + "Aki: 10C", ["person", "person", "normal"]
    )
    page.look_as(1)
    assert "Ben got in first" in page("move", arg="draw")["says"]
    assert page.cue.startswith("Remember: press “Dobon!” on any 10.")
    page("hide")
    assert ("call", "1") in page.offers


# Ben covers Aki's 10 before Chie has seen her cards.
COVERED = TEN.replace("KD", "KC") + "Aki: 10C\nBen: KC\n"


def test_a_call_that_went_by_before_the_first_look_can_still_be_made():
    page = sitting_at(COVERED)
    page.look_as(2)
    assert "you can still call Dobon" in page.cue and 'data-top="10C"' in page.screen["board"]
    screen = page("move", arg="dobon 4H")
    assert "before Chie’s first look" in screen["says"] and [event["motion"] for event in screen["events"]] == ["call"]
    assert [move["move"] for move in page.report["moves"]] == ["10C", "dobon 4H"]
    page.look_as(1)  # After the reload that began this game, nothing shows that Ben has looked.
    page("hide")
    page("go-on")
    assert "Chie wins, and Aki loses" in page.screen["spoken"]


def test_a_late_call_can_be_let_go_and_no_other_move_can_be_made_late():
    record = ON_A_SIX.replace("AH 2D 3D 4H", "10H").replace("position", "last-card: out\nposition")
    page = sitting_at(record.replace("KD", "KC") + "Aki: 10C\nBen: KC")
    record = page.record
    page.look_as(2)
    assert "you can still call Dobon" in page("move", arg="10H")["says"] and page.record == record
    assert 'data-top="KC"' in page("go-on")["board"]
    page("hide")
    assert page.look_as(2, "call")["says"].startswith("Too late") and page.record == record


def test_no_hand_ends_before_everyone_has_seen_her_cards():
    page = sitting_at(COVERED.replace("hand Aki", "counter: none\nhand Aki").replace("7C 9S QD", "AC 2C 10D"))
    page.look_as(0, "call")
    assert page.offers == [("choose", "2")] and "outcome" not in page("go-on")["board"]
    page.look_as(2)
    page("go-on")
    assert page.cue == "You cannot call Dobon this time."
    page("hide")
    assert "Aki wins, and Ben loses" in page("go-on")["spoken"]


def test_opening_the_hands_and_closing_them_again_brings_the_curtain_back():
    page = Page("dobon")
    page.resume(TEN, PEOPLE, secret=True)
    assert 'data-key="AH"' in page("open-hands", arg="true")["board"]
    assert "curtain" in page("open-hands", arg="false")["board"]
    assert not re.search('data-key="(AH|10C)"', page.screen["board"])


def test_a_link_shows_no_hand_unasked_and_hides_them_again_for_playing_on():
    page = Page("dobon")
    visited = page("visit", text=TEN, settings="seats=person,normal,person&secret=1", log=True)
    other = Page("dobon")(
        "visit", text=TEN.replace("4H", "9H"), settings="seats=person,normal,person&secret=1", log=True
    )
    assert shown(visited) == shown(other) and "10C" not in shown(visited)
    page("visit", text=TEN, settings="seats=person,normal,person&secret=1")
    assert 'data-key="AH"' in page("open-hands", arg="true")["board"]
    assert not re.search('data-key="(AH|10C)"', page("play-on")["board"])


@pytest.mark.parametrize("game", ["fives", "dobon"])
@pytest.mark.parametrize("seed", sampled(range(6)))
def test_in_any_play_only_her_own_button_shows_a_hand_and_the_table_sees_every_card(game, seed):
    rng, page = Random(seed), Page(game)
    page.usual["log"] = True
    page.new(["person", "person", "easy", "person"][: 2 + seed % 3], secret=True)
    table_has_seen = True
    for _ in range(300):
        match, viewer = page.session.match, page.session.viewer
        if not match.state.live:
            break
        for seat in set(match.seats) - {viewer}:
            keys = {match.game.write_piece(piece) for piece in match.state.hands[seat]}
            assert not keys & set(re.findall(r'data-(?:key|piece)="([^"]+)"', page.screen["board"]))
        moves = match.moves(viewer) if viewer is not None else []
        offers = [offer for offer in page.offers if offer[0] not in ("undo", "hint")]
        if page.screen["delay"] is not None:
            op, arg = "tick", ""
        elif moves and rng.random() < 0.8:
            op, arg = "move", match.game.write_move(rng.choice(moves))
        else:
            op, arg = offers[-1] if rng.random() < 0.6 else rng.choice(offers)
        page(op, arg=arg)
        assert page.session.viewer in (None, viewer) or (viewer, op, arg) == (None, "reveal", str(page.session.viewer))
        table_has_seen = table_has_seen or ((op, viewer) in (("reveal", None), ("go-on", None)))
        for event in page.session.match.events[len(match.events) :] if game == "dobon" else ():
            assert table_has_seen
            table_has_seen = not event.laid
    assert len(page.session.match.events) > 3


# Ben calls on Aki's king, with the 5 on top. Aki, Chie and Dai are left with 12, 6 and 7.
CALLED = """game: dobon
players: Aki, Ben, Chie, Dai
position: 4C
hand Aki: KC 10S 2S
hand Ben: 5H 8D
hand Chie: 2H 4H
hand Dai: 3D 4D
first: Aki
Aki: KC
"""
ANSWERS = {"Aki": ("10S 2S", "3S 2S"), "Chie": ("2H 4H", "AH 4H"), "Dai": ("3D 4D", "AD 4D")}


def after_the_call(seats, *able, headers="", **settings):
    """The page once Ben has called, and all that the table has seen of that."""
    record = CALLED.replace("position", f"{headers}\nposition")
    for name in able:
        record = record.replace(*ANSWERS[name])
    page = sitting_at(record, seats, **settings)
    page.usual["log"] = True
    for seat in (2, 3):
        page.look_as(seat)
        page("hide")
    page.look_as(1, "call")
    screens = [page("move", arg="dobon 5H", seconds=60), page("look", arg="99"), page("back"), page("tick")]
    page.look_as(2, "call")
    screens += [page("hide"), page.reload()]
    return page, [(shown(screen), screen["saved"], screen["over"]) for screen in screens]


def say_nobody(page):
    while (seat := page.session.next_to_look) is not None:
        page.look_as(seat)
        page("hide")
    assert ">Nobody<" in page.screen["board"]
    return page("go-on")


@pytest.mark.parametrize("agreed", [{}, {"headers": "rounds: 1"}, {"minutes": 1}])
@pytest.mark.parametrize("dai", ["person", "normal"])
def test_after_a_call_all_are_asked_alike_and_one_press_goes_on(dai, agreed):
    seats = ["person"] * 3 + [dai]
    page, nobody = after_the_call(seats, **agreed)
    assert [event["motion"] for event in say_nobody(page)["events"]] == ["settle", "win"][: 1 + bool(agreed)]
    assert "Ben wins, and" in page.screen["spoken"] and page.screen["over"] is bool(agreed)
    assert "outcome" in page.reload()["board"]
    for able in (["Aki"], ["Chie"], ["Dai"], ["Aki", "Chie", "Dai"]):
        page, somebody = after_the_call(seats, *able, **agreed)
        assert somebody == nobody
        say_nobody(page)
        if dai == "normal" and "Dai" in able:  # No pass shows who else could have answered.
            assert [move["move"] for move in page.report["moves"]] == ["KC", "dobon 5H", "dobon AD"]
            say_nobody(page)
        assert "outcome" in page.screen["board"] and page.screen["over"] is bool(agreed)


def test_the_one_who_can_counter_is_told_so_in_private_and_may():
    page, _ = after_the_call(["person"] * 4, "Dai")
    assert "You can call Dobon back!" in page.look_as(3, "call")["spoken"]
    page("move", arg="dobon AD")
    assert page.report["results"] == [{"winner": "Dai", "loser": "Ben"}]


@pytest.mark.parametrize("passes", ["", "Aki: pass"])
def test_a_game_that_an_earlier_release_saved_in_mid_call_goes_on(passes):
    record = CALLED.replace(*ANSWERS["Aki"]).replace(*ANSWERS["Dai"]) + f"Ben: dobon 5H\n{passes}"
    assert "Ben wins, and" in say_nobody(sitting_at(record))["spoken"]
    assert "outcome" in sitting_at(CALLED + "Ben: dobon 5H").screen["board"]


@pytest.mark.parametrize("way", ["link", "download"])
def test_a_game_that_is_shared_in_mid_hand_holds_nobodys_hand_unless_that_is_chosen(way):
    def shared(record, real=False):
        page = Page("dobon")
        page.resume(record, PEOPLE, secret=True)
        menu = page("show", menu=True)["menu"]
        handout = (menu["whole"] if real else menu)[way]
        link, _, settings = handout.removeprefix("record=").partition("&")
        page("visit", link=link, settings=settings) if way == "link" else page("visit", text=handout)
        return page

    true = replay(TEN + "Aki: 10C")
    page = shared(TEN + "Aki: 10C")
    assert page.report["moves"] == true["moves"] and "were shuffled" in page.screen["says"]
    assert all(page.report["hands"][name] != hand for name, hand in true["hands"].items())
    page = shared(TEN + "Aki: 10C", real=True)
    assert page.report == true and "says" not in page.screen
    ended = TEN + "Aki: 10C\nChie: dobon 4H"
    assert shared(ended).report == replay(ended)
