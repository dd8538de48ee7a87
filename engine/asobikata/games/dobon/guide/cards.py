"""Cards as the guide shows them, and as the table taps them."""

from collections.abc import Container, Iterable
from functools import cache

from asobikata.core.phrase import Phrase, say, verbatim
from asobikata.guide.pictures import Picture, row
from asobikata.guide.steps import Choice, Script, Step
from asobikata.render.markup import Html

from .. import describe
from ..render import diagrams, miniatures, pieces
from ..rules.pieces import CARDS, NUMBER, RANKS, SUITS, Card, suit_called

EXAMPLE = row(diagrams.showcase())
UNKNOWN = row(pieces.BACK, "?")
STOCK = row(pieces.BACK, pieces.BACK, pieces.BACK)
NUMBERS = [Choice(number, verbatim(rank), pieces.draw_rank(number)) for number, rank in enumerate(RANKS, 1)]
SUIT_CHOICES = [Choice(suit, suit_called(suit)) for suit in range(len(SUITS))]


@cache
def of_number(number: int) -> tuple[Card, ...]:
    return tuple(card for card in CARDS if NUMBER[card] == number)


@cache
def backs(count: int) -> Html:
    """Return a few cards face down, with how many they stand for."""
    return miniatures.emblem("? " * min(count, 5), str(count)).draw()


def choices(cards: Iterable[Card]) -> list[Choice]:
    return [Choice(card, describe.piece(card), pieces.draw(card)) for card in cards]


def pick(says: Phrase, picture: Picture, gone: Container[Card] = ()) -> Script[Card]:
    """Return a card that has not gone, from two taps: its number, and then its suit."""
    left = {each: [card for card in of_number(each) if card not in gone] for each in set(NUMBER)}
    number = yield Step(says, picture, [choice for choice in NUMBERS if left[choice.value]])
    card: Card = yield Step(say("dobon-guide.which-suit"), row(pieces.draw_rank(number)), choices(left[number]))
    return card
