"""Free play, in its dialog over a lesson or a game."""

from playwright.sync_api import expect

from support.browsing import assert_accessible, make_move, seed_chance
from support.playing import hand_in, open_menu, play_on_from

# Aki's last tile scores at one end, and not at the other.
LAST_TILE = """game: fives
players: Aki, Ben
position: 5-5, 5-6 left, 5-4 right, 5-3 up
hand Aki: 6-4
hand Ben: 1-0
"""


def test_a_review_can_be_tried_again_from_a_game_and_from_free_play(page, site):
    seed_chance(page)
    game = play_on_from(page, site, LAST_TILE, "seats=person,easy", "en/fives")
    address, dialog = page.url, page.locator("#practice")
    for table in (game, dialog):
        make_move(table, "6-4 left")
        table.locator("[data-op=review]").tap()
        table.locator("[data-op=moment]").tap()
        table.locator("[data-op=compare]").tap()
        table.locator(".comparing [data-op=review]").tap()
        table.locator("[data-practise]").tap()
        expect(dialog.locator(".board button[data-piece]")).to_have_count(1)
        expect(dialog.locator(".aside")).to_be_hidden()
        assert hand_in(dialog) == ["6-4"]
    assert_accessible(page)
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(game.locator(".finding")).to_be_visible()
    assert page.url == address


def test_back_closes_the_menu_then_the_dialog_and_only_then_moves_the_lesson(page, site):
    page.goto(f"{site}en/fives/learn/spinner-example/#step-3")
    page.locator("#next").tap()
    dialog, practise = page.locator("#practice"), page.locator("#step-4 [data-practise]")
    practise.tap()
    menu = open_menu(dialog)
    page.go_back()
    expect(menu).to_be_hidden()
    expect(dialog).to_be_visible()
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(practise).to_be_visible()

    practise.tap()
    dialog.locator(".back").tap()
    page.wait_for_function("() => !history.state")
    practise.tap()
    page.wait_for_function("() => history.state")
    page.reload()
    page.wait_for_function("() => !history.state")
    page.go_back()
    expect(page.locator("#step-3")).to_be_visible()
