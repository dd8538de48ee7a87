"""The computer's moves in Dobon, and its judgement of a player's."""

from random import Random

from asobikata.learn.coach import Advice, Level, Slip, Thinking

from ..rules.play import Move
from ..view import View
from . import heuristics, reasons
from .expert import Expert

_CLEARLY = 0.12  # The least that a slip costs: like six more chances in a hundred of losing instead of winning.


def think(view: View, level: Level, rng: Random) -> Thinking[Advice[Move]]:
    if not view.moves:
        move = None
    elif level == "easy":
        move = heuristics.easy(view, rng)
    elif level == "normal":
        move = heuristics.normal(view, rng)
    elif len(view.moves) == 1 and view.turn == view.seat:
        move = view.moves[0]
    else:
        move = yield from Expert(view).best()
    return Advice(move, reasons.for_move(view, move))


def weigh(view: View, move: Move, _rng: Random) -> Thinking[Slip[Move] | None]:
    """The weights only estimate, so a slip must also show in something that the player could have counted."""
    expert = Expert(view)
    better = yield from expert.best()
    if better is None:
        return None
    cost = expert.worth(better) - expert.worth(move)
    if cost < _CLEARLY:
        return None
    reason = reasons.for_slip(view, move, better)
    return Slip(cost=cost, better=better, reason=reason) if reason else None
