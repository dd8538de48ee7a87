"""A table's own rules as they are asked, told and toured. Each game's `house.py` has the particulars."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from asobikata.core.phrase import Phrase


class Topic(NamedTuple):
    """One rule, as it stands under some options."""

    name: str  # The header that changes it, if one does.
    heading: Phrase
    says: Phrase
    picture: str  # Pieces, as in a course's `picture` line.
    badge: str = ""
    question: Phrase | None = None  # For one that a table may choose.
    is_absent: bool = False  # It says only that there is no such thing, which a card need not.


class Start(NamedTuple):
    """Rules to begin from."""

    name: Phrase
    players: int
    options: Mapping[str, str]
    picture: str = "? ? ?"  # As a topic's.
    badge: str = ""


class Stop(NamedTuple):
    """A position that shows one rule at work, for the first of so many players: You, Ben, Chie and Dai."""

    players: int
    lines: Sequence[str]  # Of a record, below the options.
    question: str  # As after a lesson's `task:`.
