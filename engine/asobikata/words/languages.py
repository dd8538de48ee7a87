"""The languages, and their grammars."""

from collections.abc import Sequence
from typing import Protocol

from . import en, ja


class Grammar(Protocol):
    """Each language's module. `en.py` shows what each part is for."""

    YOU: str
    STAMP: str
    BETWEEN_SENTENCES: str
    BETWEEN_PHRASES: str

    def listing(self, items: Sequence[str], conjunction: str | None) -> str: ...
    def form_for_number(self, forms: Sequence[str], number: str) -> str: ...
    def form_for_player(self, forms: Sequence[str], is_you: bool) -> str: ...
    def you_after(self, text: str) -> str: ...


_GRAMMARS: dict[str, Grammar] = {"ja": ja, "en": en}
LANGUAGES = tuple(_GRAMMARS)


def grammar(language: str) -> Grammar:
    return _GRAMMARS[language]
