"""The computer's moves in Fives, and its judgement of a player's."""

from random import Random

from ...coach import Advice, Slip, Thinking
from ..rules import Move
from ..view import View
from . import endgame, reasons, thumb
from .playouts import best_play, edge
from .spots import Play, choices, play_of, wins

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
    guessed = level == "expert" and not endgame.is_open(view)
    return Advice(moves[play], reasons.for_play(view, moves[play], solved, guessed))


def _expert(view: View, plays: list[Play], rng: Random) -> Thinking[tuple[Play, int | None]]:
    """The best play, and its exact value if the endgame could be solved."""
    for play in plays:
        if wins(view, play):
            return play, endgame.WIN if endgame.is_open(view) else None
    if endgame.is_open(view) and (solved := (yield from endgame.solve(view, plays))):
        # When every play loses against the best answers, hope for a mistake.
        return solved if solved[1] > -endgame.WIN else (thumb.normal(view, plays, rng), solved[1])
    return (yield from best_play(view, plays, rng)), None


def weigh(view: View, move: Move, rng: Random) -> Thinking[Slip | None]:
    if move.action != "play":
        return None
    moves, played = choices(view), play_of(view, move)
    if len(moves) == 1 or wins(view, played):
        return None
    better, best = yield from _expert(view, list(moves), rng)
    if better == played:
        return None
    if endgame.is_open(view):
        if best is None or not (solved := (yield from endgame.solve(view, [played]))):
            return None
        cost = min(best - solved[1], _DECIDED)
        reason = reasons.for_slip(view, played, better, (solved[1], best))
        return Slip(cost, moves[better], reason) if cost >= _CLEARLY else None
    gain, error = yield from edge(view, better, played, rng)
    if gain < max(_CLEARLY, _NOISE * error):
        return None
    return Slip(gain, moves[better], reasons.for_slip(view, played, better))
