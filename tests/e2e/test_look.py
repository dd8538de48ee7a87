"""One look: the typeface, the faces, the three ways in, and the one chooser of rules."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import answer_rule, choose, choose_set, chosen, middle_of, quick_taps, save_data
from support.playing import saved

WATCH_SHIFTS = """() => {
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => { window.shift += value; }))
    .observe({ type: "layout-shift" });
}"""
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
FONTS = """() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/font-"))
  .map(({ decodedBodySize }) => decodedBodySize)"""
# How much wider than its own letters the widest word with a reading is. Three kana can hang over one kanji.
SPREAD = """() => Math.max(...[...document.querySelectorAll("main ruby")].filter((one) => one.checkVisibility())
  .filter((one) => one.lastChild.textContent.length <= 3 * one.firstChild.length)
  .map((one) => one.offsetWidth - one.firstChild.length * parseFloat(getComputedStyle(one).fontSize)))"""


@pytest.mark.parametrize(("language", "most"), [("en", 40_000), ("ja", 120_000)])
def test_the_typeface_is_ours_and_is_light(page, site, site_folder, language, most):
    save_data(page)
    page.goto(f"{site}{language}/dobon/rules/")
    page.evaluate("() => document.fonts.ready")
    assert len(page.evaluate(FONTS)) >= 3
    assert sum(path.stat().st_size for path in site_folder.glob(f"font-{language}-*/*")) <= most
    browser = page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        browser.send(f"{domain}.enable")
    root = browser.send("DOM.getDocument")["root"]["nodeId"]
    words = browser.send("DOM.querySelector", {"nodeId": root, "selector": ".sections p"})
    assert {font["isCustomFont"] for font in browser.send("CSS.getPlatformFontsForNode", words)["fonts"]} == {True}


@pytest.mark.parametrize("path", ["en/", "ja/", "en/fives/learn/spinner-example/", "ja/dobon/learn/cards/"])
def test_text_shows_before_the_typeface_and_does_not_jump(page, site_holding, path):
    save_data(page)
    with site_holding(".woff2") as site:
        page.goto(site + path, wait_until="domcontentloaded")
        expect(page.locator(".speech:visible").first).not_to_be_empty()
        page.evaluate(PAINTED)
        page.evaluate(WATCH_SHIFTS)
    page.evaluate("() => document.fonts.ready")
    page.evaluate(PAINTED)
    assert page.evaluate("() => shift") < 0.04  # One line that wraps differently is about 0.03.


def test_a_reading_does_not_push_its_word_apart(page, site):
    page.goto(f"{site}ja/dobon/rules/")
    assert page.locator("ruby", has_text=re.compile("^新あたら$|^上うえ$|^同おな$")).count()
    assert page.evaluate(SPREAD) <= 2


@pytest.mark.parametrize("game", ["fives", "dobon"])
def test_one_tap_leads_from_the_home_page_to_a_lesson_a_game_or_the_guide(page, site, game):
    for way, then in (("Learn", ".step.current"), ("Play", "#game .table"), ("Use real pieces", "#show-us")):
        page.goto(f"{site}en/")
        page.locator(f"[data-game={game}]").get_by_role("link", name=way, exact=True).tap()
        expect(page.locator(then)).to_be_visible()
    page.go_back()
    page.locator(f"[data-game={game}]").get_by_role("link", name="Play", exact=True).tap()
    expect(page.locator("#saved-games li")).to_have_count(1)  # She has a game to go on with, so none is dealt.


def test_a_learners_face_goes_with_her(page, site):
    def head():
        return page.locator("#face-learner use")

    page.goto(f"{site}en/")
    page.locator(".who").tap()
    spot = middle_of(page.locator("[name=face][value=child4]"))
    quick_taps(page, spot, spot, 0.15)
    page.reload()
    expect(head()).to_have_attribute("href", "#face-child4")
    page.goto(f"{site}en/fives/play/#start")
    expect(page.locator("#game .own .face use").first).to_have_attribute("href", "#face-learner")
    expect(head()).to_have_attribute("href", "#face-child4")
    page.goto(f"{site}en/")
    page.locator(".who").tap()
    page.locator("#add-learner").tap()
    expect(head()).not_to_have_attribute("href", "#face-child4")
    page.locator("[data-learner]").first.tap()
    expect(head()).to_have_attribute("href", "#face-child4")


@pytest.mark.parametrize("place", ["play", "table", "our-rules"])
def test_the_chooser_is_the_same_everywhere_and_outlasts_a_reload_and_back(page, site, place):
    page.goto(f"{site}en/dobon/{place}/")
    choose_set(page, "Family Dobon")
    spot = middle_of(page.locator("[name=players][value='5']"))
    quick_taps(page, spot, spot, 0.15)
    answer_rule(page, "twos", "double")
    for come_back in (page.reload, lambda: (page.goto(f"{site}en/credits/"), page.go_back())):
        come_back()
        for name, value in {"players": "5", "twos": "double", "wild": "8"}.items():
            expect(chosen(page, name)).to_have_value(value)
        expect(page.locator(".own-choice input")).to_be_checked()


def test_what_is_chosen_is_what_is_played(page, site):
    page.goto(f"{site}en/fives/play/")
    choose(page, "players", 3)
    answer_rule(page, "rules", "muggins")
    page.locator("[data-rival=normal]").tap()
    expect(page.locator("#game .seat")).to_have_count(3)
    assert "rules: muggins" in saved(page)["record"]


def test_no_page_has_a_drop_down_list(site_folder):
    assert [path for path in site_folder.rglob("*.html") if "<select" in path.read_text("utf-8")] == []
