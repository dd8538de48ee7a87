"""A whole game: its rules, bundled with the parts that pictures, learning and the helper need of it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from asobikata.core.game import EventT, MoveT, PieceT, Rules, StateT, ViewT

if TYPE_CHECKING:
    from asobikata.guide.steps import GameGuide
    from asobikata.helper.sheet import SomeHelper
    from asobikata.learn.coach import Bots
    from asobikata.learn.mining import Mining
    from asobikata.learn.parts import Analysis, House, Puzzles, Questions, Setup, Tutor
    from asobikata.render.description import Describe
    from asobikata.render.parts import Diagrams, Miniatures, PieceArt, Table

    from .authoring import Authoring

OptionalPart = Literal["setup", "puzzles", "mining", "helper"]


class Spellings(NamedTuple):
    """What people write at the top of the game's records. It is read before the game is known."""

    names: tuple[str, ...] = ()  # What else may follow `game:`.
    headers: Mapping[str, str] = {}  # For each other name of a header, that header.
    # A line above `game:` is a mistyped header, and no title, if its key is one of these or begins with a stem.
    near_headers: tuple[str, ...] = ()
    header_stems: tuple[str, ...] = ()
    # Headers that can be nobody's name, in any game. Add none: it would lock out the saves of all who have that name.
    reserved: tuple[str, ...] = ()


class Game(Rules[PieceT, MoveT, StateT, EventT, ViewT]):
    """Each method returns one part, and imports it on first use, so that a page loads only what it needs."""

    spellings = Spellings()

    @abstractmethod
    def describe(self) -> Describe[PieceT, MoveT, EventT, ViewT]: ...
    @abstractmethod
    def piece_art(self) -> PieceArt[PieceT]: ...
    @abstractmethod
    def table(self) -> Table[ViewT]: ...
    @abstractmethod
    def diagrams(self) -> Diagrams[ViewT]: ...
    @abstractmethod
    def miniatures(self) -> Miniatures[ViewT]: ...
    @abstractmethod
    def bots(self) -> Bots[MoveT, ViewT]: ...
    @abstractmethod
    def analysis(self) -> Analysis[MoveT, EventT, ViewT]: ...
    @abstractmethod
    def tutor(self) -> Tutor[PieceT, MoveT, ViewT]: ...
    @abstractmethod
    def questions(self) -> Questions[PieceT, MoveT, StateT, EventT, ViewT]: ...
    @abstractmethod
    def house(self) -> House: ...
    @abstractmethod
    def authoring(self) -> Authoring: ...

    def has(self, part: OptionalPart) -> bool:
        """Return whether the game supplies one of the parts below. The site leaves out the pages of any other.

        `setup` and `mining` need `puzzles` too, and `helper` needs `guide`.
        """
        return getattr(type(self), part) is not getattr(Game, part)

    def setup(self) -> Setup[PieceT, StateT]:
        raise self._lacks("setup")

    def puzzles(self) -> Puzzles[PieceT, MoveT, StateT, EventT, ViewT]:
        raise self._lacks("puzzles")

    def mining(self) -> Mining[MoveT, StateT, ViewT]:
        raise self._lacks("mining")

    def helper(self) -> SomeHelper:
        raise self._lacks("helper")

    def guide(self) -> GameGuide:
        raise self._lacks("helper")

    def _lacks(self, part: OptionalPart) -> LookupError:
        return LookupError(f"The game {self.name!r} has no {part}.")
