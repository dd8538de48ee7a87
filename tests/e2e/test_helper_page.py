"""Keeping score at a real table, on a phone."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from support.browsing import (
    answer_rule,
    assert_accessible,
    by_keyboard,
    choose,
    choose_set,
    chosen,
    middle_of,
    quick_taps,
)
from support.released import V2, frozen

ROWS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent).join(' '))"
STORED = "() => Object.entries(localStorage).filter(([key]) => key.includes(':table:'))"


def settled(page):
    page.locator("main:not([data-busy], [data-showing=opening])").wait_for()


def tap(page, *presses):
    for press in presses:
        page.locator(f"[data-tap='{press}']").tap()
        settled(page)


def start(page, *names, **typed):
    choose(page, "players", len(names))
    if "target" in typed:
        page.locator(".rules-chooser summary").tap()
    for field, text in {**{f"name-{seat}": name for seat, name in enumerate(names)}, **typed}.items():
        page.locator(f"[name={field}]").fill(text)
    page.locator("[form=set-up]").tap()
    settled(page)


def scores(page):
    return [int(re.match(r"-?\d+", text)[0]) for text in page.locator(".player b").all_text_contents()]


def ranking(page):
    return page.locator("tbody tr").evaluate_all(ROWS)


def assert_fits(page):
    """Every button is on the screen, clear of the others, and big enough."""
    boxes, height = (
        [button.bounding_box() for button in page.locator("main button:visible").all()],
        page.viewport_size["height"],
    )
    assert all(box["width"] >= 44 and box["height"] >= 44 and box["y"] + box["height"] <= height for box in boxes)
    last = page.locator(".player").last.bounding_box()
    assert last["y"] + last["height"] <= page.locator(".dock").bounding_box()["y"]


@pytest.mark.parametrize(("language", "missing", "won"), [("en", "Type the pips", "wins"), ("ja", "れてね", "勝")])
@pytest.mark.pyodide
def test_a_whole_game_of_fives(page, site, language, missing, won):
    page.goto(f"{site}{language}/fives/table/")
    assert_accessible(page)
    start(page, "Aki", "<b>Ben</b>", "ちえ", "Dai", target="６０")
    keys = page.locator(".keys").bounding_box()
    tap(page, "double 5", "score 0", "half 0", "score 1", "half 3", "choose right", "choose left", "half 2", "score 3")
    assert scores(page) == [10, 10, 0, 5]
    assert page.locator(".player bdi").nth(1).text_content() == "<b>Ben</b>"
    tap(page, "choose up", "half 6", "choose left", "double 2")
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

    page.keyboard.press("Enter")  # Focus has gone to "Next round".
    settled(page)
    tap(page, "double 6", "half 3", "score 2", "undo", "score 0")
    tap(page, "choose right", "double 1", "choose up", "double 4", "choose left", "half 5")
    tap(page, "score 0")
    page.reload()
    settled(page)
    assert scores(page) == [45, 10, 0, 5]
    tap(page, "choose down", "half 0", "score 0")
    assert scores(page) == [60, 10, 0, 5]
    assert won in page.locator("#ending").text_content()
    assert won in page.locator("#announcer").text_content()


@pytest.mark.parametrize(("language", "lapped"), [("en", "from 12 cards back to 4"), ("ja", "1周して")])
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


@pytest.mark.pyodide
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
    page.get_by_text("Round 2 of 5").wait_for()
    tap(page, "player 0", "player 1")
    other.get_by_text("Round 3 of 5").wait_for()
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
    page.reload()
    settled(page)
    assert scores(page) == [4, 6]
    assert dict(page.evaluate(STORED))[key] == text[:-9]


@pytest.mark.parametrize("size", [(375, 553), (844, 390)])
def test_four_players_buttons_are_clear_of_the_bar(page, site, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"{site}ja/fives/table/")
    start(page, *"ABCD")
    assert_fits(page)


def test_the_example_for_six_players_is_accepted(page, site):
    page.goto(f"{site}en/dobon/table/")
    choose(page, "players", 6)
    page.get_by_text("Carry on a game").tap()
    start(page, *"ABCDEF", **{"deal-sizes": page.locator("[name=deal-sizes]").get_attribute("placeholder")})
    assert scores(page) == [4] * 6


def test_a_double_tap_does_what_one_does(page, site):
    def twice(press):
        spot = middle_of(page.locator(f"[data-tap='{press}']"))
        quick_taps(page, spot, spot, 0.15, lambda: settled(page))
        settled(page)

    page.goto(f"{site}en/fives/table/")
    start(page, "Aki", "Ben")
    twice("half 4")
    assert page.locator(".sum b").text_content() == "4"
    twice("choose settle")
    expect(page.locator("#pips")).to_be_visible()
    page.goto(f"{site}en/dobon/table/")
    start(page, "Aki", "Ben")
    twice("player 0")
    twice("player 1")
    assert scores(page) == [4, 6]
    expect(page.locator(".player[aria-pressed=true]")).to_have_count(0)


def test_undo_past_the_start_says_so_and_the_history_corrects_a_hand(page, site):
    page.goto(f"{site}en/dobon/table/")
    start(page, "Aki", "Ben")
    tap(page, "player 0", "player 1")
    page.locator(".dock [data-new]").tap()
    choose_set(page, "Family Dobon")
    start(page, "X", "Y", "Z")
    tap(page, "player 0", "player 1", "undo", "undo")
    expect(page.locator(".reply")).to_contain_text("the game before")
    tap(page, "redo", "redo")
    assert scores(page) == [1, -1, 0]
    tap(page, "history")
    assert_accessible(page)
    tap(page, "amend 0")
    assert_accessible(page)
    page.locator("[name=winner][value='2']").tap()
    page.locator(".entry .primary").tap()
    settled(page)
    tap(page, "history")
    assert scores(page) == [0, -1, 1]


def test_the_sheet_is_the_same_for_every_learner(page, site):
    page.goto(f"{site}en/dobon/table/")
    start(page, "Aki", "Ben")
    tap(page, "player 0", "player 1")
    page.goto(f"{site}en/")
    page.locator("#family summary").tap()
    page.locator("#add-learner").tap()
    page.goto(f"{site}en/dobon/table/")
    settled(page)
    assert scores(page) == [4, 6]


def test_the_screen_stays_awake_only_while_asked_to(page, site):
    page.add_init_script(
        """window.locks = 0;
        const request = async () => (locks++, { release: async () => locks-- });
        Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
    )
    page.goto(f"{site}en/fives/table/")
    page.locator("#awake").tap()
    page.wait_for_function("() => locks === 1")
    page.reload()
    page.wait_for_function("() => locks === 1")
    page.locator("#awake").tap()
    page.wait_for_function("() => locks === 0")


