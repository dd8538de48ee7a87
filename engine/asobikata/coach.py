"""Hints and reviews. Each game's `bots` module does the thinking, from a view alone."""

from collections.abc import Generator
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from .game import Move, View, part
from .match import Match
from .phrase import Phrase

LEVELS = ("easy", "normal", "expert")
MOMENTS = 3

T = TypeVar("T")
Thinking = Generator[None, None, T]  # It yields every few milliseconds, so that a tap can go first.


class Advice(NamedTuple):
    move: Move | None  # `None` is waiting out of turn, or having no move.
    reason: Phrase


class Slip(NamedTuple):
    """A move that was clearly worse than another, judged on what its player could see."""

    cost: float  # Comparable within one game.
    better: Move
    reason: Phrase


class Moment(NamedTuple):
    turn: int  # How many moves of the hand came before it.
    played: Move  # A call that was let go by counts as a pass.
    slip: Slip


class Bots(Protocol):
    def think(self, view: Any, level: str, rng: Random) -> Thinking[Advice]: ...
    def weigh(self, view: Any, move: Move, rng: Random) -> Thinking[Slip | None]: ...


def _bots(game: str) -> Bots:
    return cast(Bots, part(game, "bots"))


def _dice(view: View, seed: int) -> Random:
    """Chance that follows from the seed and the view, and never from the deal."""
    return Random(f"{seed}/{view.seat}/{len(view.history)}/{sorted(view.hand)}")


def advise(game: str, view: View, level: str, seed: int) -> Thinking[Advice]:
    return _bots(game).think(view, level, _dice(view, seed))


def _let_a_call_go(after: Match, view: View, move: Move) -> bool:
    """Whether another player's move ended the seat's chance to call. Being beaten to the call is no slip."""
    is_call = after.game.is_call
    if not is_call or is_call(move):
        return False
    return any(map(is_call, view.moves)) and not any(map(is_call, after.moves(view.seat)))


def review(match: Match, seat: int, seed: int) -> Thinking[list[Moment]]:
    """The seat's costliest slips in the latest hand, in the order in which they happened."""
    moments = []
    replay = match.rewound(-1, 0)
    for at, turn in enumerate(list(match.hands[-1].turns)):
        view = replay.view(seat)
        replay.play(*turn)
        if turn.seat == seat and len(view.moves) > 1:
            played = turn.move
        elif turn.seat != seat and _let_a_call_go(replay, view, turn.move):
            played = part(match.game.name, "rules").PASS
        else:
            continue
        if slip := (yield from _bots(match.game.name).weigh(view, played, _dice(view, seed))):
            moments.append(Moment(at, played, slip))
    return sorted(sorted(moments, key=lambda moment: -moment.slip.cost)[:MOMENTS], key=lambda moment: moment.turn)


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
