"""What a lesson can ask about a position of Fives."""

from asobikata.core.phrase import Phrase, Seat, say
from asobikata.learn.questions import legal_task
from asobikata.learn.tasks import Task

from .. import describe
from ..rules.play import Move
from ..view import View
from . import choices, counting, facts, moves, picks, settling
from .common import Ask, Question, why_allowed
from .common import what_fits as what_fits

LEGAL_IDEA = say("fives-task.legal-idea")


def _score(ask: Ask) -> Task[int] | Task[Move]:
    """Return the task for either meaning of `score`.

    `score Ben` asks for a player's points, and `score` alone for a move.
    """
    return facts.score_so_far(ask) if ask.words else moves.score(ask)


def _legal(ask: Ask) -> Task[str]:
    def prompt(who: Seat, move: Move) -> Phrase:
        if move.action == "play":
            return say("fives-task.may-play", who=who, what=describe.placement_in(ask.view, move))
        return say("fives-task.may-draw" if move.action == "draw" else "fives-task.may-pass", who=who)

    return legal_task(ask, prompt=prompt, idea=LEGAL_IDEA, pointer=what_fits, why_legal=why_legal)


QUESTIONS: dict[str, Question] = {
    **moves.QUESTIONS,
    **counting.QUESTIONS,
    **settling.QUESTIONS,
    **facts.QUESTIONS,
    **picks.QUESTIONS,
    **choices.QUESTIONS,
    "score": _score,
    "legal": _legal,
}


def how_many(who: Seat) -> Phrase:
    return say("fives-task.how-many", who=who)


def why_legal(view: View, _seat: int, move: Move) -> Phrase:
    return why_allowed(view, move)


def why_turn(view: View) -> Phrase:
    last = view.history[-1]
    assert view.turn is not None
    if last.seat == view.turn:
        return say("fives-task.turn-stays", who=Seat(view.turn))
    return say("task.turn-next", last=Seat(last.seat), who=Seat(view.turn))
