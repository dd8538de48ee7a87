"""The lines of one deal, gathered until its first move."""

import re
from collections.abc import Callable

from asobikata.core.errors import Illegal
from asobikata.core.game import Deal, Piece, Position
from asobikata.core.phrase import Seat
from asobikata.core.text import normalise
from asobikata.games import SomeMatch

_SPARE_HAND = 4  # What a position gives a player whose hand it does not mention.


class Dealing:
    """Checks each line as it comes, so that the earliest fault is the one reported."""

    def __init__(self, match: SomeMatch, seat_of: Callable[[str], int]) -> None:
        self._match = match
        self._seat_of = seat_of
        self._said: set[str] = set()
        self._named: set[Piece] = set()
        self._hands: dict[int, tuple[Piece, ...]] = {}
        self._blanks: dict[int, int] = {}
        self._stock: tuple[Piece, ...] = ()
        self._stock_is_whole = False
        self._first: int | None = None
        self._position: Position = None

    def add(self, key: str, value: str) -> None:
        if key == "position":
            self._add_position(value)
        elif key == "first":
            self._first = self._seat_of(value)
            self._once(key)
        elif key == "stock":
            self._add_stock(normalise(value))
        else:
            self._add_hand(self._seat_of(key.removeprefix("hand")), normalise(value))

    def finish(self) -> Deal[Piece]:
        """Return the deal. Pieces that no line names fill a position's "?" first, and then lie below the stock."""
        game, seats = self._match.game, self._match.seats
        rest = [piece for piece in game.pieces if piece not in self._named]
        if self._position is None:
            if missing := [Seat(seat) for seat in seats if seat not in self._hands]:
                raise Illegal("deal.missing-hand", who=missing[0])
            return Deal(tuple(self._hands[seat] for seat in seats), (*self._stock, *rest), self._first)
        spares = game.spares(self._match.state, self._position, rest)
        hands = []
        for seat in seats:
            blanks = self._blanks.get(seat, _SPARE_HAND)
            if blanks > len(spares):
                raise Illegal("deal.too-few", who=Seat(seat))
            hands.append((*self._hands.get(seat, ()), *spares[:blanks]))
            del spares[:blanks]
        below = [] if self._stock_is_whole else [piece for piece in rest if piece in spares]
        return Deal(tuple(hands), (*self._stock, *below), self._first, self._position)

    def _add_position(self, text: str) -> None:
        position, pieces = self._match.game.read_position(self._match.state, text, self._seat_of)
        if self._said:
            raise Illegal("deal.position-first")
        self._once("position")
        self._name(pieces)
        self._position = position

    def _add_stock(self, text: str) -> None:
        if self._position is not None and (whole := re.match(r"none$|only\b", text)):
            self._stock_is_whole, text = True, text[whole.end() :]
        self._stock = self._match.game.read_pieces(text)
        self._once("stock")
        self._name(self._stock)

    def _add_hand(self, seat: int, text: str) -> None:
        game, in_position = self._match.game, self._position is not None
        pieces = game.read_pieces(text.replace("?", " ") if in_position else text)
        self._once(f"hand {self._match.players[seat]}")
        self._name(pieces)
        size = game.hand_size(self._match.state, seat)
        if not in_position and len(pieces) != size:
            raise Illegal("deal.hand-size", who=Seat(seat), n=len(pieces), size=size)
        self._hands[seat], self._blanks[seat] = pieces, text.count("?")
        if not pieces and not self._blanks[seat]:
            raise Illegal("deal.empty-hand", who=Seat(seat))

    def _once(self, key: str) -> None:
        """Refuses a line that this deal already has, or a deal where there can be none."""
        if self._match.state.over:
            raise Illegal("deal.over")
        if self._match.state.live:
            raise Illegal("deal.mid-hand")
        if key in self._said:
            raise Illegal("deal.line-twice", key=key)
        self._said.add(key)

    def _name(self, pieces: tuple[Piece, ...]) -> None:
        for piece in pieces:
            if piece in self._named:
                raise Illegal("deal.piece-twice", piece=self._match.game.write_piece(piece))
            self._named.add(piece)
