"""From a session and a request to the next session. `states.py` has the table of what leads where."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, NamedTuple, assert_never

from asobikata.core.errors import Refusal
from asobikata.core.game import Move
from asobikata.core.options import without_hand_limit
from asobikata.core.phrase import Phrase, Seat, say
from asobikata.games import SomeMatch
from asobikata.learn.coach import Thinking
from asobikata.record import read, write

from . import dealer, handover, late_call, opening, sharing, turns
from .limits import check_record_size
from .moments import last_moment, read_moment
from .review_work import ReviewWork
from .session import Session
from .settings import PACES
from .states import Confirming, Curtain, LastLook, LateCall, Looking, OpenTable, PrivateLook, Replay, ReviewPosition

if TYPE_CHECKING:
    from ..protocol import Command, Tone

_TIME_TO_READ = 2500  # Milliseconds.


class Message(NamedTuple):
    says: Phrase
    tone: Tone
    pause: int = 0  # Milliseconds for which the computers should leave it on the screen.


def step(session: Session, request: Command, rng: Random) -> Thinking[tuple[Session, Message | None]]:
    """Return the session that the request leads to, and anything to tell the player.

    A request that does not apply returns the session as it was. The one given is never changed, but for what its
    review has worked out, so a request that is refused or cancelled half way leaves no trace.
    """
    arg = request["arg"]
    match request["op"]:
        case "play.move" if isinstance(session.state, ReviewPosition):
            return (yield from _try_better_move(session, session.state, arg))
        case "play.move":
            return (yield from _move(session, arg, rng))
        case "play.late-call":
            return session, _too_late(session)
        case "play.tick":
            if session.delay(rng) is not None:
                session, _ = yield from turns.ask_computers(session, rng)
        case "play.go-on":
            session = yield from turns.go_on(session, rng)
        case "play.take":
            session = turns.take(session, int(arg))
        case "play.choose":
            session = handover.choose(session, int(arg), "look")
        case "play.call":
            session = handover.choose(session, int(arg), "call")
        case "play.jump":
            session = handover.choose(session, int(arg), "jump")
        case "play.cancel":
            session = handover.cancel(session)
        case "play.reveal":
            return _reveal(session, arg, rng)
        case "play.hide":
            session = handover.hide(session)
        case "play.undo":
            session = yield from _undo(session, rng)
        case "play.next-hand":
            session = yield from _next_hand(session, rng)
        case "play.again":
            session = yield from _again(session, request["seed"], rng)
        case "play.open-hands":
            session = _open_hands(session, arg == "true")
        case "play.pace":
            pace = next((pace for pace in PACES if pace == arg), session.settings.pace)
            session = session._replace(settings=session.settings._replace(pace=pace))
        case "play.look":
            session = session._replace(state=Replay(read_moment(arg, session.match), session.playing))
        case "play.back":
            session = _back(session)
        case "play.play-on":
            session = _play_on(session, arg)
        case "play.review":
            session = _with_review(session)
        case "play.moment":
            session = _open_finding(_with_review(session), arg.partition(" ")[0])
        case "play.compare":
            return (yield from _compare(_with_review(session), arg))
        case "play.show" | "play.hint":
            pass
        case unknown:
            assert_never(unknown)
    return session, None


# Moves


def _move(session: Session, written: str, rng: Random) -> Thinking[tuple[Session, Message | None]]:
    seat = session.viewer
    if seat is None or seat not in session.people or isinstance(session.state, Replay | LastLook):
        return session, None
    match, move = session.shown_match, None
    try:
        move = match.game.read_move(match.state, seat, written)
        match.game.check(match.state, seat, move)
    except Refusal as refusal:
        too_late = _too_late(session) if move and session.is_call(move) else None
        return session, too_late or Message(refusal.phrase, "wrong")
    if isinstance(session.state, LateCall):
        return _call_late(session, seat, move, rng)
    if session.settings.hides_hands and match.state.turn is None and not session.is_call(move):
        return handover.hide(session), None  # A pass would tell the table that she could have answered.
    session, was_made = yield from turns.play_unless_overtaken(session, seat, move, rng)
    return session, None if was_made else Message(say("play.quicker", who=Seat(session.match.events[-1].seat)), "hint")


def _call_late(session: Session, seat: int, move: Move, rng: Random) -> tuple[Session, Message]:
    """Return the session with the later moves taken back, and the call made. No other move can be made so late."""
    out_of_turn = session.match.game.out_of_turn
    assert out_of_turn
    if not out_of_turn.is_call(move):
        return session, Message(out_of_turn.cues.may_call_late, "hint")
    session = turns.play(session._replace(match=session.shown_match), seat, move, rng)
    return session, Message(out_of_turn.cues.called_late(Seat(seat)), "hint")


def _reveal(session: Session, seat: str, rng: Random) -> tuple[Session, Message | None]:
    """Return the session with a hand shown, and why its holder cannot do what she asked for the device for.

    The press names the seat, so that one which was meant for an earlier screen shows nobody else's hand.
    """
    asked, out_of_turn = session.state, session.match.game.out_of_turn
    if not isinstance(asked, Confirming) or seat != str(asked.seat):
        return session, None
    session, match = handover.reveal(session, asked), session.match
    if not out_of_turn or asked.wish == "look" or isinstance(session.state, LateCall):
        return session, None
    if asked.wish == "jump":
        why_not = out_of_turn.why_no_jump_in(match.state, asked.seat)
    elif why_not := out_of_turn.why_no_call(match.state, asked.seat):
        why_not = late_call.too_late(session) or why_not
    elif len(calls := [move for move in match.moves(asked.seat) if out_of_turn.is_call(move)]) == 1:
        return turns.play(session, asked.seat, calls[0], rng), None
    return session, Message(why_not, "hint") if why_not else None


def _too_late(session: Session) -> Message | None:
    says = late_call.too_late(session)
    return Message(says, "hint", _TIME_TO_READ) if says else None


def _undo(session: Session, rng: Random) -> Thinking[Session]:
    """Return the session before a person's last move. Hidden pieces are dealt again if any may have come to light."""
    turn, playing = session.last_own_move(), session.playing
    if turn is None or not session.may_undo:
        return session
    seat, earlier = session.match.hands[-1].turns[turn].seat, session.match.rewound(-1, turn)
    if not isinstance(playing, OpenTable):
        so_far = playing.handover._replace(only_mover_has_looked=False)
        back = PrivateLook(seat, so_far) if isinstance(playing, Looking) else Curtain(so_far)
        return turns.restart(session, earlier).with_playing(back)
    if session.computers or session.drew_since(turn):
        earlier = yield from dealer.redeal(session, earlier, rng)
    # It is that person's move again, so the computers have had their chance.
    session = turns.restart(session, earlier)._replace(computers_passed_at=len(earlier.events))
    return session.with_playing(OpenTable(seat))


