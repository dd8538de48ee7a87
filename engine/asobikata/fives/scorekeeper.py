"""Keeping the score of Fives at a real table, from the tips and the pips left."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..errors import Illegal, Refusal, Unreadable
from ..phrase import Seat, say
from ..scoresheet import Entry, Tap, seat_of
from ..typed import numbers
from . import rules, telling
from .presets import Preset
from .scoring import settle
from .tiles import TILES, pips
from .tips import CROSSWISE, ENDS, HALF, SIDE, Tip, Tips, lay, lead, points

MOST_PLAYERS = 4
LEAD = "lead"  # The place in the middle, for a double that was led.
NUMBERS = range(7)
KINDS = {"half": HALF, "double": CROSSWISE}


class Tally(NamedTuple):
    state: rules.State  # With empty hands. It has a result from a settling until the next entry.
    places: Mapping[str, Tip]  # What has been tapped in, by end or `LEAD`.
    cursor: str  # The place that the next number goes to.
    given: int | None = None  # Who has had the points for these tips.
    hand: int = 1


def start(players: int, headers: Mapping[str, Any], _began: int) -> Tally:
    try:
        state = rules.start(players, headers)
    except Refusal as refusal:
        raise Unreadable("helper.scores-too-high", target=refusal.phrase.details["target"]) from None
    return _cleared(state, 1)


def _cleared(state: rules.State, hand: int) -> Tally:
    return Tally(state._replace(tips=()), {}, LEAD if state.rules.preset.double_leads else ENDS[0], None, hand)


def ends(preset: Preset) -> tuple[str, ...]:
    return ENDS if preset.double_leads or preset.late_spinner else ENDS[:2]


def chosen(tally: Tally, draft: str) -> str:
    return draft if draft in (LEAD, *ends(tally.state.rules.preset)) else tally.cursor


def tips_of(preset: Preset, places: Mapping[str, Tip]) -> Tips:
    """A led double is given its neighbours by the rules, which so decide whether it still counts."""
    if LEAD not in places:
        return tuple(places.get(end, Tip(0, SIDE)) for end in ends(preset)) if places else ()
    led = places[LEAD].number
    tips = lead(preset, (led, led))
    for end, name in enumerate(ENDS):
        if name in places:
            if end >= len(tips):
                raise Illegal("fives.end-closed", end=say(name))
            tips = lay(preset, tips, end, (led, (led + 1) % len(NUMBERS)), False)  # Any neighbour will do.
            tips = (*tips[:end], places[name], *tips[end + 1 :])
    return tips


def enter(tally: Tally, entry: Entry) -> Tally:
    state = tally.state._replace(result=None)
    if state.over:
        raise Illegal("helper.over")
    tally = tally._replace(state=state)
    seats, places = range(len(state.scores)), (LEAD, *ends(state.rules.preset))
    match entry:
        case ["half" | "double" as kind, str(place), int(number)] if place in places and number in NUMBERS:
            return _placed(tally, place, Tip(number, KINDS[kind]))
        case ["empty", str(place)] if place in places:
            return _placed(tally, place, None)
        case ["clear"]:
            return _cleared(state, tally.hand)
        case ["score", int(seat)] if seat in seats:
            return _scored(tally, seat)
        case ["settle", None | int() as out, [*left]] if (
            out in (None, *seats) and len(left) == len(seats) and all(isinstance(n, int) and n >= 0 for n in left)
        ):
            return _settled(tally, out, left)
    raise Unreadable("helper.stale")


def _placed(tally: Tally, place: str, tip: Tip | None) -> Tally:
    preset = tally.state.rules.preset
    places = {name: old for name, old in tally.places.items() if name != place}
    if tip:
        if tip.kind == HALF and place == LEAD:
            raise Illegal("helper.lead-is-double")
        if tip.kind == CROSSWISE and tip in places.values():
            raise Illegal("helper.double-twice", n=tip.number)
        places[place] = tip
    cursor = next((end for end in ends(preset) if end not in places), place) if tip else place
    return Tally(tally.state._replace(tips=tips_of(preset, places)), places, cursor, None, tally.hand)


def _scored(tally: Tally, seat: int) -> Tally:
    tips = tally.state.tips
    if not tips:
        raise Illegal("helper.tips-first")
    if not points(tips):
        raise Illegal("text", text=telling.counting(tips))
    if tally.given is not None:
        raise Illegal("helper.given-already", who=Seat(tally.given))
    return tally._replace(state=_gain(tally.state, seat, points(tips)), given=seat)


def _settled(tally: Tally, out: int | None, left: list[int]) -> Tally:
    if out is not None and left[out]:
        raise Illegal("helper.out-with-pips", who=Seat(out))
    if sum(left) > pips(TILES):
        raise Illegal("helper.too-many-pips", n=sum(left), most=pips(TILES))
    result = settle(tally.state.rules.preset, left, out)
    state = tally.state if result.winner is None else _gain(tally.state, result.winner, result.bonus)
    return _cleared(state._replace(result=result), tally.hand + 1)


def _gain(state: rules.State, winner: int, gain: int) -> rules.State:
    return state._replace(scores=tuple(score + gain * (seat == winner) for seat, score in enumerate(state.scores)))


def press(tally: Tally, draft: str, tap: Tap) -> Entry | str:
    place, players = chosen(tally, draft), len(tally.state.scores)
    match tap.words:
        case ["choose", choice]:
            return choice
        case ["half" | "double" as kind, number] if number in map(str, NUMBERS):
            # Whoever begins with a half is counting a table whose first tile no longer matters.
            return [kind, ENDS[0] if kind == "half" and place == LEAD and not tally.places else place, int(number)]
        case ["empty"]:
            return ["empty", place] if place in tally.places else place
        case ["clear"]:
            return ["clear"] if tally.places else place
        case ["score", seat]:
            return ["score", seat_of(seat, players)]
        case ["settle"]:
            # The form has gone once it is taken, so that a double tap does not settle two hands.
            return _settling(tap.form, players) if draft == "settle" else draft
    raise Unreadable("helper.stale")


def _settling(form: Mapping[str, str], players: int) -> Entry:
    if "out" not in form:
        raise Unreadable("helper.how-ended")
    out = None if form["out"] == "blocked" else seat_of(form["out"], players)
    left: list[int] = []
    for seat in range(players):
        text = form.get(f"pips-{seat}", "").strip()
        if not text and seat != out:
            raise Unreadable("helper.pips-missing", who=Seat(seat))
        try:
            left += numbers(text or "0", 1)
        except Refusal as refusal:
            raise Unreadable("play.bad-option", option=Seat(seat), why=refusal.phrase) from None
    return ["settle", out, left]


def undo(entries: list[Entry], draft: str) -> tuple[list[Entry], str]:
    """After a tip is taken back its place is chosen again, ready for the right number."""
    if draft == "settle" or not entries:
        return entries, "" if draft == "settle" else draft
    kind, *details = entries[-1]
    return entries[:-1], details[0] if kind in (*KINDS, "empty") else ""
