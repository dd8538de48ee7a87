"""What an author is told of a fault. It is written in English, which is also its key in `words/LANG.json`."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple, Self

from asobikata.core.phrase import Phrase
from asobikata.words import Voice, grammar

_AS_WRITTEN = "en"


class _FromEngine(NamedTuple):
    phrase: Phrase
    players: Sequence[str]


class Message(str):
    """As a string it is the English. Joining two loses their translations, so make one a detail of the other.

    The gaps are those of `str.format`. A detail may be a message, or a list, which `{names:or}` joins with that word.
    """

    _english: str
    _details: Mapping[str, object]

    def __new__(cls, english: str, /, **details: object) -> Self:
        made = super().__new__(cls, _Filler(_AS_WRITTEN).format(english, **details))
        made._english, made._details = english, details
        return made

    def __reduce__(self) -> tuple[object, ...]:
        """The build's cache needs only the English."""
        return str, (str(self),)

    def in_language(self, language: str) -> str:
        if language == _AS_WRITTEN:
            return str(self)
        return _Filler(language).format(translations(language).get(self._english, self._english), **self._details)


def from_engine(phrase: Phrase, players: Sequence[str] = ()) -> Message:
    return Message("{words}", words=_FromEngine(phrase, players))


def in_language(text: str, language: str) -> str:
    """Return a message in that language, and any other text as it is."""
    return text.in_language(language) if isinstance(text, Message) else text


@cache
def translations(language: str) -> Mapping[str, str]:
    """Return them by their English. A language that has no file yet gets the English."""
    path = Path(__file__).with_name("words") / f"{language}.json"
    return json.loads(path.read_bytes()) if path.is_file() else {}


class _Filler(Formatter):
    def __init__(self, language: str) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, _FromEngine):
            return Voice.for_record(self._language, value.players).text(value.phrase)
        if isinstance(value, list):
            return grammar(self._language).listing([self.format_field(each, "") for each in value], format_spec)
        return in_language(value, self._language) if isinstance(value, str) else format(value, format_spec)
