"""Tasks: a question, all its right answers, its hints, and what to say of any answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from asobikata.core.game import MoveT, Piece, PieceT
from asobikata.core.phrase import Phrase, say, sentences

Kind = Literal["move", "number", "pick", "choice"]
AnswerT = TypeVar("AnswerT")
LARGEST_ANSWER = 999_999_999  # That the number pad takes.
WrongNumber = tuple[int, Phrase]  # A usual mistake, and what leads to it.


class Task(NamedTuple, Generic[AnswerT]):
    kind: Kind
    prompt: Phrase
    idea: Phrase  # The first hint.
    pointer: Phrase  # The second. The third is the solution.
    answers: tuple[AnswerT, ...]  # Every right move, number or choice; or all the pieces to pick.
    explain: Callable[[AnswerT], Phrase]  # What is true of one move, number, piece or choice, right or wrong.
    options: tuple[AnswerT, ...] = ()  # A choice's keys; or the usual wrong numbers.
    labels: tuple[Phrase, ...] = ()  # A choice's buttons.
    hide: frozenset[str] = frozenset()  # Parts of the picture that would give the answer away.
    marked: tuple[Piece, ...] = ()  # Pieces that the second hint points at.
    written: str = ""  # The sum behind a number, where there is one: `2 + 3 + 6 = 11`.
    news: int = 0  # How many of the latest moves the answer rests on.
    given: Phrase | None = None  # What else it rests on, that the picture does not show.
    pieces: tuple[Piece, ...] = ()  # Drawn after `given`.
    diagram: str | None = None  # Drawn in place of a table that would not show what is asked about.


SomeTask = Task[Any]  # Its `kind` says what its answers are.


def move_task(
    moves: Iterable[MoveT],
    *,
    prompt: Phrase,
    idea: Phrase,
    good: Callable[[MoveT], bool],
    explain: Callable[[MoveT], Phrase],
    pieces: Callable[[MoveT], Sequence[PieceT]],
    name_piece: Callable[[PieceT], Phrase],
) -> Task[MoveT]:
    """Return the task of making any legal move that is good.

    The second hint points at the pieces of the first such move.
    """
    answers = tuple(filter(good, moves))
    marked = tuple(pieces(answers[0])) if answers else ()
    pointer = say("task.look-at", pieces=list(map(name_piece, marked))) if marked else say("task.no-piece")
    return Task("move", prompt, idea, pointer, answers, explain, marked=marked)


def number_task(
    *,
    prompt: Phrase,
    idea: Phrase,
    pointer: Phrase,
    answer: int,
    working: Phrase,
    mistakes: Iterable[WrongNumber] = (),
    hide: Iterable[str] = (),
    written: str = "",
) -> Task[int]:
    """Return the task of giving a number.

    A wrong number gets the first reason listed for it, if any is, and a push towards the right one.
    """
    reasons: dict[int, Phrase] = {}
    for number, reason in mistakes:
        if number != answer:
            reasons.setdefault(number, reason)

    def explain(number: int) -> Phrase:
        return working if number == answer else sentences(reasons.get(number), pointer)

    wrong = tuple(sorted(reasons))
    return Task("number", prompt, idea, pointer, (answer,), explain, wrong, hide=frozenset(hide), written=written)


def pick_task(
    hand: Iterable[PieceT],
    *,
    prompt: Phrase,
    idea: Phrase,
    good: Callable[[PieceT], bool],
    explain: Callable[[PieceT], Phrase],
) -> Task[PieceT]:
    """Return the task of picking all the good pieces of the hand."""
    answers = tuple(filter(good, sorted(hand)))
    return Task("pick", prompt, idea, say("task.how-many", n=len(answers)), answers, explain, marked=answers[:1])


def choice_task(
    *,
    prompt: Phrase,
    idea: Phrase,
    pointer: Phrase,
    labels: Mapping[str, Phrase],
    answers: Iterable[str],
    explain: Callable[[str], Phrase],
    hide: Iterable[str] = (),
) -> Task[str]:
    keys, buttons = tuple(labels), tuple(labels.values())
    return Task("choice", prompt, idea, pointer, tuple(answers), explain, keys, buttons, frozenset(hide))


def yes_or_no(
    *, prompt: Phrase, idea: Phrase, pointer: Phrase, truth: bool, why: Phrase, hide: Iterable[str] = ()
) -> Task[str]:
    return choice_task(
        prompt=prompt,
        idea=idea,
        pointer=pointer,
        labels={"yes": say("common.yes"), "no": say("common.no")},
        answers=["yes" if truth else "no"],
        explain=lambda _: why,
        hide=hide,
    )
