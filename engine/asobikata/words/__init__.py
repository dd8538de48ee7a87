"""The engine's own words: a folder a language, a module a topic. A code's topic is what precedes its first dot.

In a wording, `{n}` is a detail, and `{n:tile|tiles}` chooses by it: the first for 1 or for a named player,
the second for other numbers or for the player called "You". A list is joined with commas, and `{list:or}`
or `{list:and}` puts that word before its last item. Japanese carries its readings: `手札《てふだ》`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from importlib import import_module

from ..markup import Html, escape, plain, ruby
from ..phrase import Phrase, Seat

LANGUAGES = ("ja", "en")
_GAP = re.compile(r"\{(\w+)(?::([^}]*))?\}")


@cache
def catalogue(language: str, topic: str) -> Mapping[str, str]:
    words: Mapping[str, str] = import_module(f"{__name__}.{language}.{topic.replace('-', '_')}").WORDS
    return words


@lru_cache(maxsize=2048)
def _wording(language: str, code: str, dress: Callable[[str], str]) -> list[str]:
    """Text, then detail and choice, then text, and so on."""
    topic, dot, name = code.partition(".")
    return _GAP.split(dress(catalogue(language, topic)[name] if dot else catalogue(language, "common")[code]))


class Voice:
    """Words phrases in one language, for one table of players. Details never become markup or readings."""

    def __init__(self, language: str, names: Sequence[str] = ()) -> None:
        self.language = language
        self.names = names
        self._common = catalogue(language, "common")

    def html(self, phrase: Phrase | str, /, **details: object) -> Html:
        return Html(self._word(Phrase(phrase, details) if isinstance(phrase, str) else phrase, ruby, escape))

    def text(self, phrase: Phrase | str, /, **details: object) -> str:
        return self._word(Phrase(phrase, details) if isinstance(phrase, str) else phrase, plain, str)

    def _word(self, phrase: Phrase, dress: Callable[[str], str], quote: Callable[[object], str]) -> str:
        def fill(value: object, last: str | None = None) -> str:
            if isinstance(value, Phrase):
                return self._word(value, dress, quote)
            if isinstance(value, list | tuple):
                items = [fill(item) for item in value]
                if last and len(items) > 1:
                    items[-2:] = [items[-2] + dress(self._common[last]) + items[-1]]
                return self._common["space" if phrase.code == "sentences" else "comma"].join(items)
            return quote(self.names[value] if isinstance(value, Seat) else value)

        said, *rest = _wording(self.language, phrase.code, dress)
        for name, choice, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            value = phrase.details[name]
            you = isinstance(value, Seat) and self.names[value] == self._common["You"]
            if choice and "|" in choice:
                said += choice.split("|")[you if isinstance(value, Seat) else value != 1]
            elif you and said and not said.endswith((". ", "! ", "? ")):
                said += self._common["you"]
            else:
                said += fill(value, choice)
            said += text
        return said
