"""What the browser tests share: making moves as a person does, and checking a page."""

import math
import time
from functools import cache, wraps
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

from support import ROOT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

DOUBLE_TAP_SECONDS = 0.46  # Just over what site/js/pages/tap-guard.js takes for one.
DOUBLE_KEY_SECONDS = 0.31
_NEAR = 60  # Pixels: the guard's reach, and some for a control that shifts.
# Where a press will land, unless the page must scroll first.
_SPOT = """control => {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const spot = [(left + right) / 2, (top + bottom) / 2];
  return top >= 0 && bottom <= innerHeight && control.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
_last_presses = WeakKeyDictionary()
_last_key = {"time": -math.inf}
_fingers = WeakKeyDictionary()


@cache
def _axe():
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def assert_accessible(page):
    """No WCAG 2.2 AA violation in either colour scheme, and no sideways scroll."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    # Only contrast depends on the scheme.
    for scheme, only in (
        ("dark", {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}),
        ("light", WCAG),
    ):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("only => axe.run({runOnly: only, resultTypes: ['violations'], preload: false})", only)
        violations = [(rule["id"], [node["html"][:200] for node in rule["nodes"]]) for rule in found["violations"]]
        assert violations == [], f"{page.url} ({scheme}): {violations}"
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), page.url


def unhurried(press):
    """Wraps `Locator.tap` or `click`. It pauses as a person does between two presses in one place that both count.

    A test that means a double tap uses `quick_taps`.
    """

    @wraps(press)
    def pressed(control, **options):
        page = control.page
        control.wait_for(timeout=options.get("timeout"))
        spot = None if "position" in options else control.evaluate(_SPOT)
        last_spot, last_time = _last_presses.get(page, (None, -math.inf))
        if not spot or not last_spot or math.dist(spot, last_spot) < _NEAR:
            time.sleep(max(0, last_time + DOUBLE_TAP_SECONDS - time.monotonic()))
        press(control, **options)
        _last_presses[page] = spot, time.monotonic()

    return pressed


def unhurried_key(press):
    """Wraps `Keyboard.press` or `Locator.press` likewise, for Enter and Space."""

    @wraps(press)
    def pressed(target, key, **options):
        presses = key in ("Enter", "Space", " ")
        if presses:
            time.sleep(max(0, _last_key["time"] + DOUBLE_KEY_SECONDS - time.monotonic()))
        press(target, key, **options)
        _last_key["time"] = time.monotonic() if presses else -math.inf

    return pressed


def quick_keys(page, key, gap, answered):
    """Two strokes of Enter or Space that the page finds `gap` seconds apart, as `quick_taps` does."""
    time.sleep(DOUBLE_KEY_SECONDS)
    keys, began = page.context.new_cdp_session(page), time.time()
    text, code = {"Enter": ("\r", 13), " ": (" ", 32)}[key]
    for when, then in ((began, answered), (began + gap, lambda: None)):
        time.sleep(max(0, when - time.time()))
        stroke = {"key": key, "windowsVirtualKeyCode": code, "timestamp": when}
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **stroke})
        keys.send("Input.dispatchKeyEvent", {"type": "keyUp", **stroke})
        then()


def tap(button):
    button.tap()


