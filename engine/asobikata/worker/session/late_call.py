"""A call that would have been good, had somebody else not moved first."""

from asobikata.core.phrase import Phrase, sentences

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
