"""People who hide their hands round one phone."""

import re

from playwright.sync_api import expect

from asobikata import replay
from support.browsing import assert_accessible, by_keyboard, make_move, seed_chance, sit_down
from support.playing import (
    close_menu,
    download_of,
    hand_in,
    lift_curtain,
    link_of,
    open_menu,
    play_on,
    play_on_from,
    saved,
)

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
    lift_curtain(game, press=by_keyboard)
    expect(game.locator(".hand button").first).to_be_focused()
    assert hand_in(game) == CHILDS
    game.locator("[data-op=hint]").tap()
    expect(game.locator(".reply")).to_be_visible()
    make_move(game, "10C")
    expect(game.locator(".cue")).to_have_text("Your total is 28: too big for Dobon. Jump in on any 7, 9 or Q.")
    assert_accessible(page)
    by_keyboard(game.locator("[data-op=hide]"))
    expect(game.locator("[data-op=choose]").first).to_be_focused()
    expect(game.locator("[data-op=go-on]")).to_be_visible()
    expect(game.locator(".says")).to_be_empty()
    assert_no_hand(page)
    assert_accessible(page)

    call = game.locator("[data-op=call][data-arg='2']")
    box = call.bounding_box()
    for _ in range(4):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 2)
        page.wait_for_timeout(150)  # The pace of a child who keeps tapping.
    expect(call).to_have_attribute("aria-pressed", "true")
    assert_no_hand(page)
    lift_curtain(game, 2, "call")
    page.reload()
    expect(game.locator(".curtain")).to_be_visible()
    assert_no_hand(page)

    lift_curtain(game, 2, "call", by_keyboard)
    assert hand_in(game) == PARENTS
    expect(game.locator("[data-panel=call] .piece").first).to_be_focused()
    game.locator("[data-move='dobon 4H']").tap()
    expect(game.locator("[data-op=go-on]")).to_have_text("Nobody")
    page.reload()
    game.get_by_role("button", name="Nobody").tap()
    expect(game.locator(".outcome")).to_contain_text("Parent")


def test_a_second_tab_and_a_return_with_forward_open_on_the_curtain(page, context, site):
    page.goto(f"{site}en/dobon/play/")
    game = sit_down(page, TEN, "person person person", secret=True)
    lift_curtain(game)
    assert hand_in(game) == CHILDS
    other = context.new_page()
    other.goto(page.url)
    page.go_back()
    expect(game).to_be_hidden()
    page.go_forward()
    for tab in (page, other):
        expect(tab.locator("#game .curtain")).to_be_visible()
        assert_no_hand(tab)


class Taps:
    """Taps, and counts."""

    count = 0

    def __call__(self, button):
        self.count += 1
        button.tap()

    def since_last_asked(self):
        count, self.count = self.count, 0
        return count


def test_the_first_card_is_four_taps_from_the_lobby(page, site):
    seed_chance(page)
    page.goto(f"{site}en/dobon/play/")
    page.locator("[name=players][value='4']").tap()
    game, tap = page.locator("#game"), Taps()
    tap(page.locator("#together"))
    expect(game.locator(".lookers > *")).to_have_count(4)
    lift_curtain(game, press=tap)
    card = replay(saved(page)["record"])["legal"]["Yellow"][0]
    make_move(game, card, tap)
    expect(game.locator(f".pile [data-key='{card}']")).to_be_visible()
    assert tap.count == 4


# Chie is left with 3 and 5, and calls on Aki's 8 with the 5 on top. Dai is left with 1 and 4, and counters.
FOUR = """game: dobon
players: Aki, Ben, Chie, Dai
position: 6C
hand Aki: 10C 8H {aki}
hand Ben: 10D {ben}
hand Chie: JD 3S 5S
hand Dai: JH AS 4S
stock: {stock}
first: Aki
"""
# All that the page holds, whether it is seen, spoken or listed in the lobby.
SCREEN = """() => {
  const key = Object.keys(localStorage).find((key) => key.endsWith(`:${location.hash.split("=")[1]}`));
  const { glance, over, saved } = JSON.parse(localStorage[key]).data;
  const parts = [".status", ".board", ".says", ".aside-body"].map((part) => `#game ${part}`).concat("#announcer");
  return [...parts.map((part) => document.querySelector(part).innerHTML), glance, over, { ...saved, record: "" }];
}"""


