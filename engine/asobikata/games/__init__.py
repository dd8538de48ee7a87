"""The registry of games. `game.py` says what a game supplies, and CONTRIBUTING.md how to add one."""

from functools import cache
from importlib import import_module

from asobikata.core.game import Event, Move, Piece, State, View
from asobikata.core.match import MatchOf
from asobikata.core.text import one_of
from asobikata.words import add_wordings

from .game import Game

NAMES = ("fives", "dobon")  # Each is a folder here, whose `game.py` has a `GAME`.
for _name in NAMES:
    add_wordings(f"{__name__}.{_name}")

# Without the game's own types. That is sound because shared code gives a game only what came from it.
SomeGame = Game[Piece, Move, State, Event, View]
SomeMatch = MatchOf[SomeGame]


@cache
def game_named(name: str) -> SomeGame:
    """Return the game with exactly this name. Raises `KeyError` for one that is not in `NAMES`."""
    if name not in NAMES:
        raise KeyError(name)
    game: SomeGame = import_module(f"{__name__}.{name}.game").GAME
    return game


def all_games() -> list[SomeGame]:
    """Return the games in the order of `NAMES`."""
    return [game_named(name) for name in NAMES]


def read_game(text: str) -> SomeGame:
    """Return the game that someone has typed, by any of its names. Refuses any other text."""
    other_names = {other: game.name for game in all_games() for other in game.spellings.names}
    return game_named(one_of(text, NAMES, other_names))
