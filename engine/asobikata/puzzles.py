"""Puzzles: a position, a seat and a theme. The theme sets the task from that seat's view alone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, cast

from .errors import Illegal, Unreadable
from .game import Move, Piece, part
from .markup import Html, join, tag
from .match import Match
from .phrase import Phrase, Seat, say, sentences
from .questions import Ask
from .scene import Look, telling
from .stage import Stage
from .tasks import Task, judge, solution
from .typed import excerpt
from .words import Voice


class Problem(NamedTuple):
    task: Task
    obvious: Any = None  # The answer that comes to mind first, if one does.
    ahead: int = 1  # How many moves, of either side, the solver must try out.
    given: Phrase | None = None  # What the solver needs and the picture does not show.
    pieces: tuple[Piece, ...] = ()  # Drawn after `given`.
    worked: Phrase | None = None  # The whole solution, where one move is not all of it.
    hide: frozenset[str] = frozenset()
    open_hands: bool = False  # Only where the solver could deduce them.
    figure: str | None = None

    @property
    def tier(self) -> int:
        if self.ahead > 1:
            return 3
        return 1 if self.obvious is None or self.obvious in self.task.answers else 2


class Sequel(NamedTuple):
    """What the other players make of a move."""

    match: Match
    says: Phrase | None = None
    more: bool = False  # The solver has another move to find.


class Theme(NamedTuple):
    pose: Callable[[Ask], Problem]  # Refuses a position that does not make a fair puzzle.
    # Given a match of its own from before the move, the seat, the move, and whether it is right.
    follow: Callable[[Match, int, Move, bool], Sequel | None] | None = None


class Themes(Protocol):
    """Each game's `themes` module."""

    THEMES: Mapping[str, Theme]

    def rules_in_force(self, view: Any) -> Phrase: ...
    def visible(self, view: Any) -> str:
        """The position as the solver sees it. Ids are made from this text, so it must never change."""


def themes(game: str) -> Themes:
    return cast(Themes, part(game, "themes"))


class Puzzle(NamedTuple):
    theme: str
    match: Match
    seat: int
    problem: Problem

    @property
    def answers(self) -> list[str | int]:
        """Every right first move, or the right number. A card to pick is the move that plays it."""
        game, task = self.match.game, self.problem.task
        if task.kind == "number":
            return list(task.answers)
        return list(map(game.write_move if task.kind == "move" else game.write_piece, task.answers))

    def stage(self, news: int = 1) -> Stage:
        task, problem = self.problem.task, self.problem
        return Stage(
            self.match, self.seat, task, Look(hide=problem.hide, news=news), problem.open_hands, problem.figure
        )

    def given(self, voice: Voice) -> Html:
        if not self.problem.given:
            return Html()
        art = part(self.match.game.name, "art")
        pieces = [join([" ", art.inline(piece, voice)]) for piece in self.problem.pieces]
        return tag("p", voice.html(self.problem.given), *pieces, class_="given")

    def board(self, voice: Voice, news: int = 1) -> Html:
        return join([self.given(voice), self.stage(news).board(voice)])

    def solution(self, voice: Voice) -> Html:
        """One answer worked through, every other right one, and why the obvious one fails."""
        game, task, obvious = self.match.game.name, self.problem.task, self.problem.obvious
        said = [self.problem.worked or solution(game, task)]
        if task.kind == "move":
            tell = telling(game)
            if len(task.answers) > 1:
                said.append(sentences(say("puzzle.also"), *map(tell.move, task.answers[1:])))
            if obvious in self.match.moves(self.seat) and obvious not in task.answers:
                said.append(sentences(say("puzzle.tempting", move=tell.move(obvious)), task.explain(obvious)))
        return join(tag("p", voice.html(paragraph)) for paragraph in said)

    def attempt(self, answer: str, voice: Voice) -> tuple[dict[str, Any], "Puzzle | None"]:
        """The reply for the page's controller, and what is left to solve after a right move that is not the last."""
        reply, sequel = judge(self.match, self.seat, self.problem.task, answer), None
        follow = themes(self.match.game.name).THEMES[self.theme].follow
        if follow and reply.after:
            sequel = follow(self.match.copy(), self.seat, reply.after.events[-1].move, reply.right)
        if sequel:
            reply = reply._replace(after=sequel.match)
        shown = self.stage().show(reply, voice, sequel.says if sequel else None)
        if not sequel or not sequel.more:
            if "board" in shown:
                shown["board"] = join([self.given(voice), shown["board"]])
            return shown, None
        rest = _posed(sequel.match, self.seat, self.theme)
        return {**shown, "board": rest.board(voice), "prompt": voice.html(rest.problem.task.prompt)}, rest


def _posed(match: Match, seat: int, theme: str) -> Puzzle:
    return Puzzle(theme, match, seat, themes(match.game.name).THEMES[theme].pose(Ask(match, seat, "", False)))


def set_puzzle(match: Match, seat: int, theme: str) -> Puzzle:
    """Refuses a position that has no right answer, or no wrong one."""
    known = themes(match.game.name).THEMES
    if theme not in known:
        raise Unreadable("puzzle.unknown", name=excerpt(theme), names=list(known))
    if not match.hands:
        raise Illegal("task.no-deal")
    puzzle = _posed(match, seat, theme)
    task = puzzle.problem.task
    if not task.answers:
        raise Illegal("task.no-answer", name=theme, who=Seat(seat))
    if task.kind != "number" and len(task.answers) == len(match.moves(seat)):
        raise Illegal("puzzle.no-choice", who=Seat(seat))
    return puzzle


def as_solver(language: str, names: Sequence[str], seat: int) -> Voice:
    """Calls the solver "You"."""
    you = Voice(language).text("You")
    return Voice(language, [you if other == seat else name for other, name in enumerate(names)])


def suppose(match: Match, seat: int, pieces: Sequence[Piece]) -> None:
    """Puts hidden pieces into a hand, to show what might happen. The match then no longer follows from its record."""
    state = match.state
    spare = [piece for piece in state.hands[seat] if piece not in pieces]
    swaps = dict(zip([piece for piece in pieces if piece not in state.hands[seat]], spare, strict=False))
    swaps |= {given: taken for taken, given in swaps.items()}
    *hands, stock = (tuple(swaps.get(piece, piece) for piece in held) for held in (*state.hands, state.stock))
    match.state = state._replace(hands=tuple(hands), stock=stock)


def from_seat(seat: int, figures: Sequence[int]) -> list[int]:
    """One figure a player, starting with this one."""
    return [*figures[seat:], *figures[:seat]]