def touch(page, kind, *points, when=None):
    """One event of a finger: "touchStart", "touchMove" or "touchEnd". `when` is in Unix seconds."""
    if page not in _fingers:
        _fingers[page] = page.context.new_cdp_session(page)
    event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points], "timestamp": when or time.time()}
    _fingers[page].send("Input.dispatchTouchEvent", event)


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def quick_taps(page, first, second, gap, answered=lambda: None):
    """Two taps that the page finds `gap` seconds apart, however slow the machine.

    The second is held back until `answered` returns, so that it meets whatever the first has brought up.
    """
    _, last_time = _last_presses.get(page, (None, -math.inf))
    time.sleep(max(0, last_time + DOUBLE_TAP_SECONDS - time.monotonic()))
    began = time.time()
    for point, when, then in ((first, began, answered), (second, began + gap, lambda: None)):
        time.sleep(max(0, when - time.time()))
        touch(page, "touchStart", point, when=when - 0.04)
        touch(page, "touchEnd", when=when)
        then()
    page.evaluate("() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    _last_presses[page] = None, time.monotonic() - (time.time() - began - gap)


def by_keyboard(button):
    """Reach a control with Tab or Shift+Tab alone, and press Enter."""
    tab_to(button)
    button.page.keyboard.press("Enter")


def tab_to(control):
    where = "e => e === document.activeElement ? 0 : e.compareDocumentPosition(document.activeElement) & 4 ? -1 : 1"
    for _ in range(80):
        if not (way := control.evaluate(where)):
            return
        control.page.keyboard.press("Tab" if way > 0 else "Shift+Tab")
    raise AssertionError(f"The keyboard cannot reach {control}")


def make_move(board, move, press=tap):
    """Press the buttons that make a move, given in the record notation."""

    def shown(selector):
        return board.locator(f"button{selector}:visible").first

    first, *rest = move.split()
    if first == "dobon":
        press(shown(".call"))
        if board.locator("[data-panel=call]:visible").count():
            press(shown(f"[data-move='{move}']"))
    elif "-" in first and rest:
        press(shown(f"[data-open='{first}']"))
        end = shown(f"[data-end='{rest[0]}']")
        forks = end.get_attribute("data-open")
        press(end)
        if forks:
            press(shown(f"[data-move='{move}']"))
    elif "-" in first or first in ("draw", "pass"):
        press(shown(f"[data-move='{move}']"))
    else:
        pick(board, move, press)


def pick(board, pieces, press=tap):
    pieces, _, suit = pieces.partition(" to ")
    for piece in pieces.split():
        press(board.locator(f"[data-pick='{piece}']"))
    press(board.locator(f"[data-with='to {suit}']" if suit else "[data-send]:not([data-with])"))


def save_data(page):
    """Under Save-Data, Python loads only when it is asked for."""
    page.add_init_script("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })")


def seed_chance(page):
    """The page's shuffles, and its computers, are the same in every run."""
    page.add_init_script(
        """{
          let state = 1;
          const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
          crypto.getRandomValues = (numbers) => numbers.map(next);
        }"""
    )


_SIT_DOWN = """saved => {
  const { game, root } = document.documentElement.dataset;
  const id = `t${(window.gamesBegun = (window.gamesBegun ?? 0) + 1)}`;
  const data = { saved, players: [], over: false, time: 1, stamp: 1 };
  const key = `asobikata:${new URL(root, location).pathname}:learner:1:game:${game}:${id}`;
  localStorage[key] = JSON.stringify({ version: 1, data });
  window.savedRecord = () => JSON.parse(localStorage[key]).data.saved.record;
  const followed = new Promise((done) => addEventListener("hashchange", () => done(), { once: true }));
  location.hash = `game=${id}`;
  return followed;
}"""


def sit_down(page, record, seats, **settings):
    """On an open play page, go on with that record as a saved game. `savedRecord()` in the page then reads it back."""
    usual = {"seed": 1, "pace": "calm", "secret": False, "learning": False, "minutes": 0, "seconds": 0}
    saved = {**usual, "cursor": None, "guest": False, "record": record, "seats": seats.split(), **settings}
    page.evaluate(_SIT_DOWN, saved)
    page.locator("#game .table").wait_for()
    return page.locator("#game")


def serve_sources(page):
    """Lets a test import one of the site's modules by itself, from `/source/`. The site has them only joined."""
    page.route(
        "**/source/**", lambda route: route.fulfill(path=ROOT / "site/js" / route.request.url.split("/source/")[1])
    )


def choose(scope, name, value):
    """Taps one of a row of options."""
    scope.locator(f"[name={name}][value='{value}']").tap()


def chosen(scope, name):
    return scope.locator(f"[name={name}]:checked")


def choose_set(page, name):
    """Taps a well-known or a saved set of rules."""
    page.locator(".rules-chooser .sets").get_by_label(name).tap()


def answer_rule(page, name, value):
    """Changes one answer in the chooser of rules, and waits until Python has taken it."""
    if not page.locator(".rules-chooser details[open]").count():
        page.locator(".rules-chooser summary").tap()
    choose(page, name, value)
    expect(page.locator(f"[name={name}][value='{value}']")).to_have_attribute("checked", "")


def past_the_beats(page):
    """Taps on to the end of the demonstration that is on show, and once more."""
    page.locator(".lesson.ready").wait_for()
    while page.locator(".step.current .demonstration.current:not(.ended)").count():
        page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
