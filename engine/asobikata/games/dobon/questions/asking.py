"""The shared means of setting a task, with Dobon's own types filled in."""

from collections.abc import Callable

from asobikata.core.phrase import Phrase, say
from asobikata.learn.ask import Ask
from asobikata.learn.tasks import AnswerT, SomeTask, Task, move_task

from .. import describe
from ..rules.pieces import Card
from ..rules.play import Move, State
from ..view import Event, View

DobonAsk = Ask[Card, Move, State, Event, View]
Question = Callable[[DobonAsk], SomeTask]


def find_move(
    view: View, *, prompt: Phrase, idea: Phrase, good: Callable[[Move], bool], explain: Callable[[Move], Phrase]
) -> Task[Move]:
    """Return the task of making any legal move that is good."""
    return move_task(
        view.moves,
        prompt=prompt,
        idea=idea,
        good=good,
        explain=explain,
        pieces=lambda move: move.cards,
        name_piece=describe.piece,
    )


def with_pile(task: Task[AnswerT], view: View) -> Task[AnswerT]:
    """Return the task with the pile's covered cards as given, for an answer that rests on which cards are unseen."""
    covered = tuple(sorted(view.pile[:-1]))
    return task._replace(given=say("dobon-summary.pile"), pieces=covered) if covered else task
