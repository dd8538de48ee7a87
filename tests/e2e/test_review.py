"""Learning from a game: the review and the tracker, on a phone and on a laptop."""

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, make_move
from support.playing import open_menu, play_on_from

MISSED = """game: fives
players: Aki, Ben
position: 5-5
hand Aki: 5-0 5-3
hand Ben: 5-1 2-2 4-4
Aki: 5-3 left
Ben: 5-1 right
"""


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1366, 657)])
@pytest.mark.pyodide
def test_a_review_asks_first_and_then_compares(page, site, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    game = play_on_from(page, site, MISSED, "seats=person,easy", "en/fives")
    make_move(game, "5-0 up")
    game.locator("[data-op=review]").tap()
    expect(game.locator(".summing-up")).to_be_visible()
    expect(game.locator(".graph .slip")).to_have_count(1)
    expect(game.locator(".aside")).not_to_contain_text("5-0")
    game.locator("[data-op=moment]").tap()
    make_move(game, "5-3 up")
    expect(game.locator(".reply")).to_contain_text("what you did before")
    make_move(game, "5-0 down")
    expect(game.locator(".reply")).to_have_attribute("data-tone", "right")
    expect(game.locator(".sum")).to_contain_text("= 10")
    game.locator(".comparing button").first.tap()
    expect(game.locator(".sum")).to_contain_text("= 13")
    for button in game.locator(".comparing button").all():
        expect(button).to_be_in_viewport(ratio=1)
    game.locator(".comparing [data-op=review]").tap()
    expect(game.locator(".finding tbody tr")).to_have_count(2)
    expect(game.locator("[data-lesson]")).to_have_attribute("href", f"{site}en/fives/learn/scoring/")
    assert_accessible(page)


def test_the_tracker_counts_the_unseen_tiles_and_reads_a_draw(page, site):
    record = "game: fives\nplayers: Aki, Ben\nposition: 6-6\nhand Aki: 6-1 6-2 3-3\nhand Ben: 0-0 2-2\nstock: 1-1\n"
    game = play_on_from(page, site, f"{record}Aki: 6-1 left\nBen: draw\nBen: 1-1 left", "seats=person,easy", "en/fives")
    open_menu(game).locator("[data-tracker]").tap()
    expect(game.locator(".tracker tbody tr:last-child td").first).to_have_text("4")
    expect(game.locator(".tracker p")).to_have_text("Ben holds no 1 or 6.")
    assert_accessible(page)
