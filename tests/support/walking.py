"""Going through a whole lesson, with hints and wrong and right answers, and finding what does not fit the screen."""

from playwright.sync_api import Page

from support import ROOT
from support.browsing import assert_accessible


def walk(page: Page, *, may_scroll: bool = False, audited: set[str] | None = None) -> list[str]:
    """From the first step of the open lesson to its end. Returns what is hidden, cut off or too small on the way.

    With `may_scroll`, words and the table may scroll in their own boxes; all that is pressed must still show.
    With `audited`, axe checks each screen that has a kind of markup which is not yet in that set.
    """
    page.locator(".lesson.ready").wait_for()
    page.evaluate((ROOT / "tests/support/walker.js").read_text("utf-8"))
    faults: list[str] = []
    screens = 0
    while True:
        known = None if audited is None else sorted(audited)
        found = page.evaluate("how => walkOn(how)", {"mayScroll": may_scroll, "known": known})
        faults += found["faults"]
        screens += found["screens"]
        if audited is None or not found["fresh"]:
            assert screens > page.locator(".step").count()
            return faults
        audited.update(found["fresh"])
        assert_accessible(page)
