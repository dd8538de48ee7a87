"""A position as it is being set up by hand. Its pieces are text, as a record has them."""

from collections.abc import Mapping
from typing import NamedTuple

from asobikata.core.phrase import Phrase

UNKNOWN = "?"


class PositionDraft(NamedTuple):
    table: tuple[str, ...]  # In the order in which they were laid.
    hands: tuple[tuple[str, ...], ...]  # The first is the viewer's. The others may hold `UNKNOWN`.
    chosen: Mapping[str, str]  # The values of the fields, by name.

    def is_known(self, seat: int) -> bool:
        return bool(self.hands[seat]) and UNKNOWN not in self.hands[seat]


class Field(NamedTuple):
    """Something about a position that its pieces do not show."""

    name: str
    label: Phrase
    choices: Mapping[str, Phrase]  # The first is the default.


class Way(NamedTuple):
    """One way for a piece to go on the table."""

    written: str
    label: Phrase
