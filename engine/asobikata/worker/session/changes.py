"""What has changed in a session since the page last heard of it, so that a reply need not repeat the rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from asobikata.games import SomeMatch
from asobikata.record.writer import write_hand, write_headers

if TYPE_CHECKING:
    from asobikata.render.ui_events import UiEvent
    from asobikata.words import Voice

    from ..protocol import RecordChange
    from .session import Session


class Change(NamedTuple):
    revision: int
    record: RecordChange
    events: list[UiEvent]


class Changes:
    def __init__(self) -> None:
        self._revision = 0
        self._deal: object = None  # Of the last hand that the page has.
        self._lines: list[str] = []  # The record, as the page has it.
        self._turns: Sequence[object] = ()  # The moves of that hand.
        self._live = False  # Whether that hand was on show as being played.
        self._finished: list[tuple[object, list[str]]] = []  # Each finished hand with its lines, to keep saving quick.

    def since(self, revision: int | None, session: Session, voice: Voice, undone: bool = False) -> Change:
        """Return what is new since that revision, and remember that the page now has it.

        A page that has missed a reply, or has had none, gets the whole record, and no events but a deal.
        """
        match, lines = session.match, self._record(session.match)
        had = self._lines if revision == self._revision else []
        keep = _common_start(had, lines)
        events = []
        _, deal, turns = match.hands[-1]
        is_news = session.replay_moment is None and not undone
        same_hand = is_news and bool(had) and deal == self._deal
        told = _common_start(self._turns, turns)  # A late call takes the place of moves that the page has shown.
        just_dealt = is_news and deal != self._deal and not turns
        if just_dealt or (same_hand and told < len(turns)):
            since = None if just_dealt else told
            events = match.game.table().ui_events(
                session.view(match), voice, since, session.people, session.hidden_parts
            )
        elif same_hand and self._live and not match.state.live:  # Its result was held back until now.
            last = match.game.table().ui_events(session.view(match), voice, len(match.events) - 1, session.people)
            events = [event for event in last if event["motion"] in ("settle", "win")]
        if lines != self._lines:  # Else a request that was sent before this reply arrived would look stale.
            self._revision += 1
        self._deal, self._live = deal, match.state.live
        self._lines, self._turns = lines, turns
        return Change(self._revision, {"keep": keep, "add": lines[keep:]}, events)

    def _record(self, match: SomeMatch) -> list[str]:
        *finished, latest = match.hands
        del self._finished[len(finished) :]
        while self._finished and self._finished[-1][0] is not finished[len(self._finished) - 1]:
            self._finished.pop()
        self._finished += [(hand, _lines(write_hand(match, hand))) for hand in finished[len(self._finished) :]]
        lines = _lines(write_headers(match))
        for _, written in self._finished:
            lines += written
        return lines + _lines(write_hand(match, latest))


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def _common_start(old: Sequence[object], new: Sequence[object]) -> int:
    """Return how many items the two have in common before they first differ."""
    if new[: len(old)] == old:
        return len(old)
    return next((at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other), len(new))
