"""What a game must be able to put into words, and the sections of a table's spoken summary."""

from typing import NamedTuple, Protocol

from asobikata.core.game import Event, EventIn, Move, MoveIn, Piece, PieceIn, View, ViewIn
from asobikata.core.phrase import Phrase, Seat

from .news import Teller

LAST, ENDS, TABLE, HANDS, SCORES, STOCK = KEYS = ("L", "E", "T", "H", "S", "D")  # In the order of reading.


class Section(NamedTuple):
    key: str
    heading: Phrase
    says: Phrase
    group: Phrase | None = None  # What its key is said to read, if several sections share that key.


class Describe(Teller[EventIn], Protocol[PieceIn, MoveIn, EventIn, ViewIn]):
    """`describe`: the game in words."""

    NAME: Phrase
    ABOUT: Phrase
    HELPER_ABOUT: Phrase
    SOURCES: tuple[Phrase, ...]  # Where its rules come from, for the credits.

    def piece(self, piece: PieceIn, /) -> Phrase: ...
    def pieces(self, count: int, /) -> Phrase:
        """Return so many pieces: "3 tiles"."""

    def move(self, move: MoveIn, view: ViewIn, /) -> Phrase:
        """Return a move as something to do in that view: "Play 5-0 on the 5"."""

    def position(self, view: ViewIn, hide: frozenset[str], /) -> list[Section]:
        """Return all but the hands and the last moves, for someone who cannot see the table."""

    def hand(self, view: ViewIn, who: Seat, hide: frozenset[str], /) -> Phrase:
        """Return the pieces of a hand that lies open, and what the picture says of them."""

    def sum_after(self, view: ViewIn, /) -> Phrase:
        """Return the sum that matters once the view's seat has moved."""

    def goal(self, view: ViewIn, /) -> Phrase:
        """Return how long the game lasts."""

    def score(self, view: ViewIn, seat: int, /) -> Phrase:
        """Return how one player stands, in a word or two."""

    def standings(self, view: ViewIn, /) -> Phrase: ...
    def outcome(self, view: ViewIn, /) -> Phrase | None:
        """Return how the hand and the game have ended, if they have."""


SomeDescribe = Describe[Piece, Move, Event, View]
