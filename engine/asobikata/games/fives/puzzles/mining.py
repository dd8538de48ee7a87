"""Which positions of Fives the miner keeps."""

from collections.abc import Hashable
from random import Random
from typing import Literal

from asobikata.core.options import Headers
from asobikata.learn.mining import Recipe
from asobikata.learn.themes import Problem

from ..rules.ends import SIDE, fitting, points, terms
from ..rules.play import Move, State, moves, tips_after
from ..rules.presets import PRESETS, PresetName
from ..view import View
from .first_steps import is_plain
from .lines import Line, line_from
from .trap import best_reply, replies

_READABLE = 12  # Laid tiles on a phone's table, where the theme allows.
_MOST_REPLIES = 3


def _favouring(name: PresetName, rng: Random) -> Headers:
    """Return any preset, with this one twice as likely as each other."""
    return {"rules": rng.choice([name, *PRESETS])}


def headers(rng: Random, _players: int) -> Headers:
    return _favouring("portable", rng)


def next_move(state: State, rng: Random) -> tuple[int, Move]:
    assert state.turn is not None
    options = sorted(moves(state, state.turn))
    plays = [move for move in options if move.action == "play"]
    scoring = [move for move in plays if points(tips_after(state.rules.preset, state.tips, move))]
    return state.turn, rng.choice(scoring if scoring and rng.random() < 0.5 else options)


def shape(view: View) -> Hashable:
    return tuple(sorted(tip.number for tip in view.tips)), tuple(sorted(view.hand))


def _right_moves(view: View, problem: Problem) -> list[Move]:
    return [move for move in view.moves if move in problem.task.answers]


def _half_are_wrong(view: View, problem: Problem) -> bool:
    return 2 * len(_right_moves(view, problem)) <= len(view.moves)


def _least_need(view: View) -> int:
    return view.rules.target - max(view.scores)


def _is_small(view: View, most_laid: int = _READABLE) -> bool:
    """Return whether the position fits a phone, and no score can end the game."""
    return view.live and _least_need(view) > 40 and 2 <= len(view.laid) <= most_laid and 2 <= len(view.hand) <= 7


def _has_choice_of_tile(view: View, most_laid: int = _READABLE) -> bool:
    return _is_small(view, most_laid) and len({move.tile for move in view.moves}) > 1


def _count_essence(view: View) -> Hashable:
    return tuple(sorted(terms(view.tips))), any(tip.kind == SIDE for tip in view.tips)


def _best_score_kind(view: View, problem: Problem) -> int | None:
    """Return the puzzle's kind, or `None` to drop it. Keeps a puzzle in which some tile that fits is the wrong one."""
    right_tiles = {move.tile for move in _right_moves(view, problem)}
    return problem.tier if any(move.tile not in right_tiles for move in view.moves) else None


def _which_way_fits(view: View) -> bool:
    return _is_small(view) and any(move.inline for move in view.moves)


def _which_way_kind(view: View, problem: Problem) -> int | None:
    """Return the puzzle's kind, or `None` to drop it.

    Keeps a puzzle in which just one way is right, and no other tile scores as much.
    """
    right = _right_moves(view, problem)
    equalled = any(view.gain(move) >= view.gain(right[0]) for move in view.moves if move not in right)
    either_way = len({move.inline for move in right}) > 1
    return None if equalled or either_way else problem.tier


def _which_way_essence(view: View) -> Hashable:
    double = next(move.tile for move in view.moves if move.inline)
    return tuple(sorted(view.tips)), double


def _bonus_fits(view: View) -> bool:
    won_the_hand = view.result is not None and view.result.winner == view.seat
    return won_the_hand and not view.over and 2 <= sum(view.sizes) <= 7


def _bonus_kind(view: View, problem: Problem) -> int | Literal["blocked"] | None:
    assert view.result
    if view.result.blocked:
        return "blocked"
    return problem.tier if view.result.bonus else None


def _bonus_essence(view: View) -> Hashable:
    assert view.result
    return view.rules.preset.bonus_in_fifths, tuple(sorted(view.result.pips))


def _no_score_kind(view: View, problem: Problem) -> int | None:
    """Return the puzzle's kind, or `None` to drop it.

    Keeps a puzzle with few enough moves to try them all, of which half or more are wrong.
    """
    outcomes = {tuple(sorted(view.tips_after(move))) for move in view.moves}
    return problem.tier if len(outcomes) <= 4 and _half_are_wrong(view, problem) else None


def _draw_tells_kind(view: View, problem: Problem) -> int | None:
    """Return the puzzle's kind, or `None` to drop it.

    Keeps a puzzle in which no answer could be proved without the draw.
    """

    def an_unseen_tile_fits(move: Move) -> bool:
        return any(fitting(view.tips_after(move), tile) for tile in view.unseen)

    return problem.tier if all(map(an_unseen_tile_fits, _right_moves(view, problem))) else None


def _endgame_fits(view: View) -> bool:
    few_tiles = all(2 <= size <= 4 for size in view.sizes)
    return not view.stock and few_tiles and len(view.moves) > 1 and _least_need(view) > 60


