"""A call that would have been good, had somebody else not moved first."""

from asobikata.core.phrase import Phrase, sentences
from asobikata.games import SomeMatch

from .session import Session


def too_late(session: Session) -> Phrase | None:
    """Return a message naming the move that took the viewer's call away, if the latest play or call did so."""
    match, seat, out_of_turn = session.match, session.viewer, session.match.game.out_of_turn
    if not out_of_turn or seat is None or any(map(out_of_turn.is_call, match.moves(seat))):
        return None
    for turn, event in reversed(list(enumerate(match.events))):
        if event.seat == seat:
            break
        if out_of_turn.gives_chance(event.move) and event.move != out_of_turn.decline:
            could_call = any(map(out_of_turn.is_call, match.rewound(-1, turn).moves(seat)))
            told = match.game.describe().event(event, session.hidden_parts)
            return sentences(out_of_turn.cues.too_late, told) if could_call else None
    return None


def covered_at(match: SomeMatch, seat: int) -> int | None:
    """Return how many moves the hand had when a play last covered a piece on which that seat could have called.

    It is `None` if there was none, or if the seat can call now. Being beaten to a call does not count.
    """
    out_of_turn = match.game.out_of_turn
    if not out_of_turn or any(map(out_of_turn.is_call, match.moves(seat))):
        return None
    for turn, event in reversed(list(enumerate(match.events))):
        move = event.move
        covers = out_of_turn.gives_chance(move) and move != out_of_turn.decline and not out_of_turn.is_call(move)
        if covers and any(map(out_of_turn.is_call, match.rewound(-1, turn).moves(seat))):
            return turn
    return None
