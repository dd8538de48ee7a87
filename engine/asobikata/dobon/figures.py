"""Pictures of Dobon other than the table."""

from ..markup import Html, join, tag
from ..phrase import say
from ..scene import data_table, deal_figure
from ..words import Voice
from . import art, telling
from .cards import CARDS, NUMBER, RANKS, SUIT, SUITS, Card
from .notation import read_cards
from .picture import standings_table
from .rules import Rules, debt
from .standings import DEAL_SIZES
from .view import View


def _captioned(picture: Html, caption: object) -> Html:
    return tag("div", tag("div", picture, class_="fan"), tag("p", caption))


def _deal(view: View, voice: Voice) -> Html:
    stock = _captioned(art.BACK, voice.html("dobon-table.stock", n=view.stock))
    middle = tag("div", stock, _captioned(art.draw(view.top), voice.html("dobon-table.top")), class_="piles")
    label = say("dobon-figure.deal", sizes=view.sizes, top=telling.piece(view.top))
    return deal_figure(view, voice, art.BACK, "dobon-table.cards", middle, label)


def _row(cards: list[Card], captions: list[object], label: str) -> Html:
    shown = [_captioned(art.draw(card, False), caption) for card, caption in zip(cards, captions, strict=True)]
    return tag("div", *shown, class_="felt padded card-row", role="img", aria_label=label)


def _pieces(_view: View, voice: Voice) -> Html:
    cards = [card for card in CARDS if SUIT[card] == 1]
    worth = [f"{RANKS[NUMBER[card] - 1]} = {NUMBER[card]}" for card in cards if not RANKS[NUMBER[card] - 1].isdigit()]
    return _row(cards, [NUMBER[card] for card in cards], voice.text("dobon-figure.pieces", worth=worth))


def _suits(_view: View, voice: Voice) -> Html:
    names = [say(f"suit.{suit}") for suit in SUITS]
    aces = [card for card in CARDS if NUMBER[card] == 1]
    return _row(aces, [voice.html(name) for name in names], voice.text("dobon-figure.suits", suits=names))


def _ladder(_view: View, voice: Voice) -> Html:
    rungs = [join([tag("span", size, class_="rung"), "→"]) for size in DEAL_SIZES]
    again = tag("span", DEAL_SIZES[0], class_="rung hit")
    said = voice.html("dobon-figure.ladder", sizes=DEAL_SIZES, first=DEAL_SIZES[0])
    return tag(
        "div", tag("p", *rungs, again, class_="ladder", aria_hidden="true"), tag("p", said), class_="felt padded"
    )


def _twos(_view: View, voice: Voice) -> Html:
    counts = range(1, 5)
    rows = [
        (voice.html(f"dobon-figure.twos-{way}"), *(debt(Rules(twos=way), 0, n) for n in counts))
        for way in ("double", "add")
    ]
    return data_table(voice.html("dobon-figure.twos"), [voice.html("dobon-figure.twos-played"), *counts], rows)


def showcase() -> Html:
    """A hand that adds up to a card, to stand for the game."""
    five, seven, queen = map(art.draw, read_cards("5H 7C QD"))
    return join([five, tag("b", "+"), seven, tag("b", "="), queen])


FIGURES = {
    "deal": _deal,
    "pieces": _pieces,
    "suits": _suits,
    "ladder": _ladder,
    "twos": _twos,
    "standings": lambda view, voice: standings_table(view.standings, voice, with_places=False),
    "ranking": lambda view, voice: standings_table(view.standings, voice),
}
