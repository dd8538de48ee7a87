"""What the others' moves suggest about their cards. None of it is certain: anyone may draw or wait by choice."""

from math import comb
from typing import NamedTuple

from ..cards import CARDS, NUMBER, READY
from ..rules import DRAW, starters
from ..view import View
from .odds import ALL, MOST_READY, OF_NUMBER, bits, by_number, hidden, ways

TRUST = 8  # How much likelier a card is than one that its holder would probably have played.
_OVERLOOKS = 0.05  # The chance that a player did not call a Dobon that was there.
GOES_ON = tuple(bits(starters(top, True)) for top in CARDS)
_ABOVE = tuple(sum(OF_NUMBER[number + 1 :]) for number in range(READY + 1))


class Guess(NamedTuple):
    """One hidden hand."""

    seat: int
    likely: list[int]  # For each of its cards, the hidden ones that it may well be.
    totals: list[float]  # The chance that it makes each total up to 13.


def guesses(view: View) -> list[Guess]:
    """The other hands that still hold cards, the next player's first."""
    players, sizes = len(view.sizes), list(view.sizes)
    for event in view.history:
        sizes[event.seat] += len(event.laid) - event.took
    hands = [[ALL] * size for size in sizes]
    uncalled: list[list[int]] = [[] for _ in sizes]
    top = by = None
    owed = 0
    for event in view.history:
        seat, hand = event.seat, hands[event.seat]
        if event.reshuffled:
            hands = [[back & ~bits(event.reshuffled) for back in held] for held in hands]
            hand = hands[seat]
        if seat != view.seat and top is not None:
            if by not in (None, seat):
                uncalled[seat].append(NUMBER[top])
                if len(hand) == 1:
                    hand[0] &= ~OF_NUMBER[NUMBER[top]]
            goes = OF_NUMBER[NUMBER[top]] if owed or event.jumped else GOES_ON[top]
            if event.move == DRAW:
                if len(hand) > 1 or view.rules.last_card == "out":
                    hand[:] = [back & ~goes for back in hand]
            elif event.laid and len(hand) > len(event.laid):
                number = NUMBER[event.top]
                unplayed = goes & _ABOVE[number] | (OF_NUMBER[number] if len(hand) > len(event.laid) + 1 else 0)
                for card in event.laid:
                    hand.remove(next((back for back in hand if back >> card & 1), hand[-1]))
                hand[:] = [back & ~unplayed for back in hand]
        elif seat != view.seat:
            del hand[: len(event.laid)]
        if event.took:
            hand += [ALL] * event.took
            uncalled[seat] = []
        elif event.laid:
            shed = NUMBER[event.top] * len(event.laid)
            uncalled[seat] = [total - shed for total in uncalled[seat]]
            by = seat
        top, owed = event.top, event.owed
    cards = hidden(view)
    others = [seat % players for seat in range(view.seat + 1, view.seat + players) if view.sizes[seat % players]]
    return [_guess(seat, [back & cards for back in hands[seat]], uncalled[seat], cards) for seat in others]


def _guess(seat: int, likely: list[int], uncalled: list[int], cards: int) -> Guess:
    """The exact share of hands that make each total, times how well such hands agree with the tells."""
    size, counts = len(likely), by_number(cards)
    if size > MOST_READY:
        return Guess(seat, likely, [0.0] * (READY + 1))
    hands = comb(cards.bit_count(), size)
    totals = [count / hands for count in ways(counts, size)]
    if any(back != cards for back in likely):
        plain = _sums([counts] * size)
        told = _sums(
            [tuple(n + (TRUST - 1) * m for n, m in zip(counts, by_number(back), strict=True)) for back in likely]
        )
        totals = [chance and chance * told[at] / plain[at] for at, chance in enumerate(totals)]
    rest = 1.0
    for total in dict.fromkeys(uncalled):
        if total > 0:
            rest -= totals[total] * (1 - _OVERLOOKS)
            totals[total] *= _OVERLOOKS
    return Guess(seat, likely, [min(1.0, chance / max(rest, _OVERLOOKS)) for chance in totals])


def _sums(weights: list[tuple[int, ...]]) -> list[float]:
    """The chance of each total, for cards picked one by one with these weights for their numbers."""
    chances, scale = [1] + [0] * READY, 1
    for weight in weights:
        before, chances = chances, [0] * (READY + 1)
        for total, chance in enumerate(before):
            if chance:
                for number in range(1, READY + 1 - total):
                    chances[total + number] += chance * weight[number]
        scale *= sum(weight)
    return [chance / scale for chance in chances]


def holds(guess: Guess, wanted: int, cards: int) -> float:
    """The chance that the hand has one or more of the wanted cards, out of the hidden ones."""
    none, plain, everything = 1.0, (wanted & cards).bit_count(), cards.bit_count()
    for back in guess.likely:
        none *= 1 - (plain + (TRUST - 1) * (wanted & back).bit_count()) / (everything + (TRUST - 1) * back.bit_count())
    return 1 - none
