"""Looks through a saved game for slips to make puzzles of, one hand to a request."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.errors import Unreadable
from asobikata.learn.coach import Thinking
from asobikata.learn.slips import puzzles_from
from asobikata.record import read

from .session.settings import read_seats

if TYPE_CHECKING:
    from .protocol import Examined, ExamineGame, OwnPuzzle

_MOST_HANDS = 10  # The latest.


def examine(request: ExamineGame) -> Thinking[Examined]:
    """Return the puzzles from the first finished hand that has not been examined, if there is one."""
    match = read(request["record"])
    seats = read_seats(request["seats"], len(match.players))
    if not seats or seats.count("person") != 1:
        raise Unreadable("play.damaged-link")
    finished = len(match.hands) - match.state.live
    hand = max(request["examined"], finished - _MOST_HANDS)
    if hand >= finished:
        return {"puzzles": [], "examined": request["examined"], "more": False}
    seat = seats.index("person")
    faces: dict[str, str] = {name: kind for name, kind in zip(match.players, seats, strict=True) if kind != "person"}
    puzzles: list[OwnPuzzle] = [
        {
            "id": puzzle.id,
            "theme": puzzle.theme,
            "difficulty": puzzle.difficulty,
            "record": record,
            "player": match.players[seat],
            "faces": faces,
        }
        for puzzle, record in (yield from puzzles_from(match, seat, hand))
    ]
    return {"puzzles": puzzles, "examined": hand + 1, "more": hand + 1 < finished}
