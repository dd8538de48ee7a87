"""Read a record by playing it, line by line."""

import re
from collections.abc import Iterable
from contextlib import suppress

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.game import Piece, SomeRules
from asobikata.core.match import MatchOf
from asobikata.core.names import seat_named
from asobikata.core.options import UNTAUGHT, Ideas
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.core.text import excerpt, normalise, split_lines
from asobikata.games import SomeMatch

from .asides import is_meant_for_the_record
from .dealing import Dealing
from .decoding import decode
from .headers import header_words, read_headers
from .keywords import read_keyword
from .lines import MAX_BYTES, MAX_LINE, MAX_MOVES, Line, RecordError, blame, is_deal, significant
from .pasted import pasted_lines
from .respelling import respelt

_MAX_LINES = 6 * MAX_MOVES  # More than the longest record can need, even with a deal for every other move.
_MOST_TITLES = 100
_MOST_LISTED = 16  # Legal moves, in a message.


def read(
    source: str | bytes, untaught: Ideas = frozenset(), *, is_own: bool = False, from_site: bool = False
) -> SomeMatch:
    """Return the match that a record leads to. Raises `RecordError` for the earliest faulty line.

    A saved game `is_own`, and has no limits, so that a stored game of any length opens. `from_site` is for
    what the site may have handed out, as for `read_headers`.
    """
    with blame(None):
        lines = list(significant(split_lines(source))) if is_own and isinstance(source, str) else _within_limits(source)
    match, rest = read_headers(lines, {}, from_site=is_own or from_site)
    if untaught:
        match = SomeMatch(match.game, match.players, {**match.headers, UNTAUGHT: untaught})
    Reader(match).feed(rest)
    return match


def _within_limits(source: str | bytes) -> list[Line]:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise Unreadable("record.too-big")
    lines, moves = [], 0
    names: set[str] = set()
    is_dealt = False
    for line in pasted_lines(split_lines(source if isinstance(source, str) else decode(source))):
        lines.append(line)
        if line.key == "players" and not names:
            names = set(map(normalise, re.split("[,、]", normalise(line.value[:MAX_LINE]))))
        is_dealt = is_dealt or is_deal(line)
        if line.key in names or (_can_only_be_a_move(line) and (is_dealt or len(lines) > _MOST_TITLES)):
            moves += 1
        if moves > MAX_MOVES or len(lines) > _MAX_LINES:
            raise Unreadable("record.too-long", limit=f"{MAX_MOVES:,}")
    return lines


def _can_only_be_a_move(line: Line) -> bool:
    return line.key != "reshuffle" and not line.is_aside and line.key not in header_words() and not is_deal(line)


def what_would_do(match: MatchOf[SomeRules], seat: int) -> Phrase | None:
    """Return the legal moves of that seat, or else of the first one that has any."""
    for other in (seat, match.state.turn, *match.seats):
        if other is not None and (moves := match.moves(other)):
            written = [match.game.write_move(move) for move in moves]
            if len(written) > _MOST_LISTED:
                written[_MOST_LISTED:] = ["…"]
            return say("record.legal", who=Seat(other), moves=written)
    return None


class Reader:
    """Plays deals and moves into a match. A lesson feeds it a few lines at a time."""

    def __init__(self, match: SomeMatch) -> None:
        self.match = match
        self._seats = {normalise(name): seat for seat, name in enumerate(match.players)}
        self._dealing: Dealing | None = None
        self._reshuffle: tuple[Line, tuple[Piece, ...]] | None = None

    def feed(self, lines: Iterable[Line]) -> None:
        for line in respelt(lines, self.match):
            try:
                with blame(line.number, self.match.players):
                    self._read(line)
            except RecordError as error:
                if not line.is_aside or error.kind != "unreadable" or is_meant_for_the_record(line, self.match):
                    raise
        self._refuse_unused_reshuffle()
        with blame(None, self.match.players):
            self._finish_deal()

    def seat_of(self, name: str) -> int:
        return seat_named(name, self.match.players)

    def _read(self, line: Line) -> None:
        line.check_length()
        game = self.match.game
        if line.key in self._seats:
            self._move(self._seats[line.key], line)
        elif line.key is not None and is_deal(line):
            self._refuse_unused_reshuffle()
            self._dealing = self._dealing or Dealing(self.match, self.seat_of)
            self._dealing.add(read_keyword(line.key), line.value)
        elif line.key == "reshuffle" and game.to_reshuffle:
            self._refuse_unused_reshuffle()
            self._read_reshuffle(line)
        elif line.key is None:
            raise Unreadable("record.no-colon", text=excerpt(line.text), name=self.match.players[0])
        elif line.key in header_words():
            raise Unreadable("record.late-header", header=line.key)
        else:
            headers = list(game.options.HEADERS)
            raise Unreadable("record.no-such-line", key=excerpt(line.key), players=self.match.players, headers=headers)

    def _move(self, seat: int, line: Line) -> None:
        match = self.match
        try:
            self._finish_deal()
        except Refusal:
            self._check_readable(line.value)  # Nonsense on this line is a plainer fault than a deal left unfinished.
            raise
        try:
            move = match.game.read_move(match.state, seat, line.value)
            if match.to_reshuffle(move) is None:
                self._refuse_unused_reshuffle()
            match.play(seat, move, self._reshuffle[1] if self._reshuffle else None)
        except Refusal as refusal:
            advice = None if refusal.kind == "ambiguous" else what_would_do(match, seat)
            raise RecordError(refusal.kind, line.number, sentences(refusal.phrase, advice), match.players) from None
        self._reshuffle = None

    def _check_readable(self, text: str) -> None:
        with suppress(Illegal):
            self.match.game.read_move(self.match.state, 0, text)

    def _read_reshuffle(self, line: Line) -> None:
        game = self.match.game
        order = game.read_pieces(line.value)
        self._finish_deal()
        turn = self.match.state.turn
        moves = () if turn is None else self.match.moves(turn)
        needed = next((pieces for pieces in map(self.match.to_reshuffle, moves) if pieces is not None), None)
        if needed is None:
            raise Illegal("record.reshuffle-unneeded")
        if sorted(order) != sorted(needed):
            raise Illegal("record.reshuffle-wrong", pieces=" ".join(map(game.write_piece, needed)) or "-")
        self._reshuffle = line, order

    def _refuse_unused_reshuffle(self) -> None:
        if self._reshuffle:
            raise RecordError("illegal", self._reshuffle[0].number, say("record.reshuffle-unneeded"))

    def _finish_deal(self) -> None:
        if self._dealing:
            self.match.deal(self._dealing.finish())
            self._dealing = None
