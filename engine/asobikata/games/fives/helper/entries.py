"""The entries of a Fives sheet that change a score, in words and as forms. An end is corrected by tapping it."""

from collections.abc import Mapping

from asobikata.core.errors import Unreadable
from asobikata.core.phrase import Phrase, Seat, say
from asobikata.helper import forms
from asobikata.helper.sheet import Entry, Field

from .. import describe
from ..rules.ends import points
from .scorekeeper import Tally
from .taps import read_settlement


def tell(before: Tally, entry: Entry, after: Tally) -> Phrase | None:
    state = after.state
    match entry:
        case ["score", int(seat)]:
            told = forms.tell_points(Seat(seat), points(state.tips))
        case ["score" | "points", int(seat), int(gain)]:
            told = forms.tell_points(Seat(seat), gain)
        case ["settle", *_] if state.result:
            told = describe.settlement(state.rules.preset, state.result)
        case ["target", target]:
            return say("helper.new-target", n=target)
        case _:
            return None
    return say("helper.of-hand", n=before.hand, what=told)


def fields(before: Tally, entry: Entry) -> list[Field]:
    seats = range(len(before.state.scores))
    match entry:
        case ["score", seat]:
            return forms.points_fields(["points", seat, points(before.state.tips)], seats)
        case ["score" | "points", _, _]:
            return forms.points_fields(entry, seats)
        case ["target", target]:
            return [Field("target", say("helper.play-on-to"), str(target or ""))]
        case ["settle", went_out, list(pips)]:
            endings = {str(seat): say("helper.went-out", who=Seat(seat)) for seat in seats}
            chosen = "blocked" if went_out is None else str(went_out)
            typed = ["" if seat == went_out else str(pips[seat]) for seat in seats]
            return [
                Field("out", say("helper.ending"), chosen, endings | {"blocked": say("helper.blocked")}),
                *(Field(f"pips-{seat}", say("helper.pips-of", who=Seat(seat)), typed[seat]) for seat in seats),
            ]
    return []


def read(before: Tally, entry: Entry, form: Mapping[str, str]) -> Entry:
    players = len(before.state.scores)
    match entry:
        case ["score" | "points", *_]:
            return forms.read_points(form, players)
        case ["target", _]:
            return ["target", forms.number_in(form, "target", say("helper.play-on-to"))]
        case ["settle", *_]:
            return read_settlement(form, players)
    raise Unreadable("helper.stale")


def heading(_before: Tally, _entry: Entry) -> Phrase:
    return say("helper.fill-in")


def once_corrected(first: Entry, instead: Entry) -> Entry:
    """Return the entry that counts once one has been corrected.

    A corrected score is still the score for its tips, which are not offered again.
    """
    return ["score", *instead[1:]] if first[:1] == ["score"] and instead[:1] == ["points"] else instead


def once_removed(entry: Entry) -> Entry | None:
    """Return what must stay in place of a removed entry.

    The next hand's tiles were still tapped in on an empty table.
    """
    return ["clear"] if entry[0] == "settle" else None
