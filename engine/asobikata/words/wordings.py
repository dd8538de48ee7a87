"""Loads the wordings: those that all games share, and each game's own."""

import json
from collections.abc import Mapping
from functools import cache
from importlib import import_module

_packages = ["asobikata"]


def add_wordings(package: str) -> None:
    """Take wordings from that package's `words/` folder too. The registry calls this for each game."""
    _packages.append(package)
    wordings.cache_clear()


@cache
def wordings(language: str) -> Mapping[str, str]:
    """Return every wording of a language, by key."""
    found: dict[str, str] = {}
    for package in map(import_module, _packages):
        # The loader reads from a folder and from the browser's zip alike. importlib.resources is slow to import.
        path = f"{package.__path__[0]}/words/{language}.json"
        found |= json.loads(package.__loader__.get_data(path))  # type: ignore[union-attr]
    return found
