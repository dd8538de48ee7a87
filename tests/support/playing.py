"""What the browser tests of the play page share."""

import re

from playwright.sync_api import expect

from asobikata.worker.links import pack

SAVED = """() => {
  const key = Object.keys(localStorage).find((key) => key.endsWith(`:${location.hash.split("=")[1]}`));
  return key && JSON.parse(localStorage[key]).data.saved;
}"""
# Computers wait while the page is hidden. Holding them so keeps the table still while the test reads it and taps.
ONE_TICK_AT_A_TIME = """
window.held = true;
Object.defineProperty(document, "hidden", { get: () => window.held });
window.Worker = class extends Worker {
  postMessage(message) {
    window.held ||= Boolean(message.request?.includes("play.tick"));
    super.postMessage(message);
  }
};
"""


def saved(page):
    """What is stored of the game that the address names."""
    return page.evaluate(SAVED)


def play_on_from(page, site, record, settings="seats=normal,person", path="en/dobon"):
    page.goto(f"{site}{path}/play/#record={pack(record)}&{settings}")
    return play_on(page)


def play_on(page):
    page.locator("#game button[data-op=play-on]").tap()
    expect(page).to_have_url(re.compile("#game=."))
    return page.locator("#game")


def open_menu(game):
    """Returns the menu once it is up to date."""
    game.locator(".open-menu").tap()
    menu = game.locator(".menu")
    expect(menu.locator("[data-op=pace][aria-pressed=true]")).to_be_visible()
    expect(menu.locator("[data-shares][aria-disabled]")).to_have_count(0)
    return menu


def close_menu(game):
    game.locator(".menu .close").tap()
    expect(game.locator(".menu")).to_be_hidden()
    game.page.wait_for_function("() => !history.state")


def link_of(game):
    menu = open_menu(game)
    menu.locator("#share").tap()
    link = menu.locator(".sharing input").input_value()
    close_menu(game)
    return link


def download_of(game):
    menu = open_menu(game)
    with game.page.expect_download() as download:
        menu.locator("#download").tap()
    close_menu(game)
    return download.value.path()


def lift_curtain(game, seat=None, button="choose", press=lambda button: button.tap()):
    """As that person, or else the one who is awaited. Her name is pressed only if the curtain needs that."""
    asking = game.locator(".curtain .awaited" if seat is None else f".curtain [data-op={button}][data-arg='{seat}']")
    if asking.get_attribute("aria-pressed") != "true":
        press(asking)
        expect(asking).to_have_attribute("aria-pressed", "true")
    press(game.locator("[data-op=reveal]"))
    expect(game.locator(".curtain")).to_have_count(0)


def hand_in(game):
    pieces = game.locator(".board [data-piece]").evaluate_all("all => all.map((one) => one.dataset.piece)")
    return sorted(set(pieces))