# Hands and games


def _next_hand(session: Session, rng: Random) -> Thinking[Session]:
    if session.match.state.live or session.match.state.over:
        return session
    if session.origin:
        return turns.restart(_back(session), (yield from dealer.deal(session, session.match, rng)))
    check_record_size(session.match, to_deal=True)
    match = session.match.copy()
    match.deal_shuffled(rng)
    return turns.restart(session, match)


def _again(session: Session, seed: int, rng: Random) -> Thinking[Session]:
    """Return another game with the same players and rules. A lesson's begins again from where the lesson left it."""
    session = session._replace(settings=session.settings._replace(seed=seed))
    if session.origin:
        fresh = yield from opening.from_lesson(session.origin, session.people[0], seed, rng)
        return turns.restart(_back(session), fresh.match)
    old = session.match
    headers = without_hand_limit(old.game.options, old.headers) if session.settings.minutes else old.headers
    match = SomeMatch(old.game, old.players, headers)
    match.deal_shuffled(rng)
    return turns.restart(session._replace(seconds=0), match)


def _open_hands(session: Session, wanted: bool) -> Session:
    if session.imported:
        return session._replace(imported=session.imported._replace(hands_open=wanted))
    changed = session._replace(settings=session.settings._replace(learning=wanted))
    if changed.settings.hides_hands == session.settings.hides_hands:
        return changed
    return turns.restart(changed, turns.show_result(session).match)


# Replays


def _back(session: Session) -> Session:
    return session._replace(state=session.playing)


def _play_on(session: Session, seating: str) -> Session:
    """Return an imported record, up to the moment shown, as a game of one's own.

    `seating` is the answer to "Who sits where?". A record that does not say so waits for it.
    """
    answer = sharing.read(seating, len(session.match.players), session.settings.seed)
    if not session.imported or not (answer or session.imported.seats_known):
        return session
    settings, seconds, whole = session.settings, session.seconds, session.match
    if answer:
        settings = settings._replace(seats=answer.settings.seats, secret=answer.settings.secret)
    match = session.shown_match
    if settings.minutes and last_moment(match) < last_moment(whole):
        # A record has no times, so the clock is put back in proportion, and with it the end of the match.
        seconds = seconds * last_moment(match) // last_moment(whole)
        match.headers = dict(without_hand_limit(match.game.options, match.headers))
        match = read(write(match))
    return turns.restart(_back(session)._replace(settings=settings, seconds=seconds, imported=None), match)


# Reviews


def _with_review(session: Session) -> Session:
    if session.review or not session.may_review:
        return session
    return session._replace(review=ReviewWork(session.match, session.people))


def _open_finding(session: Session, number: str) -> Session:
    """Return the session with that finding on the table and no move drawn, if the review has such a finding."""
    if session.review and session.may_review and number in map(str, range(len(session.review.findings))):
        return session._replace(state=ReviewPosition(int(number), None, session.playing))
    return session


def _try_better_move(session: Session, state: ReviewPosition, written: str) -> Thinking[tuple[Session, Message]]:
    assert session.review
    good_move, says = yield from session.review.judge(state.finding, written)
    if good_move is None:
        return session, Message(says, "wrong")
    return session._replace(state=state._replace(move=good_move)), Message(says, "right")


def _compare(session: Session, arg: str) -> Thinking[tuple[Session, Message | None]]:
    """Return the session with a move drawn on the table. `arg` is a finding's number, and any move but the better."""
    number, _, written = arg.partition(" ")
    if not isinstance(session.state, ReviewPosition) or number != str(session.state.finding):
        session = _open_finding(session, number)
    state, review = session.state, session.review
    if not isinstance(state, ReviewPosition) or not review:
        return session, None
    is_new = state.move is None
    move = yield from review.give_away(state.finding, written)
    message = Message(review.explain(state.finding), "hint") if is_new and not written else None
    return session._replace(state=state._replace(move=move)), message
