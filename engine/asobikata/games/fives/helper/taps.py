"""From a tap to an entry or a new draft. The draft is a place, `SETTLING`, or nothing."""

from collections.abc import Mapping

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.phrase import Seat
from asobikata.core.text import numbers
from asobikata.helper.sheet import Entry, Tap, seat_of

from ..rules.pieces import NUMBERS
from .scorekeeper import KINDS, LEAD, Tally, chosen

SETTLING = "settle"  # The draft while the form for the pips is open.


def press(tally: Tally, draft: str, tap: Tap) -> Entry | str:
    place, players = chosen(tally, draft), len(tally.state.scores)
    match tap.words:
        case ["choose", choice]:
            return choice
        case [kind, number] if kind in KINDS and number in map(str, NUMBERS):
            # Whoever begins with a half is counting tiles of which the first no longer matters.
            skips_lead = kind == "half" and place == LEAD and not tally.places
            return [kind, "left" if skips_lead else place, int(number)]
        case ["empty"]:
            return ["empty", place] if place in tally.places else place
        case ["clear"]:
            return ["clear"] if tally.places else place
        case ["score", seat]:
            return ["score", seat_of(seat, players)]
        case ["settle"]:
            # The form has gone once it is taken, so that a double tap does not settle two hands.
            return _read_settlement(tap.form, players) if draft == SETTLING else draft
    raise Unreadable("helper.stale")


def _read_settlement(form: Mapping[str, str], players: int) -> Entry:
    if "out" not in form:
        raise Unreadable("helper.how-ended")
    went_out = None if form["out"] == "blocked" else seat_of(form["out"], players)
    pips_left: list[int] = []
    for seat in range(players):
        text = form.get(f"pips-{seat}", "").strip()
        if not text and seat != went_out:
            raise Unreadable("helper.pips-missing", who=Seat(seat))
        try:
            pips_left += numbers(text or "0", 1)
        except Refusal as refusal:
            raise Unreadable("play.bad-option", option=Seat(seat), why=refusal.phrase) from None
    return ["settle", went_out, pips_left]


def undo(entries: list[Entry], draft: str) -> tuple[list[Entry], str]:
    if draft == SETTLING:
        return entries, ""
    if not entries:
        return entries, draft
    match entries[-1]:
        case ["half" | "double" | "empty", str(place), *_]:
            return entries[:-1], place  # Chosen again, ready for the right number.
    return entries[:-1], ""
