"""Dobon cut down to what has been taught, and what the coach says in it."""

from collections.abc import Callable
from random import Random

from asobikata.core.options import UNTAUGHT, Headers, Ideas
from asobikata.core.phrase import Phrase, say, sentences

from .bots import heuristics
from .rules.pieces import CARDS, NUMBER, READY, Card, rank, suit_called, total
from .rules.play import DRAW, Move, debt
from .view import View

IDEAS: tuple[str, ...] = (
    "call",
    "match",
    "draw",
    "sets",
    "jump-in",
    "twos",
    "ready",
    "counter",
    "standings",
    "options",
)
NEEDED = frozenset({"call", "match"})
IN_MOVES = frozenset(IDEAS) - {"counter", "standings", "options"}
EXPERT_SPEAKS_OF = frozenset(IDEAS) - {"standings"}
ONCE_CHOSEN = say("dobon-table.which-top")

_PARTS = {"twos": "owed", "ready": "ready", "standings": "standings"}

Show = Callable[[Card], object]


def cut_down(headers: Headers, _course: Headers, untaught: Ideas) -> Headers:
    return {**headers, UNTAUGHT: untaught - {"options"}}


def middle(view: View) -> object:
    return view.pile, view.owed


def hidden(untaught: Ideas) -> frozenset[str]:
    return frozenset(part for idea, part in _PARTS.items() if idea in untaught)


def set_aside(view: View) -> set[Card]:
    return {card for card in CARDS if NUMBER[card] == 2} if "twos" in view.rules.untaught else set()


def choose(view: View) -> Move | None:
    """Return a call if there is one, and else the move that makes the hand's total small."""
    return heuristics.normal(view, Random(0)) if view.moves else None


def tell(view: View, move: Move, show: Show) -> Phrase:
    if move.action == "dobon":
        key = "dobon-tutor.call" if view.hit is None else "dobon-tutor.counter"
        return say(key, n=NUMBER[view.top], top=show(view.top))
    if move.action != "play":
        return _draw(view)
    first, *rest = move.cards
    if rest:
        together = say("dobon-tutor.set", first=show(first), rest=list(map(show, rest)))
        return sentences(together, None if move.suit is None else say("dobon-table.name", suit=suit_called(move.suit)))
    if move.suit is not None:
        return say("dobon-tutor.wild", card=show(first), suit=suit_called(move.suit))
    if NUMBER[first] == view.rules.wild or (view.suits and NUMBER[first] != NUMBER[view.top]):
        return say("dobon-tutor.goes", card=show(first))
    if view.turn != view.seat:
        return say("dobon-tutor.jump", card=show(first))
    if len(view.hand) == 1:
        return say("dobon-tutor.last-card", card=show(first))
    if owed := _owed_after(view, move):
        return say("dobon-tutor.two", card=show(first), n=owed)
    key = "dobon-tutor.same-number" if NUMBER[first] == NUMBER[view.top] else "dobon-tutor.same-suit"
    return say(key, card=show(first))


def tip(view: View, move: Move) -> Phrase:
    if move.action == "dobon":
        if view.hit is not None:
            return say("dobon-tutor.tip-counter")
        return say("dobon-tutor.tip-call" if total(view.hand) == NUMBER[view.top] else "dobon-tutor.tip-two-cards")
    if move.action != "play":
        return _draw(view)
    if view.turn != view.seat:
        return say("dobon-tutor.tip-jump")
    if view.owed:
        return say("dobon-tutor.tip-two")
    if _gets_ready(view, move):
        return say("dobon-tutor.tip-ready", n=READY)
    if len(move.cards) > 1:
        return say("dobon-tutor.tip-set")
    if NUMBER[move.cards[0]] == view.rules.wild:
        return say("dobon-tutor.tip-wild")
    return say("dobon-tutor.tip-match", suit=list(map(suit_called, view.follow)), rank=rank(view.top))


def remark(view: View, move: Move, show: Show) -> Phrase | None:
    if move.action == "dobon":
        return None
    if view.moves_that("dobon"):
        return say("dobon-tutor.missed-call", top=show(view.top))
    if move.action == "pass":
        return None
    if move == DRAW:
        plays = view.moves_that("play")
        return say("dobon-tutor.could-play", card=show(plays[0].cards[0])) if plays else say("dobon-tutor.drew")
    left = total(view.kept_after(move))
    if not left:
        return None
    if _gets_ready(view, move):
        return say("dobon-tutor.got-ready")
    if view.turn != view.seat:
        return say("dobon-tutor.jumped")
    return say("dobon-tutor.waits-for" if left <= READY else "dobon-tutor.shed", n=left)


def ideas_in(view: View, move: Move) -> Ideas:
    plays = move.action == "play"
    used = {
        "call": move.action == "dobon",
        "match": plays,
        "draw": move == DRAW,
        "sets": len(move.cards) > 1,
        "jump-in": plays and view.turn != view.seat,
        "twos": plays and _owed_after(view, move) > 0,
        "ready": plays and _gets_ready(view, move),
    }
    return frozenset(idea for idea, is_used in used.items() if is_used)


def is_ahead(view: View) -> bool:
    if view.over:
        return view.champions == [view.seat]
    return view.result is not None and view.result.winner == view.seat


def is_cut_short(view: View) -> bool:
    return view.over and not view.result


def _owed_after(view: View, play: Move) -> int:
    return debt(view.rules, view.owed, len(play.cards)) if NUMBER[play.cards[0]] == 2 else 0


def _gets_ready(view: View, play: Move) -> bool:
    return "ready" not in view.rules.untaught and 0 < total(view.kept_after(play)) <= READY < total(view.hand)


def _draw(view: View) -> Phrase:
    if view.drew:
        return say("dobon-tutor.pass")
    if view.owed:
        return say("dobon-tutor.draw-owed", n=view.owed)
    is_last = len(view.hand) == view.rules.fewest_kept
    return sentences(say("dobon-tutor.keep-last" if is_last else "dobon-tutor.no-card"), say("dobon-tutor.draw"))
