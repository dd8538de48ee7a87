"""Entries that are typed into a form, which both games' helpers have."""

import json
from collections.abc import Iterable, Mapping

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.phrase import Phrase, Seat, say, verbatim
from asobikata.core.text import normalise, numbers

from .sheet import Entry, Field, seat_of


def asking_for(entry: Entry) -> str:
    """Return the draft that opens a form for an entry like this one."""
    return f"ask {json.dumps(entry)}"


def asked_for(draft: str) -> Entry | None:
    try:
        entry = json.loads(draft.removeprefix("ask ")) if draft.startswith("ask ") else None
    except ValueError:
        return None
    return entry if isinstance(entry, list) else None


def seat_field(name: str, label: Phrase, seat: object, seats: Iterable[int]) -> Field:
    return Field(name, label, "" if seat is None else str(seat), {str(each): verbatim(Seat(each)) for each in seats})


def number_in(form: Mapping[str, str], name: str, label: object, signed: bool = False) -> int:
    text = normalise(form.get(name, ""))
    sign = -1 if signed and text.startswith("-") else 1
    try:
        return sign * numbers(text.removeprefix("-") if signed else text, 1)[0]
    except Refusal as refusal:
        why = refusal.phrase if text else say("helper.type-a-number")
        raise Unreadable("play.bad-option", option=label, why=why) from None


def points_fields(entry: Entry, seats: Iterable[int]) -> list[Field]:
    """Return the fields for `["points", SEAT, N]`. A phone's number pad has no minus sign, so that is a choice."""
    _, seat, points = entry
    signs = {"+": say("helper.add"), "-": say("helper.take")}
    return [
        seat_field("seat", say("helper.whose"), seat, seats),
        Field("sign", say("helper.add-or-take"), "-" if str(points).startswith("-") else "+", signs),
        Field("points", say("helper.points"), str(points or "").removeprefix("-")),
    ]


def read_points(form: Mapping[str, str], players: int) -> Entry:
    if "seat" not in form:
        raise Unreadable("helper.choose-player")
    points = number_in(form, "points", say("helper.points"), signed=True)
    return ["points", seat_of(form["seat"], players), -abs(points) if form.get("sign") == "-" else points]


def tell_points(who: object, points: int) -> Phrase:
    return say("helper.scored" if points >= 0 else "helper.lost", who=who, n=abs(points))
