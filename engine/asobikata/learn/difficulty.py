"""How hard a puzzle is, from what solving it takes. The weights are judged, and not measured on people.

The scale is the logit of a Rasch model: a learner who is rated one unit above a puzzle solves it about three times in
four. docs/puzzles.md gives the same formula.
"""

from collections.abc import Iterable
from math import log2

from asobikata.core.game import View

from .themes import Choices, Effort, Problem

_PER_DOUBLING_OF_STEPS = 0.8
_PER_HALVING_OF_LUCK = 0.4
_TEMPTATION = 0.5
_PER_MOVE_AHEAD = 0.1

_PER_COUNT = 0.25  # In steps: looking at one thing, or counting on by one.


def difficulty(view: View, problem: Problem, effort: Effort) -> float:
    """Return the difficulty, to one decimal."""
    task = problem.task
    first = [Choices(len(view.moves), len(task.answers))] if task.kind == "move" else []
    found = (
        effort.reasoning
        + _PER_DOUBLING_OF_STEPS * log2(1 + effort.steps / 2)
        + _PER_HALVING_OF_LUCK * sum(log2(moves / right) for moves, right in (*first, *effort.later))
        + _TEMPTATION * problem.is_misleading
        + _PER_MOVE_AHEAD * (problem.ahead - 1)
    )
    # Pythons differ in the last digits of a sum, which must not tip a stored value one way or the other.
    return max(0.0, round(round(found, 6), 1))


def counting(things: int) -> float:
    """Return the steps that it takes to look through so many things."""
    return _PER_COUNT * things


def adding(terms: Iterable[int]) -> float:
    """Return the steps that it takes to add the terms, the largest first. Adding 0 takes none."""
    total, *rest = sorted(filter(None, terms), reverse=True) or [0]
    steps = 0.0
    for term in rest:
        carries = total % 10 + term % 10 > 10
        steps += 0.5 + counting(term % 10) + term // 10 + 2 * carries
        total += term
    return steps
