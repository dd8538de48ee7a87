"""The shared means of setting a task, with Dobon's own types filled in."""

from collections.abc import Callable

from asobikata.core.phrase import Phrase
from asobikata.learn.questions import Ask
from asobikata.learn.tasks import SomeTask, Task, move_task

from .. import describe
from ..rules.pieces import Card
from ..rules.play import Move, State
from ..view import Event, View

DobonAsk = Ask[Card, Move, State, Event, View]
Question = Callable[[DobonAsk], SomeTask]


def find_move(
    view: View, *, prompt: Phrase, idea: Phrase, good: Callable[[Move], bool], explain: Callable[[Move], Phrase]
) -> Task[Move]:
    """The task of making any legal move that is good."""
    return move_task(
        view.moves,
        prompt=prompt,
        idea=idea,
        good=good,
        explain=explain,
        pieces=lambda move: move.cards,
        name_piece=describe.piece,
    )
