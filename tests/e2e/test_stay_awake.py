"""Keeping the screen awake in a browser that grants it only during a tap, as Safari does."""

from playwright.sync_api import expect

ONLY_IN_A_TAP = """window.locks = window.refusals = 0;
const request = async () => {
  if (["click", "change"].includes(window.event?.type)) return locks++, { release: async () => locks-- };
  refusals++;
  throw new DOMException("", "NotAllowedError");
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });"""


def test_the_box_stays_ticked_and_the_next_tap_gets_the_lock(page, site):
    page.add_init_script(ONLY_IN_A_TAP)
    page.goto(f"{site}en/fives/table/")
    page.locator("#awake").tap()
    page.wait_for_function("() => locks === 1")
    page.reload()
    page.wait_for_function("() => refusals === 1")
    expect(page.locator("#awake input")).to_be_checked(timeout=5000)
    page.locator("h1").click()
    page.wait_for_function("() => locks === 1")
    page.locator("#awake").tap()
    page.wait_for_function("() => locks === 0")
