"""The requests of a live game. The worker keeps each open session between them."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, assert_never

from asobikata.core.errors import Refusal
from asobikata.core.phrase import Seat, say, sentences
from asobikata.learn import coach
from asobikata.learn.coach import Thinking
from asobikata.words import Voice

from .session import aside, coaching, dealer, late_call, opening, review_page, screen, sharing
from .session.changes import Changes
from .session.glance import glance
from .session.moments import read_moment
from .session.session import Session
from .session.settings import PACES

if TYPE_CHECKING:
    from .protocol import Command, Extras, Lost, Menu, Opening, Screen, SessionRequest, Visit

_TO_READ = 2500  # Milliseconds.

_sessions: dict[str, tuple[Session, Changes]] = {}


def answer(request: Opening | Command) -> Thinking[Screen | Lost]:
    rng = Random(request["chance"])
    if request["op"] == "play.new":
        return _begin(opening.new(request, rng), request, rng)
    if request["op"] == "play.practise":
        return _begin((yield from opening.practise(request, rng)), request, rng)
    if request["op"] == "play.resume":
        return _begin(opening.resume(request), request, rng)
    if request["op"] == "play.visit":
        return _visit(request, rng)
    if request["session"] not in _sessions:
        return {"lost": True}
    session, _ = _sessions[request["session"]]
    if not session.guest:
        session.seconds = max(session.seconds, request["seconds"])
    extras = yield from _obey(session, request, rng)
    return _screen(request, request["revision"], rng, extras, undone=request["op"] == "play.undo")


def _begin(session: Session, request: SessionRequest, rng: Random) -> Screen:
    _sessions[request["session"]] = session, Changes()
    return _screen(request, None, rng, {})


def _visit(request: Visit, rng: Random) -> Screen:
    session = opening.visit(request)
    shown = _begin(session, request, rng)
    if "link" not in request:
        shown["address"] = sharing.whole(session)["link"]
    if session.shuffled:
        shown["says"], shown["tone"] = _voice(session, request).html("play.was-shuffled"), "hint"
    return shown


def _voice(session: Session, request: SessionRequest) -> Voice:
    return Voice.for_players(request["language"], session.match.players)


def _screen(request: SessionRequest, revision: int | None, rng: Random, extras: Extras, undone: bool = False) -> Screen:
    session, changes = _sessions[request["session"]]
    voice, match = _voice(session, request), session.match
    drawn, change = screen.draw(session, voice, request["room"]), changes.since(revision, session, voice, undone)
    reviewing, recorded = session.reviewing, session.as_recorded
    moment = f"{reviewing.at} {reviewing.drawn}" if reviewing and reviewing.finding else ""
    if session.challenge:
        extras = {"marks": coaching.marks(session), **extras}
    return {
        **extras,
        "revision": change.revision,
        "board": drawn.board,
        "status": drawn.status,
        "spoken": drawn.spoken,
        "log": (aside.tracker if request.get("tracker") else aside.log)(session, voice) if request["log"] else None,
        "events": change.events,
        "at": f"{len(match.hands)}/{len(match.events)}/{session.holder}/{session.chosen}/{session.cursor}/{moment}",
        "beat": f"{len(match.hands)}/{len(match.events)}/{session.settings.pace}",
        "delay": session.delay(rng),
        "menu": _menu(session) if request["menu"] else None,
        "glance": glance(recorded),
        "saved": opening.save(session),
        "record": change.record,
        "players": list(match.players),
        "over": recorded.state.over,
    }


def _obey(session: Session, request: Command, rng: Random) -> Thinking[Extras]:
    voice, arg = _voice(session, request), request["arg"]
    match request["op"]:
        case "play.move" if session.reviewing and session.reviewing.finding:
            return (yield from _review(session, request["op"], arg, voice))
        case "play.move":
            return (yield from _move(session, arg, voice, rng))
        case "play.hint":
            return (yield from _hint(session, arg, voice))
        case "play.review" | "play.moment" | "play.compare":
            return (yield from _review(session, request["op"], arg, voice))
        case "play.play-on":
            return _play_on(session, arg, voice)
        case "play.again":
            yield from _again(session, request["seed"], rng)
            return {"fresh": True}
        case "play.tick":
            if session.delay(rng) is not None:
                yield from session.consult(rng)
        case "play.go-on":
            session.go_on()
        case "play.take":
            session.take(int(arg))
        case "play.choose":
            session.choose(int(arg))
        case "play.reveal":
            session.reveal()
        case "play.undo":
            yield from session.undo(lambda earlier: dealer.redeal(session, earlier, rng))
        case "play.late-call":
            return _late_call(session, voice)
        case "play.next-hand":
            yield from _next_hand(session, rng)
        case "play.open-hands":
            session.open_hands(arg == "true")
        case "play.pace":
            pace = next((pace for pace in PACES if pace == arg), session.settings.pace)
            session.settings = session.settings._replace(pace=pace)
        case "play.look":
            session.cursor = read_moment(arg, session.match)
        case "play.back":
            session.cursor = None
            if session.reviewing:
                session.reviewing.at = None
        case "play.show":
            pass
        case unknown:
            assert_never(unknown)
    return {}


def _again(session: Session, seed: int, rng: Random) -> Thinking[None]:
    """A lesson's game begins again from where the lesson left it."""
    if not session.origin:
        session.again(seed, rng)
        return
    fresh = yield from opening.from_lesson(session.origin, session.people[0], seed, rng)
    session.settings = session.settings._replace(seed=seed)
    session.go_on_with(fresh.match)


