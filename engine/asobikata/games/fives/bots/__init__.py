"""The computer's moves in Fives, and its judgement of a player's."""

from random import Random

from asobikata.learn.coach import Advice, Choice, Level, Slip, Thinking

from ..rules.play import Move
from ..search.bitboard import Play, distinct_plays, play_of, reaches_target
from ..search.endgame import WIN, is_endgame
from ..view import View
from . import endgame, heuristics, reasons
from .playouts import best_play, chance_of_lead, edge, rough_cost

_CLEARLY = 3.3  # The least that a slip costs, in wins in a hundred: about three points in an even game.
_SOLVED_CLEARLY = 4  # Points.
_NOISE = 3  # Standard errors.
_MARGIN = 2  # Likewise.
_DECIDED = 100
_RANKING_DEALS = 200


def think(view: View, level: Level, rng: Random) -> Thinking[Advice[Move]]:
    if not view.moves:
        return Advice(None, reasons.for_no_play(view))
    if view.moves[0].action != "play":
        return Advice(view.moves[0], reasons.for_no_play(view))
    moves = distinct_plays(view)
    plays, value = list(moves), None
    if level == "beginner":
        play = heuristics.beginner(view, moves, rng)
    elif level == "easy":
        play = heuristics.easy(plays, rng)
    elif level == "normal":
        play = heuristics.greedy(plays, rng)
    elif level == "hard" or len(plays) == 1:
        play = heuristics.careful(view, plays, rng)
    else:
        play, value = yield from _expert(view, plays, rng)
    guessed = level == "expert" and not is_endgame(view)
    return Advice(moves[play], reasons.for_play(view, moves[play], value, guessed))


def _expert(view: View, plays: list[Play], rng: Random, in_haste: bool = False) -> Thinking[tuple[Play, int | None]]:
    """Return the best play, and its exact value if the endgame could be solved."""
    for play in plays:
        if reaches_target(view, play):
            return play, WIN if is_endgame(view) else None
    if not is_endgame(view):
        return (yield from best_play(view, plays, rng, in_haste)), None
    solution = yield from endgame.solve(view, plays)
    if not solution:
        return (yield from endgame.look_ahead(view, plays)), None
    if solution.value == -WIN:  # Every play loses against the best answers, so hope for a worse one.
        return heuristics.careful(view, plays, rng), solution.value
    return solution.play, solution.value


def suspect(view: View, move: Move, rng: Random) -> Thinking[float]:
    plays, played = list(distinct_plays(view)), play_of(view, move)
    if any(reaches_target(view, play) for play in plays):
        return 0 if reaches_target(view, played) else _DECIDED
    return (yield from rough_cost(view, plays, played, rng))


def weigh(view: View, move: Move, rng: Random) -> Thinking[Slip[Move] | None]:
    if move.action != "play":
        return None
    moves, played = distinct_plays(view), play_of(view, move)
    if len(moves) == 1 or reaches_target(view, played):
        return None
    better, best_value = yield from _expert(view, list(moves), rng, in_haste=True)
    if better == played:
        return None
    wins, values = reaches_target(view, better), None
    if best_value is not None and (solution := (yield from endgame.solve(view, [played]))):
        values = solution.value, best_value
        cost, margin = _solved_cost(view, *values), 0.0
        is_clear = best_value - solution.value >= _SOLVED_CLEARLY
    elif is_endgame(view) and not wins:
        return None
    else:
        cost, error = yield from edge(view, better, played, rng, enough=0 if wins else _CLEARLY)
        margin, is_clear = _MARGIN * error, cost >= max(_CLEARLY, _NOISE * error)
    if not (is_clear or wins):
        return None
    reason, teaching = reasons.for_slip(view, played, better, values)
    return Slip(cost, margin, moves[better], reason, teaching, is_certain=wins or best_value == WIN)


def rank(view: View, best: Move, rng: Random) -> Thinking[dict[Move, Choice[Move]]]:
    top = play_of(view, best)
    solved = yield from endgame.solve(view, [top])
    choices = {top: Choice(best, 0, 0)}
    for play, move in distinct_plays(view).items():
        if play == top:
            continue
        if reaches_target(view, play):
            choices[play] = Choice(move, 0, 0)
        elif solved and (solution := (yield from endgame.solve(view, [play]))):
            choices[play] = Choice(move, _solved_cost(view, solution.value, solved.value), 0)
        else:
            cost, error = yield from edge(view, top, play, rng, deals_tried=_RANKING_DEALS)
            choices[play] = Choice(move, max(0, cost), max(1, _MARGIN * error))
    return {move: choices[play_of(view, move)] for move in view.moves}


def _solved_cost(view: View, value: int, best_value: int) -> float:
    """Return the difference between two values of a solved endgame, as wins in a hundred."""

    def chance_at(gain: int) -> float:
        lead = view.scores[view.seat] - view.scores[view.next_seat] + gain
        return gain / WIN * 50 if abs(gain) == WIN else chance_of_lead(lead, min(map(view.need, (0, 1))))

    return chance_at(best_value) - chance_at(value)
