"""Which moments of a game of Dobon can become puzzles."""

from collections.abc import Callable

from asobikata.learn.slips import Snapshot

from ..rules.pieces import READY, total
from ..rules.play import Position
from ..rules.turns import CLOCKWISE
from ..view import View

# What a phone has room for.
_MOST_HELD = 8
_MOST_PLAYED = 16


def _can_call(view: View) -> bool:
    return bool(view.moves_that("dobon"))


def _can_play(view: View) -> bool:
    return len(view.hand) <= _MOST_HELD and bool(view.moves_that("play"))


def _must_shed(view: View) -> bool:
    return _can_play(view) and total(view.hand) > READY


FOR_SLIPS: dict[str, Callable[[View], bool]] = {
    "spot-dobon": _can_call,
    "safest-top": lambda view: _can_call(view) and len(view.pile) <= _MOST_PLAYED,
    "get-ready": _must_shed,
    "safest-discard": lambda view: _can_play(view) and len(view.pile) <= _MOST_PLAYED,
    "lightest": _must_shed,
}


def snapshot(view: View) -> Snapshot | None:
    """Return the view's position, or `None` while a call awaits answers, which no position can show.

    A player who could only call or wait is given the turn, since a puzzle needs a wrong move too.
    """
    if view.turn is None:
        return None
    standings = view.standings
    headers = (
        {"points": standings.points}
        if standings.points
        else {"deal-sizes": standings.deal_sizes, "laps": standings.laps}
    )
    named = view.suits[0] if view.suits and view.rules.names_suit(view.top) else None
    position = Position(view.pile, view.by, view.owed, named, view.direction != CLOCKWISE, view.drew)
    if all(move.action == "dobon" for move in view.moves):
        return Snapshot(position._replace(owed=0, drew=False), view.seat, headers)
    return Snapshot(position, view.turn, headers)
