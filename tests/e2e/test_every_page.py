"""Every page, and every step of every lesson, as it really shows."""

import re

import pytest
from playwright.sync_api import expect

from asobikata_site.cli import main
from support import sampled
from support.browsing import assert_accessible, save_data
from support.walking import walk

WATCH_SHIFTS = """
window.shifted = [];
const what = ({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80) ?? node?.textContent);
new PerformanceObserver((list) => window.shifted.push(...list.getEntries().map(what)))
  .observe({ type: "layout-shift", buffered: true });
"""
WAYS = {"en": "en", "kana": "ja", "ruby": "ja", "kanji": "ja"}


def addresses(site, folder, pattern):
    return [f"{site}{path.parent.relative_to(folder).as_posix()}/" for path in sorted(folder.glob(pattern))]


def faults_in_lessons(page, site, site_folder, way, **how):
    save_data(page)  # Python is not what is tested here, and loading it on page after page is slow.
    lessons = addresses(site, site_folder, f"{WAYS[way]}/*/learn/*/index.html")
    assert len(lessons) > 30
    faults = []
    for address in sampled(lessons, list(WAYS).index(way) + page.viewport_size["width"]):
        page.goto(f"{address}?reading={way}" if WAYS[way] == "ja" else address)
        faults += [f"{address.removeprefix(site)} {fault}" for fault in walk(page, **how)]
    return faults


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_but_the_lessons_is_accessible_and_fits(page, site, site_folder, language):
    save_data(page)
    pages = [each for each in addresses(site, site_folder, f"{language}/**/index.html") if "/learn/" not in each]
    for address in sampled(pages, language == "ja"):
        page.goto(address)
        for summary in page.locator("details.panel:not([open]) > summary:visible").element_handles():
            summary.click()
        assert_accessible(page)


@pytest.mark.parametrize("way", WAYS)
def test_every_step_is_whole_on_a_small_phone_before_and_after_each_answer(page, site, site_folder, way):
    audited = set() if way in ("en", "ruby") else None  # The other two have the markup of furigana, or less.
    assert faults_in_lessons(page, site, site_folder, way, audited=audited) == []


@pytest.mark.parametrize(("width", "height", "way"), [(375, 553, "kana"), (844, 390, "ruby"), (1366, 657, "en")])
def test_in_other_windows_every_control_is_on_the_screen(page, site, site_folder, width, height, way):
    page.set_viewport_size({"width": width, "height": height})
    assert faults_in_lessons(page, site, site_folder, way, may_scroll=height < 640) == []


def test_the_walk_finds_what_lies_under_the_pager(page, site):
    """With the faulty layout of the first release put back."""

    def unbounded(route):
        extra = "body{height:auto!important}.step{flex:none!important}.pager{position:sticky;bottom:0}"
        route.fulfill(content_type="text/css", body=route.fetch().text() + extra + ".prose{height:300px}")

    save_data(page)
    page.route("**/pages/lesson.css", unbounded)
    page.goto(f"{site}en/fives/learn/spinner-example/")
    assert any(re.match("step-.*: input.* is (under the pager|off the screen)", fault) for fault in walk(page))


def test_a_long_step_of_a_teachers_scrolls_its_words_and_keeps_its_controls(page, tmp_path, serve_folder):
    course = tmp_path / "course"
    (course / "lessons/fives").mkdir(parents=True)
    (course / "course.txt").write_text("title: Ours\nlanguages: en\n")
    block = "```play\nposition: 5-5, 5-0 left\nhand You: 0-2 3-6\ntask: count\n```"
    (course / "lessons/fives/long.en.md").write_text(f"---\ntitle: Long\n---\n## Read\n{'Word. ' * 300}\n\n{block}\n")
    assert main(["build", "--content", str(course), "--out", str(tmp_path / "site")]) == 0
    save_data(page)
    page.goto(f"{serve_folder(tmp_path / 'site')}en/fives/learn/long/")
    assert page.locator(".prose").evaluate("prose => prose.scrollHeight > 2 * prose.clientHeight")
    assert walk(page, may_scroll=True) == []


@pytest.mark.parametrize("path", ["en/fives/learn/spinner-example/", "ja/dobon/learn/hideki-and-naoki/#step-12"])
def test_a_lesson_does_not_shift_when_its_scripts_arrive(page, site, path):
    held = []
    page.add_init_script(WATCH_SHIFTS)
    page.route("**/lesson.js", lambda route: held.append(route))
    page.goto(site + path, wait_until="commit")
    page.locator(f"#{path.partition('#')[2] or 'step-1'} .board").wait_for()
    page.evaluate("() => document.fonts.ready")
    page.screenshot()  # It has been painted without them.
    page.evaluate("() => { window.shifted = []; }")  # test_look.py has what the typeface may move.
    held[0].continue_()
    page.locator(".lesson.ready").wait_for()
    page.screenshot()
    assert page.evaluate("() => window.shifted") == []


@pytest.mark.parametrize("path", ["en/fives", "ja/fives", "en/dobon", "ja/dobon"])
def test_the_summary_of_the_rules_prints_on_one_sheet(page, site, path):
    page.goto(f"{site}{path}/rules/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1


@pytest.mark.parametrize("path", ["en/fives", "ja/fives", "en/dobon", "ja/dobon"])
def test_the_cards_of_a_route_print_alone_on_one_sheet(page, site, path):
    page.goto(f"{site}{path}/learn/tonight/")
    page.goto(f"{page.url}#{page.locator('.keepsake').first.get_attribute('id')}")
    expect(page.locator(".keepsake.current [data-print]")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator("section:visible")).to_have_class([re.compile("keepsake")] * 4)
    expect(page.locator("button:visible, .pager:visible")).to_have_count(0)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
