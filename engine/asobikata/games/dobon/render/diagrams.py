"""Pictures of Dobon other than the table."""

from collections.abc import Callable

from asobikata.core.phrase import say
from asobikata.render.components import deal_diagram, grid
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import read_cards
from ..rules.pieces import CARDS, NUMBER, SUIT, SUITS, Card, rank, suit_name
from ..rules.play import Rules, debts
from ..rules.standings import DEAL_SIZES
from ..view import View
from . import pieces
from .standings import standings_grid


def _captioned(picture: Html, caption: object) -> Html:
    return tag("div", tag("div", picture, class_="fan"), tag("p", caption))


def _deal(view: View, voice: Voice) -> Html:
    stock = _captioned(pieces.BACK, voice.html("dobon-table.stock", n=view.stock))
    middle = tag("div", stock, _captioned(pieces.draw(view.top), voice.html("dobon-table.top")), class_="piles")
    label = say("dobon-diagram.deal", sizes=view.sizes, top=describe.piece(view.top))
    return deal_diagram(view, voice, back=pieces.BACK, counted=describe.pieces, middle=middle, label=label)


def _row(cards: list[Card], captions: list[object], label: str) -> Html:
    shown = [
        _captioned(pieces.draw(card, with_value=False), caption) for card, caption in zip(cards, captions, strict=True)
    ]
    return tag("div", *shown, class_="felt padded card-row", role="img", aria_label=label)


def _pieces(_view: View, voice: Voice) -> Html:
    hearts = [card for card in CARDS if SUITS[SUIT[card]] == "H"]
    worth = [f"{rank(card)} = {NUMBER[card]}" for card in hearts if not rank(card).isdigit()]
    return _row(hearts, [NUMBER[card] for card in hearts], voice.text("dobon-diagram.pieces", worth=worth))


def _suits(_view: View, voice: Voice) -> Html:
    aces = [card for card in CARDS if NUMBER[card] == 1]
    names = [suit_name(ace) for ace in aces]
    return _row(aces, [voice.html(name) for name in names], voice.text("dobon-diagram.suits", suits=names))


def _ladder(_view: View, voice: Voice) -> Html:
    rungs = [join([tag("span", size, class_="rung"), "→"]) for size in DEAL_SIZES]
    again = tag("span", DEAL_SIZES[0], class_="rung hit")
    said = voice.html("dobon-diagram.ladder", sizes=DEAL_SIZES, first=DEAL_SIZES[0])
    return tag(
        "div", tag("p", *rungs, again, class_="ladder", aria_hidden="true"), tag("p", said), class_="felt padded"
    )


def _twos(_view: View, voice: Voice) -> Html:
    doubling, adding = debts(Rules(twos="double")), debts(Rules(twos="add"))
    head = [voice.html("dobon-diagram.twos-played"), *range(1, len(doubling) + 1)]
    rows = [(voice.html("dobon-diagram.twos-double"), *doubling), (voice.html("dobon-diagram.twos-add"), *adding)]
    return grid(voice.html("dobon-diagram.twos"), head, rows)


def showcase() -> Html:
    """A hand that adds up to a card, to stand for the game."""
    five, seven, queen = map(pieces.draw, read_cards("5H 7C QD"))
    return join([five, tag("b", "+"), seven, tag("b", "="), queen])


DIAGRAMS: dict[str, Callable[[View, Voice], Html]] = {
    "deal": _deal,
    "pieces": _pieces,
    "suits": _suits,
    "ladder": _ladder,
    "twos": _twos,
    "standings": lambda view, voice: standings_grid(view.standings, voice, with_places=False),
    "ranking": lambda view, voice: standings_grid(view.standings, voice),
}
