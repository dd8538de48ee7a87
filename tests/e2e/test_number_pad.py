"""Giving a number: on our own pad, or typed."""

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, by_keyboard, middle_of, quick_taps, save_data

COUNT_IS_3 = "fives/learn/spinner-example/#step-3"


@pytest.fixture
def task(page, site):
    save_data(page)
    page.goto(f"{site}en/{COUNT_IS_3}")
    return page.locator(".step.current .task-view.current")


def key(task, name):
    return task.get_by_role("group", name="Number pad").get_by_role("button", name=name, exact=True)


def test_tapping_rubbing_out_and_checking(page, task):
    box, reply = task.get_by_role("textbox", name="Your answer"), task.locator(".reply")
    expect(box).to_have_attribute("inputmode", "none")
    key(task, "Check").tap()
    expect(reply).to_contain_text("First tap a number")
    expect(reply).to_have_attribute("data-tone", "hint")
    for name, value in (("0", "0"), ("1", "1"), ("9", "19"), ("Rub out", "1"), ("3", "13")):
        key(task, name).tap()
        expect(box).to_have_value(value)
        expect(page.locator("#announcer")).to_have_text(value)
    expect(box).not_to_be_focused()
    place = key(task, "3").bounding_box()
    key(task, "Check").tap()
    expect(reply).to_have_attribute("data-tone", "wrong")
    assert key(task, "3").bounding_box() == place
    assert_accessible(page)
    key(task, "3").tap()
    expect(box).to_have_value("3")  # The wrong answer need not be rubbed out first.
    key(task, "Check").tap()
    expect(task).to_have_attribute("data-state", "solved")


def test_a_key_tapped_twice_counts_twice_and_check_counts_once(page, task):
    for name, value in (("1", "11"), ("Rub out", "")):
        spot = middle_of(key(task, name))
        quick_taps(page, spot, spot, 0.15)
        expect(task.locator("input")).to_have_value(value)
    key(task, "3").tap()
    spot = middle_of(key(task, "Check"))
    quick_taps(page, spot, spot, 0.2, task.locator(".onward").wait_for)
    assert task.locator(".onward").bounding_box()["y"] < spot[1]  # The second tap did land on "Go on".
    expect(page.locator(".step.current")).to_have_id("step-3")


def test_typing_needs_no_click_in_the_box_and_takes_full_width_digits(page, task):
    page.keyboard.type("12")
    page.keyboard.press("Enter")
    expect(task.locator(".reply")).to_have_attribute("data-tone", "wrong")
    page.keyboard.type("7")
    expect(task.locator("input")).to_have_value("7")
    by_keyboard(key(task, "Rub out"))
    expect(page.locator("#announcer")).to_have_text("Empty")
    task.locator("input").fill("３")
    page.keyboard.press("Enter")
    expect(task).to_have_attribute("data-state", "solved")


def test_enter_after_a_click_on_a_key_checks(page, task):
    key(task, "3").click()
    page.keyboard.press("Enter")
    expect(task).to_have_attribute("data-state", "solved")


def test_a_puzzle_has_the_pad_and_the_next_puzzle_an_empty_box(page, site):
    page.goto(f"{site}en/fives/puzzles/#count")
    puzzle = page.locator("#puzzle")
    for name in ("9", "8", "Check"):
        key(puzzle, name).tap()
    expect(puzzle.locator(".reply")).to_have_attribute("data-tone", "wrong")
    expect(key(puzzle, "Check")).to_be_in_viewport(ratio=1)
    page.locator("#skip").tap()
    expect(puzzle.locator("input")).to_have_value("")
