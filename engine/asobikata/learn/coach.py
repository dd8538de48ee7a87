"""Advice and verdicts. Each game's bots do the thinking, from a view alone."""

from collections.abc import Generator
from random import Random
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from asobikata.core.game import Move, MoveT, View, ViewIn
from asobikata.core.phrase import Phrase

Level = Literal["beginner", "easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("beginner", "easy", "normal", "hard", "expert")  # Each beats the one before.

T = TypeVar("T")
Thinking = Generator[None, None, T]  # It yields every few milliseconds, so that a tap can go first.


class Advice(NamedTuple, Generic[MoveT]):
    move: MoveT | None  # `None` is waiting out of turn, or having no move.
    reason: Phrase


class Teaching(NamedTuple):
    """Where something is learnt."""

    lesson: str
    theme: str


class Slip(NamedTuple, Generic[MoveT]):
    """A move that was clearly worse than another, judged on what its player could see."""

    cost: float  # Wins in a hundred, as for a `Choice`.
    margin: float
    better: MoveT
    reason: Phrase
    teaching: Teaching
    is_certain: bool = False  # It passed up a sure win, so it counts whatever it is thought to cost.


class Choice(NamedTuple, Generic[MoveT]):
    move: MoveT
    cost: float  # How many wins in a hundred it gives up against the best move.
    margin: float  # How far out that may be.


class Bots(Protocol[MoveT, ViewIn]):
    """`bots`: the computer's thinking."""

    def think(self, view: ViewIn, level: Level, rng: Random, /) -> Thinking[Advice[MoveT]]: ...
    def weigh(self, view: ViewIn, move: MoveT, rng: Random, /) -> Thinking[Slip[MoveT] | None]:
        """Return the slip if the move is clearly worse than another, and else `None`."""

    def suspect(self, view: ViewIn, move: MoveT, rng: Random, /) -> Thinking[float]:
        """Return a quick guess at what the move costs, to know which to weigh first."""

    def rank(self, view: ViewIn, best: MoveT, rng: Random, /) -> Thinking[dict[MoveT, Choice[MoveT]]]:
        """Return what each legal move costs against that one."""


class HasBots(Protocol):
    """A game that a computer can play."""

    def bots(self) -> Bots[Move, View]: ...


def chance_for(view: View, seed: int) -> Random:
    """Return chance that follows from the seed and the view, and never from the deal."""
    return Random(f"{seed}/{view.seat}/{len(view.history)}/{sorted(view.hand)}")


def advise(game: HasBots, view: View, level: Level, seed: int) -> Thinking[Advice[Move]]:
    return game.bots().think(view, level, chance_for(view, seed))


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause, and return the result."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
