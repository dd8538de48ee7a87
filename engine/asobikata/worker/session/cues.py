"""The line that says what to do now, where that depends on who is playing and not only on the table."""

from asobikata.core.game import View
from asobikata.core.phrase import Phrase, Seat, say

from .session import Session


def cue(session: Session, view: View) -> Phrase | None:
    """Return the session's line, or `None` to leave it to the table."""
    if not view.live:
        return None
    if session.replay_moment is not None or session.shows_curtain:
        return _for_onlookers(session, view)
    if chance := chance_to_act(session, view):
        return chance
    if view.turn is not None and view.turn in session.computers:
        return say("play.thinking", who=Seat(view.turn))
    return None


def chance_to_act(session: Session, view: View) -> Phrase | None:
    """Return what may be done out of turn, if the game is waiting for that."""
    out_of_turn = session.match.game.out_of_turn
    if not out_of_turn or not session.in_play:
        return None
    if view.turn is None and view.moves:
        return out_of_turn.cues.may_counter if _was_called(session, view) else out_of_turn.cues.may_call_last
    if not session.offers_go_on:
        return None
    if session.waiting == "anyone":
        return _to_anyone(session)
    are_calls = [out_of_turn.is_call(move) for move in view.moves]
    return out_of_turn.cues.to_the_viewer[not all(are_calls), any(are_calls)]


def _for_onlookers(session: Session, view: View) -> Phrase:
    """Return a line that depends on nobody's hand."""
    if view.turn is None:
        out_of_turn = session.match.game.out_of_turn
        assert out_of_turn
        return out_of_turn.cues.called if _was_called(session, view) else out_of_turn.cues.to_anyone[False, True]
    if session.shows_curtain and session.next_to_look not in (None, view.turn):
        return _to_anyone(session)
    is_thinking = session.shows_curtain and view.turn in session.computers
    return say("play.thinking" if is_thinking else "table.turn", who=Seat(view.turn))


def _to_anyone(session: Session) -> Phrase:
    out_of_turn, state = session.match.game.out_of_turn, session.match.state
    assert out_of_turn
    return out_of_turn.cues.to_anyone[out_of_turn.allows_jump_in(state), out_of_turn.allows_call(state)]


def _was_called(session: Session, view: View) -> bool:
    """Return whether a call is being answered, and not the last card of someone who has played out."""
    out_of_turn = session.match.game.out_of_turn
    return out_of_turn is not None and any(out_of_turn.is_call(event.move) for event in view.history)
