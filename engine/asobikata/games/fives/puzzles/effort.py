"""What each theme of Fives takes to solve. A step is about the work of adding 2."""

from collections.abc import Iterable

from asobikata.learn.difficulty import adding, counting
from asobikata.learn.themes import Choices, Effort, Problem

from ..rules.ends import HALF, Tips, open_numbers, terms
from ..rules.play import Move
from ..rules.scoring import bonus_pips, side_of
from ..view import View
from .lines import choices_along
from .trap import best_reply, replies


def _count_steps(tips: Tips) -> float:
    """Return the steps of one count. Each double at an end raises the question of how much of it counts."""
    doubles = {tip for tip in tips if tip.kind != HALF}
    return adding(terms(tips)) + len(doubles)


def _outcomes(view: View, moves: Iterable[Move]) -> set[Tips]:
    """Return the ends that the moves leave. Those that differ only in their order need trying just once."""
    return {tuple(sorted(view.tips_after(move))) for move in moves}


def _matching_steps(view: View) -> float:
    return counting(len(view.hand) * len(open_numbers(view.tips)))


def _scoring_steps(view: View, moves: Iterable[Move]) -> float:
    return sum(0.5 + _count_steps(tips) for tips in _outcomes(view, moves))


def _search_steps(view: View) -> float:
    """Return the steps of looking through all the tiles in sight."""
    return counting(len(view.laid) + len(view.hand))


def _suit_steps(view: View) -> float:
    """Return the steps of counting the tiles in sight with each number that a move can leave open."""
    numbers = {tip.number for tips in _outcomes(view, view.moves) for tip in tips}
    return len(numbers) * _search_steps(view)


def _reply_steps(view: View) -> float:
    """Return the steps of finding, at each end after each move, the tile that would score, and looking for it."""
    return sum(
        adding(terms(tips[:end] + tips[end + 1 :])) + 1 + _search_steps(view) / 2
        for tips in _outcomes(view, view.moves)
        for end, tip in enumerate(tips)
        if tip not in tips[:end]
    )


def two_ends(view: View, _problem: Problem) -> Effort:
    pips = sum(terms(view.tips))
    return Effort(0, counting(pips) / 2 + _count_steps(view.tips))  # A beginner counts the pips, two at a glance.


def heaviest(view: View, _problem: Problem) -> Effort:
    tiles = {move.tile for move in view.moves}
    most = max(map(sum, tiles))
    # Only a tile that looks nearly as heavy as the heaviest needs its pips added.
    close = [tile for tile in tiles if sum(tile) >= most - 2]
    return Effort(0, counting(len(view.hand)) + (sum(map(adding, close)) if len(close) > 1 else 0))


def count(view: View, _problem: Problem) -> Effort:
    return Effort(0.4, counting(len(view.tips)) + _count_steps(view.tips))


def first_score(view: View, _problem: Problem) -> Effort:
    return Effort(0.2, _matching_steps(view) + _scoring_steps(view, view.moves))


def best_score(view: View, _problem: Problem) -> Effort:
    return Effort(0.3, _matching_steps(view) + _scoring_steps(view, view.moves))


def which_way(view: View, problem: Problem) -> Effort:
    double = problem.task.answers[0].tile
    return Effort(0.3, _scoring_steps(view, (move for move in view.moves if move.tile == double)))


def bonus(view: View, _problem: Problem) -> Effort:
    result = view.result
    assert result and result.winner is not None
    own = () if result.blocked else side_of(result.winner, result.teams)
    tiles = [tile for seat, hand in enumerate(view.hands) if seat not in own for tile in hand or ()]
    pips = bonus_pips(view.rules.preset, result)
    taking_away = adding([pips, sum(result.others) - pips])
    rounding = counting(pips // 5) + bool(pips % 5)
    steps = sum(map(adding, tiles)) + adding(map(sum, tiles)) + taking_away + rounding
    return Effort(1 + 0.3 * result.teams + 0.4 * result.blocked, steps)


def unseen(view: View, problem: Problem) -> Effort:
    left = problem.task.answers[0]
    seen = sum(view.tips[0].number in tile for tile in (*view.hand, *(move.tile for move in view.laid)))
    return Effort(1.2, _search_steps(view) + seen + adding([seen, left]))


def block(view: View, _problem: Problem) -> Effort:
    return Effort(1.3, _suit_steps(view))


def fewest_replies(view: View, _problem: Problem) -> Effort:
    return Effort(1.7, _suit_steps(view))


def draw_tells(view: View, _problem: Problem) -> Effort:
    ends = sum(map(len, _outcomes(view, view.moves)))
    return Effort(1.7, _matching_steps(view) + ends)


def no_score(view: View, _problem: Problem) -> Effort:
    return Effort(1.3, _reply_steps(view))


def save_the_game(view: View, _problem: Problem) -> Effort:
    return Effort(1.3, _reply_steps(view))


def endgame(view: View, problem: Problem) -> Effort:
    """Return the effort of the shortest winning line, with the other moves to look at on the way."""
    line = min((choices_along(view, move) for move in problem.task.answers), key=len)
    steps = len(_outcomes(view, view.moves)) * sum(choices.moves for _, choices in line) / 2
    return Effort(1, steps, [choices for seat, choices in line[1:] if seat == view.seat])


def trap(view: View, problem: Problem) -> Effort:
    """Return the effort of finding the replies to each move, and a score after each reply to the right one."""
    move = min(problem.task.answers, key=lambda move: len(replies(view, move)))
    scoring = sum(_scoring_steps(reply.then, reply.then.moves) for reply in replies(view, move))
    met = best_reply(view, move)
    return Effort(1.5, _suit_steps(view) + scoring, [Choices(len(met.then.moves), len(met.scorers))])
