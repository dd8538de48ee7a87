"""A game fills the window at any size: it does not scroll, and the whole hand and its controls are in view."""

import pytest
from playwright.sync_api import expect

from asobikata.games import NAMES
from asobikata.words import LANGUAGES
from support import IS_FULL, sampled
from support.browsing import assert_accessible, make_move, sit_down, tap
from support.crowded import crowded_games, passed_round, show_game
from support.playing import lift_curtain

SIZES = [(375, 553), (360, 640), (844, 390), (820, 1180), (1366, 657), (1920, 1080)]
HOLD_COMPUTERS = "Object.defineProperty(document, 'hidden', { get: () => true })"
# Resolves once the page has been laid out, and its observers have run, at the new size.
SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
FAULTS = """() => {
  const faults = [], game = document.querySelector("#game");
  const shown = (selector) => [...game.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const name = (one) => one.dataset.key ?? one.dataset.end ?? (one.textContent || one.className);
  const box = (one) => one.getBoundingClientRect();
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;

  for (const one of [document.documentElement, game, ...shown(".table, .outcome")]) {
    const scrolls = one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
    if (scrolls) faults.push(`scrolls: ${one.className}`);
  }
  const buttons = shown(".bar button, .table button"), pieces = shown(".hand svg:not(.power)");
  const parts = shown(`.seat, .cue, .sum:not(:empty), .hand, .tools, .actions, .flow > *, .outcome, .curtain,
    .layout [data-key], .fan, .did:not(:empty), .equation`);
  for (const one of [...buttons, ...pieces, ...parts]) {
    const { left, top, right, bottom } = box(one);
    const outside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    if (outside) faults.push(`out of view: ${name(one)}`);
  }
  for (const button of buttons) {
    const { left, top, width, height } = box(button);
    if (Math.min(width, height) < 43.9) faults.push(`small: ${name(button)}`);
    const [x, y] = button.matches(".piece") ? [22, 22] : [width / 2, height / 2];
    if (!button.contains(document.elementFromPoint(left + x, top + y))) faults.push(`covered: ${name(button)}`);
  }
  for (const piece of pieces) {
    if (box(piece).height < Math.min(innerWidth, innerHeight) / 8) faults.push(`a small piece: ${box(piece).height}`);
  }
  for (const [at, one] of parts.entries()) {
    const others = parts.slice(at + 1).filter((other) => !(one.dataset.key && other.dataset.key))
      .filter((other) => !one.contains(other));
    for (const other of others) if (overlap(box(one), box(other))) faults.push(`${name(one)} meets ${name(other)}`);
  }
  for (const end of shown(".ends button")) {
    const slot = box(game.querySelector(`.slot[data-for=${end.dataset.end}] rect`)), own = box(end);
    const across = slot.left + slot.right - own.left - own.right, down = slot.top + slot.bottom - own.top - own.bottom;
    const apart = Math.hypot(across, down) / 2;
    if (apart > 3) faults.push(`the ${end.dataset.end} button is off its slot`);
  }
  return { faults: [...new Set(faults)], pieces: pieces.length };
}"""
PIECES_HELD = {"sixteen tiles": 16, "twenty-four cards": 24, "two people": 24}


def open_play_page(page, site, language, game):
    page.add_init_script(HOLD_COMPUTERS)
    page.goto(f"{site}{language}/{game}/play/")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", NAMES)
def test_crowded_games_fit_every_window(page, site, game, language):
    open_play_page(page, site, language, game)
    faults = {}
    for width, height in sampled(SIZES, NAMES.index(game) + 2 * (language == "ja")):
        page.set_viewport_size({"width": width, "height": height})
        for name in crowded_games()[game]:
            show_game(page, game, name)
            if name == "a call to make":
                tap(page.locator("#game .call"))
            page.evaluate(SETTLED)
            found = page.evaluate(FAULTS)
            assert found["pieces"] == PIECES_HELD.get(name, found["pieces"])
            if found["faults"]:
                faults[width, height, name] = found["faults"]
    assert not faults, "\n".join(map(str, faults.items()))


