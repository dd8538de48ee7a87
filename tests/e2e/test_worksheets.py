"""Puzzles on paper."""

import re

import pytest
from playwright.sync_api import expect

from asobikata.games import NAMES, game_named
from asobikata.words import LANGUAGES
from asobikata_site.course.puzzles.bank import BANK, read_theme
from support.browsing import assert_accessible, choose, chosen

# Every colour that a sheet paints with, its shapes included. A shared shape takes its tokens from where it is used.
COLOURS = """() => [...new Set([...document.querySelectorAll(".sheet, .sheet *, .sprite *")].flatMap((e) => {
    const style = getComputedStyle(e);
    const border = parseFloat(style.borderBottomWidth) ? style.borderBottomColor : "";
    const paint = (name) => {
        const token = e.closest(".sprite") && /^var\\((.*)\\)$/.exec(e.getAttribute(name))?.[1];
        if (!token) return style[name];
        const probe = new Option().style;
        probe.color = getComputedStyle(document.querySelector(".sheet")).getPropertyValue(token);
        return probe.color;
    };
    return e instanceof SVGElement ? ["fill", "stroke"].map(paint) : [style.color, style.backgroundColor, border];
}))].filter((colour) => colour.startsWith("rgb") && colour !== "rgba(0, 0, 0, 0)")"""


def ids(page, number):
    expect(page.locator("#paper:not([aria-busy]) #questions > li")).to_have_count(number)
    return page.locator("#questions > li").evaluate_all("items => items.map((item) => item.dataset.id)")


def pages_of(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))


@pytest.mark.parametrize(("game", "language"), list(zip(NAMES, LANGUAGES, strict=True)))
@pytest.mark.pyodide
def test_a_sheet_of_every_theme_is_black_and_white(page, site, game, language):
    number = len(game_named(game).puzzles().THEMES)
    page.goto(f"{site}{language}/{game}/puzzles/worksheet/#number={number}")
    themes = {name.rpartition("-")[0] for name in ids(page, number)}
    assert len(themes) == page.locator("[name=themes]").count()
    expect(page.locator("#answers > li")).to_have_count(number)
    assert page.locator(".hand > .whose").count() == page.locator(".sheet .hand").count() > 8
    expect(page.locator(".sheet :is(button, input)")).to_have_count(0)
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.locator("#order")).to_be_hidden()
    expect(page.locator("thead .sheet-top .blank")).to_be_visible()
    assert set(page.evaluate(COLOURS)) == {"rgb(0, 0, 0)", "rgb(255, 255, 255)"}


def test_the_choices_make_the_sheet_and_its_link_gives_it_again(page, site):
    bank = {entry.id: entry for entry in read_theme(BANK, "fives", "count", [], verify=False)}
    page.goto(f"{site}en/fives/puzzles/")
    page.get_by_role("link", name="Print a worksheet").tap()
    ids(page, 8)
    for box in page.locator("[name=themes]:not([value=count])").all():
        box.uncheck()
    choose(page, "tier", 2)
    page.locator("[name=number]").fill("4")
    page.keyboard.press("Enter")
    first, link = ids(page, 4), page.url
    assert [bank[name].tier for name in first] == [2] * 4
    expect(page.locator("#answers > li")).to_contain_text([f"Answer: {bank[name].answers[0]}." for name in first])
    page.locator("#others").tap()
    assert ids(page, 4) != first

    # The ids decide, and not the seed, which would draw other puzzles from a larger bank.
    page.goto(link.replace("/en/", "/ja/").replace("seed=1", "seed=7"))
    assert ids(page, 4) == first
    expect(chosen(page, "tier")).to_have_value("2")
    page.goto(page.url.replace(first[0], "count-00000000"))
    assert ids(page, 3) == first[1:]
    expect(page.locator("#shortfall")).to_be_visible()
    choose(page, "tier", 3)
    expect(page.locator("#paper")).to_be_hidden()
    expect(page.locator("[data-print]")).to_have_attribute("aria-disabled", "true")


def test_the_answer_key_has_a_sheet_of_its_own(page, site, browser_name):
    if browser_name != "chromium":
        pytest.skip("Only Chromium prints to PDF.")
    page.goto(f"{site}en/dobon/puzzles/worksheet/#number=1")
    ids(page, 1)
    assert pages_of(page) == 2
