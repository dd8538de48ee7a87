"""Several people who hide their hands from each other, round one device."""

import json
import re
from random import Random

import pytest

from asobikata import replay
from support.worker_page import THREE, Page

PEOPLE = ["person", "normal", "person"]
# Aki is about to play a 10, and Chie holds A 2 3 4.
TEN = """game: dobon
players: Aki, Ben, Chie
hand Aki: 10C 7C 9S QD
hand Ben: 5H KD KS 8D
hand Chie: AH 2D 3D 4H
stock: 6C JS JH JD
"""


def shown(screen):
    """All of a reply that reaches the eye or the ear."""
    parts = ("board", "status", "spoken", "log", "events", "says", "marks", "delay", "glance")
    return json.dumps([screen.get(part) for part in parts], ensure_ascii=False)


def after_the_ten(record, **settings):
    """Every screen that Aki can see, from the deal until Chie has the device."""
    page = Page("dobon")
    page.usual["log"] = True
    screens = [page.resume(record, PEOPLE, secret=True, **settings)]
    page.look_as(2)
    screens += [page("go-on"), page.look_as(0), page("move", arg="10C")]
    screens += [page(op, arg="2") for op in ("hint", "go-on", "tick", "take", "reveal", "choose")]
    return page, [shown(screen) for screen in screens]


@pytest.mark.parametrize("pace", ["calm", "race"])
def test_the_game_waits_behind_the_curtain_for_a_call_and_nothing_tells_of_it(pace):
    page, could = after_the_ten(TEN, pace=pace)
    assert (page.hand, page.screen["delay"], page.report["turn"]) == ([], None, "Ben")
    assert ("go-on", "") not in page.offers
    assert page("reveal")["delay"] is None
    assert page.hand == ["2D", "3D", "4H", "AH"]
    page("move", arg="dobon 4H")
    assert page.report["results"] == [{"winner": "Chie", "loser": "Aki"}]
    assert after_the_ten(TEN.replace("4H", "9H"), pace=pace)[1] == could


def test_the_one_on_turn_looks_last():
    page = Page("dobon")
    page.resume(THREE, ["person"] * 3, secret=True)
    for seat in (1, 2):
        page.look_as(0)
        assert page.hand == []
        page.look_as(seat)
        page("go-on")
    page.look_as(0)
    assert page.hand == ["7C", "9S", "KC", "QD"]


def test_whoever_draws_may_look_at_the_card_before_the_computers_go_on():
    page = Page("dobon")
    page.resume(TEN, PEOPLE, secret=True)
    page.look_as(2)
    page("go-on")
    page.look_as(0)
    assert page("move", arg="draw")["delay"] is None
    assert "JS" in page.hand
    assert page("go-on")["delay"]
    assert page.hand == []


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
@pytest.mark.parametrize("seed", range(6))
def test_in_any_play_a_curtain_parts_two_people_and_each_has_a_look_at_every_card(game, seed):
    rng, page = Random(seed), Page(game)
    page.usual["log"] = True
    page.new(["person", "person", "easy", "person"][: 2 + seed % 3], secret=True)
    viewer, have_looked = None, set()
    for _ in range(250):
        session = page.session
        match = session.match
        if not match.state.live:
            break
        assert None in (viewer, session.viewer) or viewer == session.viewer
        viewer, turn, told = session.viewer, match.state.turn, len(match.events)
        have_looked.add(viewer)
        for seat in set(match.seats) - {viewer}:
            keys = {match.game.write_piece(piece) for piece in match.state.hands[seat]}
            assert not keys & set(re.findall(r'data-(?:key|piece)="([^"]+)"', page.screen["board"]))
        moves = match.moves(viewer) if viewer is not None else []
        if page.screen["delay"] is not None:
            page("tick")
        elif moves and rng.random() < 0.8:
            page("move", arg=match.game.write_move(rng.choice(moves)))
        else:
            op, arg = rng.choice([offer for offer in page.offers if offer[0] not in ("undo", "hint")])
            page(op, arg=arg)
        for event in page.session.match.events[told:] if game == "dobon" else ():
            if event.seat == turn:
                assert have_looked >= set(session.people)
            if event.laid:
                have_looked = {event.seat}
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


def after_the_call(seats, *able):
    """The page and all that lies open to the table, up to the last person's look. Those who are able let it go."""
    record = CALLED
    for name in able:
        record = record.replace(*ANSWERS[name])
    page = Page("dobon")
    page.usual["log"] = True
    page.resume(record, seats, secret=True)
    for seat in [seat for seat in (2, 3, 0) if seats[seat] == "person"]:
        page.look_as(seat)
        page("go-on")
    page.look_as(1)
    screens = [page("move", arg="dobon 5H")]
    while True:
        screens += [page("look", arg="99"), page("back"), page("choose", arg=str(page.session.next_to_look))]
        page("reveal")
        assert "refused" not in page("hint") and ("go-on", "") in page.offers
        if page.session.viewer == max(page.session.people):
            return page, [shown({**screen, "glance": None}) for screen in screens]
        screens.append(page("go-on"))


@pytest.mark.parametrize("seats", ["person person person person", "person person person normal"])
def test_after_a_call_each_has_a_look_and_nothing_tells_who_can_counter(seats):
    page, nobody = after_the_call(seats.split())
    assert [event["motion"] for event in page("go-on")["events"]] == ["settle"]
    assert "Ben wins, and" in page.screen["spoken"]
    for able in (["Aki"], ["Chie"], ["Dai"], ["Aki", "Chie", "Dai"]):
        page, somebody = after_the_call(seats.split(), *able)
        assert somebody == nobody
        page("go-on")
        while page.screen["delay"]:
            page("tick")
        assert page.report["results"] or page.report["moves"][-1]["player"] == "Dai"


def test_the_one_who_can_counter_is_told_so_in_private_and_may():
    page, _ = after_the_call(["person"] * 4, "Dai")
    assert "You can call Dobon back!" in page("show")["spoken"]
    page("move", arg="dobon AD")
    assert page.report["results"] == [{"winner": "Dai", "loser": "Ben"}]


def test_a_result_that_is_held_back_is_saved_at_once():
    page = Page("dobon")
    page.resume(CALLED.replace("position", "rounds: 1\nposition"), ["person", "person", "easy", "easy"], secret=True)
    page.look_as(0)
    page("go-on")
    page.look_as(1)
    screen = page("move", arg="dobon 5H")
    assert "curtain" in screen["board"] and screen["over"] and screen["glance"]["scores"]["en"][0] == "deal of 6"
    assert "outcome" in page("resume", saved={**screen["saved"], "record": page.record})["board"]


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
