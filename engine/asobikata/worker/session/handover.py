"""Passing the device among people who hide their hands. Each function returns a new session.

Which `Covered` state comes next goes only by what the whole table knows, so that it cannot give a hand away.
"""

from asobikata.core.game import Move

from . import late_call
from .session import Session
from .states import Confirming, Covered, Curtain, Handover, LastLook, LateCall, Looking, OpenTable, PrivateLook, Wish


def to_next_player(session: Session, handover: Handover) -> Session:
    """Return the session with every hand covered, and one press from that of any person who is on turn."""
    seat = session.to_act
    return session.with_playing(Curtain(handover) if seat is None else Confirming(seat, handover))


def choose(session: Session, seat: int, wish: Wish) -> Session:
    """Return the session once that person's button has been pressed on the curtain."""
    if isinstance(session.state, Covered) and session.may_ask(seat, wish):
        return session.with_playing(Confirming(seat, session.state.handover, wish))
    return session


def cancel(session: Session) -> Session:
    """Return the session as it was before anyone asked for the device out of turn."""
    state = session.state
    return to_next_player(session, state.handover) if isinstance(state, Confirming) and session.cuts_in else session


def reveal(session: Session, state: Confirming) -> Session:
    """Return the session with the curtain lifted for that person."""
    seat, handover = state.seat, state.handover
    missed = late_call.covered_at(session.match, seat) if seat in session.yet_to_look else None
    handover = handover._replace(
        have_looked=handover.have_looked | {seat},
        only_mover_has_looked=handover.only_mover_has_looked and seat == session.match.events[-1].seat,
    )
    session = session._replace(facing=seat)
    return look(session, seat, handover) if missed is None else session.with_playing(LateCall(seat, handover, missed))


def look(session: Session, seat: int, handover: Handover) -> Session:
    """Return the session with that person's hand shown, beside the table as it is now."""
    may_move = session.match.state.turn is not None or seat in session.may_call
    return session.with_playing(PrivateLook(seat, handover) if may_move else LastLook(seat, handover))


def hide(session: Session) -> Session:
    """Return the session once the viewer has covered her hand."""
    state = session.state
    if not isinstance(state, Looking):
        return session
    handover = state.handover._replace(only_mover_has_looked=False)  # An undo could now take a call away.
    return to_next_player(session, handover) if session.viewer_is_done else session.with_playing(Curtain(handover))


def after_move(session: Session, seat: int, move: Move) -> Session:
    """Return the state that follows that move, which the session's match has just had."""
    playing, out_of_turn = session.playing, session.match.game.out_of_turn
    assert not isinstance(playing, OpenTable)
    handover = playing.handover._replace(only_mover_has_looked=seat in session.people, held_result=None)
    if not out_of_turn:
        goes_on = session.to_act == session.viewer
        return session.with_playing(playing._replace(handover=handover) if goes_on else Curtain(handover))
    if session.match.state.turn is None:
        return hold_result(session.with_playing(Curtain(handover)))
    is_play = out_of_turn.gives_chance(move) and move != out_of_turn.decline
    handover = handover._replace(chance_is_over=not is_play)
    if not isinstance(playing, Looking):
        return to_next_player(session, handover)
    # Whoever drew may act on what she drew.
    return session.with_playing(LastLook(playing.seat, handover) if is_play else PrivateLook(playing.seat, handover))


def hold_result(session: Session) -> Session:
    """Return the session with the hand's result held back, if the rules let anyone answer or someone is yet to look.

    A hand that ended at once whenever nobody could answer would show, by not ending, that somebody can.
    """
    playing, out_of_turn, state = session.playing, session.match.game.out_of_turn, session.match.state
    if not isinstance(playing, Curtain) or not out_of_turn or not state.result:
        return session
    if not out_of_turn.may_call(state) and not session.yet_to_look:
        return session
    match = session.match.copy()
    match.state = out_of_turn.unsettled(state)
    return session._replace(match=match).with_playing(Curtain(playing.handover._replace(held_result=state)))


def release_result(session: Session) -> Session:
    """Return the session with the match that its record leads to."""
    playing = session.playing
    if isinstance(playing, OpenTable) or playing.handover.held_result is None:
        return session
    match = session.match.copy()
    match.state = playing.handover.held_result
    return session._replace(match=match).with_playing(Curtain(playing.handover._replace(held_result=None)))