# The nearest that each of the other buttons comes to a place.
GAP_TO = """([selector, { x, y, width, height }]) => Math.min(...[...document.querySelectorAll(selector)].map((one) => {
  const { left, top, right, bottom } = one.getBoundingClientRect();
  return Math.max(left - x - width, x - right, top - y - height, y - bottom);
}))"""
SPILLS = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_curtain_and_a_last_look_fit_every_window_for_two_to_eight_people(page, site, language):
    open_play_page(page, site, language, "dobon")
    faults = {}

    def look_at_every_size(name):
        boxes = []
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(SETTLED)
            found = page.evaluate(FAULTS)["faults"] + page.locator(".curtain button").evaluate_all(SPILLS)
            if name == "curtain":  # No press that leads to it, or lies beside it, may slip on to "Show".
                show = page.locator("[data-op=reveal]").bounding_box()
                gap = page.evaluate(GAP_TO, [".curtain button:not([data-op=reveal])", show])
                found += ["near Show"] * (gap < 11.9)
                boxes.append(page.evaluate(GAP_TO, ["[data-op=reveal]", hides[len(boxes)]]))
            else:
                boxes.append(page.locator("[data-op=hide]").bounding_box())
            if found:
                faults[players, width, height, name] = found
        return boxes

    for players in range(8 - LANGUAGES.index(language), 1, -2)[: None if IS_FULL else 1]:
        game = sit_down(page, passed_round(players), "person " * players, secret=True)
        lift_curtain(game)
        make_move(game, "2H")
        game.locator(".primary[data-op=hide]").wait_for()
        hides = look_at_every_size("last look")
        tap(game.locator("[data-op=hide]"))
        game.locator(".curtain").wait_for()
        assert min(look_at_every_size("curtain")) > 30
    assert not faults, "\n".join(map(str, faults.items()))


@pytest.mark.parametrize("game", NAMES)
def test_crowded_games_are_accessible(page, site, game):
    open_play_page(page, site, "ja", game)
    for name in crowded_games()[game]:
        show_game(page, game, name)
        assert_accessible(page)


def test_a_hint_leaves_the_ends_and_the_hand_in_view(page, site):
    open_play_page(page, site, "ja", "fives")
    reply = page.locator("#game .reply")
    show_game(page, "fives", "four seats")
    tap(page.locator("#game [data-op=hint]"))
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        reply.wait_for()
        page.evaluate(SETTLED)
        assert page.evaluate(FAULTS)["faults"] == [], (width, height)
    tap(page.locator("#game [data-piece='6-6']"))
    expect(reply).to_be_hidden()
    tap(page.locator("#game [data-op=hint]"))
    reply.wait_for()
    page.keyboard.press("Escape")
    expect(reply).to_be_hidden()


def test_a_chosen_tile_shows_wherever_it_fits_and_an_end_shows_its_number(page, site):
    open_play_page(page, site, "en", "fives")
    show_game(page, "fives", "sixteen tiles")
    assert page.locator("#game .slot").all_text_contents() == ["2", "3", "6", "1"]
    for tile, ends in (("3-2", ["left", "right"]), ("4-4", []), ("6-1", ["up", "down"])):
        tap(page.locator(f"#game [data-piece='{tile}']"))
        assert [ghost.get_attribute("data-for") for ghost in page.locator("#game .ghosts > g:visible").all()] == ends
    page.locator("#game .ends button:visible").first.focus()
    page.keyboard.press("Escape")
    expect(page.locator("#game [data-piece='6-1']")).to_be_focused()


def test_the_cue_follows_the_choices_of_a_double(page, site):
    open_play_page(page, site, "en", "fives")
    record = "game: fives\nplayers: You, Ben\nrules: portable\nposition: 6-6, 6-3 right\nhand You: 3-3 1-0\nfirst: You"
    game = sit_down(page, record, "person easy")
    for control, cue in (("[data-piece='3-3']", "Now tap the end"), ("[data-end=right]:visible", "Crosswise or")):
        tap(game.locator(control))
        expect(game.locator(".cue > :visible")).to_contain_text(cue)


def test_badges_stand_clear_of_the_cards_that_they_mark(page, site):
    open_play_page(page, site, "en", "dobon")
    show_game(page, "dobon", "a call to make")
    for card in ("2D", "4H"):
        tap(page.locator(f"#game [data-pick='{card}']"))
    lowest_edges = page.locator("#game [data-order]").evaluate_all(
        """(cards) => cards.map((card) => {
          const { top, height } = getComputedStyle(card, "::after");
          return parseFloat(top) + parseFloat(height);
        })"""
    )
    assert len(lowest_edges) == 2 and max(lowest_edges) <= 3
