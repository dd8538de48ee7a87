"""Things to say, before a language is chosen. The wording is in `words`."""

from collections.abc import Mapping
from typing import NamedTuple


class Seat(int):
    """A player among a phrase's details, to be called by name."""


class Phrase(NamedTuple):
    """A catalogue code and what fills its gaps: numbers, text, seats, phrases, or lists of those."""

    code: str
    details: Mapping[str, object]


def say(code: str, /, **details: object) -> Phrase:
    return Phrase(code, details)


def sentences(*phrases: Phrase | None) -> Phrase:
    """Several sentences as one phrase. `None` is left out."""
    return say("sentences", parts=[phrase for phrase in phrases if phrase])


def written_sum(terms: tuple[int, ...] | list[int]) -> str:
    """`2 + 3 + 6 = 11`, or the bare number when there is nothing to add."""
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))
