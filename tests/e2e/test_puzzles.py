"""The puzzle page, as a learner uses it."""

import re

import pytest
from playwright.sync_api import expect

from asobikata.games import NAMES, game_named
from asobikata.words import LANGUAGES, Voice
from support.browsing import assert_accessible, save_data
from support.solving import SLOW, answer_wrongly, finish_lessons, give, shown_id, solve, stored


def practise(page, theme):
    if not page.locator("#themes[open]").count():
        page.locator("#choose-theme").tap()
    page.locator(f"[data-tally={theme}]").tap()


def tally(page, theme):
    return page.locator(f"[data-tally={theme}] small")


def go_to(page, entry):
    page.evaluate("id => { location.hash = id; }", entry.id)
    expect(page.locator("#puzzle")).to_have_attribute("data-id", entry.id)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", NAMES)
@pytest.mark.pyodide
def test_one_puzzle_of_each_theme_wrongly_and_then_rightly(page, site, game, language):
    page.goto(f"{site}{language}/{game}/puzzles/")
    shown_id(page)
    page.evaluate("() => { window.stayed = true; }")
    for at, theme in enumerate(game_named(game).puzzles().THEMES):
        entry = stored(game, theme)[1 + LANGUAGES.index(language)]
        puzzle = entry.posed()
        go_to(page, entry)
        expect(page.locator("#rules")).not_to_be_empty()
        board = page.locator("#puzzle .board")
        assert board.bounding_box()["y"] + board.bounding_box()["height"] <= 640, entry.id
        start = board.locator(".spoken").all_text_contents()
        answer_wrongly(page, puzzle)
        expect(page.locator(".says strong")).to_have_text(Voice(language).text("task.wrong"))
        if puzzle.problem.task.kind == "move":
            assert board.locator(".spoken").all_text_contents() != start
            page.locator(".retry").tap()
            assert board.locator(".spoken").all_text_contents() == start
        if at % 4 == LANGUAGES.index(language):
            assert_accessible(page)
        assert (solve(page, puzzle) > 1) == (theme in ("endgame", "chain", "trap", "counter"))
    page.locator("#choose-theme").tap()
    assert_accessible(page)
    page.go_back()
    expect(page.locator("#themes")).to_be_hidden()
    page.locator(".onward").tap()
    expect(page).to_have_url(re.compile(f"#{shown_id(page, entry.id)}$"))
    assert page.evaluate("() => window.stayed")


def test_a_visit_begins_with_a_position_that_shows_before_python_and_an_early_answer_waits(page, site_holding):
    puzzles = {entry.id: entry for theme in ("best-score", "count") for entry in stored("fives", theme)}
    with site_holding("/runtime-") as site:
        page.goto(f"{site}en/fives/puzzles/#count")
        left = puzzles[shown_id(page)]
        give(page, "number", left.answers[0])
        expect(page.locator("html")).to_have_attribute("data-engine", "loading")
        page.locator("#solution").tap()
        expect(page.locator(".says")).to_contain_text(f"= {left.answers[0]}")
        practise(page, "best-score")
        give(page, "move", puzzles[shown_id(page, left.id)].answers[0])
        expect(page.locator(".reply")).to_be_hidden()
    expect(page.locator("#puzzle")).to_have_attribute("data-state", "solved", timeout=SLOW)
    expect(tally(page, "best-score")).to_have_text(re.compile(r"^1 of \d+ solved$"))
    expect(tally(page, "count")).to_have_text(re.compile("^0 of .*1 missed$"))


def test_any_other_puzzle_shows_that_python_is_on_its_way(page, site_holding):
    entry = stored("fives", "best-score")[-1]
    with site_holding("/runtime-") as site:
        page.goto(f"{site}en/fives/puzzles/#{entry.id}")
        expect(page.locator(".loader progress")).to_be_in_viewport()
        practise(page, "count")
        expect(page.locator("#puzzle")).to_be_visible()
        page.locator("#skip").tap()
        expect(page.locator("#puzzle")).to_be_hidden()
        expect(page.locator(".loader progress")).to_be_in_viewport()
    expect(page.locator("#puzzle")).to_be_visible()


def test_hints_and_a_chosen_theme(page, site):
    counts = {entry.id: entry for entry in stored("fives", "count")}
    missed = stored("fives", "best-score")[1]
    page.goto(f"{site}en/fives/puzzles/#{missed.id}")
    for says in ("Do not stop", "Look at", "which scores"):
        page.locator(".hint").tap()
        expect(page.locator(".says")).to_contain_text(says, timeout=SLOW)
    expect(page.locator(".piece.marked")).to_have_attribute("data-piece", missed.answers[0].split()[0])
    solve(page, missed.posed())

    page.reload()
    practise(page, "count")
    last = shown_id(page, missed.id)
    for _ in range(3):
        expect(page.locator(".board input")).to_have_value("")
        solve(page, counts[last].posed())
        page.locator(".onward").tap()
        last = shown_id(page, last)
    expect(tally(page, "best-score")).to_have_text(re.compile("^0 of .*1 missed$"))
    page.locator("#practise").tap()
    chosen_for_her = shown_id(page, last)
    assert chosen_for_her not in counts
    page.go_back()
    assert shown_id(page, chosen_for_her) == last


