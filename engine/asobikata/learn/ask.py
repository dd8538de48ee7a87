"""What a question is given to make its task from."""

from collections.abc import Iterable
from typing import Generic, cast

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.game import EventT, MoveT, PieceT, StateT, ViewT
from asobikata.core.match import Match
from asobikata.core.names import seat_named
from asobikata.core.phrase import Phrase, Seat, say, verbatim
from asobikata.core.text import numbers

from .tasks import Task, choice_task

_NOBODY = "nobody"


class Ask(Generic[PieceT, MoveT, StateT, EventT, ViewT]):
    """What a question is given: a seat's view, and the author's words after the question's name.

    It holds the match only to read and check the moves that an author names, which may be any player's.
    """

    def __init__(
        self, match: Match[PieceT, MoveT, StateT, EventT, ViewT], seat: int, words: str = "", open_hands: bool = False
    ) -> None:
        self.game = match.game
        self.view: ViewT = match.view(seat, open_hands)
        self.words = words
        self.used = not words  # Words that the question never reads are the author's mistake.
        self._match = match

    def number(self) -> int:
        self.used = True
        return numbers(self.words, 1)[0]

    def piece(self) -> PieceT:
        self.used = True
        pieces = self.game.read_pieces(self.words)
        if len(pieces) != 1:
            raise Unreadable("task.one-piece")
        return pieces[0]

    def seat(self) -> int:
        """Return the player named, or else the learner."""
        self.used = True
        return seat_named(self.words, self._match.players) if self.words else self.view.seat

    def move(self) -> MoveT:
        """Return a legal move of the learner's."""
        seat, move = self.anyones_move()
        self.game.check(self._match.state, seat, move)
        if seat != self.view.seat:
            raise Illegal("task.own-move", who=Seat(self.view.seat))
        return move

    def anyones_move(self) -> tuple[int, MoveT]:
        """Return the seat and the move that the words name: `5-3 right`, or `Ben: 5-3 right`."""
        self.used = True
        name, _, text = self.words.rpartition(":")
        seat = seat_named(name, self._match.players) if name else self.view.seat
        return seat, self.game.read_move(self._match.state, seat, text)

    def refusal(self, seat: int, move: MoveT) -> Phrase | None:
        """Return why the move is illegal, if it is."""
        try:
            self.game.check(self._match.state, seat, move)
        except Refusal as refusal:
            return refusal.phrase
        return None

    def visible_hand(self, seat: int) -> tuple[PieceT, ...]:
        hand = self.view.hands[seat]
        if hand is None:
            raise Illegal("task.hidden-hand", who=Seat(seat))
        return cast("tuple[PieceT, ...]", hand)

    def player_choice(
        self,
        *,
        prompt: Phrase,
        idea: Phrase,
        pointer: Phrase,
        right: Iterable[int | None],
        why: Phrase,
        hide: Iterable[str],
    ) -> Task[str]:
        """Return the task of choosing a player.

        "Nobody" is offered only when it is right, or when the author adds "or nobody".
        """
        answers = [_NOBODY if seat is None else str(seat) for seat in right]
        labels = {str(seat): verbatim(Seat(seat)) for seat in self._match.seats}
        asked_for = self.words == "or nobody"
        self.used |= asked_for
        if asked_for or _NOBODY in answers:
            labels[_NOBODY] = say("common.nobody")
        return choice_task(
            prompt=prompt, idea=idea, pointer=pointer, labels=labels, answers=answers, explain=lambda _: why, hide=hide
        )
