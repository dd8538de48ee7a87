"""From an author's words (`score`, `count-after 5-3 right`) to a task. docs/tasks.md lists them."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, cast

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.game import Event, EventT, Move, MoveT, Piece, PieceT, SomeGame, State, StateT, View, ViewT
from asobikata.core.match import Match, SomeMatch
from asobikata.core.names import seat_named
from asobikata.core.phrase import Phrase, Seat, say, sentences, verbatim
from asobikata.core.text import excerpt, fold, numbers

from .tasks import SomeTask, Task, choice_task, number_task, yes_or_no

PUZZLE = "puzzle"  # Followed by a theme, it stands in for a question.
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
        """The player named, or else the learner."""
        self.used = True
        return seat_named(self.words, self._match.players) if self.words else self.view.seat

    def move(self) -> MoveT:
        """A legal move of the learner's."""
        seat, move = self.anyones_move()
        self.game.check(self._match.state, seat, move)
        if seat != self.view.seat:
            raise Illegal("task.own-move", who=Seat(self.view.seat))
        return move

    def anyones_move(self) -> tuple[int, MoveT]:
        """`5-3 right`, or `Ben: 5-3 right`."""
        self.used = True
        name, _, text = self.words.rpartition(":")
        seat = seat_named(name, self._match.players) if name else self.view.seat
        return seat, self.game.read_move(self._match.state, seat, text)

    def refusal(self, seat: int, move: MoveT) -> Phrase | None:
        """Why the move is illegal, if it is."""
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
        """Choose a player. "Nobody" is offered only when it is right, or when the author adds "or nobody"."""
        answers = [_NOBODY if seat is None else str(seat) for seat in right]
        labels = {str(seat): verbatim(Seat(seat)) for seat in self._match.seats}
        asked_for = self.words == "or nobody"
        self.used |= asked_for
        if asked_for or _NOBODY in answers:
            labels[_NOBODY] = say("common.nobody")
        return choice_task(
            prompt=prompt, idea=idea, pointer=pointer, labels=labels, answers=answers, explain=lambda _: why, hide=hide
        )


SomeAsk = Ask[Piece, Move, State, Event, View]


def _whose_turn(ask: SomeAsk) -> Task[str]:
    view = ask.view
    if view.turn is None or not view.history:
        raise Illegal("task.needs-move")
    return ask.player_choice(
        prompt=say("task.whose-turn"),
        idea=say("task.turn-idea"),
        pointer=ask.game.describe().event(view.history[-1]),
        right=[view.turn],
        why=ask.game.questions().why_turn(view),
        hide=["turn"],
    )


def _legal(ask: SomeAsk) -> Task[str]:
    seat, move = ask.anyones_move()
    refusal = ask.refusal(seat, move)
    if refusal and refusal.key == "game.not-held":  # That is the author's mistake, and no rule to be learnt.
        raise Illegal.saying(refusal)
    questions = ask.game.questions()
    return yes_or_no(
        prompt=say("task.legal", who=Seat(seat), move=ask.game.describe().move(move, ask.view)),
        idea=questions.LEGAL_IDEA,
        pointer=questions.what_fits(ask.view),
        truth=refusal is None,
        why=refusal or questions.why_legal(ask.view, seat, move),
    )


def _pieces(ask: SomeAsk) -> Task[int]:
    who = Seat(ask.seat())
    size = ask.view.sizes[who]
    return number_task(
        prompt=ask.game.questions().how_many(who),
        idea=say("task.size-idea"),
        pointer=say("task.size-pointer"),
        answer=size,
        working=say("table.holds", who=who, pieces=ask.game.describe().pieces(size)),
    )


def _as_in_a_puzzle(match: SomeMatch, seat: int, theme: str, open_hands: bool) -> SomeTask:
    """Of a puzzle with several moves it asks the first."""
    themes = match.game.puzzles().THEMES
    if theme not in themes:
        raise Unreadable("puzzle.unknown", name=excerpt(theme), names=list(themes))
    problem = themes[theme].pose(Ask(match, seat))
    if problem.open_hands and not open_hands:
        raise Illegal("task.hidden-hand", who=Seat(next(other for other in match.seats if other != seat)))
    return problem.task._replace(given=problem.given or problem.task.given, hide=problem.task.hide | problem.hide)


def known(game: SomeGame) -> Mapping[str, Callable[[SomeAsk], SomeTask]]:
    """All the questions of a game, by the name that an author writes."""
    return {**game.questions().QUESTIONS, "whose-turn": _whose_turn, "legal": _legal, "pieces": _pieces}


def pose(match: SomeMatch, seat: int, words: str, open_hands: bool = False, must_be_number: bool = False) -> SomeTask:
    """The task that these words set here. Refuses one that makes no sense or has no right answer."""
    name, _, rest = fold(words).partition(" ")
    questions = known(match.game)
    if name not in questions and name != PUZZLE:
        raise Unreadable("task.unknown", name=excerpt(name), names=sorted(questions))
    if not match.hands:
        raise Illegal("task.no-deal")
    ask = Ask(match, seat, re.sub(" ?: ?", ":", rest), open_hands)
    task = _as_in_a_puzzle(match, seat, rest, open_hands) if name == PUZZLE else questions[name](ask)
    if not ask.used and name != PUZZLE:
        raise Unreadable("task.extra-words", name=name, words=excerpt(rest))
    if must_be_number and task.kind != "number":
        raise Unreadable("task.no-number", words=excerpt(words))
    if not task.answers:
        turn = match.state.turn
        someone_elses_turn = None if turn is None or turn == seat else say("table.turn", who=Seat(turn))
        raise Illegal.saying(sentences(say("task.no-answer", name=name, who=Seat(seat)), someone_elses_turn))
    return task
