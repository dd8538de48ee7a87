"""The 52 cards."""

from collections.abc import Iterable

from asobikata.core.phrase import Phrase, say, written_sum

Card = int  # Its place in the fixed order: AS AH AD AC 2S … KC.

CARDS: tuple[Card, ...] = tuple(range(52))
SUITS = "SHDC"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
NUMBER = tuple(card // 4 + 1 for card in CARDS)  # By card: what it is worth, from 1 to 13.
SUIT = tuple(card % 4 for card in CARDS)  # By card: its suit's place in `SUITS`.
READY = 13  # A hand that adds up to this or less can call Dobon on some card.

SIGNS = "♠♥♦♣"
SUIT_WORDS = ("spades", "hearts", "diamonds", "clubs")
OF_ITS_COLOUR = ((0, 3), (1, 2), (1, 2), (0, 3))  # By suit.
_SUIT_KEYS = ("suit.spades", "suit.hearts", "suit.diamonds", "suit.clubs")


def total(cards: Iterable[Card]) -> int:
    return sum(map(NUMBER.__getitem__, cards))


def rank(card: Card) -> str:
    return RANKS[NUMBER[card] - 1]


def suit_name(card: Card) -> Phrase:
    return suit_called(SUIT[card])


def suit_called(suit: int) -> Phrase:
    return say(_SUIT_KEYS[suit])


def write_card(card: Card) -> str:
    """Return the card as in a record: `10H`."""
    return RANKS[card // 4] + SUITS[card % 4]


def show_card(card: Card) -> str:
    """Return the card as in a sentence: `♥10`."""
    return SIGNS[card % 4] + RANKS[card // 4]


def show_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(show_card, cards))


def show_sum(cards: Iterable[Card]) -> str:
    """Return the cards' numbers added up, the lowest first: `3 + 5 = 8`."""
    return written_sum([NUMBER[card] for card in sorted(cards)])
