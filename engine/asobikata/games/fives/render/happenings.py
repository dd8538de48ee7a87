"""The events of Fives as a page gets them."""

from asobikata.render.happenings import Happening

from ..view import Event
from . import pieces


def happening(event: Event) -> Happening:
    action = event.move.action
    tile = event.move.tile if action == "play" else event.drawn
    drawn_face_down = action == "draw" and not tile
    return {
        "seat": event.seat,
        "action": action,
        "pieces": [pieces.key(tile)] if tile else [],
        "hidden": 1 if drawn_face_down else 0,
    }
