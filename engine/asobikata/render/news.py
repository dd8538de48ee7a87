"""The latest moves in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from asobikata.core.game import EventIn, EventT
from asobikata.core.phrase import Phrase, sentences


class Teller(Protocol[EventIn]):
    """The part of a game's `describe` that tells of moves."""

    def event(self, event: EventIn, hide: frozenset[str] = ..., /) -> Phrase: ...
    def is_draw(self, event: EventIn, /) -> bool: ...
    def draws(self, run: Sequence[EventIn], /) -> Phrase:
        """Return one player's draws in a row, added up: "Ben drew 5 tiles"."""


def moves_from(start: int, history: Sequence[EventT], hide: frozenset[str], teller: Teller[EventT]) -> Phrase:
    """Return the events from that index on.

    A run of draws is one sentence, and is told whole even if it began earlier.
    """

    def goes_on_drawing(at: int) -> bool:
        before, now = history[at - 1], history[at]
        return at > 0 and before.seat == now.seat and teller.is_draw(before) and teller.is_draw(now)

    while goes_on_drawing(start):
        start -= 1
    runs: list[list[EventT]] = []
    for at in range(start, len(history)):
        if goes_on_drawing(at):
            runs[-1].append(history[at])
        else:
            runs.append([history[at]])
    return sentences(*(teller.draws(run) if teller.is_draw(run[0]) else teller.event(run[0], hide) for run in runs))
