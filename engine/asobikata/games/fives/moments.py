"""What the moves of a real game of Fives can teach."""

from collections.abc import Iterator

from asobikata.core.phrase import say
from asobikata.games.authoring import Moment

from .notation import write_move
from .rules.pieces import is_double
from .rules.play import DRAW, Move
from .view import View


def of_move(view: View, move: Move) -> Iterator[Moment]:
    gain, most = view.gain(move), max(map(view.gain, view.moves))
    if gain < most:
        yield Moment(say("draft.missed"), most - gain, "best-score", "score", is_missed=True)
    elif gain:
        yield Moment(say("fives-draft.score"), 100, "score", "score")
        yield Moment(say("fives-draft.big-score"), gain, "best-score", "score")
    if not view.tips:
        return
    if move == DRAW:
        yield Moment(say("fives-draft.draw"), 2, "play", "turn")
    elif move.action == "play" and is_double(move.tile):
        yield Moment(say("fives-draft.double"), 3, f"play {write_move(move)}", "doubles", False, ["count"], "score")
    elif move.action == "play":
        yield Moment(say("fives-draft.match"), 4, "play", "turn")


def ending(view: View) -> Moment:
    if not view.result:  # A tile has reached the target.
        return Moment(say("draft.game-ends"), 0, then=["count"], then_rule="score")
    heading = say("draft.game-ends" if view.over else "draft.round-ends")
    return Moment(heading, 0, then=["bonus", "winner or nobody"], then_rule="bonus")
