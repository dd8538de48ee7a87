"""The lobby: starting a game, and going on with one."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, choose, choose_set, make_move, save_data, sit_down
from support.playing import play_on_from, saved
from support.released import frozen
from support.worker_page import DOBON


@pytest.mark.pyodide
def test_one_tap_starts_a_game_even_before_python_has_loaded(page, site):
    held = []
    page.context.route("**/engine.zip.1.xz", lambda route: held.append(route))
    page.goto(f"{site}en/dobon/play/")
    page.locator("[data-rival=normal]").tap()
    expect(page.locator("main .loader progress")).to_be_visible()
    expect(page.locator("#shuffling .face:visible")).to_have_count(3)
    expect(page.locator("#shuffling .backs svg:visible")).to_have_count(6)
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.locator("#game .seat .name")).to_have_text(["You", "Pon", "Maru"])
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    expect(page.locator("body > header")).to_be_hidden()
    assert saved(page)["seats"] == ["person", "normal", "normal"]

    page.go_back()
    page.locator("#together").tap()
    expect(page.locator("[data-op=reveal]")).to_have_text("Show Yellow’s hand")
    assert (saved(page)["seats"], saved(page)["secret"]) == (["person", "person"], True)


def test_the_forms_show_real_values_and_only_what_applies(page, site):
    save_data(page)
    page.goto(f"{site}en/fives/play/")
    page.locator("#new-game > details > summary").tap()
    target, first = page.locator("[name=target]"), page.locator("#first-row")
    expect(target).to_have_attribute("placeholder", "100")
    expect(first).to_be_hidden()  # The highest double leads.
    choose_set(page, "All Fives")
    expect(target).to_have_attribute("placeholder", "250")
    choose(page, "players", 3)
    expect(target).to_have_attribute("placeholder", "200")
    expect(page.locator("[name=scores]")).to_have_attribute("placeholder", "0, 0, 0")
    expect(first.locator("label:visible")).to_have_text(["You", "Mimi", "Momo"])
    choose(page, "kind-1", "person")
    first.get_by_label("Blue").tap()
    assert_accessible(page)
    page.locator("#new-game .big").tap()
    expect(page.locator(".curtain .awaited")).to_have_text("Blue")
    expect(page.locator("#game .status")).to_contain_text("200")

    page.goto(f"{site}en/fives/table/")
    expect(target).to_have_attribute("placeholder", "100")
    choose_set(page, "Muggins")
    expect(target).to_have_attribute("placeholder", "200")


@pytest.mark.pyodide
def test_two_tabs_keep_a_game_each_and_the_lobby_tells_them_apart_without_python(page, site):
    record = DOBON[: DOBON.index("Naoki: QD")].replace("Hideki", "You")
    play_on_from(page, site, record, "seats=person,person&secret=0")
    other = page.context.new_page()
    other.goto(page.url)
    for tab, move in ((page, "QD QH"), (other, "draw")):
        expect(tab.locator("#game")).to_be_visible()
        make_move(tab.locator("#game"), move)
        expect(tab.locator("#game .seat.turn")).to_contain_text("You")
    assert [saved(tab)["record"].splitlines()[-1] for tab in (page, other)] == ["Naoki: QD QH", "Naoki: draw"]

    save_data(page)
    page.goto(f"{site}ja/dobon/play/")
    games = page.locator("#saved-games li")
    expect(games.locator(".latest")).to_have_text([re.compile("Naoki.*ひきました"), re.compile("Naoki.*♦Q ♥Q")])
    expect(games.first).to_contain_text("1セット")
    expect(games.first.locator(".player")).to_have_text(["あなた 4まいくばり", "Naoki 4まいくばり"])
    assert page.locator("html").get_attribute("data-engine") is None
    assert_accessible(page)
    page.once("dialog", lambda dialog: dialog.accept())
    games.first.locator("button").tap()
    expect(games).to_have_count(1)


def test_finished_games_are_kept_until_they_are_deleted(page, site):
    page.goto(f"{site}en/dobon/play/")
    won = "game: dobon\nplayers: You, Ben\nrounds: 1\nhand You: 5H 4D 3S AD\n"
    won += "hand Ben: KC 9H 9S QD\nstock: 4C\nfirst: Ben\nBen: KC\n"
    old = {"saved": {"record": won}, "players": ["You", "Ben"], "over": True, "time": 1, "stamp": 1}
    stored = {
        f"asobikata:/some/where/:learner:1:game:dobon:old{n}": json.dumps({"version": 1, "data": old})
        for n in range(16)
    }
    page.evaluate("stored => { Object.assign(localStorage, stored); }", stored)
    make_move(sit_down(page, won, "person easy"), "dobon AD")
    page.wait_for_function("() => savedRecord().includes('dobon AD')")
    page.goto(f"{site}en/dobon/play/")
    games = page.locator("#saved-games .finished")
    expect(games).to_have_count(17)
    expect(games.filter(visible=True)).to_have_count(5)
    page.locator("#saved-games summary").tap()
    assert_accessible(page)
    other = page.context.new_page()
    other.goto(f"{site}en/credits/")
    taken_up = page.locator("#saved-games details [data-forget]").last.get_attribute("data-forget")
    key, text = f"asobikata:/some/where/:learner:1:game:dobon:{taken_up}", {"version": 1, "data": old | {"over": False}}
    other.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(text)])
    expect(games).to_have_count(16, timeout=5000)
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#forget-older").tap()
    expect(games).to_have_count(5)
    expect(page.locator(f"[data-forget={taken_up}]")).to_be_visible()


def test_the_first_releases_games_are_listed_by_their_players(page, site):
    save_data(page)
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(frozen('storage.json'))})")
    page.goto(f"{site}en/fives/play/")
    expect(page.locator("#saved-games .player")).to_have_text(["You", "けん"])
    expect(page.locator("#saved-games .title")).to_have_text(re.compile(r"^Continue\s+\w+ \d+"))


def test_the_address_of_a_game_from_another_device_is_explained(page, site):
    save_data(page)
    page.goto(f"{site}en/fives/play/#game=abc123")
    expect(page.locator("#lobby .reply")).to_contain_text("not saved here")
    expect(page.locator("[data-rival=easy]")).to_be_visible()
