"""The endgame solved for points."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from asobikata.learn.coach import Thinking

from ..rules.scoring import Result
from ..search.bitboard import Play, bits, hidden_tiles, points_of
from ..search.endgame import MOVER, OPPONENT, WIN, OverBudget, Search, opponents_tiles
from ..view import View

POSITIONS = 150_000  # For one decision.
_AHEAD = 30_000  # For looking ahead in an endgame that those did not solve.
_OUT_OF_REACH = WIN // 4  # No hand scores this much. Cutting a need down to it keeps every lead below `WIN`.


class Solution(NamedTuple):
    play: Play
    value: int  # `WIN` or `-WIN` if the game is decided; else the points gained less the points given.


def solve(view: View, plays: Sequence[Play]) -> Thinking[Solution | None]:
    """Return the best of the plays. `None` if this is no endgame, or takes more work than one decision may."""
    theirs = opponents_tiles(view)
    if theirs is None:
        return None
    my_need, their_need = _needs(view)
    search = Search(view.rules.preset, _final_lead, budget=POSITIONS)
    try:
        play, lead = yield from search.best(plays, bits(view.hand), theirs, my_need, their_need)
    except OverBudget:
        return None
    lead_now = their_need - my_need
    return Solution(play, lead if abs(lead) == WIN else lead - lead_now)


def look_ahead(view: View, plays: Sequence[Play]) -> Thinking[Play]:
    """Return the play that leads by most after as many turns each as there is time for.

    It is for an endgame that is too large to solve.
    """
    mine, theirs = bits(view.hand), hidden_tiles(view)
    best, budget = max(plays, key=points_of), _AHEAD
    with suppress(OverBudget):
        for horizon in range(sum(view.sizes) - 2, -1, -2):
            search = Search(view.rules.preset, _final_lead, budget, horizon)
            best, _ = yield from search.best(plays, mine, theirs, *_needs(view))
            budget -= search.tried
    return best


def _needs(view: View) -> tuple[int, int]:
    return min(view.need(view.seat), _OUT_OF_REACH), min(view.need(view.next_seat), _OUT_OF_REACH)


def _final_lead(result: Result, my_need: int, their_need: int) -> int:
    lead = their_need - my_need
    if result.winner == MOVER:
        return WIN if result.bonus >= my_need else lead + result.bonus
    if result.winner == OPPONENT:
        return -WIN if result.bonus >= their_need else lead - result.bonus
    return lead
