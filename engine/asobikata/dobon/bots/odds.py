"""Exact counts of the hands that can be made from the hidden cards, with sets of cards as bits."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb

from ..cards import CARDS, NUMBER, READY, Card
from ..view import View

MOST_READY = 8  # The largest hand that can be ready: four aces and four 2s.


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


ALL = bits(CARDS)
OF_NUMBER = tuple(bits(card for card in CARDS if NUMBER[card] == number) for number in range(READY + 1))


def hidden(view: View) -> int:
    """Unlike `view.hidden`, this ignores hands that lie open."""
    return ALL - bits(view.pile) - bits(view.hand)


def by_number(cards: int) -> tuple[int, ...]:
    return tuple([(cards & four).bit_count() for four in OF_NUMBER])


@lru_cache(maxsize=256)
def ways(counts: tuple[int, ...], size: int) -> tuple[int, ...]:
    """How many hands of that size make each total up to 13, given how many cards there are of each number."""
    if not 0 < size <= MOST_READY:
        return (int(not size),) + (0,) * READY
    table = [[0] * (READY + 1) for _ in range(size + 1)]
    table[0][0] = 1
    for number in range(1, READY + 2 - size):
        for _ in range(counts[number]):
            for held in range(size, 0, -1):
                row, fewer = table[held], table[held - 1]
                for total in range(number + held - 1, READY + 1):
                    row[total] += fewer[total - number]
    return tuple(table[size])


def making(cards: int, size: int, total: int) -> tuple[int, int]:
    """How many hands of that size from these cards make the total, and how many such hands there are in all."""
    return ways(by_number(cards), size)[total], comb(cards.bit_count(), size)
