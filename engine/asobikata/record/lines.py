"""A record's lines, and the error that points at one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import Kind, Refusal, Unreadable
from ..phrase import Phrase
from ..typed import fold
from ..words import Voice

MAX_BYTES = 1024 * 1024
MAX_MOVES = 20_000
_MAX_LINE = 2_000  # Far above a whole pack written out, and it bounds the work on any one line.
_COMMENT = re.compile("[#＃]")
_COLON = re.compile("[:：]")


class RecordError(ValueError):
    """A record that cannot be replayed.

    `kind` is "unreadable", "illegal" or "ambiguous". `line` counts from 1, and is `None` when no one line
    is at fault. `message` says why, and what would do.
    """

    def __init__(self, kind: Kind, line: int | None, reason: Phrase, players: Sequence[str] = ()) -> None:
        self.kind = kind
        self.line = line
        self._reason = reason
        self._players = players
        self.message = self.explain("en")
        super().__init__(self.message if line is None else f"line {line}: {self.message}")

    def explain(self, language: str) -> str:
        """The message in "en" or "ja"."""
        return Voice(language, self._players).text(self._reason)


@contextmanager
def blame(line: int | None, players: Sequence[str] = ()) -> Iterator[None]:
    """Turn a refusal into a fault of that line."""
    try:
        yield
    except Refusal as refusal:
        raise RecordError(refusal.kind, line, refusal.phrase, players) from None


class Line(NamedTuple):
    number: int
    text: str
    key: str | None  # What stands before the colon, folded.
    value: str

    def check_length(self) -> None:
        if len(self.text) > _MAX_LINE:
            raise Unreadable("record.long-line", limit=f"{_MAX_LINE:,}")


def significant(lines: Iterable[str], first: int = 1) -> Iterator[Line]:
    """The lines that hold more than a comment."""
    for number, line in enumerate(lines, first):
        if not line or not (text := _COMMENT.split(line, 1)[0].strip().strip("\ufeff\u200b\x1a")):
            continue
        if len(text) > _MAX_LINE:
            text = re.sub(r"\s{2,}", " ", text)
        key, *value = _COLON.split(text, 1)
        yield Line(number, text, fold(key[:_MAX_LINE]) if value else None, "".join(value).strip())
