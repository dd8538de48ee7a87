"""From a tap to an entry or a new draft.

The draft is a place, a key that waits for its place, such as `half 3`, `SETTLING` with any figures, or nothing.
"""

from collections.abc import Mapping

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.phrase import Seat
from asobikata.core.text import numbers
from asobikata.helper.forms import asking_for
from asobikata.helper.sheet import Entry, Tap, seat_of

from ..rules.pieces import NUMBERS
from .scorekeeper import KINDS, LEAD, Tally, all_places, chosen

SETTLING = "settle"  # The draft while the form for the pips is open.


def press(tally: Tally, draft: str, tap: Tap) -> Entry | str:
    place, players = chosen(tally, draft), len(tally.state.scores)
    match tap.words:
        case ["choose", choice]:
            key = waiting_key(draft)
            return [key[0], choice, key[1]] if key and choice in all_places(tally.state.rules.preset) else choice
        case [kind, number] if kind in KINDS and number in map(str, NUMBERS):
            # Whoever begins with a half is counting tiles of which the first no longer matters.
            skips_lead = kind == "half" and place == LEAD and not tally.places
            return [kind, "left" if skips_lead else place, int(number)] if place else f"{kind} {number}"
        case ["empty"]:
            if not place:
                raise Illegal("helper.end-first")
            return ["empty", place] if place in tally.places else place
        case ["clear"]:
            return ["clear"] if tally.places else ""
        case ["score", word]:
            seat = seat_of(word, players)
            # Refused here and not in the replay, since a stored sheet may have a second score after a corrected one.
            if tally.given and not tally.state.over:
                raise Illegal("helper.given-already", who=Seat(tally.given.seat))
            return ["score", seat]
        case ["points"]:
            return asking_for(["points", None, 0])
        case ["more"]:
            return asking_for(["target", None])
        case ["settle"]:
            # The form has gone once it is taken, so that a double tap does not settle two hands.
            return read_settlement(tap.form, players) if is_settling(draft) else draft
    raise Unreadable("helper.stale")


def read_settlement(form: Mapping[str, str], players: int) -> Entry:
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


def is_settling(draft: str) -> bool:
    return draft.split()[:1] == [SETTLING]


def waiting_key(draft: str) -> tuple[str, int] | None:
    kind, _, number = draft.partition(" ")
    return (kind, int(number)) if kind in KINDS and number in map(str, NUMBERS) else None


def is_half_made(draft: str) -> bool:
    """Return whether Undo takes back just that draft.

    Figures that Undo has just brought back are not: another Undo goes on past them.
    """
    return draft == SETTLING or waiting_key(draft) is not None


def can_undo(_entry: Entry) -> bool:
    return True


def once_undone(entry: Entry) -> str:
    match entry:
        case ["half" | "double" | "empty", str(place), *_]:
            return place  # Chosen again, ready for the right number.
        case ["settle", went_out, list(pips)]:
            return " ".join([SETTLING, "blocked" if went_out is None else str(went_out), *map(str, pips)])
    return ""
