"""Two people and a computer, with hidden hands."""

import re

from playwright.sync_api import expect

from asobikata import replay
from support.browsing import assert_accessible, by_keyboard, make_move
from support.playing import close_menu, download_of, hand_in, lift_curtain, link_of, open_menu, play_on, play_on_from

TEN = """game: dobon
players: Child, Pon, Parent
hand Child: 10C 7C 9S QD
hand Pon: 5H KD KS 8D
hand Parent: AH 2D 3D 4H
stock: 6C JS JH JD
"""
HIDDEN = "seats=person,normal,person&secret=1"
CHILDS, PARENTS = ["10C", "7C", "9S", "QD"], ["2D", "3D", "4H", "AH"]
# Cards that only one of them ever holds, as a key, a sign or in words.
SECRETS = re.compile(r'"(9S|AH|JS)"|♠9|♥A|♠J|(9|jack) of spades|ace of hearts', re.IGNORECASE)


def assert_no_hand(page):
    """Anywhere in the page, whether it is seen, spoken or hidden."""
    expect(page.locator("#game .hand [data-key]")).to_have_count(0)
    assert not SECRETS.search("".join(page.locator(part).inner_html() for part in ("#game", "#announcer")))


def test_the_parent_calls_on_the_childs_ten_and_neither_sees_the_others_cards(page, site):
    game = play_on_from(page, site, TEN, HIDDEN)
    assert_no_hand(page)
    expect(game.locator("[data-op=reveal]")).to_be_disabled()
    assert_accessible(page)
    assert lift_curtain(game, by_keyboard) == 2
    expect(game.locator(".hand button").first).to_be_focused()
    assert hand_in(game) == PARENTS
    by_keyboard(game.locator("[data-op=go-on]"))
    expect(game.locator(".curtain .awaited")).to_be_focused()
    assert_no_hand(page)

    assert lift_curtain(game) == 0
    assert hand_in(game) == CHILDS
    game.locator("[data-op=hint]").tap()
    expect(game.locator(".reply")).to_be_visible()
    make_move(game, "10C")
    expect(game.locator(".curtain .awaited")).to_have_text("Parent")
    expect(game.locator(".curtain .awaited")).to_be_focused()
    expect(game.locator("[data-op=go-on]")).to_have_count(0)
    expect(game.locator(".says")).to_be_empty()
    assert_no_hand(page)

    name = game.locator(".curtain .awaited").bounding_box()
    for _ in range(4):
        page.touchscreen.tap(name["x"] + name["width"] / 2, name["y"] + name["height"] - 2)
        page.wait_for_timeout(150)  # The pace of a child who keeps tapping.
    expect(game.locator(".curtain .awaited")).to_have_attribute("aria-pressed", "true")
    assert_no_hand(page)
    assert lift_curtain(game) == 2
    page.reload()
    expect(game.locator(".curtain")).to_be_visible()
    assert_no_hand(page)

    assert lift_curtain(game) == 2
    make_move(game, "dobon 4H")
    assert lift_curtain(game) == 0  # The child may look for a counter.
    game.locator("[data-op=go-on]").tap()
    expect(game.locator(".outcome")).to_contain_text("Parent")


def test_neither_the_moves_nor_a_link_nor_one_tap_shows_a_hand(page, site):
    page.set_viewport_size({"width": 1366, "height": 657})
    game = play_on_from(page, site, TEN + "Child: draw", HIDDEN)
    expect(game.locator(".aside .log")).to_be_visible()
    page.set_viewport_size({"width": 657, "height": 1366})  # A tablet is turned, and nothing is left to go stale.
    expect(game.locator(".aside-body")).to_be_empty(timeout=5000)
    page.set_viewport_size({"width": 1366, "height": 657})
    lift_curtain(game)
    game.locator("[data-op=go-on]").tap()
    assert lift_curtain(game) == 0
    expect(game.locator(".log")).to_contain_text("♠J")
    link = link_of(game)

    page.goto(link)
    expect(game.locator(".rewinder")).to_be_visible()
    expect(game.locator(".reply")).to_contain_text("were shuffled")
    assert_no_hand(page)
    menu = open_menu(game)
    page.once("dialog", lambda dialog: dialog.dismiss())
    menu.locator("[data-open-hands]").tap()
    expect(menu).to_be_visible()
    assert_no_hand(page)
    page.once("dialog", lambda dialog: dialog.accept())
    menu.locator("[data-open-hands]").tap()
    expect(game.locator(".shown")).to_have_count(2)
    play_on(page)
    expect(game.locator(".curtain")).to_be_visible()
    assert_no_hand(page)


def test_a_download_has_the_real_hands_only_when_they_are_asked_for(page, site):
    game = play_on_from(page, site, TEN, HIDDEN)
    assert replay(download_of(game).read_bytes())["hands"] != replay(TEN)["hands"]
    menu = open_menu(game)
    menu.locator("#real-hands").tap()
    with page.expect_download() as download:
        menu.locator("#download").tap()
    assert replay(download.value.path().read_bytes()) == replay(TEN)
    expect(menu.locator(".sharing")).to_contain_text("Whoever opens it can look at all the hands")
    assert_accessible(page)
    close_menu(game)
    expect(open_menu(game).locator("#real-hands input")).not_to_be_checked()
