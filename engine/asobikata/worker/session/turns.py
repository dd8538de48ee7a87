"""The transitions within a hand: a move, and letting a chance go by. Each returns a new session."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from asobikata.core.game import Move
from asobikata.games import SomeMatch
from asobikata.learn.coach import Thinking, advise
from asobikata.record import read, write

from . import handover
from .limits import check_record_size
from .session import Session
from .settings import Settings
from .states import Curtain, LateCall, OpenTable, ReviewPosition
from .waiting import latest_chance

if TYPE_CHECKING:
    from ..protocol import Origin


def start(match: SomeMatch, settings: Settings, seconds: int = 0, origin: Origin | None = None) -> Session:
    """Return a session of this match, in the first state of play for these settings."""
    return restart(Session(match, settings, Curtain(), _first_person(settings), seconds, origin), match)


def restart(session: Session, match: SomeMatch) -> Session:
    """Return the session with this match, in which nobody has looked or gone on yet."""
    if match.state is not session.match.state:  # A review is of one position.
        state = session.playing if isinstance(session.state, ReviewPosition) else session.state
        session = session._replace(state=state, review=None)
    session = session._replace(match=match, computers_passed_at=None)
    if session.settings.hides_hands:
        return session.with_playing(Curtain())
    return _turn_table(session, OpenTable(_first_person(session.settings)))


def play(session: Session, seat: int, move: Move, rng: Random) -> Session:
    """Return the session after a legal move."""
    playing = session.playing
    session = _after_moves(session, {seat: move}, rng)
    if isinstance(playing, OpenTable):
        return _turn_table(_with_clock(session), playing)
    return _with_clock(handover.after_move(session, seat, move))


def ask_computers(session: Session, rng: Random, out_of_turn_only: bool = False) -> Thinking[tuple[Session, bool]]:
    """Return the session after one computer's move, and whether any wanted to move."""
    wanted = yield from _computers_move(session, rng, out_of_turn_only)
    if not wanted:
        return session._replace(computers_passed_at=len(session.match.events)), False
    return play(session, *wanted, rng), True


def play_unless_overtaken(session: Session, seat: int, move: Move, rng: Random) -> Thinking[tuple[Session, bool]]:
    """Return the session after a person's move or a computer's that cuts in, and whether the person's was made."""
    if session.computers_go_first(seat, move):
        session, cut_in = yield from ask_computers(session, rng, out_of_turn_only=True)
        if cut_in:
            return session, False
    return play(session, seat, move, rng), True


def go_on(session: Session, rng: Random) -> Thinking[Session]:
    """Return the session once the viewer, or the whole table, has let a chance go by."""
    match session.playing:
        case OpenTable(seat):
            return _turn_table(session, OpenTable(seat, latest_chance(session.match, session.settings)))
        case LateCall(seat, so_far) if session.offers_go_on:
            return handover.look(session, seat, so_far)
        case Curtain(so_far) if session.offers_go_on:
            if session.match.state.turn is None:
                return (yield from _close_answers(session, rng))
            return session.with_playing(Curtain(so_far._replace(chance_is_over=True)))
    return session


def show_result(session: Session) -> Session:
    """Return the session with any result that was held back."""
    released = handover.release_result(session)
    return session if released is session else _with_clock(released)


def take(session: Session, seat: int) -> Session:
    """Return the session with an open table turned to another of the people."""
    playing = session.playing
    if isinstance(playing, OpenTable) and seat in session.people:
        return session.with_playing(playing._replace(seat=seat))
    return session


def _first_person(settings: Settings) -> int:
    return next(iter(settings.people), 0)


def _turn_table(session: Session, table: OpenTable) -> Session:
    """Return the session at that table, turned to whoever must act."""
    seat = session.to_act
    return session.with_playing(table if seat is None else table._replace(seat=seat))


def _computers_move(session: Session, rng: Random, out_of_turn_only: bool = False) -> Thinking[tuple[int, Move] | None]:
    """Return the seat of a computer that wants to move, and its move. A call goes first, and the one on turn last."""
    match, wanted = session.match, []
    for seat, level in session.computers.items():
        on_turn = seat == match.state.turn
        if not match.moves(seat) or (on_turn and out_of_turn_only):
            continue
        advice = yield from advise(match.game, match.view(seat), level, session.settings.seed)
        if advice.move:
            precedence = not session.is_call(advice.move), on_turn, rng.random()
            wanted.append((precedence, seat, advice.move))
    return min(wanted, key=lambda each: each[0])[1:] if wanted else None


def _close_answers(session: Session, rng: Random) -> Thinking[Session]:
    """Return the session after a computer's answer, or else with the hand settled.

    A pass tells that its maker could have answered. So passes are written only now, as all the hands are turned over.
    """
    wanted, out_of_turn = (yield from _computers_move(session, rng)), session.match.game.out_of_turn
    if wanted and session.is_call(wanted[1]):
        return play(session, *wanted, rng)
    assert out_of_turn
    passes = {seat: out_of_turn.decline for seat in session.match.seats if session.match.moves(seat)}
    return _with_clock(_after_moves(session, passes)) if passes else show_result(session)


def _after_moves(session: Session, moves: dict[int, Move], rng: Random | None = None) -> Session:
    check_record_size(session.match)
    match = session.match.copy()
    for seat, move in moves.items():
        match.play(seat, move, rng)
    return session._replace(match=match)


def _with_clock(session: Session) -> Session:
    """Return the session with a timed match ended, if its time ran out in the hand that has just been settled."""
    header, minutes = session.match.game.options.CLOCK_SETS, session.settings.minutes
    if not header or not minutes or session.match.state.live or session.seconds < 60 * minutes:
        return session
    match = session.match.copy()
    match.headers[header] = len(match.hands)
    return session._replace(match=read(write(match)))
