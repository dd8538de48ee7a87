"""The way through: the home page's first move, and the path that keeps a learner's place."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, make_move, save_data

EXAMPLE = "fives/learn/spinner-example/"


@pytest.fixture(autouse=True)
def _without_python(page):
    save_data(page)


@pytest.mark.parametrize("home", ["en/", "ja/?reading=kana", "ja/?reading=ruby", "ja/?reading=kanji"])
@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1366, 657)])
def test_both_games_and_their_ways_in_are_on_the_first_screen(page, site, home, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(site + home)
    expect(page.locator(".game-card")).to_have_count(2)
    for control in page.locator(".game-card :is(button, a):visible").all():
        expect(control).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("at", "wrong", "right", "cheer"), [(0, "1-0", "6-3", "4 + 6 = 10"), (1, "4S", "7C", "4 + 5 = 9")]
)
def test_the_picture_on_the_home_page_is_a_move_to_play(page, site, at, wrong, right, cheer):
    page.goto(f"{site}en/")
    card = page.locator(".game-card").nth(at)
    card.locator(f"[data-piece='{wrong}']").tap()
    expect(card.locator(".first-move")).to_have_attribute("data-state", "wrong")
    card.locator(f"[data-piece='{right}']").tap()
    expect(card.locator(".speech")).to_contain_text(cheer)
    expect(card.locator(".stamp")).to_be_visible()
    expect(card.locator(".continue")).to_be_focused()
    assert_accessible(page)


def test_a_glance_at_a_later_lesson_does_not_move_the_place(page, site):
    page.goto(f"{site}en/{EXAMPLE}#step-4")
    make_move(page.locator(".step.current"), "2-0 left")
    page.locator(".step.current .onward").tap()
    expect(page.locator("#step-number")).to_have_text("5")
    page.goto(f"{site}en/fives/learn/tactics/")
    while page.locator("#step-1.current").count():
        page.keyboard.press("ArrowRight")
    expect(page.locator("#step-number")).to_have_text("2")
    place = re.compile(f"{EXAMPLE}#step-5$")
    for address in ("en/", "en/fives/"):
        page.goto(site + address)
        expect(page.locator(".continue").first).to_have_attribute("href", place)
    expect(page.locator("[aria-current=step]")).to_have_attribute("href", place)
    expect(page.locator("[data-lesson='fives/tactics'] a")).to_have_attribute("href", re.compile("#step-2$"))


@pytest.mark.parametrize(("game", "chapters"), [("fives", 5), ("dobon", 6)])
def test_the_path_has_chapters_that_each_end_with_a_game_and_a_picture_at_each_stop(page, site, game, chapters):
    page.goto(f"{site}en/{game}/")
    expect(page.locator(".chapter h3")).to_have_count(chapters)
    expect(page.locator(".chapter li.match:last-child")).to_have_count(chapters)
    pictures = page.locator(".chapter .disc > svg:first-child").evaluate_all("all => all.map((one) => one.innerHTML)")
    assert len(set(pictures)) == page.locator(".chapter li").count()
