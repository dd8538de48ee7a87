"""Every page, and every step of every lesson, on a small phone."""

import re

import pytest

from browsing import assert_accessible, save_data

# Shows each step in turn, and returns those that are wider than the screen.
TOO_WIDE = """async () => {
  const wide = [];
  for (const step of document.querySelectorAll(".step")) {
    const shown = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = step.id;
    await shown;
    if (document.documentElement.scrollWidth > innerWidth) wide.push(step.id);
  }
  return wide;
}"""
SHOW_ALL = """() => {
  for (const part of document.querySelectorAll(".step, .task-view")) part.classList.add("current");
  for (const panel of document.querySelectorAll("details.panel")) panel.open = true;
  // Laid over a long page, the bar would hide whatever happened to be under it.
  document.querySelector(".pager")?.style.setProperty("position", "relative");
}"""
WATCH_SHIFTS = """
window.shifted = [];
const what = ({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80) ?? node?.textContent);
new PerformanceObserver((list) => window.shifted.push(...list.getEntries().map(what)))
  .observe({ type: "layout-shift", buffered: true });
"""


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_is_accessible_and_fits(page, site, site_folder, language):
    # Python is not what is tested here, and loading it on page after page is slow.
    save_data(page)
    for path in sorted((site_folder / language).rglob("index.html")):
        page.goto(site + path.parent.relative_to(site_folder).as_posix() + "/")
        assert page.evaluate(TOO_WIDE) == [], page.url
        page.evaluate(SHOW_ALL)
        assert_accessible(page)


@pytest.mark.parametrize("path", ["en/fives/learn/spinner-example/", "ja/dobon/learn/hideki-and-naoki/#step-12"])
def test_a_lesson_does_not_shift_when_its_scripts_arrive(page, site, path):
    held = []
    page.add_init_script(WATCH_SHIFTS)
    page.route("**/lesson.js", lambda route: held.append(route))
    page.goto(site + path, wait_until="commit")
    page.locator(".step:visible .board").wait_for()
    page.screenshot()  # It has been painted without them.
    held[0].continue_()
    page.locator(".lesson.ready").wait_for()
    page.screenshot()
    assert page.evaluate("() => window.shifted") == []


@pytest.mark.parametrize("path", ["en/fives", "ja/fives", "en/dobon", "ja/dobon"])
def test_the_summary_of_the_rules_prints_on_one_sheet(page, site, path):
    page.goto(f"{site}{path}/rules/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
