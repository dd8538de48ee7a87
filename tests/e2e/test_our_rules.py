"""A table makes its own rules, and a friend learns and plays them on another device."""

import json
import re

import pytest
from playwright.sync_api import expect

from asobikata import worker
from asobikata.core.options import rules_of
from asobikata.games.dobon import tutor
from asobikata.games.dobon.game import GAME
from asobikata.learn.coach import finish
from asobikata.learn.puzzles import own_puzzle
from asobikata.record import read, write
from support.browsing import answer_rule, assert_accessible, choose, choose_set, chosen, make_move, seed_chance
from support.playing import ONE_TICK_AT_A_TIME, SAVED, saved
from support.released import V2, frozen, type_answer


def make_rules(page, site, name, language="en"):
    page.goto(f"{site}{language}/dobon/our-rules/")
    page.locator(".sets [data-rules]").last.tap()
    expect(chosen(page, "wild")).to_have_value("8")
    choose(page, "players", "6")
    answer_rule(page, "skip", "J")
    expect(page.locator(".gave-way")).not_to_be_empty()
    expect(chosen(page, "reverse")).to_have_value("none")
    page.locator("#name").fill(name)
    assert_accessible(page)
    page.locator(".foot button").tap()
    expect(page.locator("#showing h2")).to_have_text(name)
    return page.locator(".share-box input").input_value()


def solve(page, position):
    board, task = page.locator("#puzzle .board"), page.locator("#puzzle")
    puzzle = own_puzzle(read(position["record"]), 0, position["question"])
    kind, answers = puzzle.problem.task.kind, puzzle.problem.task.answers
    if kind == "number":
        type_answer(board, answers[0])
    elif kind == "choice":
        board.locator(f"[data-move='{answers[0]}']").tap()
    else:
        make_move(board, puzzle.answers[0] if kind == "move" else " ".join(puzzle.answers))
    expect(task).to_have_attribute("data-state", "solved")


@pytest.mark.pyodide
def test_rules_travel_to_a_friend_who_tours_them_and_plays_a_six_seat_game(page, site, new_context):
    link = make_rules(page, site, "<b>Tanaka</b> 家")
    friend = new_context().new_page()
    seed_chance(friend)
    friend.goto(link)
    expect(friend.locator("#showing h2")).to_have_text("<b>Tanaka</b> 家")
    expect(friend.locator("#rule-card")).to_contain_text("Every J skips")
    assert_accessible(friend)
    friend.locator("#keep").tap()
    expect(friend.locator("#forget")).to_be_visible()

    friend.locator("#to-tour").tap()
    options = rules_of(GAME.options, {"house": "family", "skip": "J", "reverse": "none"})
    request = {"op": "house.tour", "game": "dobon", "language": "en", "players": 6, "options": options}
    stops = finish(worker.answer(request | {"defaults": {}, "names": {}}))["stops"]
    for width, height in ((844, 390), (1366, 657), (360, 640)):
        friend.set_viewport_size({"width": width, "height": height})
        for part in ("#rule", "#puzzle .board"):
            expect(friend.locator(part)).to_be_in_viewport(ratio=0.99, timeout=10_000)
    for number, stop in enumerate(stops, 1):
        expect(friend.locator("#nth")).to_have_text(f"{number} / {len(stops)}")
        solve(friend, stop["puzzle"]["position"])
        friend.locator(".onward").tap()
    friend.add_init_script(ONE_TICK_AT_A_TIME)  # Or one could jump in, or call, between two taps.
    friend.locator("#toured .to-play").tap()

    expect(friend.locator(".sets label:has(:checked)")).to_have_text("<b>Tanaka</b> 家")
    friend.get_by_text("Names, seats and speed").tap()
    friend.locator("[name=rounds]").fill("1")
    choose(friend, "pace", "quick")
    friend.locator("[data-rival=easy]").tap()
    game = friend.locator("#game")
    expect(game.locator(".seat")).to_have_count(6)
    while not (match := wait_for_own_move(friend)).state.over:
        assert (match.state.rules.skip, match.state.rules.wild, match.state.rules.reverse) == (11, 8, 0)
        make_move(game.locator(".board"), GAME.write_move(tutor.choose(match.view(0))))
        friend.wait_for_function(f"before => ({SAVED})().record !== before", arg=write(match))
    expect(game.locator(".winner")).to_be_visible()


def wait_for_own_move(page):
    """Lets the computers move, one at a time, until the one person can."""
    while True:
        match = read(record := saved(page)["record"])
        if match.state.over or match.moves(0):
            return match
        page.evaluate("() => { window.held = false }")
        page.wait_for_function(f"before => ({SAVED})().record !== before", arg=record)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_card_is_one_sheet_and_sets_the_helper(page, site, language):
    make_rules(page, site, "Ours", language)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
    page.locator("#to-helper").tap()
    expect(chosen(page, "players")).to_have_value("6")
    expect(chosen(page, "standings")).to_have_value("wins")
    page.goto(f"{site}{language}/dobon/our-rules/")
    expect(page.locator("#saved a")).to_have_text(["Ours"])


