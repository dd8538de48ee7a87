"""The puzzle themes of Dobon. docs/puzzles.md describes them."""

from asobikata.core.phrase import Phrase, say
from asobikata.learn.puzzles import Theme, from_seat

from .. import house
from ..rules.pieces import Card, write_card
from ..rules.play import Move, State, debts
from ..rules.turns import seats_from
from ..view import Event, View
from . import chain, plain, risks

THEMES: dict[str, Theme[Card, Move, State, Event, View]] = {
    "playable": Theme(name=say("dobon-puzzle.name-playable"), pose=plain.playable),
    "owed": Theme(name=say("dobon-puzzle.name-owed"), pose=plain.owed),
    "get-ready": Theme(name=say("dobon-puzzle.name-get-ready"), pose=plain.get_ready),
    "spot-dobon": Theme(name=say("dobon-puzzle.name-spot-dobon"), pose=plain.call_or_play),
    "safest-discard": Theme(name=say("dobon-puzzle.name-safest-discard"), pose=risks.discard, follow=risks.follow),
    "safest-top": Theme(name=say("dobon-puzzle.name-safest-top"), pose=risks.top_of_call, follow=risks.follow),
    "chain": Theme(name=say("dobon-puzzle.name-chain"), pose=chain.pose, follow=chain.follow),
    "deal-size": Theme(name=say("dobon-puzzle.name-deal-size"), pose=plain.deal_size),
    "ranking": Theme(name=say("dobon-puzzle.name-ranking"), pose=plain.ranking),
}


def rules_in_force(view: View) -> Phrase:
    if view.rules.is_house:
        return house.differences(view.rules)
    if view.rules.last_card == "keep":
        return say("dobon-puzzle.rules-keep", players=view.players, debts=debts(view.rules))
    return say("dobon-puzzle.rules-out", players=view.players, debts=debts(view.rules))


def visible(view: View) -> str:
    """The position as the solver sees it, with seats counted from the solver's. Ids are made from this text."""
    order = seats_from(view.seat, view.players)
    seats = [view.by, view.turn]
    if view.result:
        seats += [view.result.winner, view.result.loser]
    counts = (view.sizes, view.standings.deal_sizes, view.standings.laps)
    parts = (
        f"{view.rules.twos} {view.rules.last_card} {view.owed}",
        " ".join(map(write_card, view.pile)),
        " ".join(map(write_card, sorted(view.hand))),
        " ".join("-" if seat is None else str(order.index(seat)) for seat in seats),
        " ".join(str(count) for by_seat in counts for count in from_seat(view.seat, by_seat)),
    )
    unusual = (*view.rules[4:], view.direction, view.suits, view.drew, view.standings.points)
    return "; ".join([*parts, repr(unusual)] if view.rules.is_house else parts)
