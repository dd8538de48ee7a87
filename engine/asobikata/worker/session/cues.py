"""The line that says what to do now, where that depends on who is playing and not only on the table."""

from asobikata.core.game import View
from asobikata.core.phrase import Phrase, Seat, say, sentences

from .session import Session
from .states import Confirming, LateCall, PrivateLook


def cue(session: Session, view: View) -> Phrase | None:
    """Return the session's line, or `None` to leave it to the table."""
    if not view.live:
        return None
    if session.shows_curtain:
        return _on_the_curtain(session, view)
    if session.replay_moment is not None:
        return _for_onlookers(session, view)
    if chance := chance_to_act(session, view):
        return chance
    if view.turn is not None and view.turn in session.computers:
        return say("play.thinking", who=Seat(view.turn))
    return None


def chance_to_act(session: Session, view: View) -> Phrase | None:
    """Return what may be done out of turn, if the game is waiting for that or the viewer is about to hide her hand."""
    out_of_turn = session.match.game.out_of_turn
    if not out_of_turn:
        return None
    if isinstance(session.state, LateCall):
        return out_of_turn.cues.may_call_late
    if session.in_play and view.turn is None and view.moves:
        return out_of_turn.cues.may_counter if _was_called(session, view) else out_of_turn.cues.may_call_last
    if session.viewer_is_done:
        return out_of_turn.cues.cannot_answer if view.turn is None else _to_remember(session, view)
    if not session.in_play or not session.offers_go_on:
        return None
    if session.waiting == "anyone":
        return _to_anyone(session)
    are_calls = [out_of_turn.is_call(move) for move in view.moves]
    return out_of_turn.cues.to_the_viewer[not all(are_calls), any(are_calls)]


def _to_remember(session: Session, view: View) -> Phrase:
    """Return what the viewer can do now, if anything, and what to watch for once her hand is hidden."""
    out_of_turn = session.match.game.out_of_turn
    assert out_of_turn
    now = None
    if isinstance(session.state, PrivateLook) and view.moves:
        now = out_of_turn.cues.can_call if any(map(out_of_turn.is_call, view.moves)) else out_of_turn.cues.can_jump_in
    return sentences(now, out_of_turn.reminder(view))


def _on_the_curtain(session: Session, view: View) -> Phrase:
    """Return whom the device is for, or what the table is asked. It depends on nobody's hand."""
    state, out_of_turn = session.state, session.match.game.out_of_turn
    if isinstance(state, Confirming) and (session.cuts_in or not out_of_turn):
        who, asks = Seat(state.seat), None
        if out_of_turn and state.wish != "look":
            asks = out_of_turn.cues.calls(who) if state.wish == "call" else out_of_turn.cues.jumps_in(who)
        return sentences(asks, say("play.only-you-look", who=who))
    if not isinstance(state, Confirming) and session.next_to_look is not None:
        return say("play.looks-next", who=Seat(session.next_to_look))
    if view.turn is None:
        return _for_onlookers(session, view) if session.may_call else say("play.go-on-to-end")
    if session.waiting == "no":
        return say("play.thinking", who=Seat(view.turn))
    asks = say("play.look-any-time") if set(session.yet_to_look) - {view.turn} else _to_anyone(session)
    return sentences(say("table.turn", who=Seat(view.turn)), asks)


def _for_onlookers(session: Session, view: View) -> Phrase:
    if view.turn is not None:
        return say("table.turn", who=Seat(view.turn))
    out_of_turn = session.match.game.out_of_turn
    assert out_of_turn
    return out_of_turn.cues.called if _was_called(session, view) else out_of_turn.cues.to_anyone[False, True]


def _to_anyone(session: Session) -> Phrase:
    out_of_turn, state = session.match.game.out_of_turn, session.match.state
    assert out_of_turn
    return out_of_turn.cues.to_anyone[out_of_turn.allows_jump_in(state), bool(out_of_turn.may_call(state))]


def _was_called(session: Session, view: View) -> bool:
    """Return whether a call is being answered, and not the last card of someone who has played out."""
    out_of_turn = session.match.game.out_of_turn
    return out_of_turn is not None and any(out_of_turn.is_call(event.move) for event in view.history)
