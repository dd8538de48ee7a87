"""Whole games in the browser."""

import pytest
from playwright.sync_api import expect

from asobikata import replay
from asobikata.learn.coach import advise, finish
from asobikata.record import read
from asobikata.worker.links import pack
from support import ROOT
from support.browsing import assert_accessible, by_keyboard, choose, make_move, seed_chance, tap
from support.playing import ONE_TICK_AT_A_TIME, SAVED, download_of, link_of, open_menu, play_on_from, saved
from support.released import hold_computers
from support.worker_page import DOBON

QUIET = "game: dobon\nplayers: Aki, Ben\nhand Aki: KC 7C 9S QD\nhand Ben: 5H 8C 3S JD\nstock: 4C 6H\n"
ANSWERED = '!document.querySelector("#game .reply").hidden'
# Keeps hold of the page's workers, so that a test can stop one as a crash would.
KEEP_WORKERS = "window.Worker = class extends Worker { constructor(...all) { super(...all); window.worker = this; } }"


def start(page, site, path, **fields):
    page.goto(f"{site}{path}/play/")
    page.locator("#new-game > details > summary").tap()
    choose(page, "pace", "quick")
    page.locator(".rules-chooser summary").tap()
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)
    page.locator("#new-game button").last.tap()
    expect(page.locator("#game")).to_be_visible()


def once_enabled(button):
    """When a computer ends a round, its buttons are deaf for a moment, for a tap that was meant for the game."""
    expect(button).to_be_enabled()
    return button


def changed(page, record):
    page.wait_for_function(f"before => ({SAVED})().record !== before", arg=record)


@pytest.mark.parametrize(
    ("path", "press", "fields"),
    [
        ("en/fives", tap, {"target": "４５"}),
        ("ja/fives", by_keyboard, {"target": "45"}),
        ("ja/dobon", tap, {"rounds": "2"}),
        ("en/dobon", by_keyboard, {"rounds": "2"}),
    ],
    ids=["fives-touch", "fives-keyboard", "dobon-touch", "dobon-keyboard"],
)
@pytest.mark.pyodide
def test_a_whole_game_with_a_reload_in_the_middle(page, site, path, press, fields):
    seed_chance(page)
    page.add_init_script(ONE_TICK_AT_A_TIME)
    start(page, site, path, **fields)
    board, moves = page.locator("#game .board").first, 0
    while not (match := read(record := saved(page)["record"])).state.over:
        if not match.state.live:
            press(once_enabled(board.locator("[data-op=next-hand]")))
        elif match.moves(0):
            move = finish(advise(match.game, match.view(0), "normal", 0)).move or match.moves(0)[0]
            make_move(board, match.game.write_move(move), press)
            moves += 1
        else:
            page.evaluate("() => { window.held = false }")
        changed(page, record)
        if moves == 1:
            moves, record = 2, saved(page)["record"]
            page.reload()
            expect(page.locator("#game")).to_be_visible()
            assert saved(page)["record"].startswith(record)
            assert_accessible(page)
    assert moves >= 2
    expect(board.locator(".outcome")).to_be_visible()
    press(once_enabled(board.locator("[data-op=review]")))
    expect(page.locator(".aside h2")).to_be_visible()
    assert_accessible(page)


def test_hint_undo_log_link_and_download(page, site):
    play_on_from(page, site, DOBON[: DOBON.index("Naoki: dobon")].replace("Naoki", "<i>Nao"))
    game = page.locator("#game")
    expect(game.locator(".seat.own")).to_contain_text("<i>Nao")
    for says in ("Do all your cards add up", "Look at the buttons", "♣3 on top"):
        game.locator("[data-op=hint]").tap()
        expect(game.locator(".reply")).to_contain_text(says)
    make_move(game, "dobon 3C")
    expect(game.locator(".outcome")).to_contain_text("<i>Nao wins")
    expect(game.locator(".shown .card")).to_have_count(4)
    game.locator("[data-op=undo]").tap()
    expect(game.locator(".outcome")).to_have_count(0)

    open_menu(game).locator("[data-log]").tap()
    game.locator(".log button", has_text="♦Q ♥Q").tap()
    expect(game.locator(".aside")).to_be_hidden()
    expect(game.locator(".sum")).to_contain_text("2 + 3 + 8 = 13")
    assert len(replay(download_of(game).read_bytes())["moves"]) == 12

    page.goto(link_of(game))
    expect(game.locator("[data-op=play-on]")).to_be_visible()
    expect(game.locator(".summary")).to_contain_text("♦Q ♥Q")
    assert page.locator("i", has_text="Nao").count() == 0


