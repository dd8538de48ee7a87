"""The computer's moves in Dobon, and its judgement of a player's."""

from random import Random

from asobikata.learn.coach import Advice, Choice, Level, Slip, Thinking

from ..rules.play import Move
from ..view import View
from . import counting, heuristics, reasons
from .expert import Expert
from .weights import WEIGHTS

_PER_HUNDRED = 50  # From the expert's scale, on which a win is 1 and a loss -1, to wins in a hundred.
_CLEARLY = 6  # The least that a slip costs.


def think(view: View, level: Level, rng: Random) -> Thinking[Advice[Move]]:
    if not view.moves:
        move = None
    elif level == "beginner":
        move = heuristics.beginner(view, rng)
    elif level == "easy":
        move = heuristics.easy(view, rng)
    elif level == "normal":
        move = heuristics.normal(view, rng)
    elif level == "hard":
        move = counting.hard(view, rng)
    elif len(view.moves) == 1 and view.turn == view.seat:
        move = view.moves[0]
    else:
        move = yield from Expert(view).best()
    return Advice(move, reasons.for_move(view, move))


def suspect(view: View, move: Move, _rng: Random) -> Thinking[float]:
    expert = Expert(view)
    better = yield from expert.best()
    return _PER_HUNDRED * (expert.worth(better) - expert.worth(move))


def weigh(view: View, move: Move, _rng: Random) -> Thinking[Slip[Move] | None]:
    """Return the slip that the move is, if it is one.

    The weights only estimate, so a slip must also show in something that the player could have counted.
    """
    expert, sure = Expert(view), reasons.sure_wins(view)
    if move in sure:
        return None
    better = min(sure) if sure else (yield from expert.best())
    if better is None or (not sure and _PER_HUNDRED * (expert.worth(better) - expert.worth(move)) < _CLEARLY):
        return None
    if not (found := reasons.for_slip(view, move, better)):
        return None
    _, cost, margin = _choice(_panel(view), move, better)
    return Slip(cost, margin, better, *found, is_certain=bool(sure))


def rank(view: View, best: Move, _rng: Random) -> Thinking[dict[Move, Choice[Move]]]:
    panel, sure, choices = _panel(view), reasons.sure_wins(view), {}
    for move in view.moves:
        yield
        choices[move] = Choice(move, 0, 0) if move == best or move in sure else _choice(panel, move, best)
    return choices


def _panel(view: View) -> list[Expert]:
    """Return the expert, and the same with the weights for every other kind of table.

    Where they disagree, it is unsure.
    """
    return [Expert(view), *(Expert(view, weights) for weights in WEIGHTS.values())]


def _choice(panel: list[Expert], move: Move, best: Move) -> Choice[Move]:
    costs = [_PER_HUNDRED * (expert.worth(best) - expert.worth(move)) for expert in panel]
    return Choice(move, max(0, costs[0]), max(1, (max(costs) - min(costs)) / 2))
