"""The computer's moves in Dobon, and its judgement of a player's."""

from random import Random

from ...coach import Advice, Slip, Thinking
from ..rules import Move
from ..view import View
from . import reasons, thumb
from .chances import Table

_CLEARLY = 0.12  # The least that a slip costs: like six more chances in a hundred of losing instead of winning.


def think(view: View, level: str, rng: Random) -> Thinking[Advice]:
    if not view.moves:
        move = None
    elif level == "easy":
        move = thumb.easy(view, rng)
    elif level == "normal":
        move = thumb.normal(view, rng)
    elif len(view.moves) == 1 and view.turn == view.seat:
        move = view.moves[0]
    else:
        move = yield from Table(view).best()
    return Advice(move, reasons.for_move(view, move))


def weigh(view: View, move: Move, rng: Random) -> Thinking[Slip | None]:
    """The weights only estimate, so a slip must also show in something that the player could have counted."""
    table = Table(view)
    better = yield from table.best()
    if better is None:
        return None
    cost = table.worth(better) - table.worth(move)
    reason = reasons.for_slip(view, move, better) if cost >= _CLEARLY else None
    return Slip(cost, better, reason) if reason else None
