"""Themes for a child who has only just begun: a short line with two ends, and no double anywhere."""

from asobikata.core.errors import Illegal
from asobikata.core.phrase import say
from asobikata.learn.tasks import SomeTask
from asobikata.learn.themes import Problem

from ..questions import counting, moves
from ..questions.common import Ask
from ..rules.pieces import is_double
from ..view import View


def is_plain(view: View) -> bool:
    """Return whether no rule about doubles, and so no preset, makes any difference here."""
    tiles = (*view.hand, *(move.tile for move in view.laid))
    return view.live and len(view.tips) == 2 and view.players == 2 and not any(map(is_double, tiles))


def _posed(view: View, task: SomeTask, *hide: str) -> Problem:
    if not is_plain(view):
        raise Illegal("fives-puzzle.needs-plain")
    return Problem(task, hide=frozenset({"news", "stock", "scores", *hide}), rules=say("fives-puzzle.rules-plain"))


def heaviest(ask: Ask) -> Problem:
    return _posed(ask.view, moves.heaviest(ask), "sum")


def two_ends(ask: Ask) -> Problem:
    return _posed(ask.view, counting.count_now(ask))


def first_score(ask: Ask) -> Problem:
    return _posed(ask.view, moves.score(ask))
