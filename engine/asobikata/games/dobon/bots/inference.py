"""What the others' moves suggest about their cards. None of it is certain: anyone may draw or wait by choice."""

from functools import cache
from math import comb
from typing import NamedTuple

from ..rules.house import ANY, Rules, of_two
from ..rules.odds import LARGEST_READY_HAND, OF_NUMBER, PACK, PAIRS, Bits, bits, by_number, ways
from ..rules.pieces import NUMBER, READY, Card, total
from ..rules.play import DRAW, PASS, fitting, suits_after
from ..rules.turns import seats_from
from ..view import Event, View

_ABOVE = tuple(sum(OF_NUMBER[number + 1 :]) for number in range(READY + 1))
_MEMORY = 40  # Moves.
_TRUST = 8  # How much likelier a card is than one that its holder would probably have played.
_OVERLOOKS = 0.05  # The chance that a player did not call a Dobon that was there.


@cache
def goes_on(top: Card, suits: tuple[int, ...] = (), wild: int = 0) -> Bits:
    return bits(fitting(top, True, suits, wild))


class Clues(NamedTuple):
    """What one player's moves have given away."""

    likely: list[Bits]  # For each card of the hand, those that it may well be.
    uncalled: list[int]  # Totals that the hand probably does not make, since its holder would have called.


class Guess:
    """One hidden hand."""

    def __init__(self, seat: int, clues: Clues, hidden: Bits, any_sums: bool = False) -> None:
        self.seat = seat
        self.size = len(clues.likely)
        self._hidden = hidden
        self._any_sums = any_sums and self.size == 2
        self._likely = [likely & hidden for likely in clues.likely]
        self._holds: dict[Bits, float] = {}
        self.totals = self._totals(clues.uncalled)  # The chance that it makes each total up to 13.

    def holds(self, wanted: Bits) -> float:
        """Return the chance that it has one or more of these cards."""
        if wanted not in self._holds:
            none = 1.0
            for likely in self._likely:
                none *= 1 - self._weight(likely, wanted) / self._weight(likely, PACK)
            self._holds[wanted] = 1 - none
        return self._holds[wanted]

    def _weight(self, likely: Bits, wanted: Bits) -> int:
        """Return how many of the wanted cards are hidden, with each likely one counted `_TRUST` times."""
        return (wanted & self._hidden).bit_count() + (_TRUST - 1) * (wanted & likely).bit_count()

    def _totals(self, uncalled: list[int]) -> list[float]:
        """Return the exact share of hands that make each total, times how well such hands agree with the clues."""
        totals = [0.0] * (READY + 1)
        if self.size > LARGEST_READY_HAND:
            return totals
        counts, hands = by_number(self._hidden), comb(self._hidden.bit_count(), self.size)
        chances = _chances_of_two if self._any_sums else _chances_of_totals
        without_clues = chances([list(counts)] * self.size)
        with_clues = chances([[self._weight(likely, four) for four in OF_NUMBER] for likely in self._likely])
        for number, hits in enumerate(ways(counts, self.size, self._any_sums)):
            if hits:
                totals[number] = hits / hands * with_clues[number] / without_clues[number]
        remaining = 1.0  # The chance that is left once the uncalled totals have been all but ruled out.
        for number in dict.fromkeys(uncalled):
            if number > 0:
                remaining -= 0 if self._any_sums else totals[number] * (1 - _OVERLOOKS)
                totals[number] *= _OVERLOOKS
        return [min(1.0, chance / max(remaining, _OVERLOOKS)) for chance in totals]


def _chances_of_totals(weights: list[list[int]]) -> list[float]:
    """Return the chance of each total, for cards picked one by one with these weights for their numbers."""
    chances, scale = [1] + [0] * READY, 1
    for weight in weights:
        before, chances = chances, [0] * (READY + 1)
        for reached, chance in enumerate(before):
            if chance:
                for number in range(1, READY + 1 - reached):
                    chances[reached + number] += chance * weight[number]
        scale *= sum(weight)
    return [chance / scale for chance in chances]


def _chances_of_two(weights: list[list[int]]) -> list[float]:
    """Return the chance of each number, for two cards that may also be subtracted, multiplied or divided."""
    (first, second), chances = weights, [0.0] * (READY + 1)
    for one, other in PAIRS:
        chance = first[one] * second[other] + (first[other] * second[one] if one != other else 0)
        for number in set(of_two(one, other).values()):
            if 0 < number <= READY:
                chances[number] += chance / (sum(first) * sum(second))
    return chances


def hidden_bits(view: View) -> Bits:
    """Return the cards that are neither played nor held. Unlike `view.hidden`, this includes hands that lie open."""
    return PACK - bits(view.pile) - bits(view.aside) - bits(view.hand)


def guesses(view: View) -> list[Guess]:
    """Return the other hands that still hold cards, the next player's first."""
    recent = view.history[-_MEMORY:]
    sizes_then = list(view.sizes)
    for event in recent:
        sizes_then[event.seat] += len(event.laid) - event.took
    others = [seat for seat in seats_from(view.seat, view.players, view.direction)[1:] if view.sizes[seat]]
    hidden = hidden_bits(view)
    return [Guess(seat, _clues(view, recent, seat, sizes_then[seat]), hidden, view.rules.any_sums) for seat in others]


def _clues(view: View, events: tuple[Event, ...], seat: int, size: int) -> Clues:
    """Return the clues to a hand of that size that these events give."""
    likely = [PACK] * size
    uncalled: list[int] = []
    top, by, owed = None, None, 0  # These and `suits` are as they were before each event.
    suits: tuple[int, ...] = ()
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
                likely = _without(likely, _passed_over(view.rules, event, top, owed, suits))
            likely += [PACK] * event.took
            starts_afresh = event.took or (event.laid and view.rules.any_sums)
            uncalled = [] if starts_afresh else [number - total(event.laid) for number in uncalled]
        top, owed = event.top, event.owed
        if event.laid:
            by = event.seat
            suits = suits_after(view.rules, event.move) if event.move.action == "play" else ()
    return Clues(likely, uncalled)


def _passed_over(rules: Rules, event: Event, top: Card, owed: int, suits: tuple[int, ...]) -> Bits:
    """Return the cards that someone who sheds pips would have played instead of this move, or along with it."""
    playable = OF_NUMBER[NUMBER[top]] if owed or event.jumped else goes_on(top, suits, rules.wild)
    if event.move == DRAW or (event.move == PASS and rules.after_draw == "play"):
        return playable
    number = NUMBER[event.top]
    if number == rules.wild:  # It is kept until nothing else goes.
        return playable & ~OF_NUMBER[number]
    return (playable & _ABOVE[number] & ~OF_NUMBER[rules.wild]) | (
        OF_NUMBER[number] if rules.sets in (ANY, number) else 0
    )


def _without(likely: list[Bits], unlikely: Bits) -> list[Bits]:
    return [cards & ~unlikely for cards in likely]
