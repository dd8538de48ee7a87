"""What one seat knows about a hand of Fives."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from asobikata.core.phrase import Seat

from .rules.arms import EndName, name_of_end
from .rules.ends import Tips, points
from .rules.pieces import TILES, Tile, upright
from .rules.play import DRAW, Move, Rules, State, moves, tips_after
from .rules.scoring import Result
from .rules.turns import next_seat


class Event(NamedTuple):
    seat: int
    move: Move
    tips: Tips  # After the move.
    points: int
    drawn: Tile | None  # Known only to the one who drew it.
    on: EndName | None = None  # The end that the tile went on, as it was before.


class View(NamedTuple):
    rules: Rules
    seat: int
    hands: tuple[tuple[Tile, ...] | None, ...]  # `None` for a hand that this seat cannot see.
    sizes: tuple[int, ...]
    stock: int
    laid: tuple[Move, ...]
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
        seen = {upright(move.tile) for move in self.laid}.union(*(hand or () for hand in self.hands))
        return tuple(tile for tile in TILES if tile not in seen)

    @property
    def can_draw(self) -> bool:
        return self.stock > self.rules.reserve

    @property
    def players(self) -> int:
        return len(self.sizes)

    @property
    def next_seat(self) -> Seat:
        """The player who follows this seat."""
        return Seat(next_seat(self.seat, self.players))

    @property
    def champions(self) -> list[int]:
        """Who has won the game, once it is over. With no points to go by, it is whoever went out."""
        if not self.over:
            return []
        if "count" in self.rules.untaught:
            return [self.result.winner] if self.result and self.result.winner is not None else []
        return [seat for seat, score in enumerate(self.scores) if score == max(self.scores) and score]

    @property
    def has_bonus(self) -> bool:
        """Whether the hand has been settled by its pips. One that is cut down to what is taught may not be."""
        untaught = self.rules.untaught
        return self.result is not None and "bonus" not in untaught and not (self.result.blocked and "draw" in untaught)

    def tips_after(self, move: Move) -> Tips:
        return tips_after(self.rules.preset, self.tips, move) if move.action == "play" else self.tips

    def end_of(self, move: Move) -> EndName | None:
        return name_of_end(self.laid, self.tips, move.end)

    def gain(self, move: Move) -> int:
        """Return the points that the move would score, without any bonus."""
        return points(self.tips_after(move)) if move.action == "play" else 0

    def need(self, seat: int) -> int:
        """Return how many more points take that player to the target."""
        return self.rules.target - self.scores[seat]


def event(before: State, seat: int, move: Move, after: State) -> Event:
    gain = points(after.tips) if move.action == "play" else 0
    drawn = before.stock[0] if move == DRAW else None
    on = name_of_end(before.laid, before.tips, move.end)
    return Event(seat=seat, move=move, tips=after.tips, points=gain, drawn=drawn, on=on)


def _as_seen(event: Event, shown: Container[int]) -> Event:
    """Return the event without a tile that went into a hidden hand."""
    return event._replace(drawn=None) if event.drawn and event.seat not in shown else event


def view(state: State, seat: int, events: Sequence[Event], shown: Container[int]) -> View:
    return View(
        rules=state.rules,
        seat=seat,
        hands=tuple(hand if other in shown else None for other, hand in enumerate(state.hands)),
        sizes=tuple(map(len, state.hands)),
        stock=len(state.stock),
        laid=state.laid,
        tips=state.tips,
        turn=state.turn,
        scores=state.scores,
        result=state.result,
        over=state.over,
        moves=tuple(moves(state, seat)) if seat in shown else (),
        history=tuple(_as_seen(event, shown) for event in events),
    )
