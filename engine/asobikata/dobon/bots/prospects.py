"""What a position is worth, as a weighted sum of a few things that a player would look at."""

from functools import lru_cache
from typing import NamedTuple

from ..cards import NUMBER, READY, SUIT, Card


class Marks(NamedTuple):
    """A position's marks, or their weights: hundredths of a win, where a loss is the same below zero."""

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


# benchmarks/dobon_weights.py fits these.
WEIGHTS = {
    "two": Marks(27.0, 1.3, -3.7, -2.3, 1.1, 4.3, 4.8, 4.7, 1.1, 1.4, 1.8, -1.8, 2.1, 53.5, -86.4),
    "more": Marks(20, 0.6, -3.5, -2.2, 1.4, 2.7, 3, 4, 1.0, 1.0, 1, -1, 1.5, 70, -86),
    "out": Marks(30, 0, -12, -1, 1.4, 2.7, 2, 6.4, 1, 1.0, 3.1, 0, 8, 61, -86),
}


@lru_cache(maxsize=256)
def shape(hand: tuple[Card, ...]) -> tuple[float, ...]:
    """The marks from `base` to `suits`."""
    numbers = [NUMBER[card] for card in hand]
    held, kinds = sum(numbers), set(numbers)
    twin = any(held in (2 * number, (numbers.count(number) + 1) * number) for number in kinds)
    low = len(kinds & {3, 4, 5})
    suits = len({SUIT[card] for card in hand})
    return 1, len(hand), len(kinds), min(held, 40) / 10, held <= READY, twin, 1 in kinds, numbers.count(2), low, suits