def _endgame_kind(view: View, problem: Problem) -> Literal["short", "long", "trap"] | None:
    """Return the puzzle's kind, or `None` to drop it.

    Keeps a puzzle in which every way to win takes two tiles or more.
    """

    def own_tiles(line: Line) -> int:
        return sum(ply.seat == view.seat and ply.move.action == "play" for ply in line.plies)

    right = _right_moves(view, problem)
    fewest = min(own_tiles(line_from(view, move)) for move in right)
    if fewest < 2 or not _half_are_wrong(view, problem):
        return None
    if fewest == 2:
        return "short"
    return "long" if problem.obvious in right else "trap"


def _muggins(_rng: Random, _players: int) -> Headers:
    return {"rules": "muggins"}


def _small_hands(_rng: Random, _players: int) -> Headers:
    return {"rules": "muggins", "hand-size": "5"}


def _nearly_over(rng: Random, _players: int) -> Headers:
    return {"scores": (rng.choice((70, 75, 80)), rng.choice((70, 75, 80)))}


def _is_first_step(view: View) -> bool:
    return is_plain(view) and _is_small(view, most_laid=5) and len(view.hand) <= 4


def _few_moves(view: View) -> bool:
    """Return whether the moves are few enough to try them all."""
    return view.live and 2 <= len(view.hand) <= 6 and len(view.laid) <= 14 and 2 <= len(view.moves) <= 4


def _mostly_wrong(view: View, problem: Problem) -> int | None:
    return problem.tier if _half_are_wrong(view, problem) else None


def _trap_fits(view: View) -> bool:
    """Return whether some move leaves few enough unseen tiles that fit for a child to try them all."""
    if not (_is_small(view) and _few_moves(view) and len(view.hand) > 2):
        return False
    unseen = view.unseen
    return any(
        sum(bool(fitting(tips, tile)) for tile in unseen) <= _MOST_REPLIES for tips in map(view.tips_after, view.moves)
    )


def _trap_kind(view: View, problem: Problem) -> int | None:
    """Return how many replies the solver must try, or `None` to drop the puzzle.

    Keeps a trap that gives up no points now and gains some after any reply, and whose second move can go wrong.
    """
    right = _right_moves(view, problem)
    found = [replies(view, move) for move in right]
    gives_nothing_up = min(map(view.gain, right)) == max(map(view.gain, view.moves))
    gains = all(reply.allows > reply.scores for each in found for reply in each)
    can_go_wrong = all(len(met.scorers) < len(met.then.moves) for met in (best_reply(view, move) for move in right))
    return (
        max(map(len, found)) if gives_nothing_up and gains and can_go_wrong and _half_are_wrong(view, problem) else None
    )


RECIPES: dict[str, Recipe[View]] = {
    "count": Recipe(size=36, kinds=(1, 2), fits=_is_small, essence=_count_essence),
    "best-score": Recipe(size=50, kinds=(1, 2), fits=_has_choice_of_tile, kind=_best_score_kind),
    "which-way": Recipe(
        size=32,
        kinds=(1, 2, 2, 1, 2),
        fits=_which_way_fits,
        kind=_which_way_kind,
        essence=_which_way_essence,
        headers=lambda _rng, _players: {"rules": "portable"},
    ),
    "bonus": Recipe(
        size=36,
        kinds=(1, 2, 1, "blocked"),
        fits=_bonus_fits,
        kind=_bonus_kind,
        essence=_bonus_essence,
        players=(2, 3, 3, 4),
    ),
    "no-score": Recipe(size=40, kinds=(3,), fits=_has_choice_of_tile, kind=_no_score_kind),
    "draw-tells": Recipe(
        size=32,
        kinds=(1, 2),
        fits=lambda view: _has_choice_of_tile(view, most_laid=14),
        kind=_draw_tells_kind,
        players=(2, 2, 3),
    ),
    "endgame": Recipe(
        size=90,
        kinds=("short", "long", "trap"),
        fits=_endgame_fits,
        kind=_endgame_kind,
        players=(2,),
        # Its boneyard is the smallest, so it runs out the most often.
        headers=lambda rng, _players: _favouring("all-fives", rng),
    ),
    "heaviest": Recipe(32, (1,), _is_first_step, _best_score_kind, players=(2,), headers=_small_hands),
    "two-ends": Recipe(32, (1,), _is_first_step, essence=lambda view: view.tips, players=(2,), headers=_small_hands),
    "first-score": Recipe(32, (1,), _is_first_step, _best_score_kind, players=(2,), headers=_small_hands),
    "unseen": Recipe(32, (1, 2), _is_small, players=(2,), headers=lambda _rng, _players: {}),
    "fewest-replies": Recipe(32, (3,), _few_moves, _mostly_wrong, players=(2,), headers=_muggins),
    "block": Recipe(
        32, (1, 2), lambda view: _is_small(view, 18) and len(view.moves) > 1, players=(2,), headers=_muggins
    ),
    "save-the-game": Recipe(32, (3,), _few_moves, _mostly_wrong, players=(2,), headers=_nearly_over),
    "team-bonus": Recipe(
        32,
        (2, 2, 1),
        _bonus_fits,
        _bonus_kind,
        _bonus_essence,
        players=(4,),
        headers=lambda _rng, _players: {"teams": "yes"},
    ),
    "trap": Recipe(32, (1, 2, 1, 2, 2, 3), _trap_fits, _trap_kind, players=(2,), headers=_muggins),
}
