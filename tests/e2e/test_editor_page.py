"""The editor, and a lesson's way from it to a pupil and into a course."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from asobikata.record import read
from asobikata.worker.links import pack
from asobikata_site.cli import main
from support import ROOT, sampled
from support.browsing import assert_accessible, make_move, middle_of, quick_taps, sit_down
from support.editing import checked, started
from support.legibility import illegible
from support.offline import state
from support.walking import walk

EXAMPLE = (ROOT / "site/examples/fives.en.md").read_text("utf-8")
WIDE = {"width": 1366, "height": 657}
HAND = """game: fives
players: You, Ben
position: 5-5, 5-0 left, 5-3 right
hand You: 2-0 4-3
hand Ben: 6-2 1-1
first: You
"""
ENDED = HAND.replace("position", "target: 5\nposition") + "You: 2-0 left\n"
BORROW_PYTHON = """window.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    let done;
    this.addEventListener("message", (event) => {
      if (done) event.stopImmediatePropagation();
      if (!event.data.working) done?.(event.data.reply ?? event.data.crashed);
    });
    window.askPython = (request) => new Promise((resolve) => {
      done = resolve;
      this.postMessage({ request: JSON.stringify(request) });
    });
  }
}"""
DRAFTS = """() => Object.entries(localStorage).filter(([key]) => key.includes(":draft:"))
  .map(([, text]) => JSON.parse(text).data.texts)"""


def preview(page):
    return page.frame_locator("#previewing iframe")


def settled(page):
    expect(page.locator("#editing:not([aria-busy]) #state")).not_to_have_text(re.compile("^$|Checking|確"))


def begin(page, site, source="example", path="en/fives"):
    page.goto(f"{site}{path}/write/")
    page.locator(f"[data-source={source}]").tap()
    settled(page)


def type_after(page, words, typed):
    """At the end of the first line that has those words."""
    page.locator(".cm-line", has_text=words).first.click()
    for _ in range(3):  # A long line is wrapped.
        page.keyboard.press("End")
    page.keyboard.type(typed)


def link_of(page):
    page.locator("#give").tap()
    expect(page.locator("#given")).to_be_visible()
    return page.locator("#given input").input_value()


@pytest.mark.pyodide
def test_a_hand_becomes_a_lesson_that_a_pupil_finishes_and_a_course_that_builds(page, site, new_context, tmp_path):
    page.set_viewport_size(WIDE)
    page.goto(f"{site}en/fives/play/")
    game = sit_down(page, HAND, "person easy", pace="quick")
    for move in ("2-0 left", "4-3 right"):
        expect(game.locator(f"button[data-open='{move[:3]}']")).to_be_visible()
        expect(game.locator(".seat.own.turn")).to_be_attached()
        make_move(game.locator(".board"), move)
    game.locator("[data-op=review]").tap()
    game.get_by_role("button", name="Make this a lesson").tap()
    settled(page)
    type_after(page, "This is a real game", " We played it on Monday.")
    expect(preview(page).locator(".step.current .task-view.current .beat.current")).to_contain_text(
        "We played it on Monday."
    )

    [texts] = page.evaluate(DRAFTS)
    link_of(page)
    page.locator("#to-work").tap()
    page.locator("[name=title]").fill("Our game")
    expect(page.locator("#items")).to_contain_text("A real game of Fives")
    work = page.locator("#give input").input_value()

    pupil = new_context().new_page()
    pupil.goto(work)
    pupil.locator("[name=name]").fill("Yui")
    pupil.locator("#go").tap()
    expect(pupil.locator("#by-a-person")).to_contain_text("A person wrote this lesson, not this site.")
    expect(pupil.locator(".step.current .task-view.current .beat.current")).to_contain_text("We played it on Monday.")
    # The walk learns the answers from a lesson's file of replies, which this page has only in its memory.
    answers = checked(texts)["page"]["replies"]
    pupil.route("**/replies", lambda route: route.fulfill(json=answers))
    assert walk(pupil, audited=set()) == []
    pupil.locator("#finish").tap()
    expect(pupil.locator("#result-card .score")).to_have_text("1 of 1 done")
    page.goto(f"{site}en/teachers/results/")
    page.locator("#links").fill(pupil.locator("#result-card input").input_value())
    expect(page.locator("#tables")).to_contain_text(re.compile("Our game.*Yui.*◎"))

    page.goto(f"{site}en/fives/write/#publish")
    page.locator("#publish [name=title]").fill("Class 3")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my course").tap()
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)
    workflow = (tmp_path / "my-course/.github/workflows/pages.yml").read_text("utf-8")
    expect(page.locator("#publish textarea")).to_have_value(workflow)
    assert main(["build", "--content", str(tmp_path / "my-course"), "--out", str(tmp_path / "site")]) == 0
    built = (tmp_path / "site/en/fives/learn/a-real-game-of-fives/index.html").read_text("utf-8")
    assert "We played it on Monday." in built and "Class 3" in built


@pytest.mark.pyodide
@pytest.mark.parametrize("game", ["fives", "dobon"])
def test_pyodide_makes_of_each_of_our_lessons_what_the_builders_python_does(page, site, game, our_content):
    """tests/builder/test_editor.py holds that to the build."""
    page.add_init_script(BORROW_PYTHON)
    page.goto(f"{site}en/{game}/write/")
    state(page, "engine", "ready")
    facts = page.request.get(site + page.locator("main").get_attribute("data-editor") + "facts.json").json()

    def in_pyodide(op, language, **details):
        return json.loads(
            page.evaluate(
                "request => askPython(request)",
                {"op": op, "game": game, "language": language, "facts": facts, **details},
            )
        )

    unspaced = {
        "ja": '---\ntitle: "引用されたタイトル"\n---\n## はじめに\n\n今日はみんなでゲームをして遊びましょう。\n'
    }
    assert in_pyodide("editor.check", "ja", texts=unspaced, shown="ja") == checked(unspaced, game, "ja")
    for at, lesson in enumerate(sampled(our_content.lessons[game])):
        language = ["en", "ja"][at % 2]
        [texts] = in_pyodide("editor.start", language, source="copy", value=lesson.slug)["drafts"]
        assert texts == started("copy", game, language, lesson.slug)
        assert in_pyodide("editor.check", language, texts=texts, shown=language) == checked(texts, game, language)


def test_on_a_phone_she_writes_a_lesson_by_tapping(page, site):
    begin(page, site, "blank")
    expect(page.locator("#first-advice")).to_be_visible()
    page.keyboard.type("Ours")
    settled(page)
    page.locator("[data-tool=task]").tap()
    expect(page.locator("#notice")).to_contain_text("First lay one out")
    page.locator("#notice button").tap()
    page.locator("[data-tool=position]").tap()
    for place, piece in ((-1, "5-5"), (0, "5-0"), (0, "2-0"), (0, "4-4"), (1, "5-3"), (1, "6-1")):
        page.locator(f"[data-place='{place}']").tap()
        page.locator(f"[data-tap='add {piece}']").tap()
    assert_accessible(page)
    page.locator("#position [data-done]").tap()
    page.locator("[data-tool=move]").tap()
    for move in ("5-0 left", "5-3 right"):
        make_move(page.locator("#move .board"), move)
        expect(page.locator("#move .reply")).to_contain_text(move[:3])
    assert_accessible(page)
    page.locator("#move [data-undo]").tap()
    make_move(page.locator("#move .board"), "5-3 right")
    expect(page.locator("#move .reply")).to_be_visible()
    page.go_back()
    expect(page.locator("#move")).to_be_hidden()
    page.locator("[data-tool=step]").tap()
    expect(page.locator("#text")).to_contain_text("The next step")
    page.keyboard.type("Score")
    page.locator("[data-tool=task]").tap()
    expect(page.locator("#task h2")).to_contain_text("Step 2: Score")
    page.get_by_text("The learner makes a move").tap()
    assert_accessible(page)
    score = middle_of(page.locator("[data-ask=score]"))
    quick_taps(page, score, score, 0.2, expect(page.locator("#task")).to_be_hidden)
    settled(page)
    [texts] = page.evaluate(DRAFTS)
    assert re.findall("(?m)^(?:You|Ben|task):.*", texts["en"]) == [
        "You: 5-0 left",
        "Ben: 5-3 right",
        "task: score",
        "You: 2-0 left",
    ]
    assert_accessible(page)
    page.get_by_role("button", name="Preview").tap()
    make_move(preview(page).locator(".step.current .board"), "2-0 left")
    expect(preview(page).locator(".step.current .reply")).to_have_attribute("data-tone", "right")
    assert not page.evaluate("() => Object.keys(localStorage).some((key) => key.endsWith(':lessons'))")
    preview(page).locator("#next").tap()
    page.go_back()
    expect(page.locator("#saved b")).to_have_text(["Ours"])


def test_a_fault_shows_at_its_line_and_the_preview_waits_for_the_mend(page, site):
    page.set_viewport_size(WIDE)
    begin(page, site, path="ja/fives")
    type_after(page, "task: score", "x")
    fault = page.locator(".cm-line.error", has_text="task: score")
    expect(fault).to_have_attribute("data-note", re.compile("「scorex」という問題はありません。"))
    expect(page.locator("#announcer")).to_contain_text("scorex")
    expect(page.locator("#waiting")).to_be_visible()
    assert_accessible(page)
    assert illegible(page) == []
    page.locator("#give").tap()
    expect(page.locator("#giving .reply")).to_contain_text("23")
    page.keyboard.press("Escape")
    page.locator("#state").tap()
    page.keyboard.press("Backspace")
    expect(fault).to_have_count(0)
    expect(preview(page).locator(".step.current")).to_have_id("step-2")
    expect(page.locator(".cm-content")).to_be_focused()


@pytest.mark.parametrize("key", ["End", "Home"])
def test_a_letter_typed_beside_a_note_changes_nothing_else(page, site, key):
    page.set_viewport_size(WIDE)
    begin(page, site)
    type_after(page, "hand You:", " x")
    expect(page.locator("[data-note]")).to_be_visible()
    page.keyboard.press(key)
    page.keyboard.type("y")
    settled(page)
    line = "hand You: 2-0 4-3 1-1"
    assert page.evaluate(DRAFTS) == [{"en": EXAMPLE.replace(line, f"{line} xy" if key == "End" else f"y{line} x")}]


def test_japanese_is_composed_without_being_disturbed(page, site):
    page.set_viewport_size(WIDE)
    begin(page, site, path="ja/fives")
    type_after(page, "title:", "")
    keys = page.context.new_cdp_session(page)
    for letters in ("だ", "だい", "だいいっかい"):
        keys.send(
            "Input.imeSetComposition", {"text": letters, "selectionStart": len(letters), "selectionEnd": len(letters)}
        )
        page.wait_for_timeout(300)  # Longer than the pause before a check.
    keys.send("Input.insertText", {"text": "第一回"})
    expect(preview(page).locator("h1")).to_contain_text("ろう第一回")
    assert "ろう第一回\n" in page.evaluate(DRAFTS)[0]["ja"]
    settled(page)
    expect(page.locator("[data-note]")).to_have_count(0)  # Those kanji have no reading, but that is only a tip.
    page.locator("#state").tap()
    expect(page.locator(".warning[data-note*='第一回']")).to_be_visible()


def test_a_draft_outlasts_a_reload_and_follows_a_second_tab(page, site):
    begin(page, site)
    type_after(page, "title:", " today")
    page.reload()
    other = page.context.new_page()
    other.goto(page.url)
    type_after(other, "title: Make five today", "!")
    type_after(page, "title: Make five today!", "?")
    expect(other.locator("#text")).to_contain_text("Make five today!?")
    other.close()
    settled(page)
    page.locator(".top .up").tap()
    expect(page.locator("#saved b")).to_have_text(["Make five today!?"])
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("[data-delete]").tap()
    page.go_back()
    expect(page.locator("#drafts > .reply")).to_contain_text("not in this browser")


def test_a_file_opens_as_it_was_saved_gets_a_translation_and_downloads(page, site):
    page.goto(f"{site}en/fives/write/")
    saved = EXAMPLE.replace("\n", "\r\n").encode("utf-16")
    page.locator("#files").set_input_files({"name": "five.md", "mimeType": "text/plain", "buffer": saved})
    settled(page)
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#languages [value=ja]").tap()
    expect(page.locator("#original")).to_contain_text("say: The two ends make")
    expect(page.locator("#text")).not_to_contain_text("position:")
    type_after(page, "title:", "ご")
    expect(preview(page).locator("html[lang=ja] h1")).to_have_text("Make fiveご")
    assert_accessible(page)
    files = {}
    page.on("download", lambda file: files.update({file.suggested_filename: file}))
    page.locator("#give").tap()
    with page.expect_download(lambda _: len(files) == 2):
        page.locator("#download").tap()
    assert files["make-five.en.md"].path().read_text("utf-8") == EXAMPLE
    assert "Make fiveご" in files["make-five.ja.md"].path().read_text("utf-8")


def test_on_a_phone_no_word_breaks_among_the_buttons_that_end_a_game(page, site):
    page.goto(f"{site}ja/fives/play/")
    expect(sit_down(page, ENDED, "person easy").locator("[data-write]")).to_be_visible()
    assert illegible(page) == []


def test_the_end_of_a_game_and_a_position_each_become_a_lesson_once(page, site):
    page.goto(f"{site}en/fives/play/")
    assert read(ENDED).state.over
    make = middle_of(sit_down(page, ENDED, "person easy").get_by_role("button", name="Make this a lesson"))
    quick_taps(page, make, make, 0.3, lambda: settled(page))
    expect(page.locator("#text")).to_contain_text("A real game of Fives")
    page.go_back()
    expect(page.locator("#game .outcome")).to_be_visible()
    position = json.dumps(["fives", ["5-5", "5-0 left"], [["2-0"], ["?"]], {}])
    page.goto(f"{site}en/fives/position/#position={pack(position)}")
    page.get_by_role("button", name="Make this a lesson").tap()
    expect(page.locator("#text")).to_contain_text("position: 5-5, 5-0 left")
    page.reload()
    settled(page)
    assert len(page.evaluate(DRAFTS)) == 2


def test_a_lessons_own_link_opens_at_once_keeps_its_place_and_can_be_projected(page, site, new_context):
    begin(page, site)
    type_after(page, "title:", " <img src=x>")
    pupil = new_context().new_page()
    pupil.goto(link_of(page).replace("/en/", "/ja/"))
    expect(pupil.locator("h1")).to_have_text("Make five <img src=x>")
    expect(pupil.locator("#by-a-person > span")).to_be_visible()  # It is not in Japanese.
    for _ in range(2):
        pupil.locator("#next").tap()
    pupil.reload()
    expect(pupil.locator("#step-2")).to_be_visible()
    pupil.locator("#step-list summary").tap()
    pupil.locator("#project").tap()
    expect(pupil.locator(".projected .lesson.ready")).to_be_visible()
    page.goto(pupil.url)  # Its address is of use only where the link was opened.
    expect(page.locator("main > .reply")).to_contain_text("QR")


def test_a_link_that_is_too_long_for_a_code_goes_as_a_file(page, site, tmp_path, serve_folder):
    page.goto(f"{site}en/fives/write/")
    page.get_by_text("Copy one of our lessons").tap()
    page.locator("[value=spinner-example]").tap()
    settled(page)
    link_of(page)
    expect(page.locator("#given .qr")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").tap()
    download.value.save_as(tmp_path / "index.html")
    (tmp_path / "favicon.ico").touch()
    page.goto(serve_folder(tmp_path, "/"))
    expect(page.locator(".lesson.ready #step-1")).to_contain_text("Aki begins")


def test_no_other_page_loads_what_the_editor_needs(site_folder):
    needs = re.compile(r"editor-[0-9a-f]{12}/|pages/write\.(js|css)")
    pages = [path for path in site_folder.rglob("*.html") if needs.search(path.read_text("utf-8"))]
    assert {path.parent.as_posix().partition("/write")[2] for path in pages} == {"", "/lesson"}
    assert all("/write/" in path.as_posix() for path in pages)
    scripts = [path.name for path in site_folder.glob("scripts-*/**/*.js") if "cm-content" in path.read_text("utf-8")]
    assert scripts == ["write.js"]
