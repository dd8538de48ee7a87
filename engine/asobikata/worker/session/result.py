"""How a game has ended, for the learner's record against each rival."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.learn.coach import LEVELS

from .session import Session

if TYPE_CHECKING:
    from ..protocol import GameResult


def result_of(session: Session) -> GameResult | None:
    """Return the result of a whole game between one person and computers, or `None` for anything else."""
    match = session.match
    if not match.state.over or len(session.people) != 1 or not session.computers:
        return None
    (seat,) = session.people
    rival, champions = max(session.computers.values(), key=LEVELS.index), match.view(seat).champions
    if len(champions) in (0, len(match.players)):
        return {"rival": rival, "outcome": "tied"}
    return {"rival": rival, "outcome": "won" if seat in champions else "lost"}
