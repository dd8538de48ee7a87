"""What is wrong with an author's files. Faults are gathered, so that one run shows them all."""

import os
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from asobikata.core.errors import Refusal
from asobikata.core.text import excerpt

from .messages import Message, from_engine


class Fault(NamedTuple):
    path: Path
    line: int | None
    message: str
    warning: bool = False

    def __str__(self) -> str:
        place = self._file() + (f":{self.line}" if self.line else "")
        return f"{place}: {'warning' if self.warning else 'error'}: {self.message}"

    def for_github(self) -> str:
        """Return the workflow command that shows this fault on its line."""
        file = self._file().replace("%", "%25").replace(",", "%2C").replace(":", "%3A")
        message = self.message.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
        return f"::{'warning' if self.warning else 'error'} file={file},line={self.line or 1}::{message}"

    def _file(self) -> str:
        path, here = self.path.absolute(), Path.cwd()
        return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


class Mistake(Exception):
    """An author's mistake, in words for her. Whoever catches it knows the file and the line."""

    def __init__(self, english: str, /, **details: object) -> None:
        self.message = Message(english, **details)
        super().__init__(self.message)


def in_words(mistake: Mistake | Refusal) -> Message:
    return from_engine(mistake.phrase) if isinstance(mistake, Refusal) else mistake.message


def report(faults: Iterable[Fault]) -> None:
    for fault in sorted(set(faults), key=lambda fault: (fault.path, fault.line or 0, fault.message)):
        print(fault)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            print(fault.for_github())


def suggest(word: str, known: Iterable[str]) -> Message:
    """Return what would do in place of a word that is not known."""
    known = sorted(known)
    if close := get_close_matches(word[:80], known, 1):
        return Message("Did you mean “{word}”?", word=close[0])
    return Message("Use one of: {words}.", words=", ".join(known) or Message("(there are none)"))


def will_not_do(word: str, after: str, known: Iterable[str]) -> Message:
    return Message(
        "“{word}” will not do after “{after}”. {mend}", word=excerpt(word), after=after, mend=suggest(word, known)
    )
