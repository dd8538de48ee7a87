"""A review under way: how far it has got, and the moment that is on the table."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING

from asobikata.core.errors import Refusal
from asobikata.core.game import Move, View
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.games import SomeMatch
from asobikata.learn.coach import Choice, Thinking
from asobikata.learn.review import Finding, Review, is_about_as_good

if TYPE_CHECKING:
    from ..protocol import Tone

_REPORT_EVERY = 0.4  # Seconds. This paces the progress shown, and changes no result.


class Reviewing:
    def __init__(self, match: SomeMatch, seats: list[int]) -> None:
        self.review = Review(match, seats)
        self.state = match.state  # It holds for as long as the game stands here.
        self.levels = {seat: self.review.levels(seat) for seat in seats}
        self.rankings: dict[int, dict[Move, Choice[Move]]] = {}  # By finding, once it is solved or shown.
        self.at: int | None = None  # The finding on the table.
        self.drawn: Move | None = None  # The move that the table shows. With none, it asks for one.
        self._work = self.review.work()
        self._ranked: dict[int, dict[Move, Choice[Move]]] = {}

    @property
    def finding(self) -> Finding | None:
        return None if self.at is None else self.review.findings[self.at]

    @property
    def view(self) -> View:
        assert self.finding
        before = self.finding.decision.view
        return self.review.match.game.analysis().supposing(before, self.drawn) if self.drawn else before

    def go_on(self) -> Thinking[None]:
        """Until there is something new to show. The work outlives a request that is cancelled."""
        found, until = len(self.review.findings), perf_counter() + _REPORT_EVERY
        for _ in self._work:
            if len(self.review.findings) > found or perf_counter() > until:
                return
            yield

    def open(self, wanted: str) -> None:
        if wanted in map(str, range(len(self.review.findings))):
            self.at, self.drawn = int(wanted), None

    def attempt(self, written: str) -> Thinking[tuple[Phrase, Tone]]:
        assert self.finding
        (hand, turn, view, played, _), slip = self.finding
        game, state = self.review.match.game, self.review.match.rewound(hand, turn).state
        try:
            move = game.read_move(state, view.seat, written)
            game.check(state, view.seat, move)
        except Refusal as refusal:
            return refusal.phrase, "wrong"
        choices = yield from self._ranking()
        choice = choices.get(move)
        if choice and choice.move == played:
            return say("review.same-move"), "wrong"
        if not choice or not is_about_as_good(choice, slip):
            return say("review.not-better"), "wrong"
        self._reveal(move, choices)
        is_best = choice.move == slip.better
        return sentences(say("review.found"), slip.reason) if is_best else say("review.as-good"), "right"

    def show(self, written: str) -> Thinking[Phrase | None]:
        """Draws that choice on the table, or else the better move."""
        assert self.finding
        slip, game = self.finding.slip, self.review.match.game
        is_news = self.at not in self.rankings or self.drawn is None
        choices = yield from self._ranking()
        self._reveal(next((move for move in choices if game.write_move(move) == written), slip.better), choices)
        return self.lesson_of(self.finding) if is_news and not written else None

    def lesson_of(self, finding: Finding) -> Phrase:
        """The reason speaks of the move that was made, so it goes before the better one."""
        better = self.review.match.game.describe().move(finding.slip.better, finding.decision.view)
        return sentences(finding.slip.reason, say("review.instead", move=better))

    def _reveal(self, move: Move, choices: dict[Move, Choice[Move]]) -> None:
        assert self.at is not None
        self.rankings[self.at], self.drawn = choices, move

    def _ranking(self) -> Thinking[dict[Move, Choice[Move]]]:
        assert self.at is not None and self.finding
        if self.at not in self._ranked:
            self._ranked[self.at] = yield from self.review.rank(self.finding)
        return self._ranked[self.at]
