"""The text from which a puzzle's id is made. Progress and links rest on it, so not one character may change."""

from collections.abc import Sequence

from asobikata.core.options import Headers
from asobikata.learn.puzzles import from_seat

from ..rules.house import spelt_out
from ..rules.pieces import RANKS, write_card
from ..rules.turns import seats_from
from ..view import View

_BY_RANK = {"none": "0", "any": "-1"} | {rank: str(number) for number, rank in enumerate(RANKS, 1)}
_ALWAYS_WRITTEN = ("twos", "last-card")
# The headers that the ids of house rules list, in their order, and how each value is written there.
_LISTED: dict[str, dict[str, str]] = {
    "standings": {"ladder": "'ladder'", "wins": "'wins'", "pips": "'pips'"},
    "hand-size": {"": "0"},
    "skip": _BY_RANK,
    "reverse": _BY_RANK,
    "wild": _BY_RANK,
    "after-wild": {"named": "'named'", "colour": "'colour'"},
    "after-twos": {"play": "'play'", "end": "'end'"},
    "after-draw": {"end": "'end'", "play": "'play'", "again": "'again'"},
    "sets": _BY_RANK,
    "jump-in": {"yes": "True", "no": "False"},
    "counter": {"top": "'top'", "same": "'same'", "none": "'none'"},
    "sums": {"add": "False", "any": "True"},
}


def visible(view: View, headers: Headers) -> str:
    """Return the position as the solver sees it, with seats counted from the solver's, and the record's rules.

    A header that `_LISTED` lacks is added at the end, and only where it differs from its default.
    """
    rules, usual = _in_force(headers), spelt_out({})
    order = seats_from(view.seat, view.players)
    seats = [view.by, view.turn]
    if view.result:
        seats += [view.result.winner, view.result.loser]
    counts = (view.sizes, view.standings.deal_sizes, view.standings.laps)
    parts = [
        f"{rules['twos']} {rules['last-card']} {view.owed}",
        " ".join(map(write_card, view.pile)),
        " ".join(map(write_card, sorted(view.hand))),
        " ".join("-" if seat is None else str(order.index(seat)) for seat in seats),
        " ".join(str(count) for by_seat in counts for count in from_seat(view.seat, by_seat)),
    ]
    changed = sorted(header for header in rules if rules[header] != usual[header] and header not in _ALWAYS_WRITTEN)
    if changed or rules["twos"] == "none":
        listed = [written.get(rules[header], rules[header]) for header, written in _LISTED.items()]
        drew = "True" if view.drew else "False"
        parts.append(
            _bracketed([*listed, view.direction, _bracketed(view.suits), drew, _bracketed(view.standings.points)])
        )
    return "; ".join([*parts, *(f"{header}: {rules[header]}" for header in changed if header not in _LISTED)])


def _in_force(headers: Headers) -> dict[str, str]:
    """Return every rule's value. One that has nothing to act on has its default."""
    rules = spelt_out(headers)
    rules["hand-size"] = "" if rules["standings"] == "ladder" else rules["hand-size"] or "5"
    if rules["wild"] == "none":
        rules["after-wild"] = "named"
    if rules["twos"] == "none":
        rules["after-twos"] = "play"
    return rules


def _bracketed(items: Sequence[object]) -> str:
    return f"({', '.join(map(str, items))}{',' if len(items) == 1 else ''})"
