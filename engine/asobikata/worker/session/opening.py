"""The ways in which a session begins: from the form, a saved game, a lesson, or somebody's record."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from asobikata.core.errors import Unreadable
from asobikata.core.names import tidy
from asobikata.core.options import read_form
from asobikata.core.redeal import shuffle_unseen
from asobikata.games import SomeMatch, game_named
from asobikata.learn.coach import LEVELS, Level, Thinking
from asobikata.record import read
from asobikata.record.headers import check_players

from .. import links
from . import dealer, handover, sharing, turns
from .moments import read_moment
from .session import Imported, Session
from .settings import DELAYS, SeatKind, Settings, read_seats
from .states import Handover, Replay

if TYPE_CHECKING:
    from ..protocol import NewGame, Origin, Practise, Resume, Saved, Visit

_SAVED_TYPES = {
    "record": str,
    "seats": list,
    "seed": int,
    "pace": str,
    "secret": bool,
    "learning": bool,
    "minutes": int,
    "seconds": int,
}


def new(request: NewGame, rng: Random) -> Session:
    game, form = game_named(request["game"]), request["form"]
    names = [tidy(name) for name in form["names"]]
    check_players(game, names)
    agreed = read_form(game.options, form["options"], len(names))
    match = SomeMatch(game, names, agreed.headers)
    match.deal_shuffled(rng, form["first"])
    settings = Settings(
        seats=tuple(form["seats"]),
        seed=request["seed"],
        pace=form["pace"],
        secret=form["secret"],
        learning=form["learning"],
        minutes=agreed.minutes,
    )
    session = turns.start(match, settings)
    return handover.to_next_player(session, Handover()) if settings.hides_hands else session


def practise(request: Practise, rng: Random) -> Thinking[Session]:
    """Return a game that goes on from a position in a lesson, a puzzle or a review."""
    seat, seed = request["seat"], request["seed"]
    if "plan" in request:
        session = yield from from_lesson({"record": request["record"], "plan": request["plan"]}, seat, seed, rng)
    else:
        match = read(request["record"])
        match = match if request.get("as_dealt") else shuffle_unseen(match, seat, rng)
        session = turns.start(match, Settings(_one_person(match, seat), seed))
    if shared := sharing.read(request.get("settings", ""), len(session.match.players), seed):
        return turns.start(session.match, shared.settings._replace(minutes=0), origin=session.origin)
    return session


def from_lesson(origin: Origin, seat: int, seed: int, rng: Random) -> Thinking[Session]:
    plan = origin["plan"]
    start = read(origin["record"], frozenset(plan["untaught"]))
    seats = _one_person(start, seat, plan["game"]["against"] if "game" in plan else "easy")
    session = turns.start(start, Settings(seats, seed), origin=origin)
    return turns.restart(session, (yield from dealer.deal(session, start, rng)))


def save(session: Session) -> Saved:
    settings = session.settings
    saved: Saved = {
        "seats": list(settings.seats),
        "seed": settings.seed,
        "pace": settings.pace,
        "secret": settings.secret,
        "learning": settings.learning,
        "minutes": settings.minutes,
        "seconds": session.seconds,
        "cursor": session.replay_moment,
        "guest": session.imported is not None,
        "seated": not session.imported or session.imported.seats_known,
    }
    if settings.hides_hands and session.match.state.live and session.match.state.turn is None:
        saved["answering"] = True
    return {**saved, "origin": session.origin} if session.origin else saved


def resume(request: Resume) -> Session:
    saved = request["saved"]
    origin = saved.get("origin")
    if not _has_saved_types(saved) or (origin is not None and not _is_origin(origin)):
        raise Unreadable("play.damaged-save")
    untaught = frozenset(origin["plan"]["untaught"] if origin else ())
    match = _for_page(read(saved["record"], untaught, is_own=True), request["game"])
    seats = read_seats(saved["seats"], len(match.players))
    if saved["pace"] not in DELAYS or not seats or (origin and seats.count("person") != 1):
        raise Unreadable("play.damaged-save")
    settings = Settings(
        seats=seats,
        seed=saved["seed"],
        pace=saved["pace"],
        secret=saved["secret"],
        learning=saved["learning"],
        minutes=saved["minutes"],
    )
    session = turns.start(match, settings, saved["seconds"], origin)
    if saved.get("guest") is True:
        session = _as_imported(session, seats_known=saved.get("seated") is not False)
    elif saved.get("answering") is True:
        session = handover.hold_result(session)
    if session.imported or saved.get("cursor") is not None:
        return _in_replay(session, saved.get("cursor"))
    return session


def visit(request: Visit) -> Session:
    source = links.unpack_text(request["link"]) if "link" in request else request["text"]
    match = _for_page(read(source, from_site=True), request["game"])
    players, seed = len(match.players), request["seed"]
    shared = sharing.read(request.get("settings", ""), players, seed)
    shared = shared or sharing.read(sharing.in_record(source), players, seed)
    shared = shared or sharing.SharedSettings(Settings(_one_person(match, 0), seed), seconds=0, complete=False)
    session = turns.start(match, shared.settings, shared.seconds)
    return _in_replay(_as_imported(session, shared.complete, shared.shuffled), request.get("at"))


def _as_imported(session: Session, seats_known: bool, shuffled: bool = False) -> Session:
    """Return the session as an imported record, which shows all the hands unless the players hid theirs."""
    return session._replace(imported=Imported(seats_known, shuffled, hands_open=not session.settings.hides_hands))


def _in_replay(session: Session, moment: object) -> Session:
    return session._replace(state=Replay(read_moment(moment, session.match), session.playing))


def _has_saved_types(saved: Mapping[str, object]) -> bool:
    return all(isinstance(saved.get(key), kind) for key, kind in _SAVED_TYPES.items())


def _is_origin(origin: object) -> bool:
    match origin:
        case {"record": str(), "plan": {"untaught": [*ideas], "game": game}}:
            match game:
                case {"against": level, "coaching": "moves" | "tips", "aims": [*aims]} if level in LEVELS:
                    return all(isinstance(idea, str) for idea in (*ideas, *aims))
        case {"record": str(), "plan": {"untaught": [*ideas]}}:
            return all(isinstance(idea, str) for idea in ideas)
    return False


def _for_page(match: SomeMatch, game: str) -> SomeMatch:
    """Return the match, or raise `Unreadable` if this game's page cannot show it."""
    if match.game.name != game:
        raise Unreadable("play.other-game", game=match.game.describe().NAME)
    if not match.hands:
        raise Unreadable("play.no-deal")
    return match


def _one_person(match: SomeMatch, own: int, others: Level = "easy") -> tuple[SeatKind, ...]:
    return tuple("person" if seat == own else others for seat in match.seats)
