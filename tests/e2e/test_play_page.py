"""Whole games in the browser."""

import re

import pytest
from playwright.sync_api import expect

from asobikata import replay
from asobikata.learn.coach import advise, finish
from asobikata.record import read
from asobikata.worker.links import pack
from browsing import assert_accessible, by_keyboard, make_move, seed_chance, tap
from support import ROOT

DOBON = (ROOT / "tests/cases/dobon-example.txt").read_text("utf-8")
SAVED = """() => {
  const key = Object.keys(localStorage).find((key) => key.endsWith(`:${location.hash.split("=")[1]}`));
  return key && JSON.parse(localStorage[key]).data.saved.record;
}"""
# Keeps hold of the page's workers, so that a test can stop one as a crash would.
KEEP_WORKERS = "window.Worker = class extends Worker { constructor(...all) { super(...all); window.worker = this; } }"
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
    return page.evaluate(SAVED)


def start(page, site, path, **fields):
    page.goto(f"{site}{path}/play/")
    page.locator("#new-game summary").tap()
    page.locator("[name=pace]").select_option("quick")
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)
    page.locator("#new-game button").last.tap()
    expect(page.locator("#game")).to_be_visible()


def play_on_from(page, site, record, seats="normal,person"):
    page.goto(f"{site}en/dobon/play/#record={pack(record)}&seats={seats}")
    page.locator("[data-op=play-on]").tap()
    expect(page).to_have_url(re.compile("#game=."))


def changed(page, record):
    page.wait_for_function(f"before => ({SAVED})() !== before", arg=record)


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
def test_a_whole_game_with_a_reload_in_the_middle(page, site, path, press, fields):
    seed_chance(page)
    page.add_init_script(ONE_TICK_AT_A_TIME)
    start(page, site, path, **fields)
    board, moves = page.locator("#game .board").first, 0
    while not (match := read(record := saved(page))).state.over:
        if not match.state.live:
            press(board.locator("[data-op=next-hand]"))
        elif match.moves(0):
            move = finish(advise(match.game, match.view(0), "normal", 0)).move or match.moves(0)[0]
            make_move(board, match.game.write_move(move), press)
            moves += 1
        else:
            page.evaluate("() => { window.held = false }")
        changed(page, record)
        if moves == 1:
            moves, record = 2, saved(page)
            page.reload()
            expect(page.locator("#game")).to_be_visible()
            assert saved(page).startswith(record)
            assert_accessible(page)
    assert moves >= 2
    expect(board.locator(".outcome")).to_be_visible()
    press(board.locator("[data-op=review]"))
    expect(page.locator(".aside h2")).to_be_visible()
    assert_accessible(page)


def test_one_tap_starts_a_game_even_before_python_has_loaded(page, site):
    held = []
    page.context.route("**/engine.zip", lambda route: held.append(route))
    page.goto(f"{site}en/dobon/play/")
    page.locator("#new-game .big").tap()
    expect(page.locator("main .loader progress")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.locator("#game .seat")).to_have_count(3)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def test_hint_undo_log_link_and_download(page, site, tmp_path):
    play_on_from(page, site, DOBON[: DOBON.index("Naoki: dobon")].replace("Naoki", "<i>Nao"))
    game = page.locator("#game")
    expect(game.locator(".seats")).to_contain_text("<i>Nao")
    game.locator("[data-op=hint]").tap()
    expect(game.locator(".reply")).to_contain_text("♣3 on top")
    make_move(game, "dobon 3C")
    expect(game.locator(".outcome")).to_contain_text("<i>Nao wins")
    expect(game.locator(".shown .card")).to_have_count(4)
    game.locator("[data-op=undo]").tap()
    expect(game.locator(".outcome")).to_have_count(0)

    game.locator("[data-log]").tap()
    game.locator(".log button", has_text="♦Q ♥Q").tap()
    expect(game.locator(".sum")).to_contain_text("2 + 3 + 8 = 13")
    game.locator("#share").tap()
    expect(game.locator("#sharing input")).to_have_value(re.compile("#record=1."))
    with page.expect_download() as record:
        game.locator("#download").tap()
    record.value.save_as(tmp_path / "game.txt")
    assert len(replay((tmp_path / "game.txt").read_bytes())["moves"]) == 12

    page.goto(game.locator("#sharing input").input_value())
    expect(game.locator("[data-op=play-on]")).to_be_visible()
    expect(game.locator(".news")).to_contain_text("♦Q ♥Q")
    assert page.locator("i").count() == 0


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


def test_two_tabs_keep_a_game_each(page, site):
    play_on_from(page, site, DOBON[: DOBON.index("Naoki: QD")], "person,person")
    other = page.context.new_page()
    other.goto(page.url)
    for tab, move in ((page, "QD QH"), (other, "draw")):
        expect(tab.locator("#game")).to_be_visible()
        make_move(tab.locator("#game"), move)
        expect(tab.locator("#game .seat.turn")).to_contain_text("Hideki")
    assert [saved(tab).splitlines()[-1] for tab in (page, other)] == ["Naoki: QD QH", "Naoki: draw"]


@pytest.mark.parametrize("mishap", ["crashed", "stuck"])
def test_the_game_goes_on_after_its_worker_has(page, site, mishap):
    page.add_init_script(KEEP_WORKERS)
    page.clock.install()
    play_on_from(page, site, DOBON[: DOBON.index("Naoki: QD")], "person,person")
    page.evaluate("() => worker.terminate()")
    make_move(page.locator("#game"), "QD QH")
    if mishap == "crashed":
        page.evaluate("() => worker.dispatchEvent(new ErrorEvent('error', { message: 'out of memory' }))")
    else:
        page.clock.fast_forward(13_000)
    expect(page.locator("#game .news")).to_contain_text("Naoki played ♦Q ♥Q")
    assert saved(page).count("Naoki: QD QH") == 1


def test_thirty_cards_and_the_table_fit_a_phone(page, site):
    record = "game: dobon\nplayers: Aki, Ben\nposition: 2H by Ben, owed 4\nhand Aki: " + "? " * 30
    play_on_from(page, site, record, "person,easy")
    boxes = [card.bounding_box() for card in page.locator("#game button.piece").all()]
    assert len(boxes) == 30 and all(box["width"] >= 44 and box["height"] >= 44 for box in boxes)
    assert page.locator("#game .table").bounding_box()["height"] <= 640 - 45
    assert_accessible(page)
