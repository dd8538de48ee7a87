"""Tasks, and the one judge of lessons and puzzles. An answer is judged by its goal, never against a stored move."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from .errors import Refusal, Unreadable
from .game import Move, Piece, View
from .match import Match
from .phrase import Phrase, say, sentences
from .scene import telling
from .typed import fold


class Task(NamedTuple):
    kind: str  # "move", "number", "pick" or "choice"
    prompt: Phrase
    idea: Phrase  # The first hint.
    pointer: Phrase  # The second. The third is the solution.
    answers: tuple[Any, ...]  # Every right move, number or choice; or all the pieces to pick.
    explain: Callable[[Any], Phrase]  # What is true of one move, number, piece or choice, right or wrong.
    options: tuple[Any, ...] = ()  # A choice's keys; or the usual slips for a number.
    labels: tuple[Phrase, ...] = ()  # A choice's buttons.
    hide: frozenset[str] = frozenset()  # Parts of the picture that would give the answer away.
    marked: tuple[Piece, ...] = ()  # Pieces that the second hint points at.
    written: str = ""  # The sum behind a number, where there is one: `2 + 3 + 6 = 11`.


class Reply(NamedTuple):
    right: bool
    says: Phrase
    after: Match | None = None  # Where a legal move leads, right or wrong.


def move_task(
    game: str,
    view: View,
    prompt: Phrase,
    idea: Phrase,
    good: Callable[[Move], bool],
    explain: Callable[[Move], Phrase],
    pieces: Callable[[Move], Sequence[Piece]],
) -> Task:
    answers = tuple(filter(good, view.moves))
    marked = tuple(pieces(answers[0])) if answers else ()
    look = [telling(game).piece(piece) for piece in marked]
    pointer = say("task.look-at", pieces=look) if look else say("task.no-piece")
    return Task("move", prompt, idea, pointer, answers, explain, marked=marked)


def number_task(
    prompt: Phrase,
    idea: Phrase,
    pointer: Phrase,
    answer: int,
    working: Phrase,
    slips: Iterable[tuple[int, Phrase]] = (),
    hide: Iterable[str] = (),
) -> Task:
    """A wrong number gets the reason for its slip, if it is a usual one, and a push towards the right one."""
    reasons = {number: reason for number, reason in reversed(list(slips)) if number != answer}

    def explain(number: int) -> Phrase:
        return working if number == answer else sentences(reasons.get(number), pointer)

    return Task("number", prompt, idea, pointer, (answer,), explain, tuple(sorted(reasons)), hide=frozenset(hide))


def pick_task(
    view: View, prompt: Phrase, idea: Phrase, good: Callable[[Piece], bool], explain: Callable[[Piece], Phrase]
) -> Task:
    answers = tuple(filter(good, sorted(view.hand)))
    return Task("pick", prompt, idea, say("task.how-many", n=len(answers)), answers, explain, marked=answers[:1])


def choice_task(
    prompt: Phrase,
    idea: Phrase,
    pointer: Phrase,
    labels: dict[str, Phrase],
    answers: Iterable[str],
    explain: Callable[[str], Phrase],
    hide: Iterable[str] = (),
) -> Task:
    keys, buttons = tuple(labels), tuple(labels.values())
    return Task("choice", prompt, idea, pointer, tuple(answers), explain, keys, buttons, frozenset(hide))


def yes_or_no(
    prompt: Phrase, idea: Phrase, pointer: Phrase, truth: bool, why: Phrase, hide: Iterable[str] = ()
) -> Task:
    labels = {"yes": say("yes"), "no": say("no")}
    return choice_task(prompt, idea, pointer, labels, ["yes" if truth else "no"], lambda _: why, hide)


def written_answers(match: Match, task: Task) -> list[str]:
    """Each right answer, as `judge` takes it."""
    if task.kind == "move":
        return [match.game.write_move(move) for move in task.answers]
    if task.kind == "pick":
        return [" ".join(map(match.game.write_piece, task.answers))]
    return [str(answer) for answer in task.answers]


def solution(game: str, task: Task) -> Phrase:
    """A right answer with its working."""
    tell, first = telling(game), task.answers[0]
    if task.kind == "move":
        return sentences(tell.move(first), task.explain(first))
    if task.kind == "pick":
        return sentences(*map(task.explain, task.answers))
    answer = task.labels[task.options.index(first)] if task.kind == "choice" else first
    return sentences(say("task.answer-is", answer=answer), task.explain(first))


def judge(match: Match, seat: int, task: Task, answer: str) -> Reply:
    """Leaves `match` as it is. An illegal or unreadable answer is a wrong one, and the refusal is its reason."""
    try:
        if task.kind == "move":
            move = match.game.read_move(match.state, seat, answer)
            after = match.copy()
            after.play(seat, move)
            return Reply(move in task.answers, task.explain(move), after)
        if task.kind == "pick":
            return _judge_picks(task, match.game.read_pieces(answer), match.state.hands[seat])
        if task.kind == "number" and not re.fullmatch("[0-9]{1,9}", fold(answer)):
            raise Unreadable("task.digits")
        if task.kind == "choice" and answer not in task.options:
            raise Unreadable("task.choose")
        given = int(fold(answer)) if task.kind == "number" else answer
        return Reply(given in task.answers, task.explain(given))
    except Refusal as refusal:
        return Reply(False, refusal.phrase)


def _judge_picks(task: Task, picked: Sequence[Piece], hand: Sequence[Piece]) -> Reply:
    if any(piece not in hand for piece in picked):
        raise Unreadable("task.choose")
    if wrong := [piece for piece in picked if piece not in task.answers]:
        return Reply(False, task.explain(wrong[0]))
    if missed := [piece for piece in task.answers if piece not in picked]:
        return Reply(False, sentences(say("task.missed"), task.explain(missed[0])))
    return Reply(True, sentences(*map(task.explain, task.answers)))
