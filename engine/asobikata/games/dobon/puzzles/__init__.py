"""The puzzle themes of Dobon. docs/puzzles.md describes them."""

from asobikata.core.phrase import say
from asobikata.learn.themes import Theme

from ..rules.pieces import Card
from ..rules.play import Move, State
from ..view import Event, View
from . import chain, plain, risks
from .ids import visible as visible
from .posing import rules_in_force as rules_in_force

HOW_TO_WRITE = say("dobon-puzzle.how-to-write")
THEMES: dict[str, Theme[Card, Move, State, Event, View]] = {
    "playable": Theme(
        name=say("dobon-puzzle.name-playable"), lesson="suit-or-number", emblem=("3H 8H", ""), pose=plain.playable
    ),
    "owed": Theme(name=say("dobon-puzzle.name-owed"), lesson="twos", emblem=("2H", "+2"), pose=plain.owed),
    "get-ready": Theme(
        name=say("dobon-puzzle.name-get-ready"),
        lesson="getting-ready",
        emblem=("3D 4S 6H", "total"),
        pose=plain.get_ready,
    ),
    "spot-dobon": Theme(
        name=say("dobon-puzzle.name-spot-dobon"), lesson="calling-dobon", emblem=("QD", "!"), pose=plain.call_or_play
    ),
    "safest-discard": Theme(
        name=say("dobon-puzzle.name-safest-discard"),
        lesson="counting-cards",
        emblem=("AC 10S", "?"),
        pose=risks.discard,
        follow=risks.follow,
    ),
    "safest-top": Theme(
        name=say("dobon-puzzle.name-safest-top"),
        lesson="safe-calls",
        emblem=("8C 2S", "!"),
        pose=risks.top_of_call,
        follow=risks.follow,
    ),
    "chain": Theme(
        name=say("dobon-puzzle.name-chain"),
        lesson="tactics",
        emblem=("5S 5H 9H", "→"),
        pose=chain.pose,
        follow=chain.follow,
    ),
    "deal-size": Theme(
        name=say("dobon-puzzle.name-deal-size"), lesson="standings", emblem=("? ? ? ? ?", ""), pose=plain.deal_size
    ),
    "ranking": Theme(
        name=say("dobon-puzzle.name-ranking"), lesson="standings", emblem=("KS ? ?", "★"), pose=plain.ranking
    ),
    "hand-total": Theme(
        name=say("dobon-puzzle.name-hand-total"), lesson="cards", emblem=("AS 4H", "total"), pose=plain.hand_total
    ),
    "lightest": Theme(
        name=say("dobon-puzzle.name-lightest"), lesson="drawing", emblem=("AD KH", "−"), pose=plain.lightest
    ),
    "best-wait": Theme(
        name=say("dobon-puzzle.name-best-wait"), lesson="waiting", emblem=("3S 4D", "…"), pose=risks.best_wait
    ),
    "after-wild": Theme(
        name=say("dobon-puzzle.name-after-wild"), lesson="special-cards", emblem=("8D 8S", ""), pose=plain.after_wild
    ),
    "four-ways": Theme(
        name=say("dobon-puzzle.name-four-ways"), lesson="four-operations", emblem=("3S 4D", "×÷"), pose=plain.four_ways
    ),
}


def lessons_for(view: View) -> set[str]:
    plays = view.moves_that("play")
    uses = {
        "sets": any(len(play.cards) > 1 for play in plays),
        "jumping-in": bool(plays) and view.turn != view.seat,
        "twos": view.owed > 0,
        "house-rules": view.rules.twos != "double" or view.rules.last_card != "keep",
    }
    return {lesson for lesson, is_used in uses.items() if is_used}
