"""A learner's place in a lesson: its tasks, its ending, and whose it is."""

import json
import re

import pytest
from playwright.sync_api import expect

from asobikata_site.cli import main
from support.browsing import assert_accessible, middle_of, save_data, touch

FIRST = """---
title: Counting
learnt: You can count the ends.
---
## Look

Here we go.

## Three questions

```play
position: 5-5, 5-0 left
hand You: 5-3 3-6 1-1
hand Ben: 0-2 4-4
task: count
You: 5-3 right
task: count
Ben: 0-2 left
task: count
```

## The last

```play
You: 3-6 right
task: count
```
"""
LAST = """---
title: A game
---
## Play

> [!WARNING]
> Pon is quick.

<details><summary>A secret</summary>Keep your fives.</details>

```play
players: You, Ben
task: game
```

[solved]

You played a whole game!
"""
ANSWERS = ("10", "3", "5", "8")


@pytest.fixture(scope="module")
def own(tmp_path_factory, serve_folder):
    folder = tmp_path_factory.mktemp("course")
    (folder / "lessons/fives").mkdir(parents=True)
    (folder / "course.txt").write_text("title: Ours\nlanguages: en\nfives: counting, matching, first-game, last\n")
    (folder / "lessons/fives/counting.en.md").write_text(FIRST)
    (folder / "lessons/fives/last.en.md").write_text(LAST)
    out = tmp_path_factory.mktemp("built") / "site"
    assert main(["build", "--content", str(folder), "--out", str(out)]) == 0
    return serve_folder(out) + "en/fives/"


@pytest.fixture(autouse=True)
def _without_python(page):
    save_data(page)


def task_of(page):
    return page.locator(".step.current .task-view.current")


def answer(page, *numbers, go_on=True):
    for number in numbers:
        task_of(page).locator("input").fill(number)
        page.keyboard.press("Enter")
        if go_on:
            task_of(page).locator(".onward").tap()


def stored(page, learner="1", lesson="fives/counting"):
    text = page.evaluate("id => localStorage[`asobikata:/some/where/:learner:${id}:lessons`] ?? null", learner)
    return json.loads(text)["data"].get(lesson) if text else None


def set_learners(page, current, *names):
    data = {"current": current, "list": [{"id": str(at), "name": name} for at, name in enumerate(names, 1)]}
    text = json.dumps({"version": 1, "data": data})
    page.evaluate("text => { localStorage['asobikata:/some/where/:learners'] = text; }", text)


def test_the_ending_has_the_stamp_what_was_learnt_and_one_thing_to_do(page, own):
    page.goto(own)
    set_learners(page, "1", "<b>Hana")
    page.goto(f"{own}learn/counting/#step-2")
    answer(page, *ANSWERS)
    for _ in range(2):
        ending = page.locator("section:visible")
        expect(ending).to_have_attribute("data-outcome", "finished")
        expect(ending.locator(".stamp")).to_be_visible()
        expect(ending).to_contain_text(re.compile("Well done, <b>Hana!.*You can count the ends.", re.DOTALL))
        expect(ending.get_by_role("link")).to_have_attribute("href", re.compile("learn/matching/$"))
        assert_accessible(page)
        page.reload()
    assert stored(page)["finished"]


def test_an_unanswered_last_step_is_not_finished_and_the_ending_leads_back_to_what_was_skipped(page, own):
    page.goto(f"{own}learn/counting/#step-2")
    answer(page, ANSWERS[0])
    for _ in range(2):
        page.locator("#next").tap()
    expect(page.locator("#end")).to_contain_text("Answer 3 more questions")
    expect(page.locator(".learnt")).to_be_hidden()
    assert_accessible(page)
    assert not stored(page)["finished"]
    page.locator("#resume").tap()
    expect(task_of(page).get_by_role("img", name="Question 2 of 3")).to_be_visible()
    answer(page, *ANSWERS[1:3])
    expect(page.locator(".step.current")).to_have_id("step-3")
    assert not stored(page)["finished"]
    answer(page, ANSWERS[3], go_on=False)
    expect(task_of(page)).to_have_attribute("data-state", "solved")
    assert stored(page)["finished"]  # Even if the learner now leaves without a look at the stamp.


def test_a_reload_keeps_the_place_among_a_steps_tasks_the_second_time_round_too(page, own):
    page.goto(f"{own}learn/counting/#step-2")
    for _ in range(2):
        for number, right in enumerate(ANSWERS[:3], 1):
            expect(task_of(page).locator(".how-far")).to_have_text(f"{number}/3")
            page.reload()
            expect(task_of(page).locator(".how-far")).to_have_text(f"{number}/3")
            answer(page, right)
        expect(page.locator(".step.current")).to_have_id("step-3")
        page.locator("#back").tap()


