"""Calling, countering and passing against computers that do not wait."""

import pytest
from playwright.sync_api import expect

from support.browsing import by_keyboard, middle_of, sit_down

# Both Ben and Chie can call on Aki's 7.
SEVEN = """game: dobon
players: Aki, Ben, Chie
position: 4C
hand Aki: 7C KS KD
hand Ben: 5H 2D
hand Chie: 3H 4D
first: Aki
Aki: 7C
"""
# Holds back the page's next request for a computer's move, as slow thinking would, until `think()`.
SLOW_COMPUTERS = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    if (!JSON.stringify(message[0]).includes("play.tick")) return post.apply(this, message);
    window.think = () => post.apply(this, message);
  };
}"""


@pytest.fixture
def race(page, site):
    page.add_init_script(SLOW_COMPUTERS)
    page.goto(f"{site}en/dobon/play/")
    game = sit_down(page, SEVEN, "normal normal person", pace="race")
    page.wait_for_function("() => 'think' in window")
    return game


def assert_told_too_late(game):
    expect(game.locator(".reply")).to_contain_text("Too late to call Dobon! Ben called", timeout=10_000)
    expect(game.page.locator("#announcer")).to_contain_text("Ben wins, and")


def test_a_call_that_is_overtaken_while_its_top_card_is_chosen_is_answered(page, race):
    race.locator(".call").tap()
    page.evaluate("think()")
    assert_told_too_late(race)


def test_a_tap_that_finds_the_call_button_gone_is_answered(page, race):
    x, y = middle_of(race.locator(".call"))
    page.evaluate(
        """([clientX, clientY]) => new MutationObserver((_, watch) => {
          watch.disconnect();
          const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
          document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
        }).observe(document.querySelector("#game .board"), { childList: true, subtree: true })""",
        [x, y],
    )
    page.evaluate("think()")
    assert_told_too_late(race)


def test_the_result_is_spoken_when_a_computer_gets_in_first(page, site):
    page.add_init_script("Object.defineProperty(document, 'hidden', { get: () => true })")
    page.goto(f"{site}en/dobon/play/")
    game = sit_down(page, SEVEN.replace("5H 2D", "9H 9D"), "normal person normal")
    game.locator("[data-move=draw]").tap()
    expect(game.locator(".outcome")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Chie wins, and", timeout=5000)
    expect(page.locator("#announcer")).to_contain_text("got in first")


def test_neither_the_finger_nor_the_focus_that_drew_is_on_pass(page, site):
    page.goto(f"{site}en/dobon/play/")
    record = SEVEN.replace("position: 4C", "after-draw: play\nposition: 9C").removesuffix("Aki: 7C\n")
    game = sit_down(page, record, "person normal normal")
    draw = game.locator("[data-move=draw]")
    box = draw.bounding_box()
    by_keyboard(draw)
    expect(game.locator("[data-move=pass]")).to_be_visible()
    expect(draw).to_be_focused(timeout=5000)
    assert draw.bounding_box() == box
    page.keyboard.press("Enter")
    expect(game.locator(".reply")).to_contain_text("You have drawn already")
    game.locator("[data-move=pass]").tap()
    page.wait_for_function("() => savedRecord().includes('Aki: pass')")
