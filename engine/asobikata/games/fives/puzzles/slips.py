"""Which moments of a game of Fives can become puzzles."""

from collections.abc import Callable

from asobikata.learn.slips import Snapshot

from ..search.endgame import is_endgame
from ..view import View

_MOST_TILES = 8  # In both hands of an endgame, which is solved without a pause.
_MOST_MOVES = 4  # Where each must be tried against all the unseen tiles.
_WITHIN_REACH = 20  # Points that one tile may well score.


def _has_few_moves(view: View) -> bool:
    return len({tuple(sorted(view.tips_after(move))) for move in view.moves}) <= _MOST_MOVES


FOR_SLIPS: dict[str, Callable[[View], bool]] = {
    "best-score": lambda view: any(map(view.gain, view.moves)),
    "endgame": lambda view: is_endgame(view) and sum(view.sizes) <= _MOST_TILES,
    "block": lambda view: len(view.hand) > 1,
    "save-the-game": lambda view: view.need(view.next_seat) <= _WITHIN_REACH and _has_few_moves(view),
    "no-score": _has_few_moves,
    "fewest-replies": _has_few_moves,
}


def snapshot(view: View) -> Snapshot | None:
    """Return the view's position, or `None` before the lead."""
    return Snapshot(view.laid, view.seat, {"scores": view.scores}) if view.laid else None
