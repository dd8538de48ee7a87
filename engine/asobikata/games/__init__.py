"""The registry of games. `parts.py` says what a game supplies, and CONTRIBUTING.md how to add one."""

from collections.abc import Callable
from functools import cache
from typing import cast

from asobikata.core.game import EventT, Game, MoveT, PieceT, SomeGame, StateT, ViewT


def _for_shared_code(game: Game[PieceT, MoveT, StateT, EventT, ViewT]) -> SomeGame:
    """Forgets the game's own types. That is sound because shared code gives a game only what came from it."""
    return cast(SomeGame, game)


def _fives() -> SomeGame:
    from .fives.game import GAME

    return _for_shared_code(GAME)


def _dobon() -> SomeGame:
    from .dobon.game import GAME

    return _for_shared_code(GAME)


_LOADERS: dict[str, Callable[[], SomeGame]] = {"fives": _fives, "dobon": _dobon}
NAMES = tuple(_LOADERS)
OTHER_NAMES = {
    **dict.fromkeys(("ファイブズ", "ファイブス", "ファイブ", "ドミノ", "ドミノ（ファイブズ）", "5s"), "fives"),
    **dict.fromkeys(("dominoes", "fives dominoes", "dominoes fives"), "fives"),
    "ドボン": "dobon",
}


@cache
def game_named(name: str) -> SomeGame:
    return _LOADERS[name]()
