"""Lessons in the browser."""

import re

import pytest
from playwright.sync_api import expect

from asobikata import replay
from asobikata.learn.judge import written_answers
from support import scaled
from support.browsing import (
    assert_accessible,
    by_keyboard,
    make_move,
    past_the_beats,
    pick,
    save_data,
    seed_chance,
    tab_to,
    tap,
)

FIVES, DOBON = "fives/learn/spinner-example/", "dobon/learn/hideki-and-naoki/"
both_languages = pytest.mark.parametrize("language", ["en", "ja"])


@pytest.fixture(scope="module")
def course(our_content):
    return our_content.lessons


def task_of(page):
    return page.locator(".step.current .task-view.current")


def answer(page, kind, text, press):
    board = task_of(page).locator(".board")
    if kind == "move":
        make_move(board, text, press)
    elif kind == "pick":
        pick(board, text, press)
    elif kind == "choice":
        press(board.locator(f"[data-move='{text}']"))
    else:
        tab_to(board.locator("input"))
        page.keyboard.type(text)
        page.keyboard.press("Enter")


def work_through(page, lesson, press):
    """Answers every task rightly, and stops on the last step."""
    for number, played in enumerate(lesson.played, 1):
        expect(page.locator(".step.current")).to_have_id(f"step-{number}")
        onward = page.locator("#next")
        for at, shown in enumerate(played.shown):
            if at:
                press(onward)
            onward = task_of(page).locator(".onward") if shown.task else page.locator("#next")
            if shown.task:
                answer(page, shown.task.kind, written_answers(shown.match.game, shown.task)[-1], press)
                expect(task_of(page)).to_have_attribute("data-state", "solved")
            for _ in [beat for beat in played.beats.get(at, []) if beat.line][1:]:
                page.keyboard.press("ArrowRight") if press is by_keyboard else press(onward)
        if number < len(lesson.played):
            press(onward)


@both_languages
@pytest.mark.parametrize("path", [FIVES, DOBON])
@pytest.mark.pyodide
def test_both_examples_by_touch_without_python(page, site, course, language, path):
    asked = []
    save_data(page)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}{language}/{path}")
    work_through(page, next(lesson for lesson in course[path.split("/")[0]] if lesson.page == path), tap)
    assert [url for url in asked if re.search("runtime-|engine-", url)] == []


@pytest.mark.parametrize(("game", "language"), [("fives", "ja"), ("dobon", "en")])
def test_a_whole_course_by_keyboard_alone(page, site, course, game, language):
    save_data(page)
    page.goto(f"{site}{language}/{game}/")
    by_keyboard(page.locator(".shortcut a"))
    taken = course[game][: scaled(len(course[game]))]
    for lesson in taken:
        page.wait_for_url(f"**/{lesson.page}")
        work_through(page, lesson, by_keyboard)
        by_keyboard(page.locator("#next"))
        # The coached games need Python, and have tests of their own.
        outcome = "game" if lesson.texts[language].has_game else "finished"
        expect(page.locator("#end.current")).to_have_attribute("data-outcome", outcome)
        by_keyboard(page.locator("#finish"))
    left = course[game][len(taken) :]
    page.wait_for_url(f"**/{left[0].page}" if left else "**/play/")
    page.goto(f"{site}{language}/{game}/")
    done = [lesson for lesson in taken if not lesson.texts[language].has_game]
    expect(page.locator("[data-lesson][data-state=done]")).to_have_count(len(done))


@pytest.mark.parametrize(
    ("language", "illegal", "wrong", "right"),
    [("en", "has no 0", "0 + 2 = 2", "2 + 3 = 5"), ("ja", "4-2には0がないよ", "0 + 2 = 2", "せいかい")],
)
def test_a_wrong_move_is_explained_and_taken_back(page, site, language, illegal, wrong, right):
    page.goto(f"{site}{language}/{FIVES}#step-4")
    shown, said = task_of(page), page.locator("#announcer")
    make_move(shown, "4-2 left")
    expect(said).to_contain_text(illegal)
    make_move(shown, "3-2 right")
    expect(said).to_contain_text(wrong)
    expect(shown.locator(".layout > g").first.locator("> g")).to_have_count(4)
    assert_accessible(page)
    shown.locator(".retry").tap()
    expect(shown.locator(".layout > g").first.locator("> g")).to_have_count(3)
    shown.locator("[data-open='2-0']").tap()
    shown.locator("[data-end=left]:visible").tap()
    expect(said).to_contain_text(right)
    assert page.url.endswith("#step-4")


def test_step_14_says_why_one_top_card_is_safer(page, site):
    page.goto(f"{site}en/{DOBON}#step-14")
    past_the_beats(page)
    shown = task_of(page)
    make_move(shown, "dobon 5H")
    expect(shown.locator(".reply")).to_contain_text("1 + 1 + 1 + 2 = 5. That hardly ever happens, but it could.")
    shown.locator(".retry").tap()
    make_move(shown, "dobon 3C")
    expect(shown.locator(".reply")).to_contain_text("cannot make 3")


