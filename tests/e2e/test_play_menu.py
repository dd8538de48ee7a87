"""A game's menu, and the links and downloads that it hands out."""

import re

import pytest
from playwright.sync_api import expect

from asobikata import replay
from support import ROOT
from support.browsing import assert_accessible, make_move
from support.playing import close_menu, download_of, hand_in, link_of, open_menu, play_on, play_on_from, saved
from support.released import hold_computers
from support.worker_page import DOBON, THREE

# Safari lets a page copy only while it is handling the tap.
STRICT_CLIPBOARD = """navigator.clipboard.writeText = async (text) => {
  if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
  window.copied = text;
}"""


def settings_of(page):
    return [saved(page)[key] for key in ("seats", "pace", "secret", "learning", "minutes")]


def test_the_link_is_copied_in_the_tap_and_follows_the_game(page, site):
    page.add_init_script(STRICT_CLIPBOARD)
    game = play_on_from(page, site, DOBON[: DOBON.index("Naoki: QD")], "seats=person,person&secret=0")
    before = link_of(game)
    assert page.evaluate("() => copied") == before
    make_move(game, "QD QH")
    expect(game.locator(".seat.turn")).to_contain_text("Hideki")
    menu = open_menu(game)
    expect(menu.locator(".sharing")).to_be_hidden()
    menu.locator("#share").tap()
    expect(menu.locator(".sharing")).to_contain_text("The link is copied")
    moments = [int(re.search(r"&at=(\d+)", link)[1]) for link in (before, page.evaluate("() => copied"))]
    assert moments[1] == moments[0] + 1
    menu.locator("[data-arg=quick]").tap()
    expect(menu.locator(".sharing input")).to_have_value(re.compile("pace=quick"))
    assert_accessible(page)


def test_a_link_and_a_download_give_the_same_game_and_a_bare_record_asks(page, site):
    hold_computers(page)
    game = play_on_from(page, site, THREE, "seats=expert,person,normal&pace=race&minutes=9")
    settings, hand = [["expert", "person", "normal"], "race", False, False, 9], ["3S", "4D", "5H", "AD"]
    link, file = link_of(game), download_of(game)
    assert replay(file.read_bytes()) == replay(THREE)

    page.goto(link)
    play_on(page)
    assert (settings_of(page), hand_in(game)) == (settings, hand)
    game.locator(".back").tap()
    page.get_by_text("Open a record").tap()
    page.locator("#record-file").set_input_files(file)
    play_on(page)
    assert (settings_of(page), hand_in(game)) == (settings, hand)
    expect(game.locator(".status")).to_contain_text("9 minutes left")

    open_menu(game).locator("#leave").tap()
    page.locator("#record-text").fill(THREE)
    page.locator("#open-record button").tap()
    game.locator("button[data-op=play-on]").tap()
    expect(game.locator(".aside h2")).to_have_text("Who sits where?")
    assert_accessible(page)
    game.get_by_role("group", name="Aki").get_by_label("Expert").tap()
    game.get_by_role("group", name="Ben").get_by_label("A person").tap()
    game.locator(".aside .primary").tap()
    expect(page).to_have_url(re.compile("#game=."))
    assert (saved(page)["seats"], hand_in(game)) == (["expert", "person", "easy"], hand)
    page.go_back()
    expect(page.locator("#lobby")).to_be_visible()


def test_speed_and_furigana_change_in_mid_game_and_back_closes_only_what_is_on_top(page, site):
    page.goto(f"{site}ja/fives/play/")
    page.locator("[data-rival=easy]").tap()
    game = page.locator("#game")
    menu = open_menu(game)
    address = page.url
    menu.locator("[data-arg=quick]").tap()
    expect(menu.locator("[data-arg=quick]")).to_have_attribute("aria-pressed", "true")
    menu.locator("[data-reading=kanji]").tap()
    expect(page.locator("rt:visible")).to_have_count(0)
    page.go_back()
    expect(menu).to_be_hidden()

    open_menu(game).locator("[data-log]").tap()
    expect(game.locator(".log")).to_be_visible()
    assert_accessible(page)
    page.go_back()
    expect(game.locator(".aside")).to_be_hidden()
    assert page.url == address

    open_menu(game).locator("a.language").tap()
    expect(game.locator(".seat.own .name")).to_have_text("You")
    expect(open_menu(game).locator("[data-arg=quick]")).to_have_attribute("aria-pressed", "true")
    close_menu(game)


def test_a_reload_with_the_menu_open_leaves_nothing_for_back_to_step_through(page, site):
    page.goto(f"{site}en/fives/play/")
    page.locator("#together").tap()
    open_menu(page.locator("#game"))
    page.reload()
    expect(page.locator(".curtain")).to_be_visible()
    page.go_back()
    expect(page.locator("#saved-games li:visible")).to_have_count(1)


@pytest.mark.parametrize("way", ["file", "text"])
def test_a_record_that_is_opened_outlasts_a_reload_and_a_change_of_language_at_its_move(page, site, way):
    page.goto(f"{site}en/dobon/play/")
    page.get_by_text("Open a record").tap()
    if way == "file":
        page.locator("#record-file").set_input_files(ROOT / "tests/cases/dobon-example.txt")
    else:
        page.locator("#record-text").fill(DOBON)
        page.locator("#open-record button").tap()
    game, moment = page.locator("#game"), page.locator("#game .rewinder input")
    earlier = str(int(moment.input_value()) - 1)
    game.get_by_label("One move back").tap()
    expect(page).to_have_url(re.compile(f"#record=.*&at={earlier}$"), timeout=5000)
    open_menu(game).locator("a.language").tap()
    expect(page).to_have_url(re.compile("/ja/"))
    expect(moment).to_have_value(earlier)
    page.reload()
    expect(moment).to_have_value(earlier)


@pytest.mark.pyodide
def test_a_record_outlasts_a_reload_before_python_has_started(page, site):
    page.route("**/*.wasm*", lambda route: None)
    page.goto(f"{site}en/dobon/play/")
    page.get_by_text("Open a record").tap()
    page.locator("#record-text").fill(DOBON)
    page.locator("#open-record button").tap()
    expect(page).to_have_url(re.compile("#game$"))
    page.unroute_all()
    page.reload()
    expect(page.locator("html")).not_to_have_attribute("data-showing", "lobby", timeout=5000)
    expect(page.locator("#game .rewinder")).to_be_visible()
