"""Puzzles: a position, a seat and a theme. The theme sets the task from that seat's view alone."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.game import Move
from asobikata.core.match import MatchOf
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.core.text import excerpt
from asobikata.render.components import Look
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .ask import Ask
from .difficulty import difficulty
from .judge import judge, solution
from .parts import Teachable, themes_of
from .questions import pose
from .task_view import Reply, TaskView
from .themes import Problem


class Attempt(NamedTuple):
    reply: Reply
    rest: "Puzzle | None" = None  # What is left to solve, after a right move that is not the last.
    counts: bool = True


class Outcome(NamedTuple):
    """Where the solver's move leads, once the other players have answered it."""

    match: MatchOf[Teachable]
    says: Phrase | None
    rest: "Puzzle | None"


class Puzzle(NamedTuple):
    theme: str
    match: MatchOf[Teachable]
    seat: int
    problem: Problem
    is_later: bool = False  # The solver has made a move of it already.

    @property
    def id(self) -> str:
        """The theme, and a digest of the rules and of all that the solver sees. Progress and links rest on it."""
        seen = self.match.game.puzzles().visible(self.match.view(self.seat), self.match.headers)
        return f"{self.theme}-{sha256(seen.encode()).hexdigest()[:8]}"

    @property
    def difficulty(self) -> float:
        """From about 0 to about 7, with one decimal. It is for a puzzle as `set_puzzle` returns it."""
        view, theme = self.match.view(self.seat), self.match.game.puzzles().THEMES[self.theme]
        return difficulty(view, self.problem, theme.effort(view, self.problem))

    @property
    def answers(self) -> list[str | int]:
        """Every right first move, or the right number. A card to pick is the move that plays it."""
        game, task = self.match.game, self.problem.task
        if task.kind == "number":
            return list(task.answers)
        return list(map(game.write_move if task.kind == "move" else game.write_piece, task.answers))

    @property
    def task_view(self) -> TaskView:
        problem = self.problem
        look = Look(hide=problem.hide, headings=2)
        task = problem.task._replace(given=problem.given) if problem.given else problem.task
        return TaskView(self.match, self.seat, task, look, problem.open_hands)

    def board(self, voice: Voice) -> Html:
        return self.task_view.board(voice)

    def printed(self, voice: Voice) -> Html:
        return self.task_view.printed(voice)

    def solution(self, voice: Voice) -> Html:
        """Return one answer worked through, every other right one, and why the obvious one fails."""
        game, task, view = self.match.game, self.problem.task, self.match.view(self.seat)
        paragraphs = [self.problem.worked or solution(game, view, task)]
        if task.kind == "move":
            describe = game.describe()
            if len(task.answers) > 1 and not self.problem.lists_all:
                paragraphs.append(
                    sentences(say("puzzle.also"), *(describe.move(move, view) for move in task.answers[1:]))
                )
            for move in self.match.moves(self.seat):
                if move == self.problem.obvious and move not in task.answers:
                    tempting = say("puzzle.tempting", move=describe.move(move, view))
                    paragraphs.append(sentences(tempting, task.explain(move)))
        return join(tag("p", voice.html(paragraph)) for paragraph in paragraphs)

    def outcome(self, move: Move) -> Outcome | None:
        """Return what follows a legal move, or `None` if the theme has nothing follow it."""
        if not self.theme or not (follow := themes_of(self.match.game)[self.theme].stage(self.is_later).follow):
            return None
        later = self.match.copy()
        if not (sequel := follow(later, self.seat, move, move in self.problem.task.answers)):
            return None
        return Outcome(later, sequel.says, _posed(later, self.seat, self.theme, is_later=True) if sequel.more else None)

    def attempt(self, answer: str, voice: Voice) -> Attempt:
        verdict = judge(self.match, self.seat, self.problem.task, answer)
        outcome = self.outcome(verdict.after.events[-1].move) if verdict.after else None
        if not outcome:
            return Attempt(self.task_view.reply(verdict, voice), counts=not verdict.is_unread)
        reply = self.task_view.reply(verdict._replace(after=outcome.match), voice, outcome.says)
        if outcome.rest:
            reply["board"] = outcome.rest.board(voice)
        return Attempt(reply, outcome.rest)


def _posed(match: MatchOf[Teachable], seat: int, theme: str, is_later: bool = False) -> Puzzle:
    return Puzzle(theme, match, seat, themes_of(match.game)[theme].stage(is_later).pose(Ask(match, seat)), is_later)


def set_puzzle(match: MatchOf[Teachable], seat: int, theme: str) -> Puzzle:
    """Return the theme's puzzle in this position. Refuses one that has no right answer, or no wrong one."""
    known = themes_of(match.game)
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


def own_puzzle(match: MatchOf[Teachable], seat: int, question: str) -> Puzzle:
    """Return a puzzle with no theme, which asks what a lesson's task would."""
    return Puzzle("", match, seat, Problem(pose(match, seat, question)))


def from_seat(seat: int, numbers: Sequence[int]) -> list[int]:
    """Return one number a player, starting with this player's."""
    return [*numbers[seat:], *numbers[:seat]]
