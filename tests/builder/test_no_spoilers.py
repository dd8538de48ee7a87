"""Nothing in a lesson gives away the answer of a later task in the same step or the next.

A rule may be stated before it is asked about. What counts is what is said or shown of the very position of the task.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

import pytest

from asobikata.learn.judge import judge, pick_cases, solution, written_answers
from asobikata.learn.task_view import TaskView
from asobikata.record import write
from asobikata.words import Voice
from asobikata_site.course.load import load


class Seen(NamedTuple):
    position: str
    words: str = ""
    hidden: frozenset[str] | None = None  # What its picture leaves out, if it has the table.
    pieces: frozenset[object] = frozenset()  # That a task named, or had for its answer.


def said(shown: TaskView, phrase) -> str:
    return Voice.for_players("en", shown.match.players).text(phrase)


def text_of(markup: str) -> str:
    return re.sub("<[^>]*>", "", markup).replace("\u00a0", " ")


def pieces_in(shown: TaskView, written: str) -> frozenset[object]:
    game = shown.match.game
    return frozenset(piece for piece in game.pieces if game.write_piece(piece).lower() in written.lower().split())


def pieces_to_find(shown: TaskView) -> set[frozenset[object]]:
    if shown.task.kind not in ("move", "pick"):
        return set()
    return {pieces_in(shown, answer) for answer in written_answers(shown.match.game, shown.task)} - {frozenset()}


def seen_in(shown: TaskView, question: str) -> Iterator[Seen]:
    """A picture, and all that its task can say: hints, and replies to right and wrong answers."""
    match, task, here = shown.match, shown.task, write(shown.match)
    hidden = None if shown.diagram else shown.look.hide | shown.withheld
    if not task:
        yield Seen(here, hidden=hidden)
        return
    replies = [task.prompt, task.idea, task.pointer, solution(match.game, match.view(shown.seat), task)]
    if task.kind == "pick":
        replies += [case.verdict.says for case in pick_cases(task, match.view(shown.seat).hand)]
    else:
        replies += map(task.explain, match.moves(shown.seat) if task.kind == "move" else task.options)
    yield Seen(here, " ".join(said(shown, reply) for reply in replies), pieces=pieces_in(shown, question))
    yield from (Seen(here, pieces=pieces) for pieces in pieces_to_find(shown))
    for answer in written_answers(match.game, task):
        verdict = judge(match, shown.seat, task, answer)
        yield Seen(write(verdict.after or match), said(shown, verdict.says), hidden)


def telltales(shown: TaskView) -> set[str]:
    """The sum behind the answer, and each sentence of its working that is about this position and no mere rule."""
    task = shown.task
    if task.kind in ("move", "pick"):
        moves = task.answers if task.kind == "move" else ()
        describe, view = shown.match.game.describe(), shown.match.view(shown.seat)
        return {said(shown, describe.move(move, view)) for move in moves} - {said(shown, task.prompt)}
    sentences = re.split(r"(?<=[.!?]) ", said(shown, task.explain(task.answers[0])))
    found = {sentence.rstrip(".!") for sentence in sentences if sentence not in said(shown, task.idea)}
    return found | ({task.written} if "=" in task.written else set())


def given_away(shown: TaskView, question: str, earlier: list[Seen]) -> Iterator[str]:
    here, is_told_the_move = write(shown.match), bool(pieces_in(shown, question))
    for seen in (seen for seen in earlier if seen.position == here):
        yield from (f"says “{words}”" for words in telltales(shown) if words in seen.words)
        if seen.hidden is not None and (parts := shown.task.hide - seen.hidden):
            yield f"shows {', '.join(sorted(parts))}"
        if pieces_to_find(shown) == {seen.pieces} and not is_told_the_move:
            yield "names the pieces"


def spoilers(lesson) -> list[str]:
    found, before = set(), []
    for number, (played, step) in enumerate(zip(lesson.played, lesson.texts["en"].steps, strict=True), 1):
        if played.game or not played.shown:
            before = []
            continue
        seen = [Seen(write(played.start.match), text_of(step.prose))]
        for at, (shown, question) in enumerate(zip_longest(played.shown, played.questions, fillvalue="")):
            if at in played.beats:
                for beat, worded in zip(played.beats[at], step.boards[at].beats, strict=True):
                    seen += [*seen_in(beat.at, ""), Seen(write(beat.at.match), text_of(worded.words))]
                continue
            if shown.task:
                found |= {f"step {number}, {question}: {how}" for how in given_away(shown, question, before + seen)}
            seen += seen_in(shown, question)
        before = [*seen, Seen(write(played.end.match), text_of(step.solved))]
    return sorted(found)


def test_no_lesson_of_ours_gives_an_answer_away(our_content):
    lessons = [lesson for lessons in our_content.lessons.values() for lesson in lessons]
    assert {lesson.id: found for lesson in lessons if (found := spoilers(lesson))} == {}


def lesson_of(folder, *steps):
    text = "".join(f"## A step\n\n{prose}\n\n```play\n{block}\n```\n\n" for prose, block in steps)
    (folder / "lessons/dobon").mkdir(parents=True)
    (folder / "lessons/dobon/mine.en.md").write_text(f"---\ntitle: Mine\n---\n\n{text}", "utf-8")
    (folder / "course.txt").write_text("title: Mine\nlanguages: en\n", "utf-8")
    content = load(folder)
    assert content.faults == []
    return content.lessons["dobon"][0]


POSITION = "position: QS 8S by Ben\nhand You: 3D 4H 5D JS\n"


@pytest.mark.parametrize(
    ("steps", "spoiler"),
    [
        ([("It is {{sum total}}.", POSITION + "task: total")], "step 1, total: says “3 + 4 + 5 + 11 = 23”"),
        ([("Look.", POSITION + "task: ready\ntask: total")], "step 1, total: says “3 + 4 + 5 + 11 = 23”"),
        ([("Look.", POSITION), ("Add.", "task: total")], "step 2, total: shows total"),
        ([("Look.", POSITION + "task: playable"), ("Go.", "task: play")], "step 2, play: names the pieces"),
        ([("Look.", POSITION + "task: total-after JS"), ("Go.", "task: play")], "step 2, play: names the pieces"),
        ([("", POSITION + "say: It is {{sum total}}.\ntask: total")], "step 1, total: says “3 + 4 + 5 + 11 = 23”"),
    ],
    ids=["prose", "reply", "picture", "answer", "prompt", "beat"],
)
def test_each_kind_of_spoiler_is_found(tmp_path, steps, spoiler):
    assert spoiler in spoilers(lesson_of(tmp_path, *steps))
