"""What the browser tests share: making moves as a person does, and checking a page."""

from functools import cache

from support import ROOT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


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


def tap(button):
    button.tap()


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
    for piece in pieces.split():
        press(board.locator(f"[data-pick='{piece}']"))
    press(board.locator("[data-send]"))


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
