"""The judge's reply to all that a learner can do in a lesson, so that lessons never wait for Python."""

import html
import re
from typing import Literal, TypedDict

from asobikata.core.game import Move
from asobikata.core.phrase import Phrase, say
from asobikata.learn.judge import Verdict, judge, pick_cases
from asobikata.learn.task_view import Hint, Reply, TaskView
from asobikata.words import Voice

_ANY_OTHER = "*"
_NO_USUAL_MISTAKE = "999999999"


class ByAnswer(TypedDict):
    kind: Literal["move", "number", "choice"]
    replies: dict[str, Reply]  # "*" is for any other answer, and "" for one that is not a number.
    hints: list[Hint]


class Case(TypedDict):
    piece: str
    picked: bool
    reply: Reply


class ByCase(TypedDict):
    """There are too many ways to pick pieces to list, so these are the judge's own cases, in its order."""

    kind: Literal["pick"]
    cases: list[Case]
    hints: list[Hint]


def tabulate(shown: TaskView, voice: Voice, next_move: Move | None) -> ByAnswer | ByCase:
    """Return the reply to every answer that the page can send.

    `next_move` is the learner's move that the lesson goes on with, if it has one.
    """
    match, seat, task = shown.match, shown.seat, shown.task
    assert task
    if task.kind == "pick":
        cases: list[Case] = [
            {"piece": match.game.write_piece(piece), "picked": picked, "reply": shown.reply(verdict, voice)}
            for piece, picked, verdict in pick_cases(task, match.view(seat).hand)
        ]
        return {"kind": "pick", "cases": cases, "hints": shown.hints(voice)}
    if task.kind == "move":
        answers = _moves_on_offer(shown, voice)
    else:
        answers = {str(answer): str(answer) for answer in (*task.answers, *task.options)}
    if task.kind == "number":
        answers |= {_ANY_OTHER: _NO_USUAL_MISTAKE, "": ""}
    replies = {}
    for key, answer in answers.items():
        verdict = judge(match, seat, task, answer)
        replies[key] = shown.reply(verdict, voice, _parting_of_ways(shown, verdict, next_move))
    return {"kind": task.kind, "replies": replies, "hints": shown.hints(voice)}


def _moves_on_offer(shown: TaskView, voice: Voice) -> dict[str, str]:
    """Return every move that the picture lets a learner try, legal or not.

    The buttons are read from the picture itself.
    """
    buttons = map(html.unescape, re.findall(' data-move="([^"]*)"', shown.board(voice)))
    selections = shown.match.game.table().selections(shown.match.view(shown.seat))
    return {**{move: move for move in buttons}, **selections}


def _parting_of_ways(shown: TaskView, verdict: Verdict, next_move: Move | None) -> Phrase | None:
    """Return that the lesson goes on with its own move, if the learner has found another right one."""
    after = verdict.after
    if next_move and verdict.right and after and after.events[-1].move != next_move:
        return say("task.story", move=after.game.describe().move(next_move, shown.match.view(shown.seat)))
    return None