def test_answers_outlast_a_reload_and_a_damaged_link_says_so(page, site):
    page.goto(f"{site}en/fives/our-rules/")
    answer_rule(page, "teams", "yes")
    page.reload()
    expect(page.locator("[name=players][value='4']")).to_be_checked()
    page.goto(page.url[:-5])
    expect(page.locator("#trouble")).to_contain_text("damaged")


def save(page, name=None):
    """Saves the answers, and returns the names of all the device's sets."""
    if name is not None:
        page.locator("#name").fill(name)
    page.locator(".foot button").tap()
    page.locator("main[data-showing=showing]:not([data-busy])").wait_for()
    stored = page.evaluate("() => localStorage['asobikata:/some/where/:rules:fives']")
    return [one["name"] for one in json.loads(stored)["data"]]


def test_the_button_says_when_it_replaces_a_set(page, site):
    button = page.locator(".foot button")
    page.goto(f"{site}en/fives/our-rules/")
    expect(button).to_have_text("Save these rules")
    save(page, "Ours")
    page.locator("#to-change").tap()
    answer_rule(page, "reserve", "1")
    expect(button).to_have_text("Replace “Ours”")
    page.reload()
    expect(button).to_have_text("Replace “Ours”")
    page.go_back()
    expect(page.locator("#showing bdi")).to_be_visible()
    page.go_forward()
    expect(button).to_have_text("Replace “Ours”")
    expect(page.locator(".questions [name=reserve][value='1']")).to_be_checked()
    page.locator("#name").fill("School")
    expect(button).to_have_text("Save these rules")
    assert save(page) == ["School", "Ours"]


def test_a_set_is_saved_once_however_it_is_come_back_to(page, site):
    page.goto(f"{site}en/fives/our-rules/")
    answer_rule(page, "reserve", "1")
    assert save(page) == ["Our rules"]
    page.go_back()
    answer_rule(page, "reserve", "2")
    assert save(page) == ["Our rules"]
    page.locator("#to-change").tap()
    assert save(page, "Ours") == ["Ours"]
    page.locator("#to-change").tap()
    answer_rule(page, "rules", "muggins")
    page.reload()
    assert save(page) == ["Ours"]

    page.goto(f"{site}en/fives/our-rules/#")
    for name, value in (("reserve", "2"), ("rules", "muggins")):
        answer_rule(page, name, value)
    assert save(page) == ["Ours"]
    page.locator("#to-change").tap()
    answer_rule(page, "reserve", "0")
    assert save(page, "School") == ["School", "Ours"]


def test_a_link_that_was_saved_under_a_number_is_known_again(page, site):
    [link] = [one["address"] for one in frozen("rules-links.jsonl", V2) if "/fives/" in one["address"]]
    page.goto(f"{site}en/fives/our-rules/")
    assert save(page, "Partners") == ["Partners"]
    page.goto(site + link)
    page.locator("#keep").tap()
    expect(page.locator("#showing h2")).to_have_text("Partners (2)")
    page.go_back()
    expect(page.locator("#showing h2")).to_have_text("Partners")
    assert page.locator("#keep").is_hidden()


def test_partners_stand_though_two_other_answers_must_give_way(page, site):
    page.goto(f"{site}en/fives/our-rules/")
    answer_rule(page, "hand-size", "9")
    answer_rule(page, "teams", "yes")
    expect(page.locator(".gave-way")).not_to_be_empty()
    assert page.locator("[name=players][value='4']").is_checked()
    save(page)
    assert "teams: yes" in page.locator("#for-teachers pre").text_content()


def test_a_preset_keeps_the_players_that_were_chosen(page, site):
    page.goto(f"{site}en/dobon/our-rules/")
    choose(page, "players", "6")
    page.locator(".sets [data-rules]").last.tap()
    expect(chosen(page, "wild")).to_have_value("8")
    assert page.locator("[name=players][value='6']").is_checked()


def test_play_together_seats_only_people_and_has_their_names(page, site):
    def together():
        page.locator("#together").tap()
        expect(page).to_have_url(re.compile("#game=."))
        match, seats = read(saved(page)["record"]), saved(page)["seats"]
        page.go_back()
        assert set(seats) == {"person"}
        return list(match.players), match.state.rules.wild

    page.goto(f"{site}en/dobon/play/")
    page.locator("#new-game > details > summary").tap()
    for seat, name in enumerate(["Hana", "Dad"]):
        page.locator(".seat-row .field input").nth(seat).fill(name)
    assert together() == (["Hana", "Dad"], 0)
    choose_set(page, "Family Dobon")
    assert together() == (["Hana", "Dad"], 8)
    choose(page, "players", "5")
    assert len(together()[0]) == 5
    page.locator("[data-rival=easy]").tap()
    expect(page.locator("#game .seat .name").first).to_have_text("Hana")
