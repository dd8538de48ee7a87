"""What one seat knows about a hand of Fives."""

from collections.abc import Sequence
from typing import NamedTuple

from .rules import DRAW, Move, Rules, State, moves
from .scoring import Result
from .tiles import TILES, Tile, upright
from .tips import Tips, points


class Event(NamedTuple):
    seat: int
    move: Move
    tips: Tips  # After the move.
    points: int
    drawn: Tile | None  # Known only to the one who drew it.


class View(NamedTuple):
    rules: Rules
    seat: int
    hands: tuple[tuple[Tile, ...] | None, ...]  # `None` for a hand that this seat cannot see.
    sizes: tuple[int, ...]
    stock: int
    table: tuple[Move, ...]
    tips: Tips
    turn: int | None
    scores: tuple[int, ...]
    result: Result | None
    over: bool
    moves: tuple[Move, ...]
    history: tuple[Event, ...]  # Of this hand. In a position it leaves out the tiles that were already down.

    @property
    def hand(self) -> tuple[Tile, ...]:
        return self.hands[self.seat] or ()

    @property
    def live(self) -> bool:
        return self.turn is not None

    @property
    def unseen(self) -> tuple[Tile, ...]:
        seen = {upright(move.tile) for move in self.table}.union(*(hand or () for hand in self.hands))
        return tuple(tile for tile in TILES if tile not in seen)


def event(before: State, seat: int, move: Move, after: State) -> Event:
    gain = points(after.tips) if move.action == "play" else 0
    return Event(seat, move, after.tips, gain, before.stock[0] if move == DRAW else None)


def view(state: State, seat: int, events: Sequence[Event], open_hands: bool = False) -> View:
    shown = [open_hands or not state.live or other == seat for other in range(len(state.hands))]
    return View(
        rules=state.rules,
        seat=seat,
        hands=tuple(hand if shown[other] else None for other, hand in enumerate(state.hands)),
        sizes=tuple(map(len, state.hands)),
        stock=len(state.stock),
        table=state.table,
        tips=state.tips,
        turn=state.turn,
        scores=state.scores,
        result=state.result,
        over=state.over,
        moves=tuple(moves(state, seat)),
        history=tuple(seen if shown[seen.seat] or not seen.drawn else seen._replace(drawn=None) for seen in events),
    )
