"""What a review has worked out so far. It is kept between requests, since it takes seconds."""

from time import perf_counter

from asobikata.core.errors import Refusal
from asobikata.core.game import Move, View
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.games import SomeMatch
from asobikata.learn.coach import Choice, Thinking
from asobikata.learn.review import Finding, Review, is_about_as_good

from .states import ReviewPosition

_REPORT_EVERY = 0.4  # Seconds. This paces the progress shown, and changes no result.

Ranking = dict[Move, Choice[Move]]


class ReviewWork:
    """Its methods take a finding by its index."""

    def __init__(self, match: SomeMatch, seats: list[int]) -> None:
        self.review = Review(match, seats)
        self.levels = {seat: self.review.levels(seat) for seat in seats}
        self.answered: dict[int, Ranking] = {}  # By finding, once its better move has been found or asked for.
        self._work = self.review.work()
        self._rankings: dict[int, Ranking] = {}

    @property
    def findings(self) -> list[Finding]:
        return self.review.findings

    def advance(self) -> Thinking[None]:
        """Work until there is something new to show. The work outlives a request that is cancelled."""
        found, until = len(self.findings), perf_counter() + _REPORT_EVERY
        for _ in self._work:
            if len(self.findings) > found or perf_counter() > until:
                return
            yield

    def view(self, position: ReviewPosition) -> View:
        """Return the player's view at that finding, after the move that is drawn there if there is one."""
        before = self.findings[position.finding].decision.view
        return self.review.match.game.analysis().supposing(before, position.move) if position.move else before

    def judge(self, finding: int, written: str) -> Thinking[tuple[Move | None, Phrase]]:
        """Return the move if it is about as good as the better one, or else `None`; and what to say of it."""
        (hand, turn, view, played, _), slip = self.findings[finding]
        game, state = self.review.match.game, self.review.match.rewound(hand, turn).state
        try:
            move = game.read_move(state, view.seat, written)
            game.check(state, view.seat, move)
        except Refusal as refusal:
            return None, refusal.phrase
        ranking = yield from self._rank(finding)
        choice = ranking.get(move)
        if choice and choice.move == played:
            return None, say("review.same-move")
        if not choice or not is_about_as_good(choice, slip):
            return None, say("review.not-better")
        self.answered[finding] = ranking
        is_best = choice.move == slip.better
        return move, sentences(say("review.found"), slip.reason) if is_best else say("review.as-good")

    def give_away(self, finding: int, written: str) -> Thinking[Move]:
        """Count the finding as answered. Return the move that is written so, or else the better move."""
        self.answered[finding] = ranking = yield from self._rank(finding)
        write_move = self.review.match.game.write_move
        return next((move for move in ranking if write_move(move) == written), self.findings[finding].slip.better)

    def explain(self, finding: int) -> Phrase:
        """Return what was wrong with the move that was made, and then the better one."""
        decision, slip = self.findings[finding]
        better = self.review.match.game.describe().move(slip.better, decision.view)
        return sentences(slip.reason, say("review.instead", move=better))

    def _rank(self, finding: int) -> Thinking[Ranking]:
        if finding not in self._rankings:
            self._rankings[finding] = yield from self.review.rank(self.findings[finding])
        return self._rankings[finding]