def _next_hand(session: Session, rng: Random) -> Thinking[None]:
    state = session.match.state
    if session.origin and not state.live and not state.over:
        session.go_on_with((yield from dealer.deal(session, session.match, rng)))
    else:
        session.next_hand(rng)


def _move(session: Session, written: str, voice: Voice, rng: Random) -> Thinking[Extras]:
    match, seat = session.match, session.holder
    if seat is None or seat not in session.people or session.cursor is not None:
        return {}
    move, out_of_turn = None, match.game.out_of_turn
    try:
        move = match.game.read_move(match.state, seat, written)
        match.game.check(match.state, seat, move)
    except Refusal as refusal:
        late = _late_call(session, voice) if move and out_of_turn and out_of_turn.is_call(move) else None
        return late or {"says": voice.html(refusal.phrase), "tone": "wrong"}
    if session.computers_go_first(seat, move) and (yield from session.consult(rng, out_of_turn_only=True)):
        return {"says": voice.html("play.quicker", who=Seat(session.match.events[-1].seat)), "tone": "hint"}
    session.play(seat, move, rng)
    return {}


def _late_call(session: Session, voice: Voice) -> Extras:
    said = late_call.too_late(session)
    return {"says": voice.html(said), "tone": "hint", "pause": _TO_READ} if said else {}


def _hint(session: Session, step: str, voice: Voice) -> Thinking[Extras]:
    """Step 1 is the idea and step 2 the piece. Any other is the move."""
    if session.holder is None or not session.in_play:
        return {}
    game, view = session.match.game, session.match.view(session.holder)
    if session.has_expert:
        move, reason = yield from coach.advise(game, view, "expert", seed=0)
    else:
        move, reason = None if session.challenge else game.tutor().choose(view), None
    if move and step in ("1", "2"):
        idea = game.analysis().idea if session.has_expert else game.tutor().tip
        said, marks = (idea(view, move), []) if step == "1" else game.analysis().pointer(move)
        return {"says": voice.html(sentences(said, say("review.more-hint"))), "tone": "hint", "marks": marks}
    if not reason:
        return coaching.hint(session, voice)
    says = voice.html(sentences(game.describe().move(move, view) if move else None, reason))
    return {"says": says, "tone": "hint", "marks": game.write_move(move).split() if move else []}


def _review(session: Session, op: str, arg: str, voice: Voice) -> Thinking[Extras]:
    """`play.review` opens it, and with "more" only goes on working. The others put a moment on the table."""
    if session.match.state.live or not session.has_expert or not session.people or session.cursor is not None:
        return {}
    reviewing = session.review()
    extras: Extras = {}
    if op == "play.review":
        yield from reviewing.go_on()
    elif op == "play.move":
        said, tone = yield from reviewing.attempt(arg)
        extras = {"says": voice.html(said), "tone": tone}
    else:
        number, _, written = arg.partition(" ")
        if op == "play.moment" or number != str(reviewing.at):
            reviewing.open(number)
        if op == "play.compare" and reviewing.finding and (told := (yield from reviewing.show(written))):
            extras = {"says": voice.html(told), "tone": "hint"}
    drawn = review_page.draw(reviewing, voice, _table_for_practice(session))
    extras["aside" if op == "play.review" and not arg else "beside"] = drawn
    extras["unfinished"] = reviewing.review.progress < 1
    return extras


def _table_for_practice(session: Session) -> review_page.Practice:
    plan = session.origin["plan"] if session.origin else None
    return review_page.Practice(plan, sharing.write(session))


def _play_on(session: Session, seating: str, voice: Voice) -> Extras:
    """`seating` is the answer to "Who sits where?", once that has been asked."""
    if not session.guest:
        return {}
    answered = sharing.read(seating, len(session.match.players), session.settings.seed)
    if not answered and not session.seated:
        return {"aside": aside.seating(session, voice)}
    settings = session.settings
    if answered:
        settings = settings._replace(seats=answered.settings.seats, secret=answered.settings.secret)
    session.play_on(settings)
    return {}


def _menu(session: Session) -> Menu:
    whole, shuffled = sharing.whole(session), sharing.without_secrets(session)
    return {
        **(shuffled or whole),
        "whole": whole if shuffled else None,
        "hands_open": session.hands_open,
        "may_race": session.match.game.out_of_turn is not None and not session.settings.hides_hands,
    }
