"""Pictures of Dobon other than the table."""

import re
from collections.abc import Callable, Sequence
from math import atan2, degrees

from asobikata.core.phrase import Phrase, say, sentences
from asobikata.render.components import deal_diagram, html_table
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import read_cards
from ..rules.house import Rules
from ..rules.pieces import CARDS, NUMBER, SUIT, SUITS, Card, rank, show_sum, suit_name, total, write_card
from ..rules.play import debts, fitting
from ..rules.standings import DEAL_SIZES
from ..view import View
from . import pieces
from .standings import standings_grid

_HEARTS = [card for card in CARDS if SUITS[SUIT[card]] == "H"]
_LETTERS = [card for card in _HEARTS if not rank(card).isdigit()]
_WORTH = [f"{rank(card)} = {NUMBER[card]}" for card in _LETTERS]
_MOST_FANNED = 4
_RING = ((70, 110), (25, 50), (120, 20), (215, 50), (170, 110))  # Clockwise, one for each deal size.


def _captioned(picture: Html, caption: object) -> Html:
    return tag("div", tag("div", picture, class_="fan"), tag("p", caption))


def _deal(view: View, voice: Voice) -> Html:
    stock = _captioned(pieces.BACK, voice.html("dobon-table.stock", n=view.stock))
    middle = tag("div", stock, _captioned(pieces.draw(view.top), voice.html("dobon-table.top")), class_="piles")
    label = say("dobon-diagram.deal", sizes=view.sizes, top=describe.piece(view.top))
    return deal_diagram(view, voice, back=pieces.BACK, counted=describe.pieces, middle=middle, label=label)


def _row(cards: list[Card], captions: Sequence[object], label: str) -> Html:
    shown = [
        _captioned(pieces.draw(card, with_value=False, key=write_card(card)), caption)
        for card, caption in zip(cards, captions, strict=True)
    ]
    return tag("div", *shown, class_="felt padded card-row row", role="img", aria_label=label)


def _pieces(_view: View, voice: Voice) -> Html:
    return _row(_HEARTS, [NUMBER[card] for card in _HEARTS], voice.text("dobon-diagram.pieces", worth=_WORTH))


def _values(_view: View, voice: Voice) -> Html:
    numbers = [tag("span", NUMBER[card], class_="worth hit") for card in _LETTERS]
    return _row(_LETTERS, numbers, voice.text("dobon-diagram.values", worth=_WORTH))


def _strip(kind: str, *parts: object, label: str) -> Html:
    return tag("div", *parts, class_=f"felt padded card-strip {kind} row", role="img", aria_label=label)


def _goal(view: View, voice: Voice) -> Html:
    """Return the hand added up, beside the top card."""
    hand = sorted(view.hand)
    caption = join([voice.html("dobon-diagram.hand"), tag("b", show_sum(hand))])
    top_caption = join([voice.html("dobon-table.top"), tag("b", NUMBER[view.top])])
    return _strip(
        "adding-up",
        _captioned(join(map(pieces.draw, hand)), caption),
        tag("b", "=" if total(hand) == NUMBER[view.top] else "≠"),
        _captioned(pieces.draw(view.top), top_caption),
        label=voice.text("dobon-diagram.goal", sum=show_sum(hand), top=describe.piece(view.top)),
    )


def _how_it_matches(card: Card, top: Card) -> Phrase:
    if card in fitting(top, by_suit=False):
        return say("dobon-diagram.same-number")
    return say("dobon-diagram.same-suit") if card in fitting(top, by_suit=True) else say("dobon-diagram.no-match")


def _marked(card: Card, mark: str, words: Html) -> Html:
    """Return a card over its mark, with its words on two lines so that they keep clear of the next card's."""
    return _captioned(pieces.draw(card), join([tag("b", mark), Html(re.sub(" |<wbr>", "<br>", words, count=1))]))


def _match(view: View, voice: Voice) -> Html:
    """Return the top card, and whether each card of the hand matches it."""
    hand = {card: _how_it_matches(card, view.top) for card in sorted(view.hand)}

    def judged(card: Card) -> Html:
        mark = "○" if card in fitting(view.top, by_suit=True) else "×"  # In a Japanese school a tick means wrong.
        return _marked(card, mark, voice.html(hand[card]))

    said = sentences(*(say("dobon-diagram.match-is", card=describe.piece(card), how=how) for card, how in hand.items()))
    return _strip(
        "matching",
        _marked(view.top, "\u00a0", voice.html("dobon-table.top")),
        *map(judged, hand),
        label=voice.text("dobon-diagram.match", top=describe.piece(view.top), cards=said),
    )


