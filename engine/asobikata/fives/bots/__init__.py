"""The computer's moves in Fives, and its judgement of a player's."""

from itertools import islice
from math import sqrt
from random import Random

from ...coach import Advice, Slip, Thinking
from ..rules import Move
from ..view import View
from . import endgame, reasons, thumb
from .playouts import best_play, trials
from .spots import Play, choices, play_of

_CHECKS = 250  # Fresh deals on which a slip must show again.
_CLEARLY = 4  # The least that a slip costs: about three points in an even game.
_NOISE = 3  # Standard errors.
_DECIDED = 100  # The cost of a certain win thrown away, or a certain loss allowed.


def think(view: View, level: str, rng: Random) -> Thinking[Advice]:
    if not view.moves or view.moves[0].action != "play":
        return Advice(view.moves[0] if view.moves else None, reasons.no_play(view))
    moves, solved = choices(view), None
    plays = list(moves)
    if level == "easy":
        play = thumb.easy(plays, rng)
    elif level == "normal" or len(plays) == 1:
        play = thumb.normal(view, plays, rng)
    else:
        play, solved = yield from _expert(view, plays, rng)
    return Advice(moves[play], reasons.for_play(view, moves[play], solved, searched=level == "expert"))


def _expert(view: View, plays: list[Play], rng: Random) -> Thinking[tuple[Play, int | None]]:
    """The best play, and its exact value if the endgame could be solved."""
    richest = max(plays, key=lambda play: play[1].points)
    if view.scores[view.seat] + richest[1].points >= view.rules.target:
        return richest, endgame.WIN if endgame.is_open(view) else None
    if endgame.is_open(view) and (solved := (yield from endgame.solve(view, plays))):
        return solved
    return (yield from best_play(view, plays, rng)), None


def weigh(view: View, move: Move, rng: Random) -> Thinking[Slip | None]:
    if move.action != "play":
        return None
    moves, played = choices(view), play_of(view, move)
    if len(moves) == 1 or view.scores[view.seat] + played[1].points >= view.rules.target:
        return None
    better, best = yield from _expert(view, list(moves), rng)
    if better == played:
        return None
    if best is not None and (solved := (yield from endgame.solve(view, [played]))):
        cost = min(best - solved[1], _DECIDED)
        reason = reasons.for_slip(view, played, better, (solved[1], best))
        return Slip(cost, moves[better], reason) if cost >= _CLEARLY else None
    total = squares = 0.0
    for good, bad in islice(trials(view, (better, played), rng), _CHECKS):
        total += good - bad
        squares += (good - bad) * (good - bad)
        yield
    mean = total / _CHECKS
    error = sqrt(max(0.0, squares / _CHECKS - mean * mean) / _CHECKS)
    if mean < max(_CLEARLY, _NOISE * error):
        return None
    return Slip(mean, moves[better], reasons.for_slip(view, played, better))
