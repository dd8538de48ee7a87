"""The three ways to be refused."""

from typing import ClassVar, Literal, Self

from .phrase import Phrase

Kind = Literal["unreadable", "illegal", "ambiguous"]


class Refusal(Exception):
    """Carries a phrase, so that whoever catches it can explain it in any language."""

    kind: ClassVar[Kind]

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, details)

    @classmethod
    def saying(cls, phrase: Phrase) -> Self:
        return cls(phrase.key, **phrase.details)


class Unreadable(Refusal):
    """Text that means nothing."""

    kind = "unreadable"


class Illegal(Refusal):
    """Well formed, but against the rules."""

    kind = "illegal"


class Ambiguous(Refusal):
    """A move with more than one reading, of which at least one is legal."""

    kind = "ambiguous"
