"""The computer's moves in Fives, and its judgement of a player's."""

from random import Random

from asobikata.learn.coach import Advice, Level, Slip, Thinking

from ..rules.play import Move
from ..search.bitboard import Play, distinct_plays, play_of, reaches_target
from ..search.endgame import WIN, is_endgame
from ..view import View
from . import endgame, heuristics, reasons
from .playouts import best_play, edge

_CLEARLY = 4  # The least that a slip costs: about three points in an even game.
_NOISE = 3  # Standard errors.
_DECIDED = 100  # The cost of a certain win thrown away, or a certain loss allowed.


def think(view: View, level: Level, rng: Random) -> Thinking[Advice[Move]]:
    if not view.moves:
        return Advice(None, reasons.for_no_play(view))
    if view.moves[0].action != "play":
        return Advice(view.moves[0], reasons.for_no_play(view))
    moves = distinct_plays(view)
    plays, value = list(moves), None
    if level == "easy":
        play = heuristics.easy(plays, rng)
    elif level == "normal" or len(plays) == 1:
        play = heuristics.normal(view, plays, rng)
    else:
        play, value = yield from _expert(view, plays, rng)
    guessed = level == "expert" and not is_endgame(view)
    return Advice(moves[play], reasons.for_play(view, moves[play], value, guessed))


def _expert(view: View, plays: list[Play], rng: Random) -> Thinking[tuple[Play, int | None]]:
    """The best play, and its exact value if the endgame could be solved."""
    for play in plays:
        if reaches_target(view, play):
            return play, WIN if is_endgame(view) else None
    solution = yield from endgame.solve(view, plays)
    if not solution:
        return (yield from best_play(view, plays, rng)), None
    if solution.value == -WIN:  # Every play loses against the best answers, so hope for a worse one.
        return heuristics.normal(view, plays, rng), solution.value
    return solution.play, solution.value


def weigh(view: View, move: Move, rng: Random) -> Thinking[Slip[Move] | None]:
    if move.action != "play":
        return None
    moves, played = distinct_plays(view), play_of(view, move)
    if len(moves) == 1 or reaches_target(view, played):
        return None
    better, best_value = yield from _expert(view, list(moves), rng)
    if better == played:
        return None
    if is_endgame(view):
        if best_value is None or not (solution := (yield from endgame.solve(view, [played]))):
            return None
        cost = min(best_value - solution.value, _DECIDED)
        reason = reasons.for_slip(view, played, better, values=(solution.value, best_value))
        return Slip(cost, moves[better], reason) if cost >= _CLEARLY else None
    gain, error = yield from edge(view, better, played, rng)
    if gain < max(_CLEARLY, _NOISE * error):
        return None
    return Slip(gain, moves[better], reasons.for_slip(view, played, better))
