"""The ways in which a sitting begins: from the form, a saved game, a lesson, or somebody's record."""

import binascii
from random import Random
from typing import Any

from ..coach import LEVELS
from ..errors import Refusal, Unreadable
from ..game import game_named, part
from ..match import Match
from ..phrase import say
from ..record import read
from ..record.headers import check_players
from ..typed import numbers
from ..unseen import shuffle_unseen
from . import Json, links
from .screen import moments
from .sitting import PACES, PERSON, Settings, Sitting


def new(request: Json, rng: Random) -> Sitting:
    game, form = game_named(request["game"]), request["form"]
    names = [" ".join(name.split()) for name in form["names"]]
    check_players(names)
    options, headers = part(game.name, "options"), {}
    typed = {option.header: form["options"].get(option.header, "").strip() for option in options.OPTIONS}
    typed["minutes"] = form["minutes"].strip()
    for key, text in typed.items():
        try:
            if text:
                headers[key] = numbers(text, 1, least=1)[0] if key == "minutes" else game.headers[key](text, len(names))
        except Refusal as refusal:
            raise Unreadable("play.bad-option", option=say(f"play.option-{key}"), why=refusal.phrase) from None
    if minutes := headers.pop("minutes", 0):
        headers.pop(options.CLOCK_SETS, None)
    match = Match(game, names, headers)
    match.deal_shuffled(rng, form.get("first"))
    return Sitting(
        match, Settings(tuple(form["seats"]), request["seed"], form["pace"], form["secret"], form["learning"], minutes)
    )


def practice(request: Json, rng: Random) -> Sitting:
    match, own = read(request["record"]), request["seat"]
    seats = tuple(PERSON if seat == own else "easy" for seat in range(len(match.players)))
    return Sitting(shuffle_unseen(match, own, rng), Settings(seats, request["seed"]))


def save(sitting: Sitting) -> Json:
    """All that is needed to go on after a reload or a crash."""
    extra = {"seconds": sitting.seconds, "cursor": sitting.cursor, "guest": sitting.guest}
    return {"record": sitting.record, **sitting.settings._asdict(), **extra}


def resume(request: Json) -> Sitting:
    saved = request["saved"]
    kinds = {
        "record": str,
        "seats": list,
        "seed": int,
        "pace": str,
        "secret": bool,
        "learning": bool,
        "minutes": int,
        "seconds": int,
    }
    if not all(isinstance(saved.get(key), kind) for key, kind in kinds.items()):
        raise Unreadable("play.damaged-save")
    match = _dealt(read(saved["record"]), request["game"])
    if saved["pace"] not in PACES or not _seats_fit(saved["seats"], match):
        raise Unreadable("play.damaged-save")
    settings = Settings(**{key: saved[key] for key in Settings._fields})._replace(seats=tuple(saved["seats"]))
    sitting = Sitting(match, settings, saved["seconds"])
    sitting.guest = saved.get("guest") is True
    sitting.cursor = moment(saved.get("cursor"), match) if sitting.guest or saved.get("cursor") is not None else None
    return sitting


def visit(request: Json) -> Sitting:
    """A record from a link, a file or the clipboard, to look through."""
    if "link" in request:
        source: str | bytes = links.unpack(request["link"])
    else:
        source = binascii.a2b_base64(request["file"]) if "file" in request else request["text"]
    match = _dealt(read(source), request["game"])
    seats = request.get("seats", "").split(",")
    if not _seats_fit(seats, match):
        seats = [PERSON] + ["easy"] * (len(match.players) - 1)
    sitting = Sitting(match, Settings(tuple(seats), request["seed"], learning=True))
    sitting.guest, sitting.cursor = True, moment(request.get("at"), match)
    return sitting


def moment(wanted: Any, match: Match) -> int:
    """The one asked for if there is such a moment, else the last."""
    last, text = moments(match) - 1, str(wanted)
    return min(int(text), last) if text.isascii() and text.isdigit() and len(text) < 9 else last


def _dealt(match: Match, game: str) -> Match:
    if match.game.name != game:
        raise Unreadable("play.other-game", game=say(f"play.{match.game.name}"))
    if not match.hands:
        raise Unreadable("play.no-deal")
    return match


def _seats_fit(seats: list[Any], match: Match) -> bool:
    return len(seats) == len(match.players) and all(seat in (PERSON, *LEVELS) for seat in seats)
