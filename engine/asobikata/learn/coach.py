"""Hints and reviews. Each game's bots do the thinking, from a view alone."""

from collections.abc import Generator
from random import Random
from typing import Generic, Literal, NamedTuple, TypeVar

from asobikata.core.game import Move, MoveT, SomeGame, View
from asobikata.core.match import SomeMatch
from asobikata.core.phrase import Phrase

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")
MOST_FINDINGS = 3

T = TypeVar("T")
Thinking = Generator[None, None, T]  # It yields every few milliseconds, so that a tap can go first.


class Advice(NamedTuple, Generic[MoveT]):
    move: MoveT | None  # `None` is waiting out of turn, or having no move.
    reason: Phrase


class Slip(NamedTuple, Generic[MoveT]):
    """A move that was clearly worse than another, judged on what its player could see."""

    cost: float  # Comparable within one game.
    better: MoveT
    reason: Phrase


class Finding(NamedTuple):
    """A slip, and where in the hand it was made."""

    seat: int
    turn: int  # How many moves of the hand came before it.
    played: Move
    slip: Slip[Move]


def _chance(view: View, seed: int) -> Random:
    """Chance that follows from the seed and the view, and never from the deal."""
    return Random(f"{seed}/{view.seat}/{len(view.history)}/{sorted(view.hand)}")


def advise(game: SomeGame, view: View, level: Level, seed: int) -> Thinking[Advice[Move]]:
    return game.bots().think(view, level, _chance(view, seed))


def _choice_made(before: View, after: SomeMatch) -> Move | None:
    """What the view's seat chose at the latest move, or `None` if it had no choice to make."""
    latest, out_of_turn = after.events[-1], after.game.out_of_turn
    if latest.seat == before.seat:
        return latest.move if len(before.moves) > 1 else None
    if not out_of_turn or out_of_turn.is_call(latest.move):  # Being beaten to a call is no slip.
        return None
    could_call = any(map(out_of_turn.is_call, before.moves))
    can_still_call = any(map(out_of_turn.is_call, after.moves(before.seat)))
    return out_of_turn.decline if could_call and not can_still_call else None


def costliest(findings: list[Finding]) -> list[Finding]:
    """The few that cost the most, in the order in which they happened."""
    worst = sorted(findings, key=lambda finding: -finding.slip.cost)[:MOST_FINDINGS]
    return sorted(worst, key=lambda finding: finding.turn)


def review(match: SomeMatch, seat: int, seed: int) -> Thinking[list[Finding]]:
    """The seat's costliest slips in the latest hand."""
    findings = []
    replay = match.rewound(-1, 0)
    for at, turn in enumerate(list(match.hands[-1].turns)):
        view = replay.view(seat)
        replay.play(*turn)
        played = _choice_made(view, replay)
        if played and (slip := (yield from match.game.bots().weigh(view, played, _chance(view, seed)))):
            findings.append(Finding(seat, at, played, slip))
    return costliest(findings)


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