def test_numbers_sets_and_hints(page, site):
    page.goto(f"{site}en/{FIVES}#step-3")
    reply = task_of(page).locator(".reply")
    for typed, says in (("13", "no longer counts"), ("7", "0 + 3"), ("three", "in digits"), (" ３", "Right!")):
        task_of(page).locator("input").fill(typed)
        page.keyboard.press("Enter")
        expect(reply).to_contain_text(says)

    page.goto(f"{site}en/{DOBON}#step-6")
    for cards, says in (("QH QD", "Start with ♦Q"), ("QD 8H", "same number")):
        make_move(task_of(page), cards)
        expect(reply).to_contain_text(says)
    for says, marked in (("Big cards", 0), ("queen of diamonds", 2), ("Play ♦Q ♥Q", 2)):
        task_of(page).locator(".hint").tap()
        expect(reply).to_contain_text(says)
        expect(task_of(page).locator(".marked")).to_have_count(marked)


def test_steps_by_button_key_swipe_and_link_and_the_language_switch_keeps_the_step(page, site):
    page.goto(f"{site}en/{DOBON}#step-10")

    def at(number):
        expect(page.locator(".step:visible")).to_have_id(f"step-{number}")

    def swipe(start, end):
        touch = page.context.new_cdp_session(page)
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 70} for x in points]})

    for act, number in (
        (lambda: page.locator("#next").tap(), 11),
        (lambda: page.keyboard.press("ArrowRight"), 12),
        (lambda: swipe(300, 120), 13),
        (lambda: swipe(120, 300), 12),
        (lambda: page.keyboard.press("ArrowLeft"), 11),
        (lambda: page.locator("#back").tap(), 10),
        (lambda: (page.locator("#step-list summary").tap(), page.locator("#step-list a").nth(7).tap()), 8),
    ):
        act()
        at(number)
    page.locator("a.language").tap()
    page.wait_for_url(f"**/ja/{DOBON}#step-8")
    at(8)
    expect(task_of(page).locator(".seats")).to_contain_text("ひできさん")


def test_furigana_can_be_switched_off_for_good(page, site):
    page.goto(f"{site}ja/{DOBON}#step-4")
    make_move(task_of(page), "8H")
    assert task_of(page).locator(".reply rt:visible").count() and task_of(page).locator("button rt:visible").count()
    page.locator("#reading summary").tap()
    page.locator("#reading [data-reading=kanji]").tap()
    expect(page.locator("rt:visible")).to_have_count(0)
    page.reload()
    expect(page.locator("#reading [data-reading=kanji]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("rt:visible")).to_have_count(0)


def test_with_javascript_off_a_lesson_reads_from_top_to_bottom(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site}en/{DOBON}")
        expect(page.locator(".step:visible")).to_have_count(16)
        expect(page.locator(".actions:visible, .hint:visible")).to_have_count(0)
        expect(page.locator("#step-14 .table").last).to_be_visible()
        page.locator("#step-14 summary").click()
        # Playwright looks for no text inside `noscript`.
        assert "Call “Dobon!” with ♣3 on top." in page.locator("#step-14 details > p:visible").inner_text()


def test_on_paper_a_lesson_has_the_steps_that_were_never_opened(page, site):
    page.goto(f"{site}en/{DOBON}")
    page.locator(".lesson.ready").wait_for()
    expect(page.locator("#step-14 .table")).to_have_count(0)
    page.pdf()
    page.emulate_media(media="print")
    expect(page.locator("#step-14 .table").last).to_be_visible()


@pytest.mark.parametrize(("locale", "language"), [("ja-JP", "ja"), ("en-GB", "en"), ("fr-FR", "en")])
def test_the_root_leads_to_the_visitors_language(browser, site, locale, language):
    with browser.new_context(locale=locale, service_workers="block") as context:
        page = context.new_page()
        page.goto(site, wait_until="commit")
        expect(page).to_have_url(f"{site}{language}/")


@both_languages
@pytest.mark.parametrize(("path", "step", "move"), [(FIVES, 4, "2-0 left"), (DOBON, 6, "QD QH")])
@pytest.mark.pyodide
def test_playing_on_through_python(page, site, language, path, step, move):
    seed_chance(page)
    page.goto(f"{site}{language}/{path}#step-{step}")
    button = task_of(page).locator("[data-practise]")
    assert move in next(moves for moves in replay(button.get_attribute("data-practise"))["legal"].values() if moves)
    button.tap()
    dialog = page.locator("#practice")
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    summary = dialog.locator(".summary")
    before = summary.text_content()
    make_move(dialog, move)
    expect(dialog.locator(f"[data-piece='{move.split()[0]}']")).to_have_count(0)
    # The turn has come back, so the opponent has moved.
    expect(dialog.locator(".seat.turn")).to_contain_text(re.compile("Ben|Naoki|けん|なおき"))
    expect(dialog.locator("[data-says=L]")).to_contain_text(re.compile("Aki|Hideki|あき|ひでき"))
    assert_accessible(page)
    dialog.locator("[data-op=undo]").tap()
    expect(summary).to_have_text(before)
    page.keyboard.press("Escape")
    make_move(task_of(page), move)
    expect(task_of(page)).to_have_attribute("data-state", "solved")


@pytest.mark.pyodide
def test_python_loads_quietly_once_the_learner_has_settled_in(page, site, course):
    page.goto(f"{site}en/{FIVES}")
    assert page.locator("html").get_attribute("data-engine") is None
    work_through(page, next(lesson for lesson in course["fives"] if lesson.page == FIVES), tap)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
