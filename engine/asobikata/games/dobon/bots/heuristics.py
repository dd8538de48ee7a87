"""The two levels that do not work out the chances."""

from random import Random

from ..rules.pieces import NUMBER, SUIT, total
from ..rules.play import DRAW, PASS, Move
from ..view import View

# How often the easy level notices each of these.
_SEES_CALL = 0.9
_SEES_JUMP = 0.4
_SEES_SET = 0.5


def _draw_or_wait(view: View) -> Move | None:
    if view.turn != view.seat:
        return None
    return PASS if view.drew else DRAW


def easy(view: View, rng: Random) -> Move | None:
    """Return any card that goes, and any card on top of a call.

    It overlooks many jump-ins and sets, and the odd Dobon.
    """
    calls, plays = sorted(view.moves_that("dobon")), sorted(view.moves_that("play"))
    has_no_other_move = view.turn is None or (view.turn == view.seat and len(calls) == len(view.moves))
    if calls and (has_no_other_move or rng.random() < _SEES_CALL):
        return rng.choice(calls)
    if not plays:
        return _draw_or_wait(view)
    if view.turn != view.seat and rng.random() >= _SEES_JUMP:
        return None
    single = rng.choice([move for move in plays if len(move.cards) == 1])
    sets = [move for move in plays if move.cards[0] == single.cards[0]]
    return max(sets, key=lambda move: len(move.cards)) if rng.random() < _SEES_SET else single


def normal(view: View, rng: Random) -> Move | None:
    """Return the normal level's move.

    Always call, with the lowest card on top. Keep a wild; get ready on the number played; else shed pips.
    """
    if calls := sorted(view.moves_that("dobon")):
        return calls[0]
    held = total(view.hand)

    def merit(move: Move) -> tuple[bool, bool, bool, int, int, float]:
        left, number = held - total(move.cards), NUMBER[move.cards[-1]]
        plays_out, ready_on_own_card = (
            left == 0,
            left == number and (view.rules.jump_in or view.rules.counter == "same"),
        )
        of_named_suit = sum(SUIT[card] == move.suit for card in view.kept_after(move))
        return plays_out, number != view.rules.wild, ready_on_own_card, -left, of_named_suit, rng.random()

    if plays := sorted(view.moves_that("play")):
        return max(plays, key=merit)
    return _draw_or_wait(view)
