"""Our own course: its size, and every task in it."""

import json
import re

import pytest

from asobikata.markup import Html
from asobikata.tasks import judge, written_answers
from asobikata_site.content.load import load

WALKTHROUGHS = {"dobon/hideki-and-naoki": 16}


@pytest.fixture(scope="module")
def content():
    return load(None)


@pytest.fixture(scope="module")
def lessons(content):
    return [lesson for lessons in content.lessons.values() for lesson in lessons]


def test_it_has_no_fault_or_warning(content):
    assert content.faults == []


def test_its_size(content, lessons):
    assert all(len(listed) >= 10 and listed[0].id.endswith("/tonight") for listed in content.lessons.values())
    assert sum(len(lesson.texts["en"].tasks) for lesson in lessons) >= 120
    for lesson in lessons:
        steps = len(lesson.acts)
        assert steps == WALKTHROUGHS[lesson.id] if lesson.id in WALKTHROUGHS else 3 <= steps <= 8, lesson.id


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_task_takes_each_right_answer_and_explains_a_wrong_one(lessons, language):
    for lesson in lessons:
        for act, step in zip(lesson.acts, lesson.texts[language].steps, strict=True):
            for stage, board in zip(act.stages, step.boards, strict=True):
                if stage.task:
                    check_task(stage, board, f"{lesson.id}: {step.heading}")


def check_task(stage, board, where):
    table = json.loads(board.replies)
    replies, answers = table["replies"], written_answers(stage.match, stage.task)
    for answer in answers:
        assert judge(stage.match, stage.seat, stage.task, answer).right, where
        assert replies["*" if table["kind"] == "pick" else answer]["right"], where
    wrong = [reply["says"] for reply in replies.values() if not reply["right"]]
    assert wrong and all(re.search(r"</strong> \S{1,}.{5,}", says) for says in wrong), where
    assert len({hint["says"] for hint in table["hints"]}) == 3, where
    if table["kind"] in ("move", "choice"):
        assert set(re.findall('data-move="([^"]+)"', board.html)) <= replies.keys(), where


def test_every_position_has_a_summary_in_words(lessons):
    boards = [
        board for lesson in lessons for text in lesson.texts.values() for step in text.steps for board in step.boards
    ]
    assert all(isinstance(board.html, Html) for board in boards)
    assert [
        board.html
        for board in boards
        if not re.search('class="summary spoken">.{20}|aria-label=".{10}|<caption>|<p>', board.html)
    ] == []


def test_the_example_of_dobon_follows_the_table_in_the_source(lessons):
    [example] = [lesson for lesson in lessons if lesson.id == "dobon/hideki-and-naoki"]
    ends = [act.end.match.state for act in example.acts]
    assert [len(state.hands[0]) for state in ends] == [4, 4, 3, 3, 3, 3, 2, 2, 6, 5, 5, 5, 4, 4, 4, 6]
    assert [len(state.hands[1]) for state in ends] == [4, 4, 4, 5, 5, 3, 3, 2, 2, 2, 4, 2, 2, 0, 0, 4]
    assert [state.turn for state in ends[:13]] == [0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 1]
    assert (
        "Of the 82,251 hands that Hideki could hold, 4 would make 5" in example.texts["en"].steps[13].boards[0].replies
    )