def test_a_link_to_no_puzzle_says_so(page, site_holding):
    with site_holding("/easiest-puzzles-") as site:  # The notice comes first, and the puzzle once its file is here.
        page.goto(f"{site}en/dobon/puzzles/#<b>nothing")
        expect(page.locator("#notice")).to_contain_text("not here")
    expect(page).to_have_url(re.compile(f"#{shown_id(page)}$"))


def solved_and_missed(page, theme):
    return re.findall(r"\d+", tally(page, theme).text_content())[::2]


def test_only_the_first_outcome_counts_even_after_a_reload(page, site):
    seen, clean = stored("fives", "count")[:2]
    page.goto(f"{site}en/fives/puzzles/#{seen.id}")
    page.locator("#solution").tap()
    page.goto(f"{site}ja/fives/puzzles/#{seen.id}")
    solve(page, seen.posed())
    assert solved_and_missed(page, "count") == ["0", "1"]

    go_to(page, clean)
    give(page, "number", "0+5=5")
    expect(page.locator(".reply")).to_be_visible()
    solve(page, clean.posed())
    page.locator("#solution").tap()
    answer_wrongly(page, clean.posed())
    assert solved_and_missed(page, "count") == ["1", "1"]
    page.locator("#link").tap()
    expect(page.locator("#linked input")).to_have_value(page.url)


@pytest.mark.pyodide
def test_the_hints_of_a_visits_first_puzzle_need_no_python(page, site):
    save_data(page)
    page.goto(f"{site}en/dobon/puzzles/#safest-top")
    page.locator(".hint").tap()
    expect(page.locator(".says")).to_contain_text("How many cards do the others hold?")
    assert page.locator("html").get_attribute("data-engine") is None
    page.goto(f"{site}en/dobon/puzzles/#safest-top-f6992635")
    expect(page.locator("#puzzle")).to_have_attribute("data-id", "safest-top-f6992635")
    page.locator(".hint").tap()
    expect(page.locator(".says")).to_contain_text("Count the cards that you can see")


@pytest.mark.parametrize(("game", "theme"), [("fives", "heaviest"), ("dobon", "hand-total")])
def test_a_newcomer_gets_five_easy_ones_and_then_a_game(page, site, game, theme):
    easy, last = {entry.id: entry for entry in stored(game, theme)}, None
    page.goto(f"{site}en/{game}/puzzles/")
    for _ in range(5):
        last = shown_id(page, last)
        solve(page, easy[last].posed())
        page.locator(".onward").tap()
    card = page.locator("#done-today")
    expect(card).to_contain_text("You solved 5 of 5")
    expect(card.locator("[data-skill]:visible")).to_have_text("You did well at: Adding up")
    assert_accessible(page)
    page.reload()
    page.locator("#practise").tap()
    card.locator("button").tap()
    assert shown_id(page, last) in easy
    page.locator("#practise").tap()
    card.get_by_role("link", name="Play Piyo").tap()
    expect(page.locator("#game .seat [href='#face-beginner']").first).to_be_attached()


def test_practice_widens_with_the_lessons_that_are_finished(page, site):
    page.goto(f"{site}en/fives/puzzles/")
    finish_lessons(page, "fives/matching", "fives/adding-the-ends")
    page.goto(f"{site}en/fives/puzzles/")
    last, themes = None, set()
    for _ in range(5):
        last = shown_id(page, last)
        themes.add(theme := last.rpartition("-")[0])
        solve(page, next(entry for entry in stored("fives", theme) if entry.id == last).posed())
        page.locator(".onward").tap()
    assert "two-ends" in themes and len(themes) > 1 and themes <= {"count", "heaviest", "two-ends"}


def test_the_puzzle_of_the_day_is_the_same_for_everyone_and_changes(page, site):
    shown = []
    for language, day in (("en", "2027-03-01T09:00"), ("ja", "2027-03-01T20:00"), ("en", "2027-03-02T09:00")):
        page.clock.set_fixed_time(day)
        page.goto(f"{site}{language}/dobon/puzzles/#today")
        shown.append(shown_id(page))
    assert shown[0] == shown[1] != shown[2]


@pytest.mark.parametrize("game", ["fives", "dobon"])
def test_the_address_of_todays_puzzle_brings_it_into_view(page, site, game):
    page.goto(f"{site}en/{game}/puzzles/#today")
    shown_id(page)
    expect(page.locator("#puzzle .prompt")).to_be_in_viewport(ratio=1, timeout=5000)
    names = ["today", *game_named(game).puzzles().THEMES]
    assert page.evaluate("names => names.filter((name) => document.getElementById(name))", names) == []
