"""Undo tells nobody what is still hidden from them."""

from collections import Counter
from random import Random

import pytest

from asobikata.core.redeal import shuffle_hidden
from asobikata.record import read, write
from support import random_play
from support.worker_page import THREE, Page

# Aki has to draw.
FIVES = """game: fives
players: Aki, Ben, Chie
position: 6-6
hand Aki: 1-0 2-0 3-0
hand Ben: 6-1 6-2 4-4
hand Chie: 6-3 5-5 4-1
first: Aki
"""
MUST_DRAW = {"fives": FIVES, "dobon": THREE}
MAY_PLAY = {"fives": (FIVES.replace("3-0", "6-0"), "6-0 left"), "dobon": (THREE, "7C")}
PEOPLE = ["person"] * 3


def take_the_turn(page):
    page.look_as(page.session.match.state.turn)


def drawn_after_each_undo(page, times=12):
    drawn = Counter()
    for _ in range(times):
        before = page.hand
        page("move", arg="draw")
        drawn[page.session.match.state.hands[0][-1]] += 1
        assert page("undo")["events"] == [] and page.hand == before
    return drawn


@pytest.mark.parametrize("game", MUST_DRAW)
@pytest.mark.parametrize(
    ("seats", "learning"), [("person easy easy", False), ("person person person", False), ("person easy easy", True)]
)
def test_a_draw_that_is_undone_does_not_tell_the_next_piece(game, seats, learning):
    page = Page(game)
    page.resume(MUST_DRAW[game], seats.split(), learning=learning)
    on_show = page.session.view(page.session.match)
    assert len(drawn_after_each_undo(page)) > 5
    assert page.session.view(page.session.match) == on_show


@pytest.mark.parametrize("game", MUST_DRAW)
@pytest.mark.parametrize("coached", [{}, {"game": {"against": "easy", "coaching": "moves", "aims": []}}])
def test_a_lessons_game_does_not_tell_the_next_piece_either(game, coached):
    page = Page(game)
    page("practise", record=MUST_DRAW[game], seat=0, plan={"untaught": ["jump-in"], **coached})
    assert len(drawn_after_each_undo(page, times=8)) > 2


@pytest.mark.parametrize("game", MAY_PLAY)
def test_a_computers_reply_is_not_the_one_that_will_come_again(game):
    (record, move), page, replies = MAY_PLAY[game], Page(game), set()
    page.resume(record, ["person", "normal", "normal"], pace="race")
    for _ in range(12):
        page("move", arg=move)
        page("tick")
        replies.add(page.session.match.events[1].move)
        page("undo")
    assert len(replies) > 2


def test_the_hands_that_were_turned_over_at_the_end_are_not_those_after_an_undo():
    page = Page("dobon")
    page.resume(THREE + "Aki: KC\nBen: dobon 5H", ["easy", "person", "easy"])
    seen = page.report["hands"]
    page("undo")
    now = page.report["hands"]
    assert now["Aki"] != seen["Aki"] and now["Chie"] != seen["Chie"] and page.hand == ["3S", "4D", "5H", "AD"]


def test_cards_that_were_shuffled_back_into_the_stock_are_mixed_again_too():
    record = "game: dobon\nplayers: Aki, Ben\nposition: 3S 4S 5S 6S 7S 8S 9S 10S JS\nhand Aki: KH KD\nhand Ben: QH QD\n"
    page = Page("dobon")
    page.resume(record + "stock: none\nfirst: Ben\nBen: draw\n", ["person", "easy"])
    assert len(drawn_after_each_undo(page)) > 3


@pytest.mark.parametrize("game", MUST_DRAW)
def test_with_hidden_hands_a_draw_stays_and_undo_says_why(game):
    page = Page(game)
    page.resume(MUST_DRAW[game], PEOPLE, secret=True)
    take_the_turn(page)
    assert "you can only undo a play" in page("move", arg="draw")["board"]
    record = page.record
    page("undo")
    assert page.record == record and ("undo", "") not in page.offers


@pytest.mark.parametrize("game", MAY_PLAY)
def test_with_hidden_hands_a_play_goes_back_only_until_someone_else_could_act_on_it(game):
    (record, move), page = MAY_PLAY[game], Page(game)
    page.resume(record, PEOPLE, secret=True)
    dealt = page.record
    take_the_turn(page)
    held = page.hand
    page("move", arg=move)
    assert ("undo", "") in page.offers
    page("undo")
    # In Dobon she still has the device.
    assert (page.record, page.hand, page.session.next_to_look) == (dealt, held if game == "dobon" else [], 0)
    take_the_turn(page)
    page("move", arg=move)
    page("hide") if game == "dobon" else take_the_turn(page)
    page("undo")
    assert len(page.report["moves"]) == 1


def test_with_hidden_hands_a_hand_that_has_been_turned_over_stays_over():
    page = Page("dobon")
    page.resume(THREE + "Aki: KC\nBen: dobon 5H", PEOPLE, secret=True)
    page("undo")
    assert page.report["results"]


@pytest.mark.parametrize("game", MUST_DRAW)
@pytest.mark.parametrize("seed", range(4))
def test_mixing_the_hidden_pieces_changes_nothing_on_show_and_leaves_a_sound_record(game, seed):
    rng = Random(seed)
    for moves, match in enumerate(random_play(game, seed, 150, 3, {})):
        if moves % 15 == 7 and match.state.live:
            shown = rng.sample(match.seats, rng.randrange(3))
            mixed = read(write(shuffle_hidden(match, shown, rng)))
            assert mixed.view_showing(0, shown) == match.view_showing(0, shown)
