"""What pictures need of a game. Each protocol but the last is met by one of the game's modules."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from typing import TYPE_CHECKING, Protocol

from asobikata.core.game import Event, Move, Piece, PieceIn, Rules, State, View, ViewIn

if TYPE_CHECKING:
    from asobikata.core.phrase import Phrase
    from asobikata.words import Voice

    from .components import Look
    from .description import SomeDescribe
    from .emblems import Emblem
    from .markup import Html
    from .ui_events import UiEvent


class PieceArt(Protocol[PieceIn]):
    """`render.pieces`: single pieces, drawn."""

    BACK: Html

    def sprite(self) -> Html:
        """Return the shapes that the game's pictures refer to. A page holds them once."""

    def draw(self, piece: PieceIn, /) -> Html: ...
    def inline(self, piece: PieceIn, voice: Voice, /) -> Html:
        """Return a piece for running text: an `<svg>`, or a `<span>` whose class begins with `piece-name`."""

    def switches(self, voice: Voice, /) -> Html:
        """Return buttons for the settings that change how the pieces look, if there are any."""


class Table(Protocol[ViewIn]):
    """`render.table`: the picture of a position."""

    PARTS: frozenset[str]  # What `Look.hide` may name.

    def draw(self, view: ViewIn, voice: Voice, look: Look, /) -> Html: ...
    def ui_events(
        self, view: ViewIn, voice: Voice, since: int | None, people: Container[int], hide: frozenset[str] = ..., /
    ) -> list[UiEvent]:
        """Return the view's history from that index on, for the page to show and sound; or, for `None`, its deal."""

    def selections(self, view: ViewIn, /) -> Mapping[str, str]:
        """Return the moves that are sent by picking pieces and not by a button of their own, for a lesson to tabulate.

        Each is under its own name, or under "*" if it stands for all that are not listed.
        """


class Diagrams(Protocol[ViewIn]):
    """`render.diagrams`: pictures of something other than the table."""

    @property
    def DIAGRAMS(self) -> Mapping[str, Callable[[ViewIn, Voice], Html]]:
        """By the name that a lesson's `figure:` line gives."""

    def showcase(self) -> Html:
        """Return a small picture that stands for the game."""


class Miniatures(Protocol[ViewIn]):
    """`render.miniatures`: a lesson's emblem, and the first move on the home page."""

    FIRST_MOVE: str  # A record in which one piece of the first seat's can be played, and in only one way.
    # The home page asks the game's question `play` of it.
    INVITATION: Phrase

    def middle(self, view: ViewIn, /) -> Html:
        """Return what has been played, with nothing round it."""

    def cheer(self, view: ViewIn, /) -> Phrase:
        """Return what the first move has brought."""

    def emblem(self, written: str, badge: str, /) -> Emblem:
        """Return the emblem of a course's `picture` line. Refuses pieces that it cannot read or lay."""

    def emblem_for(self, view: ViewIn, /) -> str:
        """Return such a line's pieces, to stand for this position."""


class Drawable(Rules[Piece, Move, State, Event, View], Protocol):
    """A game that can be drawn and described."""

    def describe(self) -> SomeDescribe: ...
    def piece_art(self) -> PieceArt[Piece]: ...
    def table(self) -> Table[View]: ...
    def diagrams(self) -> Diagrams[View]: ...
