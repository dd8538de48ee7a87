"""A theme is a kind of puzzle. It sets its task from the solver's view alone."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from asobikata.core.game import EventT, MoveT, PieceT, StateT, ViewT
from asobikata.core.match import Match
from asobikata.core.phrase import Phrase

from .ask import Ask
from .tasks import SomeTask


class Problem(NamedTuple):
    """A task, and what else a theme has to say about it."""

    task: SomeTask
    obvious: object = None  # The answer that comes to mind first, if one does.
    ahead: int = 1  # How many moves, of either side, the solver must try out.
    given: Phrase | None = None  # What the solver needs and the picture does not show, in place of the task's own.
    worked: Phrase | None = None  # The whole solution, where one move is not all of it.
    lists_all: bool = False  # That solution has every right answer.
    hide: frozenset[str] = frozenset()
    rules: Phrase | None = None  # In place of the rules in force, where fewer matter.
    open_hands: bool = False  # Only where the solver could deduce them.

    @property
    def is_misleading(self) -> bool:
        """Whether the answer that comes to mind first is wrong."""
        return self.obvious is not None and self.obvious not in self.task.answers

    @property
    def tier(self) -> int:
        if self.ahead > 1:
            return 3
        return 2 if self.is_misleading else 1


class Choices(NamedTuple):
    """How many moves the solver has at one point, and how many of them are right."""

    moves: int
    right: int


class Effort(NamedTuple):
    """What solving takes, beyond what its `Problem` shows. `difficulty.py` turns the two into one number."""

    reasoning: float  # What this kind of thinking adds to the difficulty.
    steps: float  # Of adding, counting and looking.
    later: Sequence[Choices] = ()  # At each of the solver's moves after the first.


class Sequel(NamedTuple):
    """What the other players made of the solver's move."""

    says: Phrase | None = None
    more: bool = False  # The solver has another move to find.


# Refuses a position that does not make a fair puzzle.
Pose = Callable[[Ask[PieceT, MoveT, StateT, EventT, ViewT]], Problem]
# Given a copy of the match, the seat, its move and whether that is right: plays the move and what follows it.
# It returns `None` if nothing does.
Follow = Callable[[Match[PieceT, MoveT, StateT, EventT, ViewT], int, MoveT, bool], Sequel | None]


class Stage(NamedTuple, Generic[PieceT, MoveT, StateT, EventT, ViewT]):
    """How one of the solver's moves is asked for, and answered."""

    pose: Pose[PieceT, MoveT, StateT, EventT, ViewT]
    follow: Follow[PieceT, MoveT, StateT, EventT, ViewT] | None = None


class Theme(NamedTuple, Generic[PieceT, MoveT, StateT, EventT, ViewT]):
    name: Phrase
    lesson: str  # The one that teaches it.
    emblem: tuple[str, str]  # Its pieces and its badge, as in a course's `picture`.
    pose: Pose[PieceT, MoveT, StateT, EventT, ViewT]
    effort: Callable[[ViewT, Problem], Effort]
    follow: Follow[PieceT, MoveT, StateT, EventT, ViewT] | None = None
    later: Stage[PieceT, MoveT, StateT, EventT, ViewT] | None = None  # If the next move asks for something else.

    def stage(self, is_later: bool) -> Stage[PieceT, MoveT, StateT, EventT, ViewT]:
        return self.later if is_later and self.later else Stage(self.pose, self.follow)


class Skill(NamedTuple):
    """Themes that a learner is rated on together."""

    name: Phrase  # Two or three words that a child can say.
    themes: tuple[str, ...]  # The easiest first.
