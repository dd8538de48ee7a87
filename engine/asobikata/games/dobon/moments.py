"""What the moves of a real game of Dobon can teach."""

from collections.abc import Iterator

from asobikata.core.phrase import say
from asobikata.games.authoring import Moment

from .rules.pieces import NUMBER, READY, total
from .rules.play import DRAW, Move
from .view import View


def of_move(view: View, move: Move) -> Iterator[Moment]:
    if move.action == "dobon":
        is_first = view.hit is None
        heading = say("dobon-draft.call" if is_first else "dobon-draft.counter")
        yield Moment(heading, 9, "dobon", "goal" if is_first else "counter")
    elif view.moves_that("dobon"):
        # To make the call would show hands that the real game goes on hiding.
        yield Moment(say("draft.missed"), 8, "can-dobon", "goal", is_missed=True)
    elif move == DRAW and not view.owed:
        yield Moment(say("dobon-draft.draw"), 1, "play", "after-draw")
    elif move.action == "play":
        yield from _of_play(view, move)


def _of_play(view: View, move: Move) -> Iterator[Moment]:
    if 0 < total(view.kept_after(move)) <= READY < total(view.hand):
        yield Moment(say("dobon-draft.ready"), 6, "get-ready", "goal")
    if view.turn != view.seat:
        yield Moment(say("dobon-draft.jump"), 5, "jump-in", "jump-in")
    if NUMBER[move.cards[0]] == 2 and view.rules.twos != "none":
        yield Moment(say("dobon-draft.two"), 4, "two", "twos")
    if len(move.cards) > 1:
        yield Moment(say("dobon-draft.set"), 3, "set", "sets")
    if view.turn == view.seat and not view.owed:
        yield Moment(say("dobon-draft.match"), 7, "play", "turn")


def ending(view: View) -> Moment:
    heading = say("draft.game-ends" if view.over else "draft.round-ends")
    return Moment(heading, 0, then=["loser or nobody"], then_rule="goal")
