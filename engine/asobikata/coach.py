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
    played: Move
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


def review(match: Match, seat: int, seed: int) -> Thinking[list[Moment]]:
    """The seat's costliest slips in the latest hand, in the order in which they happened."""
    moments = []
    replay = match.rewound(-1, 0)
    for at, turn in enumerate(list(match.hands[-1].turns)):
        view = replay.view(seat)
        if turn.seat == seat and len(view.moves) > 1:
            slip = yield from _bots(match.game.name).weigh(view, turn.move, _dice(view, seed))
            if slip:
                moments.append(Moment(at, turn.move, slip))
        replay.play(*turn)
    return sorted(sorted(moments, key=lambda moment: -moment.slip.cost)[:MOMENTS], key=lambda moment: moment.turn)


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
