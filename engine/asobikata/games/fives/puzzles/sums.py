"""Themes that need only the laid tiles and the solver's own."""

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.themes import Problem

from ..questions import counting, moves, settling
from ..questions.common import Ask, against_best, both_ways, find_move
from ..rules.ends import LEAD_SIDE, SIDE
from ..rules.pieces import is_double, write_tile
from ..rules.play import Move
from ..rules.scoring import bonus_for


def count(ask: Ask) -> Problem:
    one_half_an_arm = sum(tip.number for tip in ask.view.tips if tip.kind not in (LEAD_SIDE, SIDE))
    return Problem(counting.count_now(ask), obvious=one_half_an_arm, hide=frozenset({"hand", "news"}))


def best_score(ask: Ask) -> Problem:
    view = ask.view
    smallest_score = min(filter(view.gain, view.moves), key=view.gain, default=None)
    return Problem(moves.best_score(ask), obvious=smallest_score)


def which_way(ask: Ask) -> Problem:
    view = ask.view
    doubles = {move.tile for move in view.moves if move.inline}
    if len(doubles) != 1:
        raise Illegal("fives-puzzle.needs-double")
    (double,) = doubles
    options = [move for move in view.moves if move.tile == double]
    most = max(map(view.gain, options))

    def explain(move: Move) -> Phrase:
        if not is_double(move.tile):
            return say("fives-puzzle.not-the-double", tile=write_tile(double))
        return against_best(view, move, most)

    task = find_move(
        view,
        prompt=say("fives-puzzle.which-way", tile=write_tile(double)),
        idea=say("fives-task.which-way-idea"),
        good=lambda move: move in options and most > 0 and view.gain(move) == most,
        explain=explain,
    )
    best_crosswise = max((move for move in options if not move.inline), key=view.gain)
    return Problem(task._replace(pointer=both_ways(double)), obvious=best_crosswise)


def bonus(ask: Ask) -> Problem:
    preset = ask.view.rules.preset
    result, winner = settling.result_and_winner(ask.view)
    pips = sum(result.others)
    rounded_down = bonus_for(preset, pips - pips % 5)
    given = sentences(
        say("fives-puzzle.blocked") if result.blocked else say("fives-table.went-out", who=winner),
        say("fives-puzzle.bonus-fifths" if preset.bonus_in_fifths else "fives-puzzle.bonus-whole"),
    )
    return Problem(settling.bonus(ask), obvious=rounded_down, given=given, hide=frozenset({"sum", "news"}))


def team_bonus(ask: Ask) -> Problem:
    if not ask.view.rules.teams:
        raise Illegal("fives-puzzle.needs-teams")
    result, _ = settling.result_and_winner(ask.view)
    with_partners = bonus_for(ask.view.rules.preset, sum(result.pips))
    return bonus(ask)._replace(obvious=None if result.blocked else with_partners)