def test_leaving_by_the_browsers_back_keeps_the_place(page, own):
    page.goto(own)
    page.goto(f"{own}learn/counting/")
    page.locator("#next").tap()
    answer(page, *ANSWERS[:3])
    for shown in ("#step-2.current", "#step-1.current", ".continue"):
        page.go_back()
        page.locator(shown).wait_for()
    page.locator(".continue").tap()
    expect(page.locator(".step.current")).to_have_id("step-3")


def test_a_game_played_to_its_end_earns_the_stamp(page, own):
    page.goto(f"{own}learn/first-game/#end")
    expect(page.locator("#end")).to_have_attribute("data-outcome", "game")
    page.locator("#resume").tap()
    for event in ("played-out", "left-played-out"):
        page.locator(".step.current [data-game] [data-practise]").dispatch_event(event, {"bubbles": True})
    expect(page.locator("#end.current")).to_have_attribute("data-outcome", "finished")
    assert stored(page, lesson="fives/first-game")["finished"]


def test_the_words_under_solved_show_after_a_game(page, own):
    page.goto(f"{own}learn/last/")
    praise = page.get_by_text("You played a whole game!").first
    expect(page.locator(".lesson.ready")).to_be_visible()
    expect(praise).to_be_hidden()
    for event in ("played-out", "left-played-out"):
        page.locator(".step.current [data-game] [data-practise]").dispatch_event(event, {"bubbles": True})
    expect(praise).to_be_in_viewport()
    page.reload()
    expect(praise).to_be_in_viewport()


def test_collapsed_words_show_only_when_they_are_asked_for(page, own):
    page.set_viewport_size({"width": 360, "height": 500})
    page.goto(f"{own}learn/last/")
    expect(page.get_by_text("Keep your fives.")).to_be_hidden()
    page.get_by_text("A secret").tap()
    expect(page.get_by_text("Keep your fives.")).to_be_in_viewport(ratio=0.99, timeout=5000)
    assert_accessible(page)


@pytest.mark.parametrize("address", ["", "learn/counting/"])
def test_a_lesson_whose_file_is_renamed_keeps_its_solved_tasks(page, own, address):
    page.goto(f"{own}learn/counting/#step-2")
    answer(page, *ANSWERS)
    before = stored(page)
    page.goto(f"{own}rules/")
    page.evaluate(
        "key => localStorage[key] = localStorage[key].replace('counting', 'sums')",
        "asobikata:/some/where/:learner:1:lessons",
    )
    assert stored(page) is None
    page.goto(own + address)
    assert (stored(page)["solved"], stored(page)["finished"]) == (before["solved"], True)


def test_the_name_on_show_is_the_learner_who_is_credited_whatever_another_tab_does(page, context, own):
    page.goto(own)
    set_learners(page, "1", "Hana", "Taro")
    page.goto(f"{own}learn/counting/#step-2")
    other = context.new_page()
    other.goto(f"{own}../credits/")
    other.evaluate("() => sessionStorage.clear()")
    set_learners(other, "2", "Hanako", "Taro")
    other.goto(f"{own}learn/counting/#step-3")
    for tab, name, number in ((page, "Hanako", ANSWERS[0]), (other, "Taro", ANSWERS[3])):
        expect(tab.locator("#learner")).to_have_text(name)
        solved = task_of(tab).get_attribute("data-task")
        answer(tab, number, go_on=False)
        expect(task_of(tab)).to_have_attribute("data-state", "solved")
        assert stored(tab, "1" if tab is page else "2")["solved"] == [solved]


@pytest.mark.parametrize("path", ["dobon/learn/hideki-and-naoki/#step-6", "fives/learn/spinner-example/#step-3"])
def test_a_slide_across_the_table_or_the_hand_never_leaves_the_step(page, site, path):
    page.goto(f"{site}en/{path}")
    for part in (".seat", ".middle", ".hand", ".board > :last-child"):
        _, y = middle_of(task_of(page).locator(part).first)
        for start, end in ((335, 60), (25, 300), (200, 30)):
            touch(page, "touchStart", (start, y))
            touch(page, "touchMove", (end, y))
            touch(page, "touchEnd")
            page.evaluate("() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
            assert page.url.endswith(path), part


def test_words_that_made_room_for_a_reply_come_back(page, site):
    page.set_viewport_size({"width": 360, "height": 560})
    page.goto(f"{site}en/fives/learn/spinner-example/#step-3")
    prose = page.locator(".step.current .prose p")
    height = prose.bounding_box()["height"]
    answer(page, "13", go_on=False)
    task_of(page).locator(".put-away").wait_for()
    assert prose.bounding_box()["height"] < 2
    task_of(page).locator(".put-away").tap()
    expect(task_of(page).locator(".reply")).to_be_hidden()
    assert prose.bounding_box()["height"] == height