def _reshuffle(view: View, voice: Voice) -> Html:
    """Return the middle of the table with no stock, and again once the pile has made a new one."""
    pile = join(map(pieces.draw, view.pile[-_MOST_FANNED:]))
    return _strip(
        "reshuffling",
        _captioned(Html(), voice.html("dobon-diagram.no-stock")),
        _captioned(pile, voice.html("dobon-diagram.played")),
        tag("p", "↓ ", voice.html("dobon-diagram.shuffle"), class_="hit"),
        _captioned(join([pieces.BACK] * len(view.pile[-_MOST_FANNED:-1])), voice.html("dobon-diagram.new-stock")),
        _captioned(pieces.draw(view.top), voice.html("dobon-diagram.top-stays")),
        label=voice.text("dobon-diagram.reshuffle", top=describe.piece(view.top)),
    )


def _debts(view: View, voice: Voice) -> Html:
    """Return one to four 2s, each with what it costs under the table's rules."""
    twos, owed = [pieces.draw(card) for card in CARDS if NUMBER[card] == 2], debts(view.rules)
    runs = [
        _captioned(join(twos[:played]), voice.html("dobon-diagram.to-draw", cards=tag("b", voice.html(cards))))
        for played, cards in enumerate(map(describe.pieces, owed), 1)
    ]
    return _strip("owing", *runs, label=voice.text("dobon-diagram.debts", debts=owed))


def _suits(_view: View, voice: Voice) -> Html:
    aces = [card for card in CARDS if NUMBER[card] == 1]
    names = [suit_name(ace) for ace in aces]
    return _row(aces, [voice.html(name) for name in names], voice.text("dobon-diagram.suits", suits=names))


def _ladder(_view: View, voice: Voice) -> Html:
    """Return the deal sizes in a ring, with the step from the last back to the first named as a lap."""
    sizes, arrows = [], []
    for size, (x, y), (next_x, next_y) in zip(DEAL_SIZES, _RING, [*_RING[1:], _RING[0]], strict=True):
        number = tag("text", size, x=x, y=y + 7, font_size=20)
        sizes.append(join([tag("circle", cx=x, cy=y, r=18, fill="none", stroke="currentColor"), number]))
        angle = round(degrees(atan2(next_y - y, next_x - x)))
        place = f"translate({(x + next_x) // 2} {(y + next_y) // 2}) rotate({angle})"
        arrows.append(tag("path", d="M-10-1.5H2V-6L11 0 2 6V1.5H-10z", transform=place))
    ring = tag("svg", *sizes, *arrows, viewBox="0 0 240 130", fill="currentColor", text_anchor="middle")
    lap = tag("p", voice.html("dobon-table.seat-laps", n=1), class_="pill")
    label = voice.text("dobon-diagram.ladder", sizes=DEAL_SIZES, first=DEAL_SIZES[0])
    return tag("div", ring, lap, class_="felt padded ladder row", role="img", aria_label=label)


def _twos(_view: View, voice: Voice) -> Html:
    doubling, adding = debts(Rules(twos="double")), debts(Rules(twos="add"))
    head = [voice.html("dobon-diagram.twos-played"), *range(1, len(doubling) + 1)]
    rows = [(voice.html("dobon-diagram.twos-double"), *doubling), (voice.html("dobon-diagram.twos-add"), *adding)]
    return html_table(voice.html("dobon-diagram.twos"), head, rows)


def showcase() -> Html:
    """Return a hand that adds up to a card, to stand for the game."""
    five, seven, queen = map(pieces.draw, read_cards("5H 7C QD"))
    return join([five, tag("b", "+"), seven, tag("b", "="), queen])


DIAGRAMS: dict[str, Callable[[View, Voice], Html]] = {
    "deal": _deal,
    "pieces": _pieces,
    "values": _values,
    "suits": _suits,
    "goal": _goal,
    "match": _match,
    "reshuffle": _reshuffle,
    "debts": _debts,
    "ladder": _ladder,
    "twos": _twos,
    "standings": lambda view, voice: standings_grid(view.standings, voice, with_places=False),
    "ranking": lambda view, voice: standings_grid(view.standings, voice),
}
