"""From an author's words (`score`, `count-after 5-3 right`) to a task. docs/tasks.md lists them."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.game import Event, EventT, Move, MoveT, Piece, PieceT, State, StateT, View, ViewT
from asobikata.core.match import MatchOf
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.core.text import excerpt, normalise

from .ask import Ask
from .parts import Teachable, themes_of
from .tasks import SomeTask, Task, number_task, yes_or_no

PUZZLE = "puzzle"  # Followed by a theme, it stands in for a question.


SomeAsk = Ask[Piece, Move, State, Event, View]


def _whose_turn(game: Teachable, ask: SomeAsk) -> Task[str]:
    view = ask.view
    if view.turn is None or not view.history:
        raise Illegal("task.needs-move")
    return ask.player_choice(
        prompt=say("task.whose-turn"),
        idea=say("task.turn-idea"),
        pointer=game.describe().event(view.history[-1]),
        right=[view.turn],
        why=game.questions().why_turn(view),
        hide=["turn"],
    )


def legal_task(
    ask: Ask[PieceT, MoveT, StateT, EventT, ViewT],
    *,
    prompt: Callable[[Seat, MoveT], Phrase],
    idea: Phrase,
    pointer: Callable[[ViewT], Phrase],
    why_legal: Callable[[ViewT, int, MoveT], Phrase],
) -> Task[str]:
    """Return the task of saying whether the move that the author names is allowed."""
    seat, move = ask.anyones_move()
    refusal = ask.refusal(seat, move)
    if refusal and refusal.key == "game.not-held":  # That is the author's mistake, and no rule to be learnt.
        raise Illegal.saying(refusal)
    return yes_or_no(
        prompt=prompt(Seat(seat), move),
        idea=idea,
        pointer=pointer(ask.view),
        truth=refusal is None,
        why=refusal or why_legal(ask.view, seat, move),
    )


def _legal(game: Teachable, ask: SomeAsk) -> Task[str]:
    questions = game.questions()
    return legal_task(
        ask,
        prompt=lambda who, move: say("task.legal", who=who, move=game.describe().move(move, ask.view)),
        idea=questions.LEGAL_IDEA,
        pointer=questions.what_fits,
        why_legal=questions.why_legal,
    )


def _pieces(game: Teachable, ask: SomeAsk) -> Task[int]:
    who = Seat(ask.seat())
    size = ask.view.sizes[who]
    return number_task(
        prompt=game.questions().how_many(who),
        idea=say("task.size-idea"),
        pointer=say("task.size-pointer"),
        answer=size,
        working=say("table.holds", who=who, pieces=game.describe().pieces(size)),
    )


def _as_in_a_puzzle(match: MatchOf[Teachable], seat: int, theme: str, open_hands: bool) -> SomeTask:
    """Return the task that the theme sets here. Of a puzzle with several moves it asks the first."""
    themes = themes_of(match.game)
    if theme not in themes:
        raise Unreadable("puzzle.unknown", name=excerpt(theme), names=list(themes))
    problem = themes[theme].pose(Ask(match, seat))
    if problem.open_hands and not open_hands:
        raise Illegal("task.hidden-hand", who=Seat(next(other for other in match.seats if other != seat)))
    return problem.task._replace(given=problem.given or problem.task.given, hide=problem.task.hide | problem.hide)


def known(game: Teachable) -> Mapping[str, Callable[[SomeAsk], SomeTask]]:
    """Return all the questions of a game, by the name that an author writes. Its own replace the shared ones."""
    shared: Mapping[str, Callable[[Teachable, SomeAsk], SomeTask]] = {
        "whose-turn": _whose_turn,
        "legal": _legal,
        "pieces": _pieces,
    }
    own = game.questions().QUESTIONS
    return {**own, **{name: partial(question, game) for name, question in shared.items() if name not in own}}


def pose(
    match: MatchOf[Teachable], seat: int, words: str, open_hands: bool = False, must_be_number: bool = False
) -> SomeTask:
    """Return the task that these words set here. Refuses one that makes no sense or has no right answer."""
    name, _, rest = normalise(words).partition(" ")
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
