"""The languages, and where each keeps its grammar and its words."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Protocol

from .en import grammar as english
from .ja import grammar as japanese


class Grammar(Protocol):
    """Each language's `grammar` module. `en/grammar.py` shows what each part is for."""

    YOU: str
    BETWEEN_SENTENCES: str
    BETWEEN_PHRASES: str

    def listing(self, items: Sequence[str], conjunction: str | None) -> str: ...
    def form_for_number(self, forms: Sequence[str], number: object) -> str: ...
    def form_for_player(self, forms: Sequence[str], is_you: bool) -> str: ...
    def you_after(self, text: str) -> str: ...


_GRAMMARS: dict[str, Grammar] = {"ja": japanese, "en": english}
LANGUAGES = tuple(_GRAMMARS)


def grammar(language: str) -> Grammar:
    return _GRAMMARS[language]


@cache
def catalogue(language: str, topic: str) -> Mapping[str, str]:
    """The wordings of all keys that begin `topic.`. A topic is loaded on first use, which keeps start-up short."""
    words: Mapping[str, str] = import_module(f"{__package__}.{language}.{topic.replace('-', '_')}").WORDS
    return words
