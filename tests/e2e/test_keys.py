"""The table in words: its headings, and the keys that read it aloud."""

import re

from playwright.sync_api import expect

from asobikata.worker.links import pack
from support.browsing import assert_accessible, save_data

BEN_DREW = """game: fives
players: You, Ben
scores: 20, 35
position: 6-6
hand You: 6-5 5-4 1-1
hand Ben: 0-0 1-0
stock: 2-0 2-1 2-2 3-0 6-3 4-4
You: 6-5 left
Ben: draw
Ben: draw
Ben: draw
Ben: draw
Ben: draw
Ben: 6-3 right
"""


def said_after(page, key):
    """The keys are answered at once, so silence can be told without waiting."""
    page.evaluate("() => document.querySelector('#announcer').replaceChildren()")
    page.keyboard.press(key)
    return page.locator("#announcer").text_content()


def headings(place):
    return re.findall(r'heading "(.*)" \[level=(\d)\]', place.aria_snapshot())


def test_in_a_lesson(page, site):
    save_data(page)
    page.goto(f"{site}en/fives/learn/tactics/#step-4")
    step = page.locator("#step-4")
    expect(step.locator(".task-view.current input")).to_be_visible()
    arms = ["Middle tile", "The arm that starts at the left", "The arm that starts at the right"]
    sections = ["Turn", "Ends", *arms, "Hands, in turn order", "Scores"]
    assert headings(step) == [("Count the tiles", "2"), *((name, "3") for name in sections)]
    assert said_after(page, "t") == ""  # The focus is not in the step yet.

    step.locator(".current .hint").focus()
    tiles = ["6-6 crosswise.", "6-2, 2-2 inline, 2-4.", "6-3, 3-1."]
    assert said_after(page, "t") == " ".join(f"{arm}: {each}" for arm, each in zip(arms, tiles, strict=True))
    assert "You have 4 tiles: 1-0, 3-0, 4-1, 5-3. Ben has 4 tiles." in said_after(page, "h")
    assert said_after(page, "s") == "Scores: Points: You 5, Ben 10, of 100."
    assert "count" not in said_after(page, "e")
    assert "T: Tiles on the table." in said_after(page, "d")  # This lesson hides the boneyard.
    assert [said_after(page, key) for key in ("Alt+e", "Control+Alt+h", "Shift+S", "x")] == [""] * 4

    field = step.locator(".current input")
    field.focus()
    assert said_after(page, "e") == ""
    expect(field).to_have_value("e")
    field.fill("4")
    field.press("Enter")
    step.locator(".current .onward").press("Enter")
    expect(page.locator("#announcer")).to_contain_text(re.compile("6-2, 2-2 inline.*How many tiles with a 3"))


def test_in_a_puzzle_with_any_layout(page, site):
    page.goto(f"{site}ja/dobon/puzzles/#safest-discard")
    hint = page.locator("#puzzle .hint")
    expect(page.locator("#puzzle .given")).to_be_visible()
    assert ("場のカード", "2") in headings(page.locator("#puzzle"))
    for key, code, heading in [("い", "KeyE", "場のカード"), ("Process", "KeyH", "手札"), ("e", "KeyD", "場のカード")]:
        hint.dispatch_event("keydown", {"key": key, "code": code})
        expect(page.locator("#announcer")).to_have_text(re.compile(f"^{heading}"))


def test_in_a_game(page, site):
    page.goto(f"{site}en/fives/play/#record={pack(BEN_DREW)}&seats=person,easy")
    page.locator("[data-op=play-on]").tap()
    page.locator("#game button[data-piece='5-4']").focus()
    assert said_after(page, "l").endswith("Ben drew 5 tiles. Ben played 6-3 on the right of 6-6. It is your turn.")
    assert re.match(r"Ends: Open ends: the 5, the 3, .* 5 \+ 3 = 8", said_after(page, "e"))
    assert said_after(page, "h").endswith("You have 2 tiles: 1-1, 5-4. Ben has 6 tiles.")
    assert "You 20, Ben 35" in said_after(page, "s")
    assert said_after(page, "d") == "Boneyard: The boneyard has 17 tiles."
    assert ("The arm that starts at the right", "2") in headings(page.locator("#game"))
    assert_accessible(page)
