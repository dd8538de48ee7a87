"""The transitions within a hand: a move, and passing the device on. Each returns a new session."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from asobikata.core.game import Move
from asobikata.games import SomeMatch
from asobikata.learn.coach import Thinking, advise
from asobikata.record import read, write

from .limits import check_record_size
from .session import Session
from .settings import Settings
from .states import Confirming, Curtain, Handover, OpenTable, PrivateLook, ReviewPosition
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
    """Return the session after a legal move. Hidden hands are covered if the move gives another something to do."""
    out_of_turn, playing = session.match.game.out_of_turn, session.playing
    declines = out_of_turn is not None and session.match.state.turn is None and move == out_of_turn.decline
    if declines and seat in session.people and not isinstance(playing, OpenTable):
        return go_on(session)
    session = _after_moves(session, {seat: move}, rng)
    if isinstance(playing, OpenTable):
        return _turn_table(session, playing)
    handover = playing.handover._replace(only_mover_has_looked=seat in session.people)
    others_may_act = (
        not declines and out_of_turn.gives_chance(move) if out_of_turn else session.to_act != session.viewer
    )
    if not others_may_act:  # Whoever drew may look at what they drew, and act on it.
        return session.with_playing(playing._replace(handover=handover))
    return _draw_curtain(session, handover._replace(have_looked=frozenset({seat})))


def ask_computers(session: Session, rng: Random, out_of_turn_only: bool = False) -> Thinking[tuple[Session, bool]]:
    """Return the session after one computer's move, and whether any wanted to move.

    A call goes first, and the computer on turn last.
    """
    match, wanted = session.match, []
    for seat, level in session.computers.items():
        on_turn = seat == match.state.turn
        if not match.moves(seat) or (on_turn and out_of_turn_only):
            continue
        advice = yield from advise(match.game, match.view(seat), level, session.settings.seed)
        if advice.move:
            precedence = not session.is_call(advice.move), on_turn, rng.random()
            wanted.append((precedence, seat, advice.move))
    if not wanted:
        return session._replace(computers_passed_at=len(match.events)), False
    _, seat, move = min(wanted, key=lambda each: each[0])
    return play(session, seat, move, rng), True


def play_unless_overtaken(session: Session, seat: int, move: Move, rng: Random) -> Thinking[tuple[Session, bool]]:
    """Return the session after a person's move or a computer's that cuts in, and whether the person's was made."""
    if session.computers_go_first(seat, move):
        session, cut_in = yield from ask_computers(session, rng, out_of_turn_only=True)
        if cut_in:
            return session, False
    return play(session, seat, move, rng), True


def go_on(session: Session) -> Session:
    """Return the session once the viewer has let a chance go by, or has covered their hand."""
    match session.playing:
        case OpenTable(seat):
            return _turn_table(session, OpenTable(seat, latest_chance(session.match, session.settings)))
        case PrivateLook(seat, handover):
            handover = handover._replace(have_looked=handover.have_looked | {seat})
            session = session.with_playing(Curtain(handover))
            if session.match.state.turn is None and not session.yet_to_look:
                return _close_answers(session, handover)
    return session


def take(session: Session, seat: int) -> Session:
    """Return the session with an open table turned to another of the people."""
    playing = session.playing
    if isinstance(playing, OpenTable) and seat in session.people:
        return session.with_playing(playing._replace(seat=seat))
    return session


def choose(session: Session, seat: int) -> Session:
    """Return the session once that name has been pressed on the curtain."""
    if isinstance(session.state, Curtain | Confirming) and session.shows_curtain and seat in session.may_look:
        return session.with_playing(Confirming(seat, session.state.handover))
    return session


def reveal(session: Session) -> Session:
    """Return the session with the curtain lifted for whoever has pressed their name."""
    if not isinstance(session.state, Confirming) or not session.shows_curtain:
        return session
    seat, handover = session.state
    handover = handover._replace(
        have_looked=handover.have_looked - {seat},
        only_mover_has_looked=handover.only_mover_has_looked and seat == session.match.events[-1].seat,
    )
    return session._replace(state=PrivateLook(seat, handover), facing=seat)


def _first_person(settings: Settings) -> int:
    return next(iter(settings.people), 0)


def _turn_table(session: Session, table: OpenTable) -> Session:
    """Return the session at that table, turned to whoever must act."""
    seat = session.to_act
    return session.with_playing(table if seat is None else table._replace(seat=seat))


def _draw_curtain(session: Session, handover: Handover) -> Session:
    """Return the session behind the curtain, with the result held back if the rules let a person answer.

    A hand that ended at once whenever nobody could answer would show, by not ending, that somebody can.
    """
    out_of_turn, state = session.match.game.out_of_turn, session.match.state
    if out_of_turn and state.result and set(out_of_turn.may_answer(state)) & set(session.people):
        match = session.match.copy()
        match.state = out_of_turn.unsettled(state)
        session, handover = session._replace(match=match), handover._replace(held_result=state)
    return session.with_playing(Curtain(handover))


def _close_answers(session: Session, handover: Handover) -> Session:
    """Return the session with any held result shown, and a pass from each person who could have answered.

    Passes are written only when all have looked, since a pass tells that its maker could have answered.
    """
    match, out_of_turn = session.recorded_match, session.match.game.out_of_turn
    session = session._replace(match=match).with_playing(Curtain(handover._replace(held_result=None)))
    passes = {seat: out_of_turn.decline for seat in session.people if match.moves(seat)} if out_of_turn else {}
    return _after_moves(session, passes) if passes else session


def _after_moves(session: Session, moves: dict[int, Move], rng: Random | None = None) -> Session:
    """Return the session with each seat's move made. A timed match ends with the hand in which its time runs out."""
    check_record_size(session.match)
    match = session.match.copy()
    for seat, move in moves.items():
        match.play(seat, move, rng)
    header, minutes = match.game.options.CLOCK_SETS, session.settings.minutes
    if header and minutes and not match.state.live and session.seconds >= 60 * minutes:
        match.headers[header] = len(match.hands)
        match = read(write(match))
    return session._replace(match=match)
