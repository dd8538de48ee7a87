"""The endgame solved for points."""

from collections.abc import Sequence
from typing import NamedTuple

from asobikata.learn.coach import Thinking

from ..rules.scoring import Result
from ..search.bitboard import Play, bits
from ..search.endgame import MOVER, OPPONENT, WIN, OverBudget, Search, opponents_tiles
from ..view import View

POSITIONS = 70_000  # For one decision.
_OUT_OF_REACH = WIN // 4  # No hand scores this much. Cutting a need down to it keeps every lead below `WIN`.


class Solution(NamedTuple):
    play: Play
    value: int  # `WIN` or `-WIN` if the game is decided; else the points gained less the points given.


def solve(view: View, plays: Sequence[Play]) -> Thinking[Solution | None]:
    """The best of the plays. `None` if this is no endgame, or takes more work than one decision may."""
    theirs = opponents_tiles(view)
    if theirs is None:
        return None
    my_need = min(view.need(view.seat), _OUT_OF_REACH)
    their_need = min(view.need(view.next_seat), _OUT_OF_REACH)
    search = Search(view.rules.preset, _final_lead, budget=POSITIONS)
    try:
        play, lead = yield from search.best(plays, bits(view.hand), theirs, my_need, their_need)
    except OverBudget:
        return None
    lead_now = their_need - my_need
    return Solution(play, lead if abs(lead) == WIN else lead - lead_now)


def _final_lead(result: Result, my_need: int, their_need: int) -> int:
    lead = their_need - my_need
    if result.winner == MOVER:
        return WIN if result.bonus >= my_need else lead + result.bonus
    if result.winner == OPPONENT:
        return -WIN if result.bonus >= their_need else lead - result.bonus
    return lead
