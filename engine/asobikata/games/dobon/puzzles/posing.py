"""What several themes share."""

from asobikata.core.errors import Illegal
from asobikata.core.match import Match
from asobikata.core.phrase import Phrase, say

from .. import house
from ..rules.pieces import Card
from ..rules.play import Move, State, debts
from ..view import Event, View

DobonMatch = Match[Card, Move, State, Event, View]

NO_STANDINGS = frozenset({"standings"})


def rules_in_force(view: View) -> Phrase:
    if view.rules.is_house:
        return house.differences(view.rules)
    if view.rules.last_card == "keep":
        return say("dobon-puzzle.rules-keep", players=view.players, debts=debts(view.rules))
    return say("dobon-puzzle.rules-out", players=view.players, debts=debts(view.rules))


def check_no_win(view: View) -> None:
    """Refuses a position with a move that wins at once, since that must never be marked wrong."""
    if any(move.action == "dobon" or len(move.cards) == len(view.hand) for move in view.moves):
        raise Illegal("dobon-puzzle.can-win")


def check_usual_rules(view: View) -> None:
    """For a theme whose reckoning leaves out special cards and the like."""
    if view.rules.is_house:
        raise Illegal("puzzle.not-house")
