"""The puzzle themes of Dobon. docs/puzzles.md describes them."""

from ...phrase import Phrase, say
from ...puzzles import Theme, from_seat
from ..cards import write_card
from ..rules import debt
from ..view import View
from . import chain, plain, risks

THEMES = {
    "playable": Theme(plain.playable),
    "owed": Theme(plain.owed),
    "get-ready": Theme(plain.ready),
    "spot-dobon": Theme(plain.spot),
    "safest-discard": Theme(lambda ask: risks.pose(ask.view, "play"), risks.follow),
    "safest-top": Theme(lambda ask: risks.pose(ask.view, "dobon"), risks.follow),
    "chain": Theme(chain.pose, chain.follow),
    "deal-size": Theme(plain.deal_size),
    "ranking": Theme(plain.ranking),
}


def rules_in_force(view: View) -> Phrase:
    debts = [debt(view.rules, 0, twos) for twos in range(1, 5)]
    return say(f"dobon-puzzle.rules-{view.rules.last_card}", players=len(view.sizes), debts=debts)


def visible(view: View) -> str:
    seats = (view.by, view.turn, *(view.result[:2] if view.result else ()))
    figures = (view.sizes, view.standings.deal_sizes, view.standings.laps)
    parts = (
        f"{view.rules.twos} {view.rules.last_card} {view.owed}",
        " ".join(map(write_card, view.pile)),
        " ".join(map(write_card, sorted(view.hand))),
        " ".join("-" if seat is None else str((seat - view.seat) % len(view.sizes)) for seat in seats),
        " ".join(str(figure) for each in figures for figure in from_seat(view.seat, each)),
    )
    return "; ".join(parts)
