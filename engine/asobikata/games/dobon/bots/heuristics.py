"""The three levels that do not work out the chances."""

from random import Random

from ..rules.pieces import NUMBER, SUIT, total
from ..rules.play import DRAW, PASS, Move
from ..view import View

_ADDS_CARD = 0.25  # How often the beginner gets past each card, as she adds up her hand.
_SEES_NUMBER = 0.4  # How often she notices that a card of another suit goes.
_LONG_HAND = 650  # Moves. After so many she plays as the normal level does, or two beginners might never finish.

# How often the easy level notices each of these.
_SEES_CALL = 0.85
_SEES_JUMP = 0.3
_SEES_SET = 0.4


def draw_or_wait(view: View) -> Move | None:
    """Return the move that plays no card. `None` is waiting out of turn."""
    if view.turn != view.seat:
        return None
    return PASS if view.drew else DRAW


def _is_waited_for(view: View) -> bool:
    """Return whether the hand cannot go on until this seat has thought of calling."""
    return view.turn is None or (view.turn == view.seat and all(move.action == "dobon" for move in view.moves))


def beginner(view: View, rng: Random) -> Move | None:
    """Return her smallest card of the suit, since she likes to keep the big ones.

    With none she often draws, though she holds the same number. She never plays a set or jumps in, and misses a call
    more often the more cards she must add.
    """
    if len(view.history) >= _LONG_HAND:
        return normal(view, rng)
    calls = sorted(view.moves_that("dobon"))
    if calls and (_is_waited_for(view) or rng.random() < _ADDS_CARD ** len(view.hand)):
        return rng.choice(calls)
    if view.turn != view.seat:
        return None
    singles = [move for move in sorted(view.moves_that("play")) if len(move.cards) == 1]
    if of_the_suit := [move for move in singles if SUIT[move.cards[0]] in view.follow]:
        return min(of_the_suit, key=lambda move: (total(move.cards), rng.random()))
    draw = draw_or_wait(view)
    return rng.choice(singles) if singles and (draw not in view.moves or rng.random() < _SEES_NUMBER) else draw


def easy(view: View, rng: Random) -> Move | None:
    """Return any card that goes, and any card on top of a call.

    It overlooks many jump-ins and sets, and the odd Dobon.
    """
    calls, plays = sorted(view.moves_that("dobon")), sorted(view.moves_that("play"))
    if calls and (_is_waited_for(view) or rng.random() < _SEES_CALL):
        return rng.choice(calls)
    if not plays:
        return draw_or_wait(view)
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
    return draw_or_wait(view)
