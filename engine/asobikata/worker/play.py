"""The requests of a live game. The worker keeps each open session between them, under the page's name for it."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from asobikata.learn.coach import Thinking
from asobikata.render.markup import join, tag
from asobikata.render.people import heads
from asobikata.words import Voice

from .session import coaching, controls, hints, opening, review_page, screen, sharing, side_panel, transitions
from .session.changes import Changes
from .session.result import result_of
from .session.save_summary import summarise
from .session.session import Session
from .session.states import Confirming, ReviewPosition

if TYPE_CHECKING:
    from .protocol import Command, Extras, Lost, Menu, Opening, Screen, SessionRequest, Visit

_sessions: dict[str, tuple[Session, Changes]] = {}


def answer(request: Opening | Command) -> Thinking[Screen | Lost]:
    """Return the screen after the request, or `Lost` if the worker has no session of that name."""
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
    session, changes = _sessions[request["session"]]
    if not session.imported:
        session = session._replace(seconds=max(session.seconds, request["seconds"]))
    session, message = yield from transitions.step(session, request, rng)
    _sessions[request["session"]] = session, changes
    extras = yield from _extras(session, request, message)
    return _screen(request, request["revision"], rng, extras, undone=request["op"] == "play.undo")


def _begin(session: Session, request: SessionRequest, rng: Random) -> Screen:
    _sessions[request["session"]] = session, Changes()
    return _screen(request, None, rng, {})


def _visit(request: Visit, rng: Random) -> Screen:
    session = opening.visit(request)
    shown = _begin(session, request, rng)
    if "link" not in request:
        shown["address"] = sharing.whole(session)["link"]
    if session.imported and session.imported.shuffled:
        shown["says"], shown["tone"] = _voice(session, request).html("play.was-shuffled"), "hint"
    return shown


def _voice(session: Session, request: SessionRequest) -> Voice:
    voice = Voice.for_players(request["language"], session.match.players)
    voice.chosen_faces = request.get("faces", {})
    return voice


def _screen(request: SessionRequest, revision: int | None, rng: Random, extras: Extras, undone: bool = False) -> Screen:
    session, changes = _sessions[request["session"]]
    voice, match = _voice(session, request), session.match
    drawn, change = screen.draw(session, voice, request["room"]), changes.since(revision, session, voice, undone)
    panel = side_panel.tracker if request.get("tracker") else side_panel.log
    if session.challenge:
        extras = {"marks": coaching.marks(session), **extras}
    return {
        **extras,
        "revision": change.revision,
        "board": drawn.board,
        "status": drawn.status,
        "spoken": drawn.spoken,
        "log": panel(session, voice) if request["log"] else None,
        "events": change.events,
        "at": _table_key(session),
        "beat": f"{len(match.hands)}/{len(match.events)}/{session.settings.pace}",
        "delay": session.delay(rng),
        "menu": _menu(session) if request["menu"] else None,
        "glance": summarise(match, heads(voice, session.settings.seats)),
        "saved": opening.save(session),
        "record": change.record,
        "players": list(match.players),
        "over": match.state.over,
        "result": result_of(session),
    }


def _extras(session: Session, request: Command, message: transitions.Message | None) -> Thinking[Extras]:
    """Return what the reply has besides the screen, once the request has led to this session."""
    op, arg, voice = request["op"], request["arg"], _voice(session, request)
    if op == "play.hint":
        return (yield from hints.hint(session, arg, voice))
    if op == "play.again":
        return {"fresh": True}
    if op == "play.play-on" and session.imported:
        return {"aside": side_panel.seating(session, voice)}
    extras: Extras = {"says": voice.html(message.says), "tone": message.tone} if message else {}
    if message and message.pause:
        extras["pause"] = message.pause
    position = session.state if isinstance(session.state, ReviewPosition) else None
    is_of_review = op in ("play.review", "play.moment", "play.compare") or (op == "play.move" and position)
    if is_of_review and session.review and session.may_review:
        if op == "play.review":
            yield from session.review.advance()
        practice = review_page.Practice(session.origin["plan"] if session.origin else None, sharing.write(session))
        # With "more", `play.review` only goes on working, and does not open the panel.
        panel = review_page.draw(session.review, position, voice, practice)
        is_whole = session.review.review.progress >= 1
        if is_whole and (onward := controls.lesson_button(session, voice)):
            panel = join([panel, tag("p", onward, class_="row")])
        extras["aside" if op == "play.review" and not arg else "beside"] = panel
        extras["unfinished"] = not is_whole
    return extras


def _table_key(session: Session) -> str:
    """Return a text that changes whenever the table does."""
    match, state = session.match, session.state
    reviewed = f"{state.finding} {state.move}" if isinstance(state, ReviewPosition) else ""
    playing = session.playing
    holder = f"{playing.seat} {playing.wish}" if isinstance(playing, Confirming) else session.viewer
    parts = len(match.hands), len(match.events), match.state.live, type(playing).__name__, holder, session.replay_moment
    return "/".join(map(str, (*parts, reviewed)))


def _menu(session: Session) -> Menu:
    whole, shuffled = sharing.whole(session), sharing.without_secrets(session)
    return {
        **(shuffled or whole),
        "whole": whole if shuffled else None,
        "hands_open": session.hands_open,
        "may_race": session.match.game.out_of_turn is not None and not session.settings.hides_hands,
    }
