"""What several themes share."""

from asobikata.core.errors import Illegal
from asobikata.core.match import Match

from ..rules.pieces import Card
from ..rules.play import Move, State
from ..view import Event, View

DobonMatch = Match[Card, Move, State, Event, View]

NO_STANDINGS = frozenset({"standings"})


def check_no_win(view: View) -> None:
    """Refuses a position with a move that wins at once, since that must never be marked wrong."""
    if any(move.action == "dobon" or len(move.cards) == len(view.hand) for move in view.moves):
        raise Illegal("dobon-puzzle.can-win")


def check_usual_rules(view: View) -> None:
    """For a theme whose reckoning leaves out special cards and the like."""
    if view.rules.is_house:
        raise Illegal("puzzle.not-house")