def typed(page):
    return [box.input_value() for box in page.locator("#sheet input:not([type=radio])").all()]


def send(page, **boxes):
    for name, text in boxes.items():
        page.locator(f"#sheet [name={name.replace('_', '-')}]").fill(text)
    page.locator("#sheet form .primary").tap()
    settled(page)


def test_the_form_for_pips_outlasts_a_reload_and_shows_each_undone_hand_its_own(page, site):
    page.goto(f"{site}en/fives/table/")
    start(page, "Aki", "Ben", "Chie")
    tap(page, "choose settle")
    page.locator("[name=out][value='0']").tap()
    send(page, pips_1="12")
    expect(page.locator(".reply")).to_contain_text("Chie has left")
    page.reload()
    settled(page)
    assert typed(page) == ["", "12", ""]
    send(page, pips_2="8")
    tap(page, "choose lead", "choose settle")
    assert typed(page) == ["", "", ""]
    page.locator("[name=out][value='1']").tap()
    send(page, pips_0="20", pips_2="5")
    assert scores(page) == [4, 5, 0]
    tap(page, "undo")
    page.locator("[name=pips-2]").fill("6")
    tap(page, "undo")
    assert typed(page) == ["", "12", "8"]
    expect(page.locator("[name=out][value='0']")).to_be_checked()


def test_what_each_hand_has_left_outlasts_a_reload_even_in_a_correction(page, site):
    page.goto(f"{site}en/dobon/table/")
    answer_rule(page, "standings", "pips")
    start(page, "Aki", "Ben", "Chie")
    tap(page, "player 0", "player 1")
    page.locator("[name=left-1]").fill("12")
    page.goto(f"{site}ja/dobon/table/")
    settled(page)
    send(page, left_2="9")
    assert scores(page) == [21, 0, 0]
    tap(page, "history", "amend 0")
    page.locator("[name=winner][value='2']").tap()
    page.locator("[name=left-2]").fill("")
    page.reload()
    settled(page)
    send(page, left_0="3")
    tap(page, "amend 0")
    page.locator("[name=left-0]").fill("77")
    tap(page, "cancel", "amend 0")
    assert typed(page) == ["3", "12", ""]
    tap(page, "cancel", "cancel")
    assert scores(page) == [0, 0, 15]


def test_a_links_rules_outlast_a_reload_until_the_game_has_begun(page, site):
    [link] = [one for one in frozen("rules-links.jsonl", V2) if one["form"].get("standings") == "pips"]
    page.goto(site + link["address"].replace("our-rules", "table"))
    page.reload()
    expect(chosen(page, "standings")).to_have_value("pips")
    page.locator("[form=set-up]").tap()
    settled(page)
    page.reload()
    settled(page)
    expect(page.locator("#sheet .player:visible")).to_have_count(6)


def test_a_preset_keeps_the_players_unless_it_needs_more(page, site):
    players = chosen(page, "players")
    page.goto(f"{site}en/dobon/table/")
    choose(page, "players", 6)
    for preset in ("Family Dobon", "As in the lessons"):
        choose_set(page, preset)
        assert players.input_value() == "6"
    page.goto(f"{site}en/fives/table/")
    choose(page, "players", 3)
    for preset, count in (("Muggins", "3"), ("Partners", "4")):
        choose_set(page, preset)
        assert players.input_value() == count


def test_hundreds_of_games_are_all_kept_and_one_is_deleted_on_request(page, site):
    sheets = [{"names": [f"A{n}", "B"], "options": {}, "began": n, "entries": [["hand", 0, 1, n]]} for n in range(300)]
    data = {"sheet": sheets[-1], "earlier": sheets[-2], "older": sheets[:-2], "draft": "", "taps": []}
    page.goto(f"{site}en/credits/")
    key = "asobikata:/some/where/:table:dobon"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps({"version": 1, "data": data})])
    page.goto(f"{site}en/dobon/table/")
    settled(page)
    page.locator(".dock [data-new]").tap()
    start(page, "X", "Y")
    tap(page, "player 0", "player 1", "history")
    games = page.locator("[data-tap^=open]")
    expect(games).to_have_count(300)
    tap(page, "delete 7 7")
    expect(page.locator("#sheet h2")).to_contain_text("A7, B")
    assert_accessible(page)
    tap(page, "confirm-delete")
    expect(games).to_have_count(299)
    tap(page, "open 0")
    assert page.locator(".player bdi").all_text_contents() == ["A0", "B"]
