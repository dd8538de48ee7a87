"""The computer's moves in Dobon, and its judgement of a player's."""

from random import Random

from ...coach import Advice, Slip, Thinking
from ..rules import Move
from ..view import View
from . import reasons, thumb
from .chances import Table, options, worths

_CLEARLY = 0.1


def think(view: View, level: str, rng: Random) -> Thinking[Advice]:
    if not view.moves:
        move = None
    elif level == "easy":
        move = thumb.easy(view, rng)
    elif level == "normal":
        move = thumb.normal(view, rng)
    elif len(options(view)) == 1:
        move = view.moves[0]
    else:
        found = yield from worths(view)
        move = max(found, key=found.__getitem__)
    return Advice(move, reasons.for_move(view, move))


def weigh(view: View, move: Move, rng: Random) -> Thinking[Slip | None]:
    found = yield from worths(view)
    better = max(sorted(view.moves), key=found.__getitem__)
    cost = found[better] - Table(view).worth(move)
    return Slip(cost, better, reasons.for_slip(view, move, better)) if cost >= _CLEARLY else None
