"""A demonstration in the browser."""

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, by_keyboard, make_move, middle_of, quick_taps, save_data

LESSON = "fives/learn/spinner-example/"


@pytest.fixture(autouse=True)
def _without_python(page):
    save_data(page)


def said(page):
    return page.locator(".step.current .beat:visible .speech")


def test_beats_go_on_go_back_and_begin_again_while_the_table_holds_still(page, site):
    page.goto(f"{site}en/{LESSON}")
    board = page.locator(".step.current .board:visible")
    place = board.bounding_box()
    expect(board.locator(".seat.lit")).to_have_count(2)
    spot = middle_of(page.locator("#next"))
    quick_taps(page, spot, spot, 0.15)
    for _ in range(2):
        expect(said(page)).to_contain_text("The biggest double goes first")
        expect(board.locator(".lit")).to_have_attribute("data-key", "5-5")
        assert board.bounding_box() == place
        page.reload()
    assert_accessible(page)
    page.locator("#next").tap()
    make_move(page.locator(".step.current .task-view.current"), "5-5")
    page.locator(".onward").tap()
    expect(page.locator("#announcer")).to_contain_text("This first double is the spinner")
    page.keyboard.press("ArrowRight")
    expect(board.locator(".sum.lit")).to_contain_text("5 + 5 = 10")
    by_keyboard(page.locator(".again:visible"))
    expect(said(page)).to_contain_text("This first double")
    for _ in range(2):
        page.locator("#back").tap()
    expect(said(page)).to_contain_text("The biggest double goes first")
    assert page.url.endswith(LESSON)


def test_a_move_is_made_with_the_tables_motion_and_is_told_in_words(page, site):
    page.emulate_media(reduced_motion="no-preference")
    page.goto(f"{site}en/dobon/learn/hideki-and-naoki/#step-5")
    page.locator(".lesson.ready").wait_for()
    page.wait_for_load_state("networkidle")
    page.evaluate(
        """() => new MutationObserver(() => { window.flew ||= Boolean(document.querySelector(".motion .flyer")); })
          .observe(document, { subtree: true, childList: true })"""
    )
    page.locator("#next").tap()
    expect(page.locator("#announcer")).to_contain_text("Hideki jumped in")
    page.wait_for_function("() => window.flew")


def test_a_clicker_goes_through_the_beats(page, site):
    page.goto(f"{site}en/{LESSON}?project")
    page.wait_for_load_state("networkidle")
    page.keyboard.press("PageDown")
    expect(said(page)).to_contain_text("The biggest double")
    for _ in range(2):
        page.keyboard.press("PageDown")
    expect(page.locator(".step.current .task-view.current")).to_have_attribute("data-state", "solved")
    page.keyboard.press("PageDown")
    expect(said(page)).to_contain_text("This first double")


def test_without_scripts_every_beat_shows_under_its_picture(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site}en/dobon/learn/hideki-and-naoki/")
        tops = [part.bounding_box()["y"] for part in page.locator("#step-5 :is(.table, .speech):visible").all()]
        assert len(tops) == 4 and tops == sorted(set(tops))


def test_in_kana_a_word_in_katakana_has_its_reading(page, site):
    page.goto(f"{site}ja/{LESSON}?reading=kana")
    word = said(page).locator("[data-hiragana]")
    expect(word).to_have_text("ドミノ")
    assert "どみの" in word.evaluate("word => getComputedStyle(word, '::before').content")
    page.locator("#reading summary").tap()
    page.locator("#reading [data-reading=kanji]").tap()
    expect(page.locator("[data-hiragana]")).to_have_count(0)
    assert "あきとけんが、ドミノを" in said(page).inner_text()
