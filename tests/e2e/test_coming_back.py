"""Practice over many days, the ladder of rivals, and the page of progress."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from asobikata.games import game_named
from asobikata.learn.puzzles import set_puzzle
from asobikata.record import read
from support.browsing import assert_accessible, make_move, middle_of, quick_taps, sit_down
from support.solving import answer_wrongly, finish_lessons, shown_id, solve, stored

# With 1-0 she would have scored 5 and won. She goes out with it a move later.
A_SLIP = """game: fives
players: You, Mimi
target: 5
position: 5-5, 5-0 left, 5-4 right
hand You: 0-1 0-3
hand Mimi: 4-1 2-2 6-6 6-4
You: 0-3 left
Mimi: 4-1 right
"""
TAUGHT = [f"fives/{slug}" for slug in ("tiles", "matching", "adding-the-ends", "scoring")]
STORED = (
    """(what) => JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith(what))] ?? "{}").data"""
)


def puzzle_called(page, name):
    theme = name.rpartition("-")[0]
    if entry := next((entry for entry in stored("fives", theme) if entry.id == name), None):
        return entry.posed()
    [own] = [own for own in page.evaluate(STORED, "slips:fives")["puzzles"] if own["id"] == name]
    return set_puzzle(read(own["record"]), 0, theme)


def todays_five(page, site, day, miss=None):
    """Returns each puzzle's id with its label. She misses the one at that place, if any, and solves the others."""
    page.clock.set_fixed_time(datetime(2027, 3, 1, 17) + timedelta(days=day - 1))
    page.goto(f"{site}en/")
    page.locator(".button.primary:visible").tap()  # There is just one.
    given, name = [], None
    for place in range(5):
        name = shown_id(page, name)
        given.append((name, "".join(page.locator("[data-reason]:visible").all_inner_texts())))
        if place == miss:
            page.locator("#solution").click()
            page.locator("#skip").click()
        else:
            solve(page, puzzle_called(page, name))
            page.locator(".onward").tap()
    expect(page.locator("#done-today .score")).to_contain_text(f"{5 if miss is None else 4} of 5")
    return given


def shown_progress(page, site):
    page.goto(f"{site}en/fives/progress/")
    expect(page.locator("#stamps")).not_to_be_empty()
    return {
        "skills": page.locator(".bed .tally").all_inner_texts(),
        "plants": page.locator(".plant[transform]:visible").evaluate_all("all => all.map((one) => one.outerHTML)"),
        "rivals": page.locator(".rivals .record").all_inner_texts(),
        "lessons": page.locator("#stamps").inner_text(),
    }


def win_with_a_slip(page, site):
    page.goto(f"{site}en/fives/play/")
    game = sit_down(page, A_SLIP, "person easy")
    make_move(game, "1-0 right")
    expect(game.locator(".winner")).to_be_visible()
    return game


def test_ten_days(page, browser, browser_context_args, site):
    page.goto(f"{site}en/")
    expect(page.locator("[data-today]:visible")).to_have_count(0)
    finish_lessons(page, *TAUGHT)
    [(missed, _), *first_day] = todays_five(page, site, 1, miss=0)
    assert "Another try" not in [label for _, label in first_day]
    page.goto(f"{site}en/")
    expect(page.locator("[data-today]:visible")).to_have_count(0)

    returns = []
    for day in (2, 3, 4, 7, 10):  # The days between are days off.
        given = todays_five(page, site, day)
        returns += [(day, name) for name, label in given if label == "Another try"]
        assert [label for _, label in given].count("From your game") == (day == 4)
        if day == 3:
            win_with_a_slip(page, site)
    days = [1, *(day for day, _ in returns)]
    assert days[1] == 2 and 3 not in days and len(days) >= 3, days
    assert all(name != missed and name.startswith(missed.rpartition("-")[0]) for _, name in returns)

    hers = shown_progress(page, site)
    assert sum(int(re.findall(r"\d+", tally)[1]) for tally in hers["skills"] if tally) == 30
    assert hers["rivals"] == ["", "Won 1 of 1", "", "", ""] and hers["lessons"].startswith("4 of") and hers["plants"]
    assert_accessible(page)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 1

    page.goto(f"{site}en/")
    page.locator(".who").tap()
    with page.expect_download() as download:
        page.locator("#export").tap()
    page.locator("#add-learner").tap()
    sibling = shown_progress(page, site)
    assert not any(sibling["skills"] + sibling["plants"] + sibling["rivals"]) and sibling["lessons"].startswith("0 of")

    with browser.new_context(**browser_context_args) as device:
        other = device.new_page()
        other.goto(f"{site}en/")
        other.locator("#import").set_input_files(download.value.path())
        expect(other.locator("#notice")).to_be_visible()
        assert shown_progress(other, site) == hers
        assert other.evaluate(STORED, "slips:fives") == page.evaluate(STORED, "1:slips:fives")


@pytest.mark.pyodide
def test_a_slip_becomes_a_puzzle_in_pyodide_and_outlasts_a_reload(page, site):
    win_with_a_slip(page, site)
    page.goto(f"{site}en/fives/puzzles/")
    page.wait_for_function(f"() => ({STORED})('slips:fives')?.puzzles.length")
    [own] = page.evaluate(STORED, "slips:fives")["puzzles"]
    assert "hand Mimi: ? ? ? ?" in own["record"]
    page.goto(f"{site}ja/fives/puzzles/#{own['id']}")
    page.reload()
    expect(page.locator("[data-reason=own]")).to_be_visible()
    expect(page.locator("#puzzle .seat [href='#face-easy']")).to_be_attached()
    puzzle = puzzle_called(page, own["id"])
    answer_wrongly(page, puzzle)
    page.locator(".retry").tap()
    solve(page, puzzle)
    assert [(name, right) for _, name, _, right in page.evaluate(STORED, "tries:fives")] == [(own["id"], 0)]


def test_a_win_counts_once_and_leads_up_the_ladder(page, site):
    game = win_with_a_slip(page, site)
    page.reload()
    spot = middle_of(game.get_by_role("link", name="Play Pon"))
    quick_taps(page, spot, spot, 0.15)
    expect(game.locator(".seat [href='#face-normal']")).to_be_attached()
    expect(page.locator("#suggestion")).to_be_hidden()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("#saved-games > ul > li")).to_have_count(2)
        expect(page.locator(".rivals .record")).to_have_text(["", "Won 1 of 1", "", "", ""])
        expect(page.locator(".rivals .suggested")).to_have_attribute("data-rival", "normal")


def test_the_page_of_progress_leads_on_and_takes_double_taps(page, site):
    def twice(control):
        spot = middle_of(control)
        quick_taps(page, spot, spot, 0.15)

    page.goto(f"{site}en/dobon/")
    twice(page.get_by_role("link", name="My progress"))
    expect(page.locator(".whose .primary:visible")).to_have_attribute("id", "next-lesson")
    finish_lessons(page, "dobon/cards")
    page.reload()
    twice(page.locator(".whose .primary:visible"))
    expect(page.locator("#puzzle")).to_have_attribute("data-theme", "hand-total")
    page.go_back()
    twice(page.locator(".bed[data-skill=calling]"))
    themes = game_named("dobon").puzzles().SKILLS["calling"].themes
    expect(page.locator("#puzzle")).to_have_attribute("data-theme", re.compile("|".join(themes)))
    page.go_back()
    twice(page.locator(".rivals [data-level=hard]"))
    expect(page.locator("#game .seat [href='#face-hard']").first).to_be_attached()
    page.go_back()
    expect(page.locator("#saved-games > ul > li")).to_have_count(1)
