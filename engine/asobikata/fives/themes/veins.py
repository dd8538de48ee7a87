"""Which positions of Fives the miner keeps."""

from collections.abc import Hashable
from random import Random
from typing import Any

from ...mining import Vein
from ...puzzles import Problem
from ..presets import PRESETS
from ..questions.moves import after, gain
from ..rules import Move, State, moves, tips_after
from ..tips import SIDE, fitting, points, terms
from ..view import View
from .endgame import line_after

_READABLE = 12  # Tiles on a phone's table, where the theme allows.


def headers(rng: Random, players: int) -> dict[str, Any]:
    return {"rules": rng.choice(["portable", *PRESETS])}


def next_move(state: State, rng: Random) -> tuple[int, Move]:
    assert state.turn is not None
    options = sorted(moves(state, state.turn))
    plays = [move for move in options if move.action == "play"]
    scoring = [move for move in plays if points(tips_after(state.rules.preset, state.tips, move))]
    return state.turn, rng.choice(scoring if scoring and rng.random() < 0.5 else options)


def shape(view: View) -> Hashable:
    return tuple(sorted(tip.number for tip in view.tips)), tuple(sorted(view.hand))


def _small(view: View, most: int = _READABLE) -> bool:
    """It fits a phone, and no score ends the game."""
    far = view.rules.target - max(view.scores) > 40
    return view.live and far and 2 <= len(view.table) <= most and 2 <= len(view.hand) <= 7


def _choice(view: View, most: int = _READABLE) -> bool:
    return _small(view, most) and len({move.tile for move in view.moves}) > 1


def _best(view: View, problem: Problem) -> Hashable:
    return (
        problem.tier if len({move.tile for move in problem.task.answers}) < len({m.tile for m in view.moves}) else None
    )


def _which_way(view: View, problem: Problem) -> Hashable:
    """One way is right, and no other tile scores as much."""
    answers = problem.task.answers
    matched = any(gain(view, move) >= gain(view, answers[0]) for move in view.moves if move not in answers)
    return None if matched or len({move.inline for move in answers}) > 1 else problem.tier


def _bonus(view: View, problem: Problem) -> Hashable:
    assert view.result
    return "blocked" if view.result.blocked else problem.tier if problem.task.answers[0] else None


def _bonus_fits(view: View) -> bool:
    result = view.result
    return bool(result and result.winner == view.seat and not view.over and 2 <= sum(view.sizes) <= 7)


def _no_score(view: View, problem: Problem) -> Hashable:
    """Few enough moves to try them all, and most of them wrong."""
    options = {tuple(sorted(after(view, move))) for move in view.moves}
    return 3 if len(options) <= 4 and 2 * len(problem.task.answers) <= len(view.moves) else None


def _draw_tells(view: View, problem: Problem) -> Hashable:
    """Without the draw, nothing could be proved."""
    tells = all(any(fitting(after(view, move), tile) for tile in view.unseen) for move in problem.task.answers)
    return problem.tier if tells else None


def _endgame_fits(view: View) -> bool:
    sizes = 2 <= len(view.hand) <= 4 and 2 <= view.sizes[1 - view.seat] <= 4
    return not view.stock and sizes and len(view.moves) > 1 and view.rules.target - max(view.scores) > 60


def _endgame(view: View, problem: Problem) -> Hashable:
    """Every way to win takes two tiles or more."""
    lines = [line_after(view, move)[0] for move in problem.task.answers]
    tiles = min(sum(seat == view.seat and move.action == "play" for seat, move in line) for line in lines)
    if tiles < 2 or 2 * len(problem.task.answers) > len(view.moves):
        return None
    return "short" if tiles == 2 else "long" if problem.obvious in problem.task.answers else "trap"


VEINS = {
    "count": Vein(
        36,
        (1, 2),
        _small,
        essence=lambda view: (tuple(sorted(terms(view.tips))), any(tip.kind == SIDE for tip in view.tips)),
    ),
    "best-score": Vein(50, (1, 2), _choice, _best),
    "which-way": Vein(
        32,
        (1, 2, 2, 1, 2),
        lambda view: _small(view) and any(move.inline for move in view.moves),
        _which_way,
        lambda view: (tuple(sorted(view.tips)), next(move.tile for move in view.moves if move.inline)),
        headers=lambda _rng, _players: {"rules": "portable"},
    ),
    "bonus": Vein(
        36,
        (1, 2, 1, "blocked"),
        _bonus_fits,
        _bonus,
        lambda view: (view.rules.preset.bonus_in_fifths, tuple(sorted(view.result.pips))),
        (2, 3, 3, 4),
    ),
    "no-score": Vein(40, (3,), _choice, _no_score),
    "draw-tells": Vein(32, (1, 2), lambda view: _choice(view, 14), _draw_tells, players=(2, 2, 3)),
    "endgame": Vein(
        90,
        ("short", "long", "trap"),
        _endgame_fits,
        _endgame,
        players=(2,),
        # Its boneyard is the smallest, so it runs out the most often.
        headers=lambda rng, _players: {"rules": rng.choice(["all-fives", *PRESETS])},
    ),
}
