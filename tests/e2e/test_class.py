"""In class: a position, set work and its results, and a lesson on the big screen."""

import base64
import csv
import io
import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from asobikata.worker.links import pack
from support import ROOT
from support.browsing import assert_accessible, choose, make_move, save_data
from support.legibility import illegible

DECODE = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return jsQR(canvas.getImageData(0, 0, picture.width, picture.height).data, picture.width, picture.height)?.data;
}"""


def scanned(box):
    """What a camera finds in the QR code."""
    box.page.evaluate(f"() => {{ {(ROOT / 'node_modules/jsqr/dist/jsQR.js').read_text('utf-8')} }}")
    shot = box.page.screenshot(clip=box.locator(".qr").bounding_box(), caret="initial")
    return box.page.evaluate(DECODE, base64.b64encode(shot).decode())


def put(page, place, *pieces):
    page.locator(f"[data-place='{place}']").tap()
    for piece in pieces:
        page.locator(f"[data-tap='add {piece.split()[0]}']").tap()
        if " " in piece:
            page.locator(f"[data-tap='lay {piece}']").tap()


def set_up(page, site, language="en"):
    page.goto(f"{site}{language}/fives/position/")
    put(page, -1, "5-5", "5-0 left", "5-3 right")
    put(page, 0, "2-0", "6-3")
    expect(page.locator("#findings li")).to_have_count(2)


def solve(page, answer):
    page.locator("#puzzle input").fill(answer)
    page.keyboard.press("Enter")


@pytest.mark.pyodide
def test_a_position_gives_its_count_its_moves_and_advice_and_can_be_played_on(page, site):
    set_up(page, site)
    expect(page.locator("#findings")).to_contain_text(re.compile(r"0 \+ 3 = 3.*2-0 on the 0.*2 \+ 3 = 5"))
    expect(page.locator("#advice")).to_contain_text("2-0 on the 0")
    put(page, -1, "4-4")
    expect(page.locator("#says")).to_contain_text("4-4")
    assert_accessible(page)
    page.locator("#undo").tap()
    expect(page.locator("#findings li")).to_have_count(1)
    page.reload()
    expect(page.locator("#findings li")).to_have_count(1)
    put(page, 1, "2-2")
    page.locator("#play-on").tap()
    make_move(page.locator("#practice"), "2-0 left")
    expect(page.locator("#practice .outcome")).to_be_visible()


def test_it_settles_an_argument_in_dobon(page, site):
    page.goto(f"{site}ja/dobon/position/?reading=kana")
    put(page, -1, "2H", "2S")
    put(page, 0, "AC", "AD")
    choose(page, "owed", 4)
    expect(page.locator("#findings")).to_contain_text(re.compile("4まい.*ドボン"))
    page.locator("#ask summary").tap()
    page.locator("[value=can-dobon]").check()
    assert illegible(page) == []
    assert_accessible(page)


def test_a_title_typed_before_the_script_arrives_is_kept(page, site_holding):
    with site_holding("/work-new.js") as site:
        page.goto(f"{site}en/fives/work/new/", wait_until="commit")
        page.locator("[name=title]").fill("Friday")
        page.locator("#add-lesson summary").focus()
    page.wait_for_load_state()
    page.reload()
    expect(page.locator("[name=title]")).to_have_value("Friday")


def test_a_list_that_back_brings_out_of_the_browsers_memory_is_brought_up_to_date(page, site):
    page.goto(f"{site}en/fives/work/new/")
    page.locator("#add-lesson summary").tap()
    page.locator("#add-lesson button").first.tap()
    page.evaluate(
        """() => {
          const key = "asobikata:/some/where/:work-draft:fives", stored = JSON.parse(localStorage[key]);
          stored.data.items.unshift("l:spinner");
          localStorage[key] = JSON.stringify(stored);
          dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }"""
    )
    expect(page.locator("#items li")).to_have_count(2, timeout=5000)


def test_a_position_becomes_set_work_and_three_pupils_hand_in_their_cards(page, new_context, site, tmp_path):
    set_up(page, site)
    page.locator("#ask summary").tap()
    page.locator("[value=count]").check()
    assert "position: 5-5, 5-0 left, 5-3 right\nhand You: 2-0 6-3" in page.locator("#block").input_value()
    page.locator("#to-work").tap()
    expect(page.locator("#items li")).to_have_count(1)
    page.locator("[name=title]").fill("Friday <b>")
    for panel, value in (("#add-lesson", "tiles"), ("#add-puzzles", "")):
        page.locator(f"{panel} summary").tap()
        page.locator(f"{panel} button[value='{value}']").tap()
    page.reload()
    expect(page.locator("#items li")).to_have_count(5)
    page.locator("#items [data-remove]").last.tap()
    assert_accessible(page)
    page.locator(".qr").scroll_into_view_if_needed()
    link = scanned(page.locator(".share-box"))
    assert link == page.locator(".share-box input").input_value()

    cards = []
    for name, answers in (("はな", ["3"]), ("=1+1", ["13", "3"]), ('007 "J", <i>', ["13"])):
        pupil = new_context().new_page()
        pupil.goto(link)
        pupil.locator("#go").tap()
        expect(pupil.locator("#name-first")).to_be_visible()
        pupil.locator("[name=name]").fill(name)
        assert_accessible(pupil)
        pupil.locator("#go").tap()
        expect(pupil.locator("#nth")).to_have_text("1 of 4")
        for answer in answers:
            solve(pupil, answer)
            expect(pupil.locator("#puzzle .reply")).to_be_visible()
            assert_accessible(pupil)
            pupil.reload()  # A second try stays a second try.
        pupil.locator("#skip").tap()
        expect(pupil.locator("#nth")).to_have_text("2 of 4")
        pupil.goto(f"{pupil.url.partition('#')[0]}#end")
        pupil.locator("#finish").tap()
        for nth in ("3 of 4", "4 of 4"):
            expect(pupil.locator("#nth")).to_have_text(nth)
            pupil.locator("#skip").tap()
        expect(pupil.locator(".pupil")).to_have_text(name)
        assert_accessible(pupil)
        cards.append(pupil.locator("#result-card input").input_value())
        pupil.close()

    page.goto(cards[1])
    expect(page.locator(".result")).to_contain_text(re.compile("=1\\+1.*Friday <b>.*1 of 4 done", re.DOTALL))
    page.goto(f"{site}en/teachers/results/")
    wrapped = f"{cards[2][:90]}\n{cards[2][90:]}"
    page.locator("#links").fill(f"Hi! {cards[0]}\n{cards[1]} {cards[0]}\n{wrapped}\n{cards[0][:-9]}\n{link}")
    expect(page.locator("#troubles li")).to_contain_text(["Line 5: This link is damaged", "Line 6: This is a link to"])
    page.reload()
    expect(page.locator("tbody th")).to_have_text(["=1+1", '007 "J", <i>', "はな"])
    expect(page.locator(".own-word")).to_contain_text("own word")
    assert_accessible(page)
    with page.expect_download() as download:
        page.locator("#csv").tap()
    _, *rows = csv.reader(io.StringIO(download.value.path().read_bytes().decode("utf-8-sig")))
    assert [row[1:5] + row[6:7] for row in rows] == [
        ["'=1+1", "1", "0", "4", "2"],
        ['007 "J", <i>', "0", "0", "4", "1"],
        ["はな", "1", "1", "4", "3"],
    ]


def test_a_puzzles_link_opens_at_the_puzzle_and_a_shared_tablet_keeps_pupils_apart(page, site):
    set_up(page, site)
    page.locator("#ask summary").tap()
    page.locator("[value=score]").check()
    page.goto(page.locator("#asked .share-box input").input_value())
    make_move(page.locator("#puzzle"), "2-0 left")
    page.locator("#puzzle .onward").tap()
    for name, mark, button in (("Hana", "◎", "See my card"), ("Taro", "", "Start"), ("hana", "◎", "See my card")):
        page.locator("[name=name]").fill(name)
        page.keyboard.press("Tab")
        expect(page.locator(".mark")).to_have_attribute("data-sign", mark)
        expect(page.locator("#go")).to_have_text(button)


def test_a_worksheet_opens_its_own_puzzles_on_screen(page, site):
    page.goto(f"{site}en/dobon/puzzles/worksheet/")
    expect(page.locator("#questions > li")).to_have_count(8)
    first = page.locator("#questions .asks").first.text_content().rstrip(" ★")
    page.locator("#on-screen").tap()
    page.locator(".items a").first.tap()
    expect(page.locator("#nth")).to_have_text("1 of 8")
    expect(page.locator("#puzzle .prompt p")).to_have_text(first)


@pytest.mark.parametrize(
    ("address", "says"),
    [
        ("work/#work=1.abc.eyJ0", "damaged"),
        ("work/#work=9.abc.eyJ0", "newer version"),
        (f"work/#work=1.abc.{'A' * 30_000}", "too long"),
        ("work/#result=", "damaged"),
        ("work/new/#add=1.x.y", "damaged"),
        ("position/#position=1.eJz", "damaged"),
        (f"position/#position={pack('[1, 2]')}", "damaged"),
        (f"position/#position={pack(' ' * 500_000)}", "too long"),
    ],
    ids=range(8),
)
def test_a_bad_link_says_what_is_wrong(page, site, address, says):
    page.goto(f"{site}en/fives/{address}")
    expect(page.locator("#trouble:visible, #notice:visible, #says:visible")).to_contain_text(says)


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_a_clicker_drives_a_projected_lesson_and_nothing_is_saved(page, site, size):
    save_data(page)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"{site}en/teachers/")
    page.locator("[href='../fives/learn/tiles/?project']").click()
    page.wait_for_load_state("networkidle")
    assert (
        page.locator(".step.current .speech").first.evaluate("p => parseFloat(getComputedStyle(p).fontSize)")
        > size[0] / 55
    )
    for key in cycle(["PageDown", "ArrowRight"]):
        is_a_task = page.locator("#step-3.current .task-view.current[data-task]").count()
        page.keyboard.press(key)
        if is_a_task:
            break
    expect(page.locator(".step.current .task-view.current")).to_have_attribute("data-state", "solved")
    assert page.locator(".step.current .board:visible").bounding_box()["width"] > size[0] / 2
    assert_accessible(page)
    while page.locator("#step-3.current").count():
        page.keyboard.press("PageUp")
    expect(page.locator("#step-number")).to_have_text("2")
    while not page.locator("#end").is_visible():
        page.keyboard.press("PageDown")
    expect(page.locator("#end")).to_have_attribute("data-outcome", "finished")
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile(r"matching/\?project$"))
    assert page.evaluate("() => Object.keys(localStorage)") == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_teachers_page_has_two_plans_of_45_minutes_for_each_game(page, site, language):
    page.goto(f"{site}{language}/teachers/")
    minutes = [table.locator("td:first-child").all_text_contents() for table in page.locator(".plans table").all()]
    assert [sum(map(int, plan)) for plan in minutes] == [45] * 4
