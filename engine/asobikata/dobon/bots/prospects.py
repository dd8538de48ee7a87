"""What a hand promises beyond the next turn."""

from ..cards import Card, total


def prospects(_table: object, hand: tuple[Card, ...], _top: Card, owed: int) -> float:
    return 0.2 - 0.01 * len(hand) - 0.003 * total(hand) + 0.01 * owed
