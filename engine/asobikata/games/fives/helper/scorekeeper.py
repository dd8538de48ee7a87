"""What the entries of a sheet add up to: the tips, and the scores from those and from the pips left."""

from collections.abc import Mapping, Sequence
from typing import Final, Literal, NamedTuple

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.options import Agreed
from asobikata.core.phrase import Seat
from asobikata.helper.sheet import Entry

from .. import describe
from ..rules import play
from ..rules.ends import CROSSWISE, END_NAMES, ENDS, HALF, SIDE, End, Tip, TipKind, Tips, lay, lead, points
from ..rules.pieces import NUMBERS, TILES, pips
from ..rules.play import State
from ..rules.presets import Preset
from ..rules.scoring import add_bonus, add_points, settle

Place = End | Literal["lead"]
LEAD: Final = "lead"  # The place in the middle, for a double that was led.
KINDS: dict[str, TipKind] = {"half": HALF, "double": CROSSWISE}  # By the word in a tap or an entry.


class Given(NamedTuple):
    seat: int
    points: int


class Tally(NamedTuple):
    state: State  # With empty hands. It has a result from a settling until the next entry.
    places: Mapping[Place, Tip]  # What has been tapped in.
    cursor: Place | None  # Where the next number goes, if only one place can be meant.
    given: Given | None = None  # Who has had the points for these tips, and how many.
    hand: int = 1


def start(players: int, agreed: Agreed, _began: int) -> Tally:
    try:
        state = play.start(players, agreed.headers)
    except Refusal as refusal:
        raise Unreadable("helper.scores-too-high", target=refusal.phrase.details["target"]) from None
    return _cleared(state, hand=1)


def _cleared(state: State, hand: int) -> Tally:
    cursor: Place = LEAD if state.rules.preset.double_leads else "left"
    return Tally(state._replace(tips=()), places={}, cursor=cursor, hand=hand)


def ends(preset: Preset) -> tuple[End, ...]:
    """Return the ends that can ever be open under these rules."""
    return ENDS if preset.double_leads or preset.late_spinner else ("left", "right")


def all_places(preset: Preset) -> tuple[Place, ...]:
    return (LEAD, *ends(preset))


def _place_named(tally: Tally, name: str) -> Place | None:
    return next((place for place in all_places(tally.state.rules.preset) if place == name), None)


def chosen(tally: Tally, draft: str) -> Place | None:
    """Return the place that the draft names, or else the cursor's."""
    return _place_named(tally, draft) or tally.cursor


def tips_of(preset: Preset, places: Mapping[Place, Tip]) -> Tips:
    if not places:
        return ()
    if LEAD not in places:
        return tuple(places.get(end, Tip(0, SIDE)) for end in ends(preset))
    # The rules lay a neighbour on each side that is filled in, and so decide whether the led double still counts.
    led = places[LEAD].number
    any_neighbour = (led, 0 if led else 1)
    tips = lead(preset, (led, led))
    for end, name in enumerate(ENDS):
        if name in places:
            if end >= len(tips):
                raise Illegal("fives.end-closed", end=END_NAMES[end])
            tips = lay(preset, tips, end, any_neighbour, inline=False)
            tips = (*tips[:end], places[name], *tips[end + 1 :])
    return tips


def enter(tally: Tally, entry: Entry) -> Tally:
    match entry:
        case ["target", int(target)]:
            return _played_on(tally, target)
    if tally.state.over:
        raise Illegal("helper.over")
    tally = tally._replace(state=tally.state._replace(result=None))
    seats = range(len(tally.state.scores))
    match entry:
        case [str(kind), str(name), int(number)] if kind in KINDS and number in NUMBERS:
            if place := _place_named(tally, name):
                return _filled(tally, place, Tip(number, KINDS[kind]))
        case ["empty", str(name)]:
            if place := _place_named(tally, name):
                return _with_places(tally, _all_but(tally, place), cursor=place)
        case ["clear"]:
            return _cleared(tally.state, tally.hand)
        case ["score", int(seat)] if seat in seats:
            return _scored(tally, seat)
        case ["score", int(seat), int(gain)] if seat in seats:  # As `entries.once_corrected` gives it.
            return _given(tally, seat, gain)._replace(given=Given(seat, gain))
        case ["points", int(seat), int(gain)] if seat in seats:
            return _given(tally, seat, gain)
        case ["settle", None | int() as went_out, [*stored]] if went_out in (None, *seats):
            pips_left = [number for number in stored if isinstance(number, int) and number >= 0]
            if len(pips_left) == len(stored) == len(seats):
                return _settled(tally, went_out, pips_left)
    raise Unreadable("helper.stale")


def _all_but(tally: Tally, place: Place) -> dict[Place, Tip]:
    return {other: tip for other, tip in tally.places.items() if other != place}


def _filled(tally: Tally, place: Place, tip: Tip) -> Tally:
    places = _all_but(tally, place)
    if tip.kind == HALF and place == LEAD:
        raise Illegal("helper.lead-is-double")
    if tip.kind == CROSSWISE and tip in places.values():
        raise Illegal("helper.double-twice", n=tip.number)
    places[place] = tip
    # A line has two ends, and the first tile on a double is called its left. Where any other goes is anyone's guess.
    following: dict[tuple[Place, ...], Place] = {(LEAD,): "left", ("left",): "right"}
    return _with_places(tally, places, cursor=following.get(tuple(places)))


def _with_places(tally: Tally, places: Mapping[Place, Tip], cursor: Place | None) -> Tally:
    state = tally.state._replace(tips=tips_of(tally.state.rules.preset, places))
    return tally._replace(state=state, places=places, cursor=cursor, given=None)


def _scored(tally: Tally, seat: int) -> Tally:
    state = tally.state
    if not state.tips:
        raise Illegal("helper.tips-first")
    if not points(state.tips):
        raise Illegal.saying(describe.counting(state.tips))
    return _given(tally, seat, points(state.tips))._replace(given=Given(seat, points(state.tips)))


def _given(tally: Tally, seat: int, gain: int) -> Tally:
    state = tally.state
    if state.scores[seat] + gain < 0:
        raise Illegal("helper.below-nothing", who=Seat(seat))
    return tally._replace(state=state._replace(scores=add_points(state.scores, seat, gain, state.rules.teams)))


def _played_on(tally: Tally, target: int) -> Tally:
    state = tally.state
    if target <= max(state.scores):
        raise Illegal("helper.target-too-low", n=max(state.scores))
    return tally._replace(state=state._replace(rules=state.rules._replace(target=target)))


def _settled(tally: Tally, went_out: int | None, pips_left: Sequence[int]) -> Tally:
    if went_out is not None and pips_left[went_out]:
        raise Illegal("helper.out-with-pips", who=Seat(went_out))
    if sum(pips_left) > pips(TILES):
        raise Illegal("helper.too-many-pips", n=sum(pips_left), most=pips(TILES))
    state = tally.state
    result = settle(state.rules.preset, pips_left, went_out, state.rules.teams)
    return _cleared(state._replace(scores=add_bonus(state.scores, result), result=result), tally.hand + 1)
