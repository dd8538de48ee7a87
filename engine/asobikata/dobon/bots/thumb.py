"""The two levels that do not work out the chances."""

from random import Random

from ..cards import NUMBER, total
from ..rules import DRAW, Move
from ..view import View

_SEES_CALL = 0.9
_SEES_JUMP = 0.4
_SEES_SET = 0.5


def _of_kind(view: View, action: str) -> list[Move]:
    return sorted(move for move in view.moves if move.action == action)


def easy(view: View, rng: Random) -> Move | None:
    """Any card that goes, and any card on top of a call. It overlooks many jump-ins and sets, and the odd Dobon."""
    calls, plays = _of_kind(view, "dobon"), _of_kind(view, "play")
    if calls and (view.turn is None or rng.random() < _SEES_CALL):
        return rng.choice(calls)
    if not plays:
        return DRAW if view.turn == view.seat else None
    if view.turn != view.seat and rng.random() >= _SEES_JUMP:
        return None
    single = rng.choice([move for move in plays if len(move.cards) == 1])
    sets = [move for move in plays if move.cards[0] == single.cards[0]]
    return max(sets, key=lambda move: len(move.cards)) if rng.random() < _SEES_SET else single


def normal(view: View, rng: Random) -> Move | None:
    """Always call, with the lowest card on top. Get ready on the number played if possible; else shed pips."""
    if calls := _of_kind(view, "dobon"):
        return calls[0]
    held = total(view.hand)

    def merit(move: Move) -> tuple[bool, bool, int, float]:
        left = held - total(move.cards)
        return not left, left == NUMBER[move.cards[-1]], -left, rng.random()

    if plays := _of_kind(view, "play"):
        return max(plays, key=merit)
    return DRAW if view.turn == view.seat else None
