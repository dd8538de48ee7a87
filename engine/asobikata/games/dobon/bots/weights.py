"""What a position is worth, as a weighted sum of a few things that a player would look at."""

from functools import lru_cache
from typing import Literal, NamedTuple

from ..rules.pieces import NUMBER, READY, SUIT, Card


class Features(NamedTuple):
    """A position's features, or their weights: hundredths of a win, where a loss is the same below zero."""

    base: float
    cards: float
    numbers: float  # Different ones. Each takes a turn to shed.
    pips: float  # In tens, up to 40.
    ready: float
    twin: float  # One play from being ready on the very number played.
    ace: float  # The safest card to play.
    twos: float
    low: float  # Different numbers from 3 to 5.
    suits: float
    follows: float  # The chance that the top card stays, if the hand can play on it.
    owed: float  # By the next player, up to 4.
    far: float  # The next player's likely number of cards after their turn, up to 6.
    hit: float  # The chance of calling before the next turn.
    late: float  # The chance that someone draws the card that hits this seat's.
    # These four count only under house rules.
    wilds: float = 8
    suited: float = 5  # The share of the hand that goes on the top card.
    sooner: float = 2  # By how many turns a skip or a reverse has brought this seat's nearer.
    last: float = 0  # One card is left.


# Two players, more than two, or any number who may play out; and with no jumping in, who may play out or may not.
Setting = Literal["two", "more", "out", "family", "in-turn"]

# benchmarks/dobon_weights.py fits these, and prints them in this form.
WEIGHTS: dict[Setting, Features] = {
    "two": Features(8.5, 1.5, -5.2, -2.9, 1.0, 3.7, 6.1, 10.4, 3.0, 1.3, 2.0, -2.7, 3.7, 65.5, -122.7),
    "more": Features(12.5, 2.6, -6.8, -5.6, -0.2, 8.6, 7.6, 6.4, 3.5, 1.4, 1.9, -2.6, 3.2, 63.0, -106.0),
    "out": Features(25.1, 3.9, -9.5, -3.7, 3.9, 6.2, 6.6, 7.7, 2.6, -2.3, 7.8, -4.5, 5.6, 41.6, -139.8),
    "family": Features(
        20.8, -1.6, -0.1, -8.7, 8.1, 5.7, 2.5, 3.8, -0.8, 1.7, -0.4, -1.6, 2.9, 26.5, -160.1, 8.1, 6.7, -2.5, 9.5
    ),
    "in-turn": Features(
        15.2, -0.8, -2.0, -8.6, 4.3, 9.7, 4.1, 6.7, 2.0, 2.3, 0.4, -0.4, 2.4, 37.8, -110.4, 5.4, 4.1, -0.6, 0.3
    ),
}


@lru_cache(maxsize=256)
def hand_features(hand: tuple[Card, ...]) -> tuple[float, ...]:
    """Return the features from `base` to `suits`, which depend on the hand alone."""
    numbers = [NUMBER[card] for card in hand]
    held, different = sum(numbers), set(numbers)
    # Playing one card of a number, or all of them, would leave that number as the total.
    twin = any(held in (2 * number, (numbers.count(number) + 1) * number) for number in different)
    pips, ready = min(held, 40) / 10, held <= READY
    ace, twos, low = 1 in different, numbers.count(2), len(different & {3, 4, 5})
    suits = len({SUIT[card] for card in hand})
    return 1, len(hand), len(different), pips, ready, twin, ace, twos, low, suits
