"""A record's lines, and the error that points at one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from asobikata.core.errors import Kind, Refusal, Unreadable
from asobikata.core.phrase import Phrase
from asobikata.core.text import normalise
from asobikata.words import Voice

from .keywords import read_keyword

MAX_BYTES = 1024 * 1024
MAX_MOVES = 20_000
MAX_LINE = 2_000  # Far above a whole pack written out, and it bounds the work on any one line.
DEAL_WORDS = ("hand", "stock", "first", "position")
_COMMENT = re.compile("[#＃]")
_COLON = re.compile("[:：]")
_STRAY_MARKS = "\ufeff\u200b\x1a"  # Left by joining files, by web pages, and at the end of a DOS file.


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
        """Return the message in "en" or "ja"."""
        return Voice.for_record(language, self._players).text(self._reason)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickling would otherwise call the class with the message alone."""
        return type(self), (self.kind, self.line, self._reason, self._players), self.__dict__


def reason_of(error: RecordError) -> tuple[Phrase, Sequence[str]]:
    """Return the phrase behind the message, and the names that it speaks of.

    `RecordError` is public, and this is not.
    """
    return error._reason, error._players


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
    key: str | None  # What stands before the colon, normalised.
    value: str
    is_aside: bool = False  # It stands round a pasted record, and is passed over if it means nothing.

    def check_length(self) -> None:
        if len(self.text) > MAX_LINE:
            raise Unreadable("record.long-line", limit=f"{MAX_LINE:,}")


def is_deal(line: Line) -> bool:
    return line.key is not None and (read_keyword(line.key) in DEAL_WORDS or line.key.startswith("hand "))


def significant(lines: Iterable[str], first: int = 1) -> Iterator[Line]:
    """Yield the lines that hold more than a comment."""
    for number, line in enumerate(lines, first):
        text = line and _COMMENT.split(line, 1)[0].strip().strip(_STRAY_MARKS)
        if not text:
            continue
        if len(text) > MAX_LINE:  # It may be only padding.
            text = re.sub(r"\s{2,}", " ", text)
        key, *value = _COLON.split(text, 1)
        yield Line(number, text, normalise(key[:MAX_LINE]) if value else None, "".join(value).strip())
