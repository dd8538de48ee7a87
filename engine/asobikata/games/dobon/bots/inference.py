"""What the others' moves suggest about their cards. None of it is certain: anyone may draw or wait by choice."""

from math import comb
from typing import NamedTuple

from ..rules.odds import LARGEST_READY_HAND, OF_NUMBER, PACK, Bits, bits, by_number, ways
from ..rules.pieces import CARDS, NUMBER, READY, Card, total
from ..rules.play import DRAW, fitting
from ..rules.turns import seats_from
from ..view import Event, View

GOES_ON = tuple(bits(fitting(top, by_suit=True)) for top in CARDS)
_ABOVE = tuple(sum(OF_NUMBER[number + 1 :]) for number in range(READY + 1))
_MEMORY = 40  # Moves.
_TRUST = 8  # How much likelier a card is than one that its holder would probably have played.
_OVERLOOKS = 0.05  # The chance that a player did not call a Dobon that was there.


class Clues(NamedTuple):
    """What one player's moves have given away."""

    likely: list[Bits]  # For each card of the hand, those that it may well be.
    uncalled: list[int]  # Totals that the hand probably does not make, since its holder would have called.


class Guess:
    """One hidden hand."""

    def __init__(self, seat: int, clues: Clues, hidden: Bits) -> None:
        self.seat = seat
        self.size = len(clues.likely)
        self._hidden = hidden
        self._likely = [likely & hidden for likely in clues.likely]
        self._holds: dict[Bits, float] = {}
        self.totals = self._totals(clues.uncalled)  # The chance that it makes each total up to 13.

    def holds(self, wanted: Bits) -> float:
        """The chance that it has one or more of these cards."""
        if wanted not in self._holds:
            none = 1.0
            for likely in self._likely:
                none *= 1 - self._weight(likely, wanted) / self._weight(likely, PACK)
            self._holds[wanted] = 1 - none
        return self._holds[wanted]

    def _weight(self, likely: Bits, wanted: Bits) -> int:
        """How many of the wanted cards are hidden, with each likely one counted `_TRUST` times."""
        return (wanted & self._hidden).bit_count() + (_TRUST - 1) * (wanted & likely).bit_count()

    def _totals(self, uncalled: list[int]) -> list[float]:
        """The exact share of hands that make each total, times how well such hands agree with the clues."""
        totals = [0.0] * (READY + 1)
        if self.size > LARGEST_READY_HAND:
            return totals
        counts, hands = by_number(self._hidden), comb(self._hidden.bit_count(), self.size)
        without_clues = _chances_of_totals([list(counts)] * self.size)
        with_clues = _chances_of_totals([[self._weight(likely, four) for four in OF_NUMBER] for likely in self._likely])
        for number, hits in enumerate(ways(counts, self.size)):
            if hits:
                totals[number] = hits / hands * with_clues[number] / without_clues[number]
        remaining = 1.0  # The chance that is left once the uncalled totals have been all but ruled out.
        for number in dict.fromkeys(uncalled):
            if number > 0:
                remaining -= totals[number] * (1 - _OVERLOOKS)
                totals[number] *= _OVERLOOKS
        return [min(1.0, chance / max(remaining, _OVERLOOKS)) for chance in totals]


def _chances_of_totals(weights: list[list[int]]) -> list[float]:
    """The chance of each total, for cards picked one by one with these weights for their numbers."""
    chances, scale = [1] + [0] * READY, 1
    for weight in weights:
        before, chances = chances, [0] * (READY + 1)
        for reached, chance in enumerate(before):
            if chance:
                for number in range(1, READY + 1 - reached):
                    chances[reached + number] += chance * weight[number]
        scale *= sum(weight)
    return [chance / scale for chance in chances]


def hidden_bits(view: View) -> Bits:
    """The cards that are neither played nor held. Unlike `view.hidden`, this includes hands that lie open."""
    return PACK - bits(view.pile) - bits(view.hand)


def guesses(view: View) -> list[Guess]:
    """The other hands that still hold cards, the next player's first."""
    recent = view.history[-_MEMORY:]
    sizes_then = list(view.sizes)
    for event in recent:
        sizes_then[event.seat] += len(event.laid) - event.took
    others = [seat for seat in seats_from(view.seat, view.players)[1:] if view.sizes[seat]]
    hidden = hidden_bits(view)
    return [Guess(seat, _clues(view, recent, seat, sizes_then[seat]), hidden) for seat in others]


def _clues(view: View, events: tuple[Event, ...], seat: int, size: int) -> Clues:
    """Follows a hand of that size through these events."""
    likely = [PACK] * size
    uncalled: list[int] = []
    top, by, owed = None, None, 0  # As they were before each event.
    for event in events:
        if event.reshuffled:
            likely = _without(likely, bits(event.reshuffled))
        if top is not None and by not in (None, seat):  # The seat let a card go by that it might have called on.
            uncalled.append(NUMBER[top])
            if len(likely) == 1:
                likely = _without(likely, OF_NUMBER[NUMBER[top]])
        if event.seat == seat:
            for card in event.laid:
                likely.remove(next((cards for cards in likely if cards >> card & 1), likely[-1]))
            if top is not None and len(likely) > view.rules.fewest_kept:
                likely = _without(likely, _passed_over(event, top, owed))
            likely += [PACK] * event.took
            uncalled = [] if event.took else [number - total(event.laid) for number in uncalled]
        top, owed = event.top, event.owed
        if event.laid:
            by = event.seat
    return Clues(likely, uncalled)


def _passed_over(event: Event, top: Card, owed: int) -> Bits:
    """The cards that someone who sheds pips would have played instead of this move, or along with it."""
    playable = OF_NUMBER[NUMBER[top]] if owed or event.jumped else GOES_ON[top]
    if event.move == DRAW:
        return playable
    number = NUMBER[event.top]
    return (playable & _ABOVE[number]) | OF_NUMBER[number]


def _without(likely: list[Bits], unlikely: Bits) -> list[Bits]:
    return [cards & ~unlikely for cards in likely]
