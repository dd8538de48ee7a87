"""Chromium, made to look like the browsers that families have."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, make_move, save_data

pytestmark = pytest.mark.pyodide

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_7 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148"
LESSON = "en/fives/learn/spinner-example/"
REFUSED = "() => performance.getEntriesByType('mark').map((mark) => mark.name).sort()"


def test_nothing_rests_on_the_scripting_media_feature(page, site):
    def as_in_ios_16(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("(scripting", "(unknown"))

    save_data(page)
    page.route("**/*.css", as_in_ios_16)
    page.goto(f"{site}{LESSON}#step-3")
    page.locator("#next").tap()
    expect(page.locator(".step:visible")).to_have_id("step-4")
    page.goto(f"{site}en/fives/play/")
    expect(page.locator("#lobby")).to_be_visible()
    expect(page.locator(".no-script")).to_be_hidden()


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "delete WebAssembly.Tag", "window.Worker = class { terminate() {} }"]
)
def test_a_browser_that_is_too_old_is_told_so_before_any_download(page, site, lack):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(f"{lack}; delete Element.prototype.checkVisibility")
    page.goto(f"{site}en/fives/play/")
    page.locator("[data-rival=easy]").tap()
    expect(page.locator("main .failure:visible")).to_contain_text("too old for games and puzzles. Lessons and rules")
    expect(page.locator("main .failure button")).to_have_count(0)
    assert [url for url in asked if re.search("runtime-|engine-", url)] == []


def test_so_is_one_that_cannot_read_pyodides_script(page, site):
    page.context.route("**/pyodide.asm.mjs", lambda route: route.fulfill(content_type="text/javascript", body="@"))
    page.goto(f"{site}en/fives/play/")
    page.locator("[data-rival=easy]").tap()
    expect(page.locator("main .failure:visible")).to_contain_text("too old")


@pytest.mark.parametrize(
    ("agent", "refused"), [(IPAD, ["refused Jsv_GetError_import", "refused trampoline_call"]), (None, [])]
)
def test_webkit_alone_plays_without_wasm_gc(new_context, site, agent, refused):
    page = new_context(user_agent=agent).new_page()
    page.goto(f"{site}en/dobon/play/")
    page.locator("[data-rival=easy]").tap()
    expect(page.locator("#game .table")).to_be_visible()
    assert page.workers[0].evaluate(REFUSED) == refused


def test_lasting_storage_is_asked_for_once_there_is_progress(page, site):
    save_data(page)
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    page.goto(f"{site}{LESSON}#step-4")
    expect(page.locator(".lesson.ready")).to_be_visible()
    assert page.evaluate("asked") == 0
    make_move(page.locator("#step-4 .board").first, "4-2 right")
    expect(page.locator("#step-4 .reply").first).to_be_visible()
    page.locator("#next").tap()
    assert page.evaluate("asked") == 1


@pytest.mark.parametrize(("agent", "is_told"), [(IPHONE, True), (None, False)])
def test_an_iphone_is_told_how_to_keep_its_progress(new_context, site, agent, is_told):
    page = new_context(user_agent=agent).new_page()
    page.goto(f"{site}en/")
    page.locator("#family summary").tap()
    expect(page.get_by_text("Add to Home Screen")).to_be_visible(visible=is_told)
    expect(page.locator("#notice")).to_be_hidden()


def test_lines_own_browser_is_shown_the_way_out_once(new_context, site):
    page = new_context(user_agent=f"{IPHONE} Safari Line/14.1.0").new_page()
    page.goto(f"{site}en/fives/#top")
    expect(page.locator("#notice a")).to_have_attribute("href", f"{site}en/fives/?openExternalBrowser=1#top")
    assert_accessible(page)
    page.goto(f"{site}en/")
    expect(page.locator("#notice")).to_be_hidden()
