"""What the themes that look ahead share."""

from asobikata.core import match

from ..rules.pieces import Tile
from ..rules.play import Move, State
from ..view import Event, View

Match = match.Match[Tile, Move, State, Event, View]


def greediest(view: View) -> Move | None:
    """Return the move that scores the most; of several, the one with the heaviest tile."""
    return max(view.moves, key=lambda move: (view.gain(move), sum(move.tile)), default=None)
