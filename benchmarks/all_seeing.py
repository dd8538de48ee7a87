"""The experts with every hand in sight, as a ceiling for their strength. The stock's order stays unknown."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from random import Random
from unittest.mock import patch

from asobikata.core.game import View
from asobikata.games.dobon.bots import expert
from asobikata.games.dobon.rules import odds
from asobikata.games.dobon.rules.pieces import READY
from asobikata.games.dobon.rules.turns import seats_from
from asobikata.games.dobon.view import View as DobonView
from asobikata.games.fives.bots import playouts
from asobikata.games.fives.search.bitboard import BIT, bits
from asobikata.games.fives.view import View as FivesView


def sight(view: View) -> AbstractContextManager[object]:
    """Meanwhile the expert uses the hands that lie open in its view, in place of its guesses."""
    if isinstance(view, FivesView):
        return patch.object(playouts, "deals", _true_deals)
    return patch.object(expert, "guesses", _true_hands)


def _true_deals(view: FivesView, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    hands, stock = [bits(hand or ()) for hand in view.hands], [BIT[tile] for tile in view.unseen]
    while True:
        yield hands, rng.sample(stock, max(0, view.stock - view.rules.reserve))


class _Known:
    """A `Guess` that is certain."""

    def __init__(self, view: DobonView, seat: int) -> None:
        hand = view.hands[seat] or ()
        self.seat, self.size, self._cards = seat, len(hand), odds.bits(hand)
        self.totals = [float(number in view.rules.makes(hand)) for number in range(READY + 1)]

    def holds(self, wanted: odds.Bits) -> float:
        return float(bool(wanted & self._cards))


def _true_hands(view: DobonView) -> list[_Known]:
    return [_Known(view, seat) for seat in seats_from(view.seat, view.players, view.direction)[1:] if view.sizes[seat]]