def test_records_open_and_damaged_ones_leave_the_saved_game_alone(page, site):
    play_on_from(page, site, DOBON[: DOBON.index("Naoki: QD")])
    stored = page.evaluate("() => JSON.stringify(localStorage)")
    reply = page.locator("#lobby .reply")
    page.goto(f"{site}en/dobon/play/#record={pack(DOBON)[:-9]}")
    expect(reply).to_contain_text("link is damaged")
    page.get_by_text("Open a record").tap()
    page.locator("#record-text").fill(DOBON.replace("Naoki: 2S\n", "Naoki: 8H\n"))
    page.locator("#open-record button").tap()
    expect(reply).to_contain_text("Line 14: Only a 2 answers a 2")
    page.locator("#record-file").set_input_files(ROOT / "tests/cases/typed-shift-jis.txt")
    expect(page.locator("#game .outcome")).to_contain_text("Naoki wins")
    assert page.evaluate("() => JSON.stringify(localStorage)") == stored


@pytest.mark.parametrize("mishap", ["crashed", "stuck"])
@pytest.mark.pyodide
def test_the_game_goes_on_after_its_worker_has(page, site, mishap):
    page.add_init_script(KEEP_WORKERS)
    page.clock.install()
    play_on_from(page, site, DOBON[: DOBON.index("Naoki: QD")], "seats=person,person&secret=0")
    page.evaluate("() => worker.terminate()")
    make_move(page.locator("#game"), "QD QH")
    if mishap == "crashed":
        page.evaluate("() => worker.dispatchEvent(new ErrorEvent('error', { message: 'out of memory' }))")
    else:
        page.clock.fast_forward(13_000)
    expect(page.locator("#game .summary")).to_contain_text("Naoki played ♦Q ♥Q")
    assert saved(page)["record"].count("Naoki: QD QH") == 1


def test_thirty_cards_and_the_table_fit_a_phone(page, site):
    record = "game: dobon\nplayers: Aki, Ben\nposition: 2H by Ben, owed 4\nhand Aki: " + "? " * 30
    play_on_from(page, site, record, "seats=person,easy")
    boxes = [card.bounding_box() for card in page.locator("#game button.piece:visible").all()]
    assert len(boxes) == 30 and all(box["width"] >= 44 and box["height"] >= 44 for box in boxes)
    assert all(box["y"] + box["height"] <= 640 for box in boxes)
    expect(page.locator("#game button.call")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


def test_at_real_speed_the_computers_keep_their_own_clock(page, site):
    page.clock.install()
    for nuisance in ("[data-op=hint]", "button.call"):
        page.clock.resume()
        game = play_on_from(page, site, QUIET, "seats=person,easy&pace=race")
        page.clock.pause_at(page.evaluate("() => Date.now()") / 1000 + 30)
        make_move(game, "draw")
        expect(game.locator(".cue")).to_contain_text("Ben is thinking")
        before = saved(page)["record"]
        for _ in range(4):  # Together longer than the slowest computer takes.
            if saved(page)["record"] == before:
                game.locator(nuisance).tap()
                page.wait_for_function(f"before => {ANSWERED} || ({SAVED})().record !== before", arg=before)
                game.locator(".reply").dispatch_event("click")
                page.clock.run_for(700)
        changed(page, before)


def test_undo_before_ones_first_move_keeps_the_new_deal(page, site):
    hold_computers(page)
    game = play_on_from(page, site, DOBON)
    game.locator("[data-op=next-hand]").tap()
    expect(game.locator(".status")).to_contain_text("Round 2")
    expect(game.locator("[data-op=undo]")).to_be_disabled()
