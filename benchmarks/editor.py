"""The editor in Chromium, on the 5-5 example with its translation: the preview's delay, and that of typing.

Usage: python benchmarks/editor.py
"""

import statistics
from random import Random

from browser import FLAGS, chromium_path, spread
from hosts import hosted
from playwright.sync_api import Page, sync_playwright

from asobikata_site import pages
from asobikata_site.commands.build import say
from asobikata_site.course.load import load
from asobikata_site.pages.site import fetch_python

EDITS, KEYS = 15, 100
# From each key to the frame that shows its letter; and from the latest key to the one that shows the new preview.
PROBES = """() => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let struck = 0;
  window.keys = [];
  addEventListener("keydown", async ({ timeStamp }) => {
    struck = timeStamp;
    await painted();
    keys.push(performance.now() - timeStamp);
  }, true);
  window.previews = [];
  new MutationObserver(async () => {
    await painted();
    previews.push(performance.now() - struck);
  }).observe(frames[0].document.querySelector(".steps"), { childList: true });
}"""


def follow(page: Page, keys: list[str]) -> list[float]:
    """Return how long the preview took after each key, from the key to its paint."""
    for key in keys:
        page.wait_for_selector("#editing:not([aria-busy])")
        shown = page.evaluate("() => previews.length")
        page.keyboard.press(key)
        page.wait_for_function("shown => previews.length > shown", arg=shown)
    return list(page.evaluate("() => previews.splice(0)"))


def typing(page: Page, gaps: tuple[int, int]) -> list[float]:
    """Return how long each letter took to show, with so many milliseconds between keys."""
    rng = Random(1)
    page.wait_for_selector("#editing:not([aria-busy])")
    page.evaluate("() => keys.splice(0)")
    for at in range(KEYS):
        page.keyboard.press("Backspace" if at % 2 else "a")
        page.wait_for_timeout(rng.uniform(*gaps))
    return list(page.evaluate("() => keys.splice(0)"))


def main() -> None:
    with sync_playwright() as playwright, hosted(pages.make(load(None), fetch_python(say))) as site:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page(viewport={"width": 1366, "height": 657}, service_workers="block")
        page.goto(f"{site}en/fives/write/")
        page.wait_for_selector("html[data-engine=ready]")
        print(f"Python is ready {page.evaluate('() => performance.now()'):.0f} ms after the address, on loopback")
        page.get_by_text("Copy one of our lessons").click()
        page.check("#with-translations")
        page.click("[value=spinner-example]")
        page.frame_locator("iframe").locator(".lesson.ready").wait_for()
        page.evaluate(PROBES)

        page.locator(".cm-line", has_text="stock:").click()
        page.keyboard.press("End")
        # The deal decides every later step.
        delays = follow(page, ["Space", "Backspace"] * (EDITS // 2))
        print(f"The preview after an edit to the deal: {spread(delays, 95)}; the slowest {max(delays):.0f} ms")
        page.locator(".cm-line", has_text="Here are Aki").click()
        page.keyboard.press("End")
        delays = follow(page, ["a"] * EDITS)
        print(f"The preview after an edit to a sentence: {spread(delays, 95)}; the slowest {max(delays):.0f} ms")

        # Keys that come sooner than the editor's pause start no check. Slower ones fall at any point of one.
        idle, busy = typing(page, (60, 120)), typing(page, (260, 900))
        print(f"A letter while Python is idle: {spread(idle, 95)}")
        print(f"A letter while it checks and the preview is drawn: {spread(busy, 95)}; the slowest {max(busy):.0f} ms")
        print(f"Their medians: {statistics.median(busy) / statistics.median(idle):.2f}×")


if __name__ == "__main__":
    main()
