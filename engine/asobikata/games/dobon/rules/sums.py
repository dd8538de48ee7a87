"""How a hand makes a number, as it is written."""

from collections.abc import Sequence

from .house import Rules, of_two
from .pieces import NUMBER, Card, show_sum, total


def working(hand: Sequence[Card], number: int) -> str | None:
    """Return a working such as `8 − 3`, if that number is made from two cards, and not by adding."""
    if len(hand) != 2 or total(hand) == number:
        return None
    low, high = sorted(NUMBER[card] for card in hand)
    return next((f"{high} {sign} {low}" for sign, made in of_two(low, high).items() if made == number), None)


def show_making(hand: Sequence[Card], number: int) -> str:
    """Return how the hand makes that number: `3 + 5 = 8`, or `8 − 3 = 5`."""
    written = working(hand, number)
    return f"{written} = {number}" if written else show_sum(hand)


def show_all(rules: Rules, hand: Sequence[Card]) -> str:
    """Return the total; or, where the rules allow, each way in which two cards make a card's number."""
    if rules.any_sums and len(hand) == 2:
        return ", ".join(show_making(hand, number) for number in rules.makes(hand))
    return show_sum(hand)
