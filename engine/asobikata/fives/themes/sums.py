"""Themes that need only the table and the solver's own tiles."""

from ...errors import Illegal
from ...phrase import Phrase, Seat, say, sentences
from ...puzzles import Problem
from ...questions import Ask, known
from ...tasks import move_task
from ..questions.moves import best_score, counted, gain
from ..rules import Move
from ..tiles import is_double, write_tile
from ..tips import LEAD_SIDE, SIDE
from ..view import View


def tile_of(move: Move) -> list[tuple[int, int]]:
    return [move.tile] if move.action == "play" else []


def count(ask: Ask) -> Problem:
    view: View = ask.view
    one_half_an_arm = sum(tip.number for tip in view.tips if tip.kind not in (LEAD_SIDE, SIDE))
    return Problem(known("fives")["count"](ask), one_half_an_arm, hide=frozenset({"hand", "news"}))


def best(ask: Ask) -> Problem:
    view: View = ask.view
    scoring = [move for move in view.moves if gain(view, move)]
    return Problem(best_score(view), min(scoring, key=lambda move: gain(view, move), default=None))


def which_way(ask: Ask) -> Problem:
    view: View = ask.view
    doubles = sorted({move.tile for move in view.moves if move.inline})
    if len(doubles) != 1:
        raise Illegal("fives-puzzle.needs-double")
    (double,) = doubles
    options = [move for move in view.moves if move.tile == double]
    most, tile = max(gain(view, move) for move in options), write_tile(double)

    def explain(move: Move) -> Phrase:
        if not is_double(move.tile):
            return say("fives-puzzle.not-the-double", tile=tile)
        return sentences(counted(view, move), say("fives-task.more") if 0 < gain(view, move) < most else None)

    task = move_task(
        "fives",
        view,
        say("fives-puzzle.which-way", tile=tile),
        say("fives-task.which-way-idea"),
        lambda move: move in options and 0 < gain(view, move) == most,
        explain,
        tile_of,
    )
    pointer = say("fives-task.which-way-pointer", n=double[0], both=sum(double))
    crosswise = max((move for move in options if not move.inline), key=lambda move: gain(view, move))
    return Problem(task._replace(pointer=pointer), crosswise)


def bonus(ask: Ask) -> Problem:
    view: View = ask.view
    task = known("fives")["bonus"](ask)
    assert view.result and view.result.winner is not None
    whole_fives = (sum(view.result.pips) - view.result.pips[view.result.winner]) // 5
    in_fifths = view.rules.preset.bonus_in_fifths
    given = sentences(
        say("fives-puzzle.blocked" if view.result.blocked else "fives-table.went-out", who=Seat(view.result.winner)),
        say("fives-puzzle.bonus-fifths" if in_fifths else "fives-puzzle.bonus-whole"),
    )
    return Problem(task, whole_fives * (1 if in_fifths else 5), given=given, hide=frozenset({"sum", "news"}))
