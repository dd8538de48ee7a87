"""Joins a game in the middle, so that a lesson need not write out all the moves up to there."""

from collections.abc import Iterator

from asobikata.core.errors import Refusal
from asobikata.core.game import Deal
from asobikata.core.options import without_hand_limit
from asobikata.games import SomeMatch
from asobikata.record import RecordError, read, write

from .moments import When

_LEAD_IN = 2  # The moves that are shown before a moment.
_MOST_TRIES = 12  # No position can be written while a call awaits its answers.


def starts_for(real: SomeMatch, when: When) -> Iterator[tuple[SomeMatch, int]]:
    """Yield matches from which that move could be reached, the best first, each with the turn at which it begins."""
    best = max(0, when.turn - _LEAD_IN)
    for turn in [*range(best, when.turn + 1), *range(best - 1, -1, -1)][:_MOST_TRIES]:
        if joined := _joined(real.rewound(when.hand, turn)):
            yield joined, turn


def _joined(real: SomeMatch) -> SomeMatch | None:
    game, state = real.game, real.state
    if (
        not game.has("puzzles")
        or state.turn is None
        or not (snapshot := game.puzzles().snapshot(real.view(state.turn)))
    ):
        return None
    try:
        joined = SomeMatch(game, real.players, {**without_hand_limit(game.options, real.headers), **snapshot.standings})
        joined.deal(Deal(state.hands, state.stock, snapshot.turn, snapshot.position))
        return read(write(joined))
    except (Refusal, RecordError):
        return None


def keeps_up(shown: SomeMatch, real: SomeMatch, since: int, when: When) -> bool:
    """Return whether the real moves from `since` on, that one included, lead both matches to the same table."""
    shown = shown.copy()
    try:
        for turn in real.hands[when.hand].turns[since : when.turn + 1]:
            shown.play(*turn)
    except Refusal:
        return False
    return _table(shown) == _table(real.rewound(when.hand, when.turn + 1))


def _table(match: SomeMatch) -> object:
    state = match.state
    outcome = match.game.report_result(state, match.players) if state.result else None
    return [sorted(hand) for hand in state.hands], state.stock, state.turn, state.live, outcome
