"""The 52 cards."""

from collections.abc import Iterable

Card = int  # Its place in the fixed order: AS AH AD AC 2S … KC.

CARDS: tuple[Card, ...] = tuple(range(52))
SUITS = "SHDC"
SIGNS = "♠♥♦♣"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
NUMBER = tuple(card // 4 + 1 for card in CARDS)
SUIT = tuple(card % 4 for card in CARDS)
READY = 13  # A hand that adds up to this or less can call Dobon on some card.


def total(cards: Iterable[Card]) -> int:
    return sum(map(NUMBER.__getitem__, cards))


def write_card(card: Card) -> str:
    """As in a record: `10H`."""
    return RANKS[card // 4] + SUITS[card % 4]


def show_card(card: Card) -> str:
    """As in a sentence: `♥10`."""
    return SIGNS[card % 4] + RANKS[card // 4]


def show_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(show_card, cards))
