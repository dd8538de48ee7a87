"""A lesson's live games in the browser: free play with only what is taught, and the coached games."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, make_move, seed_chance
from support.legibility import illegible

YOUR_MOVE_OR_THE_END = ".outcome, .own.turn, [data-op=go-on]"
ADVISED = """board => board.querySelector(".advised")?.dataset.move ?? board.querySelector(".marked")?.dataset.piece"""
OUT_OF_PLACE = """dialog => {
  const parts = [...dialog.querySelectorAll(".table > :is(.coach, .hand, .middle, .actions, .tools, .flow, .outcome)")]
    .filter((part) => part.checkVisibility() && part.children.length);
  const coach = dialog.querySelector(".table > .coach > p")?.getBoundingClientRect();
  const meets = (box) => coach && box.left < coach.right - 1 && box.right > coach.left + 1
    && box.top < coach.bottom - 1 && box.bottom > coach.top + 1;
  return parts.filter((part) => {
    const box = part.getBoundingClientRect();
    return box.bottom > innerHeight + 1 || box.right > innerWidth + 1 || (!part.matches(".coach") && meets(box));
  }).map((part) => part.className);
}"""


def begin(page, address):
    seed_chance(page)
    page.goto(address)
    page.locator(".step.current [data-practise]:visible").tap()
    dialog = page.locator("#practice")
    expect(dialog.locator(".table")).to_be_visible()
    return dialog


def follow_the_coach(dialog, look=lambda: None):
    """Plays what is marked, to the end of the hand. Where nothing is, it asks for the hint."""
    board = dialog.locator(".board")
    while True:
        board.locator(YOUR_MOVE_OR_THE_END).first.wait_for()
        look()
        if board.locator(".outcome").count():
            return
        if not board.evaluate(ADVISED):
            reply = dialog.locator(".session > .reply")
            for _ in ("idea", "piece", "move"):
                said = reply.text_content()
                board.locator("[data-op=hint]").tap()
                expect(reply).not_to_have_text(said)
        hands = board.locator("[data-says=H]").text_content()
        make_move(board, board.evaluate(ADVISED))
        expect(board.locator("[data-says=H]")).not_to_have_text(hands)


@pytest.mark.pyodide
def test_free_play_in_the_first_lessons_has_no_bonus_boneyard_or_spinner(page, site):
    dialog = begin(page, f"{site}en/fives/learn/scoring/#step-4")
    shown = []
    follow_the_coach(dialog, lambda: shown.append(dialog.locator(".session").text_content()))
    assert len(shown) > 1 and not re.search("bonus|boneyard|spinner|crosswise|draw", " ".join(shown), re.IGNORECASE)
    expect(dialog.locator(".outcome")).to_contain_text("game ends here")
    dialog.locator(".flow [data-leave]").tap()
    expect(dialog).to_be_hidden()
    expect(page.locator("#step-4")).to_be_visible()


@pytest.mark.parametrize("game", ["fives", "dobon"])
def test_the_first_game_is_won_by_following_the_coach_in_kana(page, site, game):
    page.set_viewport_size({"width": 360, "height": 640})
    dialog = begin(page, f"{site}ja/{game}/learn/first-game/?reading=kana")
    assert_accessible(page)

    def look():
        expect(dialog.locator(".board .coach .advice")).to_have_count(1)
        assert illegible(page) == [] and dialog.evaluate(OUT_OF_PLACE) == []

    follow_the_coach(dialog, look)
    expect(dialog.locator(".winner .stamp")).to_be_visible()
    assert_accessible(page)
    dialog.locator("[data-op=again]").tap()
    expect(dialog.locator(".outcome")).to_have_count(0)
    page.go_back()  # It was played to its end once, and that counts.
    expect(page).to_have_url(re.compile("#end$"))


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1366, 657)])
@pytest.mark.parametrize("lesson", ["fives/learn/doubles-game", "dobon/learn/full-game"])
def test_the_coach_covers_nothing(page, site, lesson, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    dialog = begin(page, f"{site}ja/{lesson}/")
    expect(dialog.locator(".board .coach")).to_be_in_viewport(ratio=1)
    assert dialog.evaluate(OUT_OF_PLACE) == []


def test_a_game_that_is_left_early_is_not_counted(page, site):
    dialog = begin(page, f"{site}en/fives/learn/first-game/")
    page.evaluate("addEventListener('played-out', () => { window.playedOut = true; })")
    dialog.locator(".back").tap()
    page.wait_for_function("() => !history.state?.layers")
    expect(page.locator("#step-1")).to_be_visible()
    assert page.evaluate("window.playedOut") is None


@pytest.mark.pyodide
def test_without_python_the_game_can_be_passed_by(page, site_folder, serve_folder):
    site = serve_folder(site_folder, intercept=lambda request: ".wasm" in request.path and not request.send_error(503))
    page.goto(f"{site}en/fives/learn/first-game/")
    page.locator("[data-practise]").tap()
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.locator("#practice .pass-by")).to_be_visible()
    page.locator("#practice .top button").tap()
    page.wait_for_function("() => !history.state?.layers")
    page.locator("#next").tap()
    expect(page.locator("#finish")).to_be_visible()


def test_a_win_is_saved_while_its_table_is_still_on_show(page, site):
    follow_the_coach(begin(page, f"{site}en/fives/learn/first-game/"))
    page.goto(f"{site}en/fives/")
    page.goto(f"{site}en/fives/learn/first-game/#end")
    expect(page.locator("#end")).to_have_attribute("data-outcome", "finished", timeout=5000)
