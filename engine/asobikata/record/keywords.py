"""The notation's own words, and how they give way to a player of the same name."""

from collections.abc import Collection
from functools import cache

from asobikata.games import all_games

_PREFIX = "option "


@cache
def reserved_words() -> frozenset[str]:
    """Return the only words that can be nobody's name. Any other keyword gives way, and is written after `_PREFIX`.

    The list is closed: a word added to it would lock out the saved games of everyone who has that name.
    """
    headers = (header for game in all_games() for header in game.spellings.reserved)
    return frozenset(("game", "players", "hand", "stock", "first", "reshuffle", *headers))


def write_keyword(word: str, names: Collection[str]) -> str:
    """Return the word as a line must begin with it, in a record whose players have these normalised names."""
    while word in names:
        word = _PREFIX + word
    return word


def read_keyword(key: str) -> str:
    """Return the word that `write_keyword` wrote as this key."""
    while key.startswith(_PREFIX):
        key = key.removeprefix(_PREFIX)
    return key
