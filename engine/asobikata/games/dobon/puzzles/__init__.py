"""The puzzle themes of Dobon. docs/puzzles.md describes them."""

from asobikata.core.phrase import say
from asobikata.learn.themes import Skill, Stage, Theme

from ..rules.pieces import Card
from ..rules.play import Move, State
from ..view import Event, View
from . import chain, counter, effort, plain, risks
from .ids import visible as visible
from .posing import rules_in_force as rules_in_force
from .slips import FOR_SLIPS as FOR_SLIPS
from .slips import snapshot as snapshot

HOW_TO_WRITE = say("dobon-puzzle.how-to-write")
THEMES: dict[str, Theme[Card, Move, State, Event, View]] = {
    "playable": Theme(
        name=say("dobon-puzzle.name-playable"),
        lesson="suit-or-number",
        emblem=("3H 8H", ""),
        pose=plain.playable,
        effort=effort.playable,
    ),
    "owed": Theme(
        name=say("dobon-puzzle.name-owed"),
        lesson="twos",
        emblem=("2H", "+2"),
        pose=plain.owed,
        effort=effort.owed,
    ),
    "get-ready": Theme(
        name=say("dobon-puzzle.name-get-ready"),
        lesson="getting-ready",
        emblem=("3D 4S 6H", "total"),
        pose=plain.get_ready,
        effort=effort.get_ready,
    ),
    "spot-dobon": Theme(
        name=say("dobon-puzzle.name-spot-dobon"),
        lesson="calling-dobon",
        emblem=("QD", "!"),
        pose=plain.call_or_play,
        effort=effort.spot_dobon,
    ),
    "safest-discard": Theme(
        name=say("dobon-puzzle.name-safest-discard"),
        lesson="counting-cards",
        emblem=("AC 10S", "?"),
        pose=risks.discard,
        effort=effort.safest,
        follow=risks.follow,
    ),
    "safest-top": Theme(
        name=say("dobon-puzzle.name-safest-top"),
        lesson="safe-calls",
        emblem=("8C 2S", "!"),
        pose=risks.top_of_call,
        effort=effort.safest,
        follow=risks.follow,
    ),
    "chain": Theme(
        name=say("dobon-puzzle.name-chain"),
        lesson="tactics",
        emblem=("5S 5H 9H", "→"),
        pose=chain.pose,
        effort=effort.chain,
        follow=chain.follow,
    ),
    "deal-size": Theme(
        name=say("dobon-puzzle.name-deal-size"),
        lesson="standings",
        emblem=("? ? ? ? ?", ""),
        pose=plain.deal_size,
        effort=effort.deal_size,
    ),
    "ranking": Theme(
        name=say("dobon-puzzle.name-ranking"),
        lesson="standings",
        emblem=("KS ? ?", "★"),
        pose=plain.ranking,
        effort=effort.ranking,
    ),
    "hand-total": Theme(
        name=say("dobon-puzzle.name-hand-total"),
        lesson="cards",
        emblem=("AS 4H", "total"),
        pose=plain.hand_total,
        effort=effort.hand_total,
    ),
    "lightest": Theme(
        name=say("dobon-puzzle.name-lightest"),
        lesson="drawing",
        emblem=("AD KH", "−"),
        pose=plain.lightest,
        effort=effort.lightest,
    ),
    "best-wait": Theme(
        name=say("dobon-puzzle.name-best-wait"),
        lesson="waiting",
        emblem=("3S 4D", "…"),
        pose=risks.best_wait,
        effort=effort.best_wait,
    ),
    "after-wild": Theme(
        name=say("dobon-puzzle.name-after-wild"),
        lesson="special-cards",
        emblem=("8D 8S", ""),
        pose=plain.after_wild,
        effort=effort.playable,
    ),
    "four-ways": Theme(
        name=say("dobon-puzzle.name-four-ways"),
        lesson="four-operations",
        emblem=("3S 4D", "×÷"),
        pose=plain.four_ways,
        effort=effort.four_ways,
    ),
    "counter": Theme(
        name=say("dobon-puzzle.name-counter"),
        lesson="safe-calls",
        emblem=("3H 6C 9H", "!!"),
        pose=counter.pose,
        effort=effort.counter,
        follow=counter.follow,
        later=Stage(counter.call_back, risks.follow),
    ),
}
SKILLS = {
    "adding": Skill(say("dobon-puzzle.skill-adding"), ("hand-total", "lightest", "get-ready")),
    "matching": Skill(say("dobon-puzzle.skill-matching"), ("playable", "after-wild", "owed")),
    "calling": Skill(say("dobon-puzzle.skill-calling"), ("spot-dobon", "four-ways")),
    "scoring": Skill(say("dobon-puzzle.skill-scoring"), ("deal-size", "ranking")),
    "planning": Skill(
        say("dobon-puzzle.skill-planning"), ("best-wait", "chain", "safest-top", "counter", "safest-discard")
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
