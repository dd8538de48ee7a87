"""What the others' moves suggest about their cards. None of it is certain: anyone may draw or wait by choice."""

from math import comb

from ..cards import CARDS, NUMBER, READY, Card, total
from ..rules import DRAW, starters
from ..view import Event, View
from .odds import ALL, MOST_READY, OF_NUMBER, bits, by_number, hidden, ways

GOES_ON = tuple(bits(starters(top, True)) for top in CARDS)
_ABOVE = tuple(sum(OF_NUMBER[number + 1 :]) for number in range(READY + 1))
_MEMORY = 40  # Moves.
_TRUST = 8  # How much likelier a card is than one that its holder would probably have played.
_OVERLOOKS = 0.05  # The chance that a player did not call a Dobon that was there.


class Guess:
    """One hidden hand. `backs` has, for each of its cards, the ones that it may well be."""

    def __init__(self, seat: int, backs: list[int], uncalled: list[int], cards: int) -> None:
        self.seat = seat
        self.size = len(backs)
        self._cards = cards
        self._backs = [back & cards for back in backs]
        self._holds: dict[int, float] = {}
        self.totals = self._totals(uncalled)  # The chance that it makes each total up to 13.

    def holds(self, wanted: int) -> float:
        """The chance that it has one or more of these cards."""
        if wanted not in self._holds:
            none = 1.0
            for back in self._backs:
                none *= 1 - self._weight(back, wanted) / self._weight(back, ALL)
            self._holds[wanted] = 1 - none
        return self._holds[wanted]

    def _weight(self, back: int, wanted: int) -> int:
        return (wanted & self._cards).bit_count() + (_TRUST - 1) * (wanted & back).bit_count()

    def _totals(self, uncalled: list[int]) -> list[float]:
        """The exact share of hands that make each total, times how well such hands agree with the tells."""
        if self.size > MOST_READY:
            return [0.0] * (READY + 1)
        counts, hands = by_number(self._cards), comb(self._cards.bit_count(), self.size)
        plain = _sums([list(counts)] * self.size)
        told = _sums([[self._weight(back, four) for four in OF_NUMBER] for back in self._backs])
        totals = [some and some / hands * told[at] / plain[at] for at, some in enumerate(ways(counts, self.size))]
        rest = 1.0
        for missed in dict.fromkeys(uncalled):
            if missed > 0:
                rest -= totals[missed] * (1 - _OVERLOOKS)
                totals[missed] *= _OVERLOOKS
        return [min(1.0, chance / max(rest, _OVERLOOKS)) for chance in totals]


def _sums(weights: list[list[int]]) -> list[float]:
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


def guesses(view: View) -> list[Guess]:
    """The other hands that still hold cards, the next player's first."""
    players, sizes, recent = len(view.sizes), list(view.sizes), view.history[-_MEMORY:]
    for event in recent:
        sizes[event.seat] += len(event.laid) - event.took
    others = [seat % players for seat in range(view.seat + 1, view.seat + players) if view.sizes[seat % players]]
    cards = hidden(view)
    return [Guess(seat, *_follow(view, recent, seat, sizes[seat]), cards) for seat in others]


def _follow(view: View, events: tuple[Event, ...], seat: int, size: int) -> tuple[list[int], list[int]]:
    """What each of the seat's cards may well be after these events, and totals on which it would have called."""
    backs = [ALL] * size
    uncalled: list[int] = []
    top, by, owed = None, None, 0
    for event in events:
        if event.reshuffled:
            backs = _without(backs, bits(event.reshuffled))
        if top is not None and by not in (None, seat):
            uncalled.append(NUMBER[top])
            if len(backs) == 1:
                backs = _without(backs, OF_NUMBER[NUMBER[top]])
        if event.seat == seat:
            for card in event.laid:
                backs.remove(next((back for back in backs if back >> card & 1), backs[-1]))
            if top is not None and len(backs) > (view.rules.last_card == "keep"):
                backs = _without(backs, _passed_over(event, top, owed))
            backs += [ALL] * event.took
            uncalled = [] if event.took else [missed - total(event.laid) for missed in uncalled]
        top, by, owed = event.top, event.seat if event.laid else by, event.owed
    return backs, uncalled


def _passed_over(event: Event, top: Card, owed: int) -> int:
    """The cards that someone who sheds pips would have played instead of this move, or along with it."""
    goes = OF_NUMBER[NUMBER[top]] if owed or event.jumped else GOES_ON[top]
    number = NUMBER[event.top]
    return goes if event.move == DRAW else goes & _ABOVE[number] | OF_NUMBER[number]


def _without(backs: list[int], cards: int) -> list[int]:
    return [back & ~cards for back in backs]
