"""Exact counts of the hands that can be made from a set of cards."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import NamedTuple

from .house import of_two
from .pieces import CARDS, NUMBER, READY, Card

Bits = int  # A set of cards, with one bit for each.

LARGEST_READY_HAND = 8  # Four aces and four 2s.
PAIRS = tuple((one, other) for one in range(1, READY + 1) for other in range(one, READY + 1))


class Odds(NamedTuple):
    hits: int  # The hands that make a total,
    hands: int  # out of so many.


def bits(cards: Iterable[Card]) -> Bits:
    return sum(1 << card for card in cards)


PACK = bits(CARDS)
OF_NUMBER = tuple(bits(card for card in CARDS if NUMBER[card] == number) for number in range(READY + 1))


def by_number(cards: Bits) -> tuple[int, ...]:
    """Return how many of the cards have each number. There is none at index 0."""
    return tuple([(cards & four).bit_count() for four in OF_NUMBER])


@lru_cache(maxsize=256)
def ways(counts: tuple[int, ...], size: int, any_sums: bool = False) -> tuple[int, ...]:
    """Return how many hands of that size make each total up to 13, given how many cards there are of each number."""
    if any_sums and size == 2:
        pairs = [
            (one, other, comb(counts[one], 2) if one == other else counts[one] * counts[other]) for one, other in PAIRS
        ]
        return tuple(
            sum(count for *pair, count in pairs if number and number in of_two(*pair).values())
            for number in range(READY + 1)
        )
    if size > LARGEST_READY_HAND:
        return (0,) * (READY + 1)
    by_size = [[0] * (READY + 1) for _ in range(size + 1)]  # Then by total.
    by_size[0][0] = 1
    highest = min(READY, READY - (size - 1))  # Each of the other cards adds at least 1.
    for number in range(1, highest + 1):
        for _ in range(counts[number]):
            for held in range(size, 0, -1):
                row, fewer = by_size[held], by_size[held - 1]
                for total in range(number + held - 1, READY + 1):
                    row[total] += fewer[total - number]
    return tuple(by_size[size])


def odds_of_total(cards: Bits, size: int, total: int, any_sums: bool = False) -> Odds:
    """Return how many of the hands of that size from these cards make the total."""
    return Odds(ways(by_number(cards), size, any_sums)[total], comb(cards.bit_count(), size))