def play_four_handed(page, **hidden):
    """Returns the taps between one hand and the next, and each screen that the whole table saw."""
    game, tap = sit_down(page, FOUR.format(**hidden), "person person person person", secret=True), Taps()
    taps, screens = {}, []

    def see(cue):
        expect(game.locator(".table:has(.curtain) .cue")).to_contain_text(cue)
        expect(game.locator(".pressed, .tapped")).to_have_count(0)
        screens.append(page.evaluate(SCREEN))

    def hide():
        tap(game.locator(".primary[data-op=hide]"))

    def ask(seat, button, cue):
        tap(game.locator(f"[data-op={button}][data-arg='{seat}']"))
        see(cue)
        lift_curtain(game, seat, button, tap)

    see("Aki looks next")
    for name, move, then in (
        ("Aki", "10C", "Ben"),
        ("Ben", "10D", "Chie"),
        ("Chie", "JD", "Dai"),
        ("Dai", "JH", "Aki"),
    ):
        lift_curtain(game, press=tap)
        taps[name] = tap.since_last_asked()
        make_move(game, move)
        hide()
        see(f"It is {then}’s turn.")
    lift_curtain(game, press=tap)
    taps["Aki again"] = tap.since_last_asked()
    make_move(game, "8H")
    hide()
    see("It is Ben’s turn. Does anyone want to jump in, or call?")
    tap.since_last_asked()

    ask(3, "call", "Dai calls “Dobon!”")
    expect(game.locator(".says")).to_contain_text("The hand makes 1 + 4 = 5, but ♥8 is 8.")
    hide()
    taps["a mistake"] = tap.since_last_asked()
    see("It is Ben’s turn.")
    ask(2, "call", "Chie calls “Dobon!”")
    tap(game.locator("[data-move='dobon 5S']"))
    taps["a call"] = tap.since_last_asked()
    see("Can anyone answer the call?")
    ask(3, "call", "Dai calls “Dobon!”")
    tap(game.locator("[data-move='dobon 4S']"))
    taps["a counter"] = tap.since_last_asked()
    see("Can anyone answer the call?")
    tap(game.get_by_role("button", name="Nobody"))
    expect(game.locator(".outcome")).to_contain_text("Dai wins, and Chie loses")
    taps["nobody"] = tap.since_last_asked()
    return taps, screens


def test_four_people_take_two_taps_a_turn_and_see_the_same_whatever_the_others_hold(page, site):
    page.goto(f"{site}en/dobon/play/")
    taps, screens = play_four_handed(page, aki="KS QS", ben="KD 9D", stock="7C")
    turns = dict.fromkeys(["Aki", "Ben", "Chie", "Dai", "Aki again"], 2)
    assert taps == {**turns, "a mistake": 3, "a call": 3, "a counter": 3, "nobody": 1}
    # Now Ben could call on each jack and jump in on the 8, and Aki could answer the counter.
    assert play_four_handed(page, aki="AD 3D", ben="8D 3C", stock="KC") == (taps, screens)


def test_neither_the_moves_nor_a_link_nor_one_tap_shows_a_hand(page, site):
    page.set_viewport_size({"width": 1366, "height": 657})
    game = play_on_from(page, site, TEN + "Child: draw", HIDDEN)
    expect(game.locator(".aside .log")).to_be_visible()
    page.set_viewport_size({"width": 657, "height": 1366})  # A tablet is turned, and nothing is left to go stale.
    expect(game.locator(".aside-body")).to_be_empty(timeout=5000)
    page.set_viewport_size({"width": 1366, "height": 657})
    lift_curtain(game, 0)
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
