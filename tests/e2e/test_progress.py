"""Progress: saved at once, kept apart for each child, and never lost."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import make_move

LESSON = "en/fives/learn/spinner-example/"
KEY = "asobikata:/some/where/:learner:1:lessons"


def solve_one(page, site):
    page.goto(f"{site}{LESSON}#step-4")
    make_move(page.locator(".step.current"), "2-0 left")
    expect(page.locator(".step.current .task-view")).to_have_attribute("data-state", "solved")


def open_course(page, site):
    page.goto(f"{site}en/fives/")
    page.locator("#family summary").tap()
    return page.locator("[data-lesson='fives/spinner-example'] .state")


def test_continue_export_reset_and_import(page, site, tmp_path):
    solve_one(page, site)
    state = open_course(page, site)
    expect(state).to_contain_text("1 of ")
    expect(page.locator(".continue")).to_have_attribute("href", f"../../{LESSON}#step-4")
    with page.expect_download() as exported:
        page.locator("#export").tap()
    exported.value.save_as(tmp_path / "progress.json")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#reset").tap()
    expect(state).to_be_empty()

    (tmp_path / "other.json").write_text('{"asobikata": 1, "shelves": [')
    page.locator("#import").set_input_files(tmp_path / "other.json")
    expect(page.locator("#notice")).to_contain_text("Nothing has changed")
    page.locator("#import").set_input_files(tmp_path / "progress.json")
    expect(state).to_contain_text("1 of ")


def test_each_child_has_their_own(page, site):
    solve_one(page, site)
    state = open_course(page, site)
    page.locator("#add-learner").tap()
    page.keyboard.type("<b>Mio</b>")
    page.keyboard.press("Tab")
    expect(state).to_be_empty()
    open_course(page, site)
    expect(page.locator("#family summary")).to_contain_text("<b>Mio</b>")
    expect(state).to_be_empty()
    page.locator("[data-learner]").first.tap()
    expect(state).to_contain_text("1 of ")


def test_progress_of_version_one_opens(page, site):
    page.goto(f"{site}en/")
    stored = {"version": 1, "data": {"fives/spinner-example": {"step": 6, "solved": [], "finished": False, "time": 1}}}
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(stored)])
    open_course(page, site)
    expect(page.locator(".continue")).to_have_attribute("href", f"../../{LESSON}#step-6")


@pytest.mark.parametrize(
    "stored", ['{"version": 1, "da', '{"version": 2, "data": {}}', '{"version": 1, "data": {"x": null}}']
)
def test_what_cannot_be_read_is_never_overwritten(page, site, stored):
    page.goto(f"{site}en/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    page.goto(site + LESSON)
    expect(page.locator("#notice")).to_contain_text("cannot be read")
    page.locator("#notice button").tap()
    solve_one(page, site)
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == stored


@pytest.mark.parametrize(
    ("sabotage", "says"),
    [
        (
            "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
            "does not let",
        ),
        ("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }", "storage is full"),
    ],
    ids=["refused", "full"],
)
def test_without_storage_the_site_says_so_and_works(page, site, sabotage, says):
    page.add_init_script(sabotage)
    page.goto(site + LESSON)
    expect(page.locator("#notice")).to_contain_text(says)
    page.locator("#notice button").tap()
    solve_one(page, site)


FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
}"""


def test_what_did_not_fit_is_stored_once_there_is_room(page, context, site):
    page.goto(f"{site}en/credits/")
    page.evaluate(FILL_STORAGE)
    page.goto(site + LESSON)
    expect(page.locator("#notice")).to_contain_text("storage is full")
    page.locator("#notice button").tap()
    solve_one(page, site)
    page.goto(f"{site}en/fives/")
    other = context.new_page()
    other.goto(f"{site}en/fives/")
    other.evaluate("() => localStorage.removeItem('filler')")
    expect(other.locator("[data-lesson='fives/spinner-example'] .state")).to_contain_text("1 of ")
    expect(page.locator("#notice")).to_contain_text("Everything is saved")


def test_the_browser_asks_before_progress_that_waits_is_closed(page, site):
    page.goto(f"{site}en/credits/")
    page.evaluate(FILL_STORAGE)
    page.goto(site + LESSON)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.locator("#notice button").tap()
    with page.expect_navigation():
        page.locator("header a[href]:visible").first.tap()
    page.locator("#notice button").tap()
    with page.expect_navigation():
        page.evaluate("address => location.assign(address)", site + LESSON)
    page.locator("#notice button").tap()
    assert asked == []
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    assert asked == ["beforeunload"]


def test_progress_that_waits_outlasts_a_reload_back_and_a_change_of_mind_about_closing(page, site):
    page.goto(f"{site}en/fives/")
    page.evaluate(FILL_STORAGE)
    page.goto(site + LESSON)
    page.locator("#notice button").tap()
    page.on("dialog", lambda dialog: dialog.dismiss() if staying else dialog.accept())
    staying = False
    solve_one(page, site)
    page.reload()
    page.locator("#notice button").tap()
    staying = True
    with page.expect_event("dialog"):
        page.close(run_before_unload=True)
    staying = False
    while "/learn/" in page.url:
        page.go_back()
    expect(page.locator("[data-lesson='fives/spinner-example'] .state")).to_contain_text("1 of ")


def test_a_reset_keeps_the_choice_of_kana(page, site):
    page.goto(f"{site}ja/?reading=kana")
    page.locator("#family summary").tap()
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#reset").tap()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-reading", "kana")
