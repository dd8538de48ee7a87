"""A double tap does what one tap does, on every kind of control."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from support import ROOT
from support.browsing import chosen, make_move, middle_of, quick_keys, quick_taps, save_data, sit_down

FIVES = (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")
BEFORE_2_0 = FIVES[: FIVES.index("Ben: 0-2")]
DOBON = "game: dobon\nplayers: Aki, Ben\nhand Aki: KC 2C 8S 3D\nhand Ben: 3H 4D 5S AC\nstock: 9C 10H JH QH\n"
THREE = DOBON.replace("Ben\n", "Ben, Chie\nhand Chie: KH 7D 7S 6D\n", 1).replace("5S", "9S")
# Every tap that a page's own scripts get to hear.
LISTEN = "window.heard = 0; document.addEventListener('click', ({ isTrusted }) => { heard += isTrusted; }, true);"


@pytest.fixture
def twice(page):
    """`twice(control, result)` double-taps, quickly and slowly by turns. One tap must bring up `result`."""
    page.add_init_script(LISTEN)
    styles = cycle([(0.15, 0), (0.4, 5)])

    def double_tap(control, result):
        (x, y), (gap, off) = middle_of(control), next(styles)
        heard = []

        def answered():
            expect(result).to_be_attached()
            heard.append(page.evaluate("() => heard"))

        quick_taps(page, (x, y), (x + off, y - off), gap, answered)
        assert page.evaluate("() => heard") == heard[0], control
        expect(result).to_be_attached()

    return double_tap


def ways_back(page, site):
    """A reload, and Back from another page."""
    return page.reload, lambda: (page.goto(f"{site}en/credits/"), page.go_back())


def moves(page):
    return re.findall(r"^(?:Aki|Ben): (.*)", page.evaluate("() => savedRecord()"), re.MULTILINE)


def test_in_a_game_of_dobon(page, site, twice):
    page.goto(f"{site}en/dobon/play/")
    twice(page.locator("#new-game > details > summary"), page.locator("#new-game details[open]"))
    twice(page.locator("#new-game label.tick"), page.locator("[name=learning]:checked"))
    twice(page.locator("[name=learning]"), page.locator("[name=learning]:not(:checked)"))
    twice(page.locator("[data-rival=easy]"), page.locator("#game .table:visible"))

    game = sit_down(page, DOBON + "Aki: KC\n", "normal person")
    twice(game.locator(".call"), game.locator("[data-holds]:visible"))
    twice(game.locator("[data-move='dobon 3H']"), game.locator(".outcome"))
    assert moves(page) == ["KC", "dobon 3H"]
    twice(game.locator("[data-op=next-hand]"), game.locator("[data-send]"))

    sit_down(page, DOBON + "Aki: 2C\n", "normal person")
    twice(game.locator("button[data-move=draw]"), game.locator("[data-pick=JH]"))
    assert moves(page) == ["2C", "draw"]

    sit_down(page, DOBON, "person person")
    twice(game.locator("[data-pick=KC]"), game.locator("[data-pick=KC][aria-pressed=true]"))
    twice(game.locator("[data-send]"), game.locator(".pile [data-key=KC]"))
    twice(game.locator("[data-op=undo]"), game.locator("[data-pick=KC]"))
    twice(game.locator(".sound"), game.locator(".sound[aria-pressed=false]"))
    twice(game.locator(".open-menu"), game.locator(".menu[open]"))
    twice(game.locator("[data-arg=quick]"), game.locator("[data-arg=quick][aria-pressed=true]"))
    twice(game.locator(".menu .close"), game.locator(".menu:not([open])"))

    sit_down(page, DOBON + "Aki: KC\n", "person person", secret=True)
    twice(game.locator("[data-op=choose]").first, game.locator("[data-op=choose][aria-pressed=true]"))
    twice(game.locator("[data-op=reveal]"), game.locator(".hand:visible"))
    twice(game.locator("[data-op=hide]"), game.locator("[data-op=reveal][data-arg='1']"))
    twice(game.locator("[data-op=jump]").first, game.locator("[data-op=cancel]"))
    twice(game.locator("[data-op=cancel]"), game.locator(".awaited[aria-pressed=true]"))

    sit_down(page, THREE + "Aki: KC\n", "normal normal person")
    twice(game.locator("[data-op=hint]"), game.locator(".reply:visible"))
    twice(game.locator("[data-op=go-on]"), game.locator(".table:not(:has([data-op=go-on]))"))


def test_in_a_game_of_fives(page, site, twice):
    page.goto(f"{site}ja/fives/play/")
    game = sit_down(page, BEFORE_2_0, "person person", secret=True)
    game.locator("[data-op=choose]").tap()
    game.locator("[data-op=reveal]").tap()
    twice(game.locator("[data-open='2-0']"), game.locator("[data-open='2-0'][aria-pressed=true]"))
    twice(game.locator("[data-move='2-0 left']"), game.locator(".curtain"))
    assert moves(page)[3:] == ["2-0 left"]
    expect(game.locator(".hand")).to_have_count(0)

    sit_down(page, FIVES[: FIVES.index("Ben: 2-2")], "person person")
    game.locator("[data-open='2-2']").tap()
    twice(game.locator("[data-open='2-2 left']"), game.locator(".way:visible").first)
    twice(game.locator("[data-move='2-2 left']"), game.locator(".layout [data-key='2-2']"))
    assert moves(page)[5:] == ["2-2 left"]


def test_in_a_lesson_and_on_the_way_to_it(page, site, twice):
    save_data(page)
    page.goto(f"{site}ja/dobon/learn/hideki-and-naoki/#step-3")
    twice(page.locator("#reading summary"), page.locator("#reading[open]"))
    twice(page.locator("#reading [data-reading=kanji]"), page.locator("html[data-reading=kanji]"))
    twice(page.locator("#next"), page.locator("#step-4.current"))
    shown = page.locator(".step.current .task-view.current")
    twice(shown.locator(".hint"), shown.locator(".reply:visible"))
    expect(shown.locator(".marked")).to_have_count(0)  # The second hint would point at a card.
    twice(page.locator("#step-list summary"), page.locator("#step-list[open]"))
    twice(page.locator("#step-list a").nth(5), page.locator("#step-6.current"))
    for card in ("QD", "QH"):
        shown.locator(f"[data-pick={card}]").tap()
    twice(shown.locator("[data-send]"), page.locator("#step-6.current [data-state=solved]"))
    expect(page.locator("#practice")).to_be_hidden()
    twice(shown.locator(".onward"), page.locator("#step-7.current"))

    # The other language's switch is in the same place on the next page.
    spot = middle_of(page.locator("a.language"))
    quick_taps(page, spot, spot, 0.4, lambda: page.wait_for_url("**/en/**"))
    assert page.evaluate("() => [heard, document.documentElement.lang]") == [0, "en"]


def test_in_a_puzzle(page, site, twice):
    page.goto(f"{site}en/fives/puzzles/#count")
    first = page.locator("#puzzle[data-id]").get_attribute("data-id")
    twice(page.locator("#skip"), page.locator(f"#puzzle:not([data-id='{first}'])"))
    page.go_back()
    expect(page.locator("#puzzle")).to_have_attribute("data-id", first)


def test_in_the_dialog_of_themes(page, site, twice):
    page.goto(f"{site}en/fives/puzzles/#count")
    page.locator("#puzzle[data-theme=count]").wait_for()
    for leave in (page.go_back, page.reload):
        twice(page.locator("#choose-theme"), page.locator("#themes[open]"))
        leave()
        expect(page.locator("#puzzle[data-theme=count]")).to_be_visible()
        expect(page.locator("#themes")).to_be_hidden()
    page.locator("#choose-theme").tap()
    twice(page.locator("[data-tally=bonus]"), page.locator("#puzzle[data-theme=bonus]"))
    page.reload()
    expect(page.locator("#puzzle[data-theme=bonus]")).to_be_visible()
    page.go_back()
    expect(page.locator("#puzzle[data-theme=count]")).to_be_visible()


def test_among_the_learners_and_their_faces(page, site, twice):
    save_data(page)
    page.goto(f"{site}en/")
    twice(page.locator(".who"), page.locator("#family[open]"))
    twice(page.locator("#add-learner"), page.locator("[data-learner]").nth(1))
    twice(page.locator("#faces label:has([value=child5])"), page.locator("#face-learner [href='#face-child5']"))
    twice(page.locator("[data-learner]").first, page.locator("[data-learner='1'][aria-pressed=true]"))
    twice(page.locator("[data-learner]").nth(1), page.locator("[data-learner='1'][aria-pressed=false]"))
    for come_back in ways_back(page, site):
        come_back()
        expect(page.locator("[data-learner]")).to_have_count(2)
        expect(page.locator("[data-learner]").nth(1)).to_have_attribute("aria-pressed", "true")
        expect(chosen(page, "face")).to_have_value("child5")


def test_in_the_chooser_of_rules(page, site, twice):
    page.goto(f"{site}en/dobon/our-rules/")
    chooser = page.locator(".rules-chooser")
    twice(chooser.locator(".sets label", has_text="Family Dobon"), chooser.locator("[name=wild][value='8']:checked"))
    if chooser.locator("details:not([open])").count():
        twice(chooser.locator("summary"), chooser.locator("details[open]"))
    answer = "[name=twos][value=double]"
    twice(chooser.locator(f"label:has({answer})"), chooser.locator(f"{answer}[checked]"))


def test_in_making_set_work(page, site, twice):
    page.goto(f"{site}en/fives/work/new/")
    items, lessons = page.locator("#items li"), page.locator("#add-lesson button")
    twice(page.locator("#add-lesson summary"), page.locator("#add-lesson[open]"))
    for nth in (0, 1):
        twice(lessons.nth(nth), items.nth(nth))
    twice(lessons.first, page.locator("#add-lesson button:first-child[aria-pressed=false]"))
    twice(page.locator("#add-puzzles summary"), page.locator("#add-puzzles[open]"))
    twice(page.locator("#add-puzzles button[value=count]"), items.nth(3))
    for come_back in ways_back(page, site):
        come_back()
        expect(items).to_have_count(4)
        assert [lessons.nth(nth).get_attribute("aria-pressed") for nth in (0, 1)] == ["false", "true"]


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_key_struck_twice_presses_once(page, site, key):
    page.goto(f"{site}en/dobon/play/")
    game = sit_down(page, DOBON + "Aki: 2C\n", "normal person")
    game.locator("button[data-move=draw]").focus()
    page.evaluate("() => { window.heard = 0; addEventListener('click', () => { heard += 1; }); }")
    quick_keys(page, key, 0.15, game.locator("[data-pick=JH]").wait_for)
    assert page.evaluate("() => heard") == 1
    assert moves(page) == ["2C", "draw"]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_tap_that_comes_just_after_a_computer_has_ended_the_hand_leaves_its_end_on_show(page, site, motion):
    page.emulate_media(reduced_motion=motion)
    page.goto(f"{site}en/dobon/play/")
    game = sit_down(page, DOBON, "person normal")
    make_move(game, "KC")
    game.locator(".pile [data-key=KC], .outcome").first.wait_for(state="attached")
    page.evaluate(
        """() => new Promise((done) => {
          const press = () => {
            const next = document.querySelector("[data-op=next-hand]");
            if (!next) return;
            watcher.disconnect();
            next.click();
            done();
          };
          const watcher = new MutationObserver(press);
          watcher.observe(document, { subtree: true, childList: true });
          press();
        })"""
    )
    game.locator(".open-menu").tap()  # Python answers in order, so a deal would have come before the menu's speeds.
    expect(game.locator("[data-arg=calm]")).to_have_attribute("aria-pressed", "true")
    game.locator(".menu .close").tap()
    expect(game.locator(".outcome")).to_be_visible()
    game.locator("[data-op=next-hand]").tap()
    expect(game.locator("[data-send]")).to_be_visible()


def test_quick_taps_on_neighbours_all_count_and_a_held_key_counts_once(page, site):
    save_data(page)
    page.goto(f"{site}en/dobon/learn/hideki-and-naoki/#step-6")
    shown = page.locator(".step.current .task-view.current")
    one, other = (shown.locator("[data-pick]").nth(at).bounding_box() for at in (0, 1))
    y = one["y"] + one["height"] / 2
    quick_taps(page, (one["x"] + one["width"] - 14, y), (other["x"] + 14, y), 0.15)
    expect(shown.locator("[aria-pressed=true]")).to_have_count(2)

    page.goto(f"{site}en/dobon/learn/hideki-and-naoki/#step-4")
    make_move(shown, "8H")
    page.keyboard.down("ArrowRight")
    page.keyboard.down("ArrowRight")
    expect(page.locator(".step.current")).to_have_id("step-5")
    page.locator(".top .sound").focus()
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    expect(page.locator(".top .sound")).to_have_attribute("aria-pressed", "false")
    assert page.url.endswith("#step-5")
