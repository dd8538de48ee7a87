"""The two levels that do not work out the chances."""

from random import Random

from ..cards import NUMBER, READY, total
from ..rules import DRAW, Move
from ..view import View

_SEES_CALL = 0.9
_SEES_JUMP = 0.4
_SEES_SET = 0.5


def of_kind(view: View, action: str) -> list[Move]:
    return sorted(move for move in view.moves if move.action == action)


def easy(view: View, rng: Random) -> Move | None:
    """Any card that goes, and any card on top of a call. It overlooks many jump-ins and sets, and the odd Dobon."""
    calls, plays = of_kind(view, "dobon"), of_kind(view, "play")
    if calls and (view.turn is None or rng.random() < _SEES_CALL):
        return rng.choice(calls)
    if not plays:
        return DRAW if view.turn == view.seat else None
    if view.turn != view.seat and rng.random() >= _SEES_JUMP:
        return None
    move = rng.choice(plays)
    return (
        max(plays, key=lambda play: (play.cards[0] == move.cards[0], len(play.cards)))
        if rng.random() < _SEES_SET
        else Move("play", move.cards[:1])
    )


def normal(view: View, rng: Random) -> Move | None:
    """Always call, with the lowest card on top. Get ready, best of all on the top card's number; else shed pips."""
    if calls := of_kind(view, "dobon"):
        return calls[0]
    held = total(view.hand)

    def merit(move: Move) -> tuple[bool, bool, int, float]:
        left = held - total(move.cards)
        return not left, left == NUMBER[move.cards[-1]] <= READY, -left, rng.random()

    if plays := of_kind(view, "play"):
        return max(plays, key=merit)
    return DRAW if view.turn == view.seat else None
