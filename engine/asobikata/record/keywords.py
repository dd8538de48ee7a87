"""The notation's own words, and how they give way to a player of the same name."""

from collections.abc import Collection

# The only words that can be nobody's name. The list is closed: a word added to it would lock out the saved games of
# everyone who has that name. Any other keyword gives way to a player, and is then written after `_PREFIX`.
NO_NAMES = frozenset(
    ("game", "players", "rules", "target", "scores", "twos", "last-card", "rounds", "deal-sizes", "laps")
) | {"hand", "stock", "first", "reshuffle"}
_PREFIX = "option "


def write_keyword(word: str, names: Collection[str]) -> str:
    """Returns the word as a line must begin with it, in a record whose players have these folded names."""
    while word in names:
        word = _PREFIX + word
    return word


def read_keyword(key: str) -> str:
    """Returns the word that `write_keyword` wrote as this key."""
    while key.startswith(_PREFIX):
        key = key.removeprefix(_PREFIX)
    return key
