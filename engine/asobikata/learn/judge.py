"""The one judge of lessons and puzzles. An answer is judged by its goal, never against a stored move."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.game import Piece, View
from asobikata.core.match import MatchOf
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.core.text import normalise

from .parts import Teachable
from .tasks import SomeTask, Task


class Verdict(NamedTuple):
    right: bool
    says: Phrase
    after: MatchOf[Teachable] | None = None  # Where a legal move leads, right or wrong.
    is_unread: bool = False  # What was typed is no answer at all.


class PickCase(NamedTuple):
    """The verdict on every answer in which that piece is picked, or is not."""

    piece: Piece
    picked: bool
    verdict: Verdict


def written_answers(game: Teachable, task: SomeTask) -> list[str]:
    """Return each right answer, as `judge` takes it."""
    if task.kind == "move":
        return [game.write_move(move) for move in task.answers]
    if task.kind == "pick":
        return [" ".join(map(game.write_piece, task.answers))]
    return [str(answer) for answer in task.answers]


def solution(game: Teachable, view: View, task: SomeTask) -> Phrase:
    """Return a right answer with its working."""
    first = task.answers[0]
    if task.kind == "move":
        return sentences(game.describe().move(first, view), task.explain(first))
    if task.kind == "pick":
        return sentences(*map(task.explain, task.answers))
    answer = task.labels[task.options.index(first)] if task.kind == "choice" else first
    return sentences(say("task.answer-is", answer=answer), task.explain(first))


def judge(match: MatchOf[Teachable], seat: int, task: SomeTask, answer: str) -> Verdict:
    """Return the verdict on an answer.

    Leaves `match` as it is. An illegal or unreadable answer is a wrong one, and the refusal is its reason.
    """
    try:
        if task.kind == "move":
            return _judge_move(match, seat, task, answer)
        if task.kind == "pick":
            return _judge_picks(task, match.game.read_pieces(answer), match.view(seat).hand)
        given = _read_number(answer) if task.kind == "number" else _read_choice(task, answer)
        return Verdict(given in task.answers, task.explain(given))
    except Refusal as refusal:
        return Verdict(False, refusal.phrase, is_unread=refusal.kind != "illegal")


def pick_cases(task: Task[Piece], hand: Sequence[Piece]) -> list[PickCase]:
    """Return the cases by which any choice of pieces is judged.

    The first case that holds gives the verdict: a wrong piece, then a missed one, and else all is right.
    """
    wrong = [
        PickCase(piece, True, Verdict(False, task.explain(piece)))
        for piece in sorted(hand)
        if piece not in task.answers
    ]
    missed = [
        PickCase(piece, False, Verdict(False, sentences(say("task.missed"), task.explain(piece))))
        for piece in task.answers
    ]
    return [*wrong, *missed, PickCase(task.answers[0], True, Verdict(True, _all_found(task)))]


def _all_found(task: Task[Piece]) -> Phrase:
    """Return why each piece is right, unless that would be one sentence over and over with another piece in it."""
    first, *others = reasons = list(map(task.explain, task.answers))
    if not others or any(other.key != first.key for other in others):
        return sentences(*reasons)
    differing = {name for other in others for name in first.details if other.details[name] != first.details[name]}
    # A phrase there is a whole move, which is worth telling for each piece.
    is_repeated = len(differing) == 1 and not isinstance(first.details[differing.pop()], Phrase)
    return say("task.all-found") if is_repeated else sentences(*reasons)


def _judge_move(match: MatchOf[Teachable], seat: int, task: SomeTask, answer: str) -> Verdict:
    move = match.game.read_move(match.state, seat, answer)
    after = match.copy()
    after.play(seat, move)
    return Verdict(move in task.answers, task.explain(move), after)


def _judge_picks(task: Task[Piece], picked: Sequence[Piece], hand: Sequence[Piece]) -> Verdict:
    if any(piece not in hand for piece in picked):
        raise Unreadable("task.choose")
    return next(case.verdict for case in pick_cases(task, hand) if (case.piece in picked) == case.picked)


def _read_number(answer: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", normalise(answer)):
        raise Unreadable("task.digits")
    return int(normalise(answer))


def _read_choice(task: Task[str], answer: str) -> str:
    if answer not in task.options:
        raise Unreadable("task.choose")
    return answer
