"""Keeping score at a real table, on a phone."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from browsing import assert_accessible, by_keyboard

ROWS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent).join(' '))"
STORED = "() => Object.entries(localStorage).filter(([key]) => key.includes(':table:'))"


def settled(page):
    page.locator("main:not([data-busy], [data-showing=opening])").wait_for()


def tap(page, *presses):
    for press in presses:
        page.locator(f"[data-tap='{press}']").tap()
        settled(page)


def start(page, *names, **typed):
    page.locator("#players").select_option(str(len(names)))
    for field, text in {**{f"name-{seat}": name for seat, name in enumerate(names)}, **typed}.items():
        page.locator(f"[name={field}]").fill(text)
    page.locator("[form=set-up]").tap()
    settled(page)


def scores(page):
    return [int(re.match(r"\d+", text)[0]) for text in page.locator(".player b").all_text_contents()]


def ranking(page):
    return page.locator("tbody tr").evaluate_all(ROWS)


def assert_fits(page):
    """Every button is on the screen, clear of the others, and big enough."""
    boxes = [button.bounding_box() for button in page.locator("main button:visible").all()]
    assert all(box["width"] >= 44 and box["height"] >= 44 and box["y"] + box["height"] <= 640 for box in boxes)
    last = page.locator(".player").last.bounding_box()
    assert last["y"] + last["height"] <= page.locator(".dock").bounding_box()["y"]


@pytest.mark.parametrize(("language", "missing", "won"), [("en", "Type the pips", "wins"), ("ja", "れてね", "勝")])
def test_a_whole_game_of_fives(page, site, language, missing, won):
    page.goto(f"{site}{language}/fives/table/")
    assert_accessible(page)
    start(page, "Aki", "<b>Ben</b>", "ちえ", "Dai", target="６０")
    keys = page.locator(".keys").bounding_box()
    tap(page, "double 5", "score 0", "half 0", "score 1", "half 3", "choose left", "half 2", "score 3")
    assert scores(page) == [10, 10, 0, 5]
    assert page.locator(".player bdi").nth(1).text_content() == "<b>Ben</b>"
    tap(page, "half 6", "choose left", "double 2")
    assert page.locator(".sum b").text_content() == "2 + 2 + 3 + 6 = 13"
    assert page.locator(".keys").bounding_box() == keys
    assert_fits(page)
    assert_accessible(page)

    tap(page, "choose settle")
    page.locator("[value=blocked]").tap()
    for seat, pips in enumerate(["３", "５", "11"]):
        page.locator(f"[name=pips-{seat}]").fill(pips)
    page.locator("#pips .primary").tap()
    settled(page)
    expect(page.locator(".reply")).to_contain_text(missing)
    assert_accessible(page)
    page.locator("[name=pips-3]").fill("１３")
    page.keyboard.press("Enter")
    settled(page)
    assert "5 + 11 + 13 − 3 = 26" in page.locator(".outcome").text_content()
    assert scores(page) == [15, 10, 0, 5]
    assert [peg.get_attribute("data-hole") for peg in page.locator(".cribbage .peg").all()] == ["15", "10", "0", "5"]
    assert_accessible(page)

    page.keyboard.press("Enter")  # Focus has gone to "Next hand".
    settled(page)
    tap(page, "double 6", "half 3", "score 2", "undo", "score 0", "double 1", "double 4", "choose left", "half 5")
    tap(page, "score 0")
    page.reload()
    settled(page)
    assert scores(page) == [45, 10, 0, 5]
    tap(page, "half 0", "score 0")
    assert scores(page) == [60, 10, 0, 5]
    assert won in page.locator("#ending").text_content()
    assert won in page.locator("#announcer").text_content()


@pytest.mark.parametrize(("language", "lapped"), [("en", "from 12 cards back to 4"), ("ja", "1ふえます")])
def test_a_whole_match_of_dobon(page, site, language, lapped):
    page.goto(f"{site}{language}/dobon/table/")
    assert_accessible(page)
    start(page, *"ABCDEFGH", rounds="６")
    for winner, size in enumerate([6, 8, 10, 12, 4]):
        tap(page, f"player {winner}", "player 7")
        assert scores(page) == [4] * 7 + [size]
    assert lapped in page.locator("#announcer").text_content()
    tap(page, "player 1", "player 2", "undo")
    by_keyboard(page.locator("[data-tap='player 1']"))
    settled(page)
    assert_fits(page)
    assert_accessible(page)
    by_keyboard(page.locator("[data-tap='player 0']"))
    settled(page)
    assert ranking(page) == [*(f"{name} 0 4 1" for name in "BCDEFG"), "A 0 6 7", "H 1 4 8"]
    expect(page.locator(".champions")).to_be_visible()
    assert_accessible(page)

    page.keyboard.press("Enter")  # "Play again" offers the same players.
    expect(page.locator("[name=name-7]")).to_have_value("H")
    start(page, "X", "Y")
    tap(page, "undo")
    assert len(ranking(page)) == 8


def test_the_clock_survives_a_reload_and_calls_the_last_hand(page, site):
    page.clock.set_fixed_time(1_800_000_000)
    page.goto(f"{site}en/dobon/table/")
    start(page, "Aki", "Ben", minutes="１０")
    page.clock.set_fixed_time(1_800_000_090)
    expect(page.get_by_role("timer")).to_have_text("8:30")
    page.reload()
    settled(page)
    expect(page.get_by_role("timer")).to_have_text("8:30")
    page.clock.set_fixed_time(1_800_000_600)
    page.get_by_text("Time is up").first.wait_for()
    tap(page, "player 1", "player 0")
    expect(page.locator(".champions")).to_contain_text("First place: Ben")


def test_taps_made_while_python_loads_outlast_a_reload(page, site_folder, serve_folder):
    gate = threading.Event()
    gate.set()

    def hold(request):
        if request.path.endswith(".wasm"):
            gate.wait(60)

    page.route("**/never", lambda route: route.abort())  # Any route turns the browser's cache off.
    page.goto(f"{serve_folder(site_folder, intercept=hold)}en/fives/table/")
    start(page, "Aki", "Ben")
    tap(page, "double 5", "score 0")
    keys = page.locator(".keys").bounding_box()
    gate.clear()
    try:
        page.reload()
        assert scores(page) == [10, 0]
        assert page.locator(".keys").bounding_box() == keys
        for press in ("half 0", "score 1"):
            page.locator(f"[data-tap='{press}']").tap()
        expect(page.locator("html")).to_have_attribute("data-engine", "loading")
        page.reload()
    finally:
        gate.set()
    settled(page)
    assert scores(page) == [10, 10]


def test_two_tabs_keep_one_score(page, context, site):
    page.goto(f"{site}en/dobon/table/")
    start(page, "Aki", "Ben")
    other = context.new_page()
    other.goto(f"{site}en/dobon/table/")
    settled(other)
    tap(other, "player 0", "player 1")
    page.get_by_text("Hand 2 of 5").wait_for()
    tap(page, "player 0", "player 1")
    other.get_by_text("Hand 3 of 5").wait_for()
    assert ranking(page) == ranking(other) == ["Aki 0 4 1", "Ben 0 8 2"]


def test_damaged_storage_is_left_as_it_is(page, site):
    page.goto(f"{site}en/dobon/table/")
    start(page, "Aki", "Ben")
    [(key, text)] = page.evaluate(STORED)
    assert json.loads(text)["data"]["sheet"]["names"] == ["Aki", "Ben"]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text[:-9]])
    page.reload()
    expect(page.locator("#notice")).to_contain_text("cannot be read")
    page.locator("#notice button").tap()
    start(page, "Chie", "Dai")
    tap(page, "player 0", "player 1")
    assert scores(page) == [4, 6]
    assert page.evaluate(STORED) == [[key, text[:-9]]]
