"""Set work on a shared tablet: each mark goes to the pupil who earned it, and reaches the teacher's table."""

import base64
import csv
import io
import json

import pytest
from playwright.sync_api import expect

from support.browsing import assert_accessible, save_data

LESSON = "l:tiles"
PUZZLE = "block-3b33d7c9"


def sealed(data):
    """A link's code, as docs/notation.md describes it."""
    body = base64.urlsafe_b64encode(json.dumps(data).encode()).decode().rstrip("=")
    check = 2166136261
    for letter in body:
        check = (check ^ ord(letter)) * 16777619 % 2**32
    digits = ""
    while check:
        check, digit = divmod(check, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return f"1.{digits}.{body}"


@pytest.fixture
def link_to(page, site):
    """The link to set work of one puzzle, and of any further items."""
    save_data(page.context)
    return lambda *more, title="", language="en": (
        f"{site}{language}/fives/work/#work={sealed({'title': title, 'items': [f'p:{PUZZLE}', *more]})}"
    )


def start_as(page, name):
    page.locator("[name=name]").fill(name)
    page.locator("#go").tap()


def begin_the_puzzle(page):
    """Looking at the solution earns the mark △, and needs no Python."""
    expect(page.locator("#puzzle")).to_be_visible()
    page.locator("#solution").tap()
    page.locator("#list").tap()
    expect_mark(page, "△")


def expect_mark(page, sign):
    expect(page.locator("#overview .mark").first).to_have_attribute("data-sign", sign)


def marks_by_name(page):
    stored = {
        key.split(":", 2)[2]: json.loads(text)["data"] for key, text in page.evaluate("({ ...localStorage })").items()
    }
    return {
        one["name"]: [
            mark for key in stored if key.startswith(f"learner:{one['id']}:work:") for mark in stored[key]["marks"]
        ]
        for one in stored["learners"]["list"]
    }


def answer(page, value):
    page.locator(f"#is-it-you [value={value}]").tap()


@pytest.mark.parametrize("place", ["", "&at=1"])
def test_the_next_pupil_is_asked_her_name_before_a_puzzle(page, link_to, place):
    page.goto(link_to(LESSON, title="Monday"))
    start_as(page, "Hana")
    expect(page.locator("#puzzle")).to_be_visible()
    page.goto("about:blank")
    page.goto(link_to() + place)
    expect(page.locator("[name=name]")).to_be_visible()
    expect(page.locator("[name=name]")).to_have_value("")
    page.locator(".items a").first.tap()
    expect(page.locator("#name-first")).to_be_visible()
    assert_accessible(page)
    start_as(page, "Taro")
    expect(page.locator("#pupil")).to_have_text("Taro")
    begin_the_puzzle(page)
    assert marks_by_name(page) == {"Hana": [], "Taro": [1]}


def test_back_does_not_lead_into_the_puzzle_of_the_pupil_before(page, link_to):
    page.goto(link_to(title="Monday"))
    start_as(page, "Hana")
    expect(page.locator("#puzzle")).to_be_visible()
    page.goto(link_to(title="Monday"))
    start_as(page, "Taro")
    expect(page.locator("#pupil")).to_have_text("Taro")
    page.go_back()
    page.go_back()
    assert page.url.endswith("&at=1")
    page.locator("#pupils").get_by_role("button", name="Hana").tap()
    page.locator("#go").tap()
    begin_the_puzzle(page)
    assert marks_by_name(page) == {"Hana": [1], "Taro": []}


@pytest.mark.parametrize(("reply", "marks"), [("yes", {"Hana": [1]}), ("no", {"Hnaa": [1], "Hana": []})])
def test_a_corrected_name_keeps_its_marks_and_the_next_pupil_gets_none(page, link_to, reply, marks):
    page.goto(link_to(title="Monday"))
    start_as(page, "Hnaa")
    begin_the_puzzle(page)
    page.reload()
    start_as(page, "Hana")
    expect(page.locator("#is-it-you")).to_contain_text("“Hnaa”. Was that you, Hana?")
    assert_accessible(page)
    overview = page.url
    page.go_back()
    expect(page.locator("#is-it-you")).to_be_hidden(timeout=5000)
    assert (page.url, marks_by_name(page)) == (overview, {"Hnaa": [1]})
    page.locator("#go").tap()
    page.reload()
    page.wait_for_function("() => !history.state")
    start_as(page, "Hana")
    answer(page, reply)
    expect(page.locator("#pupil")).to_have_text("Hana")
    assert marks_by_name(page) == marks


def test_a_name_corrected_to_one_that_is_here_brings_its_marks(page, link_to):
    page.goto(link_to(title="Monday"))
    start_as(page, "Hana")
    expect(page.locator("#puzzle")).to_be_visible()
    page.goto(link_to(title="Monday"))
    start_as(page, "Hnaa")
    begin_the_puzzle(page)
    start_as(page, "Hana")
    answer(page, "yes")
    expect(page.locator("#pupil")).to_have_text("Hana")
    assert marks_by_name(page) == {"Hana": [1]}


@pytest.mark.parametrize(("first", "marks"), [("Yui", {"Yui": [1], "Yui (2)": []}), ("", {"": [1], "Yui": []})])
def test_nobody_gets_the_marks_of_a_namesake_or_of_a_pupil_with_no_name(page, link_to, first, marks):
    page.goto(link_to(title="Monday"))
    page.locator("[name=name]").fill(first)
    page.locator(".items a").tap()
    begin_the_puzzle(page)
    page.goto(link_to(title="Monday"))
    start_as(page, "Yui")
    answer(page, "no")
    expect(page.locator("#puzzle")).to_be_visible()
    assert marks_by_name(page) == marks


@pytest.mark.parametrize(("target", "nth"), [("#go", "1 of 2"), (".items li:last-child b", "2 of 2")])
def test_the_first_tap_after_typing_a_name_counts(page, link_to, target, nth):
    page.goto(link_to(LESSON, title="Monday"))
    start_as(page, "Taro")
    expect(page.locator("#puzzle")).to_be_visible()
    page.goto(link_to(LESSON, title="Monday"))
    page.locator("[name=name]").clear()
    page.keyboard.type("Hana")
    page.locator(target).click(delay=80)  # The field loses the focus as the press begins.
    expect(page.locator("#nth")).to_have_text(nth)


def test_so_does_the_first_tap_after_typing_a_learners_name(page, site):
    page.goto(f"{site}en/")
    page.locator("#family summary").tap()
    page.locator("#add-learner").tap()
    page.keyboard.type("Mary Ann")
    with page.expect_download():
        page.locator("#export-one span").click(delay=80)
    expect(page.locator("#notice")).to_contain_text("Mary Ann")


def test_a_new_pupil_goes_on_reading_in_kana(page, link_to):
    link = link_to(title="Monday", language="ja")
    page.goto(link)
    start_as(page, "はな")
    expect(page.locator("#puzzle")).to_be_visible()
    page.goto(link.replace("#", "?reading=kana#"))
    start_as(page, "たろう")
    expect(page.locator("#puzzle")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-reading", "kana")


def card(site, name):
    return f"{site}en/fives/work/#result={sealed({'work': 'w', 'title': '', 'name': name, 'marks': '3', 'time': 1})}"


def test_two_pupils_with_one_name_and_the_same_marks_are_two_rows(page, new_context, link_to, site):
    cards = []
    for pupil in (new_context().new_page(), new_context().new_page()):
        save_data(pupil)
        pupil.goto(link_to(title="Monday"))
        start_as(pupil, "Yui")
        pupil.locator("#skip").tap()
        expect(pupil.locator(".pupil")).to_have_text("Yui")
        cards.append(pupil.locator("#result-card input").input_value())
        pupil.close()
    page.goto(f"{site}en/teachers/results/")
    page.locator("#links").fill("\n".join(cards * 2))
    expect(page.locator("tbody th")).to_have_text(["Yui", "Yui"])


def test_results_pasted_in_two_tabs_are_all_kept_sorted_and_exported(page, context, site, tmp_path):
    names = [*(f"No. {n}" for n in range(1, 31)), "3年 あき"]
    other = context.new_page()
    for tab in (page, other):
        tab.goto(f"{site}en/teachers/results/")
    page.locator("#links").fill("".join(card(site, name) for name in reversed(names[1:])))
    expect(other.locator("tbody th")).to_have_count(30)
    other.locator("#links").fill(card(site, names[0]))
    in_order = [names[-1], *names[:-1]]
    expect(page.locator("tbody th")).to_have_text(in_order)
    with page.expect_download() as download:
        page.locator("#csv").tap()
    _, *rows = csv.reader(io.StringIO(download.value.path().read_bytes().decode("utf-8-sig")))
    assert [row[1] for row in rows] == in_order
    other.close()

    page.goto(f"{site}en/")
    page.locator("#family summary").tap()
    with page.expect_download() as exported:
        page.locator("#export").tap()
    expect(page.locator("#notice")).to_contain_text("class results")
    exported.value.save_as(tmp_path / "all.json")
    page.evaluate("() => localStorage.clear()")
    page.locator("#import").set_input_files(tmp_path / "all.json")
    expect(page.locator("#notice")).to_contain_text("Imported")
    page.goto(f"{site}en/teachers/results/")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove 3年 あき").tap()
    expect(page.locator("tbody th")).to_have_text(names[:-1])

    box = page.locator("#links")
    box.fill(card(site, names[-1]))
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove 3年 あき").tap()
    for keys, shown in (("End Space", names[:-1]), ("ControlOrMeta+A ControlOrMeta+C ControlOrMeta+V", in_order)):
        for key in keys.split():
            box.press(key)
        expect(page.locator("tbody th")).to_have_text(shown, timeout=5000)
