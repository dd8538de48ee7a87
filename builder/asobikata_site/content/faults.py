"""What is wrong with an author's files. Faults are gathered, so that one run shows them all."""

import os
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from asobikata.core.errors import Refusal
from asobikata.words import Voice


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


def in_words(mistake: Mistake | Refusal) -> str:
    return Voice("en").text(mistake.phrase) if isinstance(mistake, Refusal) else str(mistake)


def report(faults: Iterable[Fault]) -> None:
    for fault in sorted(set(faults), key=lambda fault: (fault.path, fault.line or 0, fault.message)):
        print(fault)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            print(fault.for_github())


def suggest(word: str, known: Iterable[str]) -> str:
    """Return what would do in place of a word that is not known."""
    known = sorted(known)
    close = get_close_matches(word[:80], known, 1)
    return f"Did you mean “{close[0]}”?" if close else f"Use one of: {', '.join(known) or '(there are none)'}."
