"""The events of Dobon as a page gets them."""

from asobikata.render.happenings import Happening

from ..rules.pieces import write_card
from ..view import Event


def happening(event: Event) -> Happening:
    return {
        "seat": event.seat,
        "action": event.move.action,
        "pieces": [write_card(card) for card in (*event.laid, *event.drawn)],
        "hidden": event.took - len(event.drawn),
    }
