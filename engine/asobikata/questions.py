"""From an author's words (`score`, `count-after 5-3 right`) to a task. docs/tasks.md lists them."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

from .errors import Illegal, Refusal, Unreadable
from .game import Move, Piece, part
from .match import Match
from .phrase import Phrase, Seat, say, sentences
from .scene import telling
from .tasks import Task, choice_task, number_task, yes_or_no
from .typed import excerpt, fold, numbers


class Ask:
    """What a question is given: a seat's view, and the author's words after its name."""

    def __init__(self, match: Match, seat: int, words: str, open_hands: bool) -> None:
        self.game = match.game.name
        self.view: Any = match.view(seat, open_hands)
        self.words = words
        self.used = not words
        self._match = match

    def number(self) -> int:
        self.used = True
        return numbers(self.words, 1)[0]

    def piece(self) -> Piece:
        self.used = True
        pieces = self._match.game.read_pieces(self.words)
        if len(pieces) != 1:
            raise Unreadable("task.one-piece")
        return pieces[0]

    def seat(self) -> int:
        """The player named, or else the learner."""
        self.used = True
        return self._seat_of(self.words) if self.words else int(self.view.seat)

    def move(self) -> Move:
        """A legal move of the learner's."""
        seat, move = self.anyones_move()
        self._match.game.check(self._match.state, seat, move)
        if seat != self.view.seat:
            raise Illegal("task.own-move", who=Seat(self.view.seat))
        return move

    def anyones_move(self) -> tuple[int, Move]:
        """`5-3 right`, or `Ben: 5-3 right`."""
        self.used = True
        name, _, text = self.words.rpartition(":")
        seat = self._seat_of(name.strip()) if name else self.view.seat
        return seat, self._match.game.read_move(self._match.state, seat, text)

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        try:
            self._match.game.check(self._match.state, seat, move)
        except Refusal as refusal:
            return refusal.phrase
        return None

    def visible_hand(self, seat: int) -> tuple[Piece, ...]:
        if self.view.hands[seat] is None:
            raise Illegal("task.hidden-hand", who=Seat(seat))
        return tuple(self.view.hands[seat])

    def _seat_of(self, name: str) -> int:
        names = [fold(player) for player in self._match.players]
        if name not in names:
            raise Unreadable("record.no-player", name=excerpt(name), players=self._match.players)
        return names.index(name)


Question = Callable[[Ask], Task]


def player_choice(
    ask: Ask,
    prompt: Phrase,
    idea: Phrase,
    pointer: Phrase,
    right: Iterable[int | None],
    why: Phrase,
    hide: Iterable[str],
) -> Task:
    """Choose a player. "Nobody" is offered only when it is right, or when it is in `ask.words`."""
    right = list(right)
    labels = {str(seat): say("text", text=Seat(seat)) for seat in range(len(ask.view.sizes))}
    if None in right or ask.words == "or nobody":
        labels["nobody"], ask.used = say("nobody"), ask.used or ask.words == "or nobody"
    keys = ["nobody" if seat is None else str(seat) for seat in right]
    return choice_task(prompt, idea, pointer, labels, keys, lambda _: why, hide)


def _whose_turn(ask: Ask) -> Task:
    view = ask.view
    if view.turn is None or not view.history:
        raise Illegal("task.needs-move")
    last = view.history[-1]
    why = part(ask.game, "questions").why_turn(view)
    pointer = telling(ask.game).event(last)
    return player_choice(ask, say("task.whose-turn"), say("task.turn-idea"), pointer, [view.turn], why, ["turn"])


def _legal(ask: Ask) -> Task:
    seat, move = ask.anyones_move()
    refusal = ask.refusal(seat, move)
    if refusal and refusal.code == "game.not-held":
        raise Illegal(refusal.code, **refusal.details)
    game = part(ask.game, "questions")
    prompt = say("task.legal", who=Seat(seat), move=telling(ask.game).move(move))
    why = refusal or game.why_legal(ask.view, seat, move)
    return yes_or_no(prompt, say(f"{ask.game}-task.legal-idea"), game.what_fits(ask.view), refusal is None, why)


def _pieces(ask: Ask) -> Task:
    seat = ask.seat()
    size = ask.view.sizes[seat]
    working = say("table.holds", who=Seat(seat), pieces=say(f"{ask.game}-task.pieces", n=size))
    return number_task(
        say(f"{ask.game}-task.how-many", who=Seat(seat)), say("task.size-idea"), say("task.size-pointer"), size, working
    )


def known(game: str) -> Mapping[str, Question]:
    own = cast(Mapping[str, Question], part(game, "questions").QUESTIONS)
    return {**own, "whose-turn": _whose_turn, "legal": _legal, "pieces": _pieces}


def pose(match: Match, seat: int, words: str, open_hands: bool = False, as_figure: bool = False) -> Task:
    """The task that these words set here. Refuses one that makes no sense or has no right answer."""
    name, _, rest = fold(words).partition(" ")
    questions = known(match.game.name)
    if name not in questions:
        raise Unreadable("task.unknown", name=excerpt(name), names=sorted(questions))
    if not match.hands:
        raise Illegal("task.no-deal")
    ask = Ask(match, seat, re.sub(" ?: ?", ":", rest), open_hands)
    task = questions[name](ask)
    if not ask.used:
        raise Unreadable("task.extra-words", name=name, words=excerpt(rest))
    if as_figure and task.kind != "number":
        raise Unreadable("task.no-figure", words=excerpt(words))
    if not task.answers:
        waiting = say("table.turn", who=Seat(match.state.turn)) if match.state.turn not in (None, seat) else None
        raise Illegal("sentences", parts=[sentences(say("task.no-answer", name=name, who=Seat(seat)), waiting)])
    return task
