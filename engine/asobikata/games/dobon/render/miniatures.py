"""Dobon in small: a lesson's emblem, and the first move on the home page."""

from asobikata.core.phrase import Phrase, say, written_sum
from asobikata.core.text import normalise
from asobikata.render.emblems import BACK, Emblem, fanned
from asobikata.render.markup import Html, tag

from ..notation import read_cards
from ..rules.pieces import NUMBER, total, write_card
from ..view import View
from . import pieces

FIRST_MOVE = """
game: dobon
players: You, Ben
position: 7H by Ben
hand You: 4S 7C 5D
hand Ben: ? ? ?
"""
INVITATION = say("home.dobon-invitation")

_MOST_HELD = 2  # Beside the top card. More would be too small to make out.


def middle(view: View) -> Html:
    return tag("div", *map(pieces.draw, view.pile), class_="fan")


def cheer(view: View) -> Phrase:
    return say("home.dobon-cheer", sum=written_sum(sorted(NUMBER[card] for card in view.hand)), n=total(view.hand))


def emblem_for(view: View) -> str:
    return " ".join(map(write_card, (*view.hand[:_MOST_HELD], view.top)))


def emblem(written: str, badge: str) -> Emblem:
    """Return the cards, fanned. The badge `total` is what they add up to."""
    words = normalise(written).split()
    cards = {word: read_cards(word)[0] for word in words if word != BACK}
    names = ["card-back" if word == BACK else f"c{write_card(cards[word])}" for word in words]
    shapes = [tag("use", href=f"#{name}", x=-25, y=-35) for name in names]
    shown = str(total(tuple(cards.values()))) if badge == "total" else badge
    return Emblem(fanned(shapes, width=50, height=70, step=21), shown)
