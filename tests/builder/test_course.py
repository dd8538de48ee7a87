"""Our own course: its size, and every task in it."""

import json
import re

import pytest

from asobikata.learn.judge import judge, written_answers
from asobikata.render.markup import Html
from asobikata.words import Voice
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
        steps = len(lesson.played)
        assert steps == WALKTHROUGHS[lesson.id] if lesson.id in WALKTHROUGHS else 3 <= steps <= 8, lesson.id


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_task_takes_each_right_answer_and_explains_a_wrong_one(lessons, language):
    for lesson in lessons:
        for played, step in zip(lesson.played, lesson.texts[language].steps, strict=True):
            for shown, board in zip(played.shown, step.boards, strict=True):
                if shown.task:
                    check_task(shown, board, f"{lesson.id}: {step.heading}")


def check_task(shown, board, where):
    tabulated = json.loads(board.replies)
    is_pick = tabulated["kind"] == "pick"
    replies = [case["reply"] for case in tabulated["cases"]] if is_pick else tabulated["replies"].values()
    for answer in written_answers(shown.match.game, shown.task):
        assert judge(shown.match, shown.seat, shown.task, answer).right, where
        if is_pick:
            holding = [case for case in tabulated["cases"] if (case["piece"] in answer.split()) == case["picked"]]
            assert holding[0]["reply"]["right"], where
        else:
            assert tabulated["replies"][answer]["right"], where
    wrong = [reply["says"] for reply in replies if not reply["right"]]
    assert wrong and all(re.search(r"</strong> \S{1,}.{5,}", says) for says in wrong), where
    assert len({hint["says"] for hint in tabulated["hints"]}) == 3, where
    if tabulated["kind"] in ("move", "choice"):
        assert set(re.findall('data-move="([^"]+)"', board.html)) <= tabulated["replies"].keys(), where


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_position_has_a_summary_in_words(lessons, language):
    for lesson in lessons:
        for played, step in zip(lesson.played, lesson.texts[language].steps, strict=True):
            for shown, board in zip(played.shown, step.boards, strict=True):
                assert isinstance(board.html, Html)
                if shown.diagram:
                    assert re.search(r'role="img" aria-label=".{10}|<caption>.|</p><p>.{10}', board.html), lesson.id
                else:
                    check_summary(shown, board.html, Voice(language), f"{lesson.id}: {step.heading}")


def check_summary(shown, markup, voice, where):
    """It says how many pieces everyone holds, and names each piece that the hand shows."""
    [block] = re.findall('<div class="summary spoken">(.*?)</div>', markup)
    sections = re.findall('<h3>[^<]+</h3><p data-says="(.)">([^<]+)</p>', block)
    assert len(sections) == block.count("data-says"), where
    [summary] = [says for key, says in sections if key == "H"]
    describe, view = shown.match.game.describe(), shown.match.view(shown.seat)
    said = [describe.pieces(size) for size in view.sizes]
    if re.search('class="hand[" ]', markup):
        said += map(describe.piece, view.hand)
    assert [words for words in map(voice.text, said) if words not in summary] == [], where


def test_the_pictures_of_a_rules_page_add_no_headings_and_name_no_keys(content):
    boards = [board.html for page in content.rules.values() for step in page.texts["en"].steps for board in step.boards]
    assert sum("data-says" in board for board in boards) > 10
    assert [board for board in boards if re.search(r'<h\d|class="keys', board)] == []


def test_the_example_of_dobon_follows_the_table_in_the_source(lessons):
    [example] = [lesson for lesson in lessons if lesson.id == "dobon/hideki-and-naoki"]
    ends = [played.end.match.state for played in example.played]
    assert [len(state.hands[0]) for state in ends] == [4, 4, 3, 3, 3, 3, 2, 2, 6, 5, 5, 5, 4, 4, 4, 6]
    assert [len(state.hands[1]) for state in ends] == [4, 4, 4, 5, 5, 3, 3, 2, 2, 2, 4, 2, 2, 0, 0, 4]
    assert [state.turn for state in ends[:13]] == [0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 1]
    assert (
        "Of the 82,251 hands that Hideki could hold, 4 would make 5" in example.texts["en"].steps[13].boards[0].replies
    )
