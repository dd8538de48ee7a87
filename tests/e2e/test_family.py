"""Children who share a device: whose work is whose, and the file that carries them all."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, make_move, save_data

STORE = "asobikata:/some/where/:"
LESSON = "fives/spinner-example"
NOTE_RESTORES = "addEventListener('pageshow', ({ persisted }) => { window.restored = persisted; })"


def add_learner(page, name, *, first=False):
    if not page.locator("#family").evaluate("panel => panel.open"):
        page.locator("#family summary").tap()
    if not first:
        page.locator("#add-learner").tap()
    page.locator("#family [name=name]").fill(name)
    page.keyboard.press("Tab")


def solve_one(page):
    page.goto(f"{page.url.split('/en/')[0]}/en/fives/learn/spinner-example/#step-4")
    make_move(page.locator(".step.current"), "2-0 left")
    expect(page.locator(".step.current .task-view")).to_have_attribute("data-state", "solved")


def solved_by(page):
    """How many of the lesson's tasks each learner has solved, in the order of the list."""
    stored = {
        key.removeprefix(STORE): json.loads(text)["data"]
        for key, text in page.evaluate("({ ...localStorage })").items()
    }
    return [
        (one["name"], len(stored.get(f"learner:{one['id']}:lessons", {}).get(LESSON, {}).get("solved", [])))
        for one in stored["learners"]["list"]
    ]


@pytest.fixture
def caching_page(browser_type, browser_type_launch_args, browser_context_args):
    """Playwright turns the back/forward cache off unless it is told not to, and so does the headless shell."""
    options = {**browser_type_launch_args, "args": [*browser_type_launch_args["args"], "--enable-bfcache"]}
    with browser_type.launch(**options, ignore_default_args=["--disable-back-forward-cache"]) as browser:
        page = browser.new_context(**browser_context_args).new_page()
        page.add_init_script(NOTE_RESTORES)
        save_data(page)
        yield page


def test_after_back_the_page_names_the_learner_whose_work_it_is(caching_page, site):
    page = caching_page
    page.goto(f"{site}en/")
    add_learner(page, "Hana", first=True)
    page.get_by_role("link", name="All lessons").first.tap()
    add_learner(page, "Taro")
    page.go_back(wait_until="commit")
    # Playwright's locators lose track of a page that comes out of that cache, so the browser is asked directly.
    browser = page.context.new_cdp_session(page)
    named = """new Promise((done) => requestAnimationFrame(() =>
      done([window.restored, document.querySelector('.who bdi').textContent])))"""
    found = browser.send("Runtime.evaluate", {"expression": named, "awaitPromise": True, "returnByValue": True})
    assert found["result"]["value"] == [True, "Taro"]
    solve_one(page)
    expect(page.locator("#learner")).to_have_text("Taro")
    assert solved_by(page) == [("Hana", 0), ("Taro", 1)]


def test_each_tab_keeps_its_own_learner(page, context, site):
    save_data(context)
    page.goto(f"{site}en/")
    add_learner(page, "Hana", first=True)
    other = context.new_page()
    other.goto(f"{site}en/fives/")
    add_learner(other, "Taro")
    expect(page.locator("[data-learner]")).to_have_count(2)
    expect(page.locator(".who bdi").first).to_have_text("Hana")
    solve_one(page)
    expect(page.locator("#learner")).to_have_text("Hana")
    expect(other.locator(".who bdi")).to_have_text("Taro")
    assert solved_by(page) == [("Hana", 1), ("Taro", 0)]


@pytest.fixture
def family_file(page, site, tmp_path):
    """Hana has solved a task and Taro has not. The browser is then emptied, as if it were another device."""
    save_data(page)
    page.goto(f"{site}en/")
    add_learner(page, "Hana", first=True)
    solve_one(page)
    page.goto(f"{site}en/")
    add_learner(page, "Taro")
    with page.expect_download() as exported:
        page.locator("#export").tap()
    expect(page.locator("#notice")).to_contain_text("Hana, Taro")
    exported.value.save_as(tmp_path / "family.json")
    page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
    page.reload()
    return tmp_path / "family.json"


def test_an_export_holds_everyone_and_a_second_import_adds_nobody(page, family_file):
    for says in ("Imported Hana as a new learner", "Imported into Hana"):
        page.locator("#import").set_input_files(family_file)
        expect(page.locator("#notice")).to_contain_text(says)
        assert solved_by(page) == [("Hana", 1), ("Taro", 0)]


@pytest.mark.parametrize(
    ("answer", "learners"),
    [
        ("same", [("Hana", 1), ("Taro", 0)]),
        ("another", [("Hana", 0), ("Hana (2)", 1), ("Taro", 0)]),
        ("", [("Hana", 0)]),
    ],
)
def test_a_person_decides_whether_two_hanas_are_one(page, family_file, answer, learners):
    add_learner(page, "Hana", first=True)
    page.locator("#import").set_input_files(family_file)
    expect(page.locator("#same-child")).to_contain_text("Are they the same child?")
    assert_accessible(page)
    page.locator(f"#same-child [value='{answer}']").tap()
    expect(page.locator("#notice")).to_contain_text("Taro" if answer else "Nothing has changed")
    assert solved_by(page) == learners


def test_one_learners_file_holds_no_score_sheet(page, site):
    page.goto(f"{site}en/")
    pad = {"sheet": {"names": ["Grandma", "Uncle"]}, "earlier": None, "draft": "", "taps": []}
    page.evaluate(f"text => localStorage['{STORE}table:fives'] = text", json.dumps({"version": 1, "data": pad}))
    add_learner(page, "Hana")
    for button, holds_it in (("#export-one", False), ("#export", True)):
        with page.expect_download() as exported:
            page.locator(button).tap()
        assert ("Grandma" in exported.value.path().read_text("utf-8")) == holds_it
        page.locator("#notice button").tap()
