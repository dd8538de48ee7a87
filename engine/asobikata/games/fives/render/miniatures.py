"""Fives in small: a lesson's emblem, and the first move on the home page."""

import re

from asobikata.core.phrase import Phrase, say, written_sum
from asobikata.core.text import normalise
from asobikata.render.components import Look
from asobikata.render.emblems import BACK, Emblem, fanned
from asobikata.render.markup import Html, join, tag

from ..notation import read_position, read_tiles, write_move
from ..options import USUAL_PLAYERS
from ..rules.ends import count, points, terms
from ..rules.pieces import is_double, write_tile
from ..rules.play import start, tips_from
from ..view import View
from . import felt, pieces
from .layout import layout

FIRST_MOVE = """
game: fives
players: You, Ben
rules: muggins
position: 4-2, 2-3 right
hand You: 1-0 6-3 5-5
hand Ben: ? ? ?
"""
INVITATION = say("home.fives-invitation")

_LEAST = (0, 0)  # The table is drawn as large as its tiles allow.
_MOST_LAID, _MOST_HELD = 4, 3  # More would be too small to make out.


def middle(view: View) -> Html:
    """Return the laid tiles.

    Before the move, the open ends show what they need. After it, the counted halves are lit.
    """
    if view.history:
        return felt.laid_tiles(view._replace(turn=None), Look(), _LEAST)
    return felt.laid_tiles(view, Look(mode="pick", hide=frozenset({"sum"})), _LEAST)


def cheer(view: View) -> Phrase:
    return say("home.fives-cheer", sum=written_sum(terms(view.tips)), n=points(view.tips))


def emblem_for(view: View) -> str:
    if len(view.laid) < 2:
        return " ".join(map(write_tile, view.hand[:_MOST_HELD])) or BACK
    first, *rest = view.laid[:_MOST_LAID]
    return ", ".join([write_tile(first.tile), *map(write_move, rest)])


def emblem(written: str, badge: str) -> Emblem:
    """Return the emblem of those tiles.

    Tiles with commas between are laid as in a position, and others are held. The badge `count` is their count.
    """
    if not re.search("[,、]", normalise(written)):
        shapes = [_held(word) for word in normalise(written).split()]
        return Emblem(fanned(shapes, width=20, height=40, step=21), badge)
    spins = is_double(read_tiles(re.split("[,、]", normalise(written))[0])[0])
    state = start(USUAL_PLAYERS, {"rules": "portable" if spins else "muggins"})
    laid, _ = read_position(state, written, int)
    preset, is_counted = state.rules.preset, badge == "count"
    found = layout(preset, laid, 1)
    tiles = join(felt.placed(tile, show_count=is_counted, fresh=False) for tile in found.tiles)
    halves = [half for tile in found.tiles for half in tile.halves]
    across, down = ([half[axis] * 10 for half in halves] for axis in (0, 1))
    x, y = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
    reach = max(abs(complex(abs(a - x) + 10, abs(d - y) + 10)) for a, d in zip(across, down, strict=True))
    picture = tag("g", tiles, transform=f"rotate(-8) scale({min(1.3, 46 / reach):.2f}) translate({-x} {-y})")
    return Emblem(picture, str(count(tips_from(preset, laid))) if is_counted else badge)


def _held(word: str) -> Html:
    shape = tag("use", href="#tile-back") if word == BACK else pieces.face(read_tiles(word)[0])
    return tag("g", shape, transform="rotate(90)")
