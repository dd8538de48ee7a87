"""Things to say, before a language is chosen. The wording is in `words`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Seat(int):
    """A player among a phrase's details, to be called by name."""


class Phrase(NamedTuple):
    """A wording's key, and what fills its gaps: numbers, text, seats, phrases, or lists of those."""

    key: str
    details: Mapping[str, object]


class Sentences(tuple[Phrase, ...]):
    """Phrases among a phrase's details that follow one another, and are not a list."""


def say(key: str, /, **details: object) -> Phrase:
    """Return the phrase with that key and those details.

    Write the key out in full, so that grep and the test of the wordings find it.
    """
    return Phrase(key, details)


def verbatim(text: object) -> Phrase:
    """Return a name, a number or other text that is the same in every language."""
    return say("common.text", text=text)


def sentences(*phrases: Phrase | None) -> Phrase:
    """Return several sentences as one phrase. `None` is left out."""
    return verbatim(Sentences(phrase for phrase in phrases if phrase))


def written_sum(terms: Sequence[int]) -> str:
    """Return `2 + 3 + 6 = 11`, or the bare number when there is nothing to add."""
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))
