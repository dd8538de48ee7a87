"""The one small protocol that both games follow. Shared code knows a game through this alone."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple, Protocol

NAMES = ("fives", "dobon")

# Each game has its own types for these, and shared code only passes them along.
Piece = Any
Move = Any
Event = Any


class Deal(NamedTuple):
    """All the chance in one hand, but for reshuffles."""

    hands: tuple[tuple[Piece, ...], ...]
    stock: tuple[Piece, ...]
    first: int | None = None
    position: Any = None  # What is on the table already, when the hand is joined in the middle.


class State(Protocol):
    """Everything, hidden pieces included. Immutable."""

    @property
    def hands(self) -> tuple[tuple[Piece, ...], ...]: ...
    @property
    def stock(self) -> tuple[Piece, ...]: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def live(self) -> bool:
        """Whether a hand is being played."""

    @property
    def over(self) -> bool: ...
    @property
    def result(self) -> Any:
        """How this hand was settled, once it has been."""


class View(Protocol):
    """What one seat may know. Bots, hints, tasks and pictures get nothing else."""

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> tuple[Piece, ...]: ...
    @property
    def hands(self) -> tuple[tuple[Piece, ...] | None, ...]: ...
    @property
    def sizes(self) -> tuple[int, ...]: ...
    @property
    def stock(self) -> int: ...
    @property
    def moves(self) -> tuple[Move, ...]: ...
    @property
    def history(self) -> tuple[Event, ...]: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def live(self) -> bool: ...
    @property
    def over(self) -> bool: ...
    @property
    def unseen(self) -> tuple[Piece, ...]:
        """The pieces that this seat has not seen in this hand."""


class Game(NamedTuple):
    """A game's rules and notation. Whatever refuses does so with a `Refusal`."""

    name: str
    pieces: tuple[Piece, ...]  # In the fixed order.
    headers: Mapping[str, Callable[[str, int], Any]]  # Each reads its value, given the number of players.
    start: Callable[[int, Mapping[str, Any]], Any]  # The state before the first deal.
    hand_size: Callable[[Any, int], int]
    deal: Callable[[Any, Deal], Any]
    moves: Callable[[Any, int], Sequence[Move]]  # Of a seat, each once.
    check: Callable[[Any, int, Move], None]
    step: Callable[[Any, int, Move, tuple[Piece, ...] | None], Any]  # Unchecked. The last input is the reshuffle.
    to_reshuffle: Callable[[Any, Move], tuple[Piece, ...] | None] | None  # `None`: this move, or this game, has none.
    is_call: Callable[[Move], bool] | None  # `None`: nobody ever acts out of turn.
    event: Callable[[Any, int, Move, Any], Event]  # From the states before and after.
    view: Callable[[Any, int, Sequence[Event], bool], Any]  # The last input opens all hands.
    read_pieces: Callable[[str], tuple[Piece, ...]]
    write_piece: Callable[[Piece], str]
    read_move: Callable[[Any, int, str], Move]
    write_move: Callable[[Move], str]
    read_position: Callable[[Any, str, Callable[[str], int]], tuple[Any, tuple[Piece, ...]]]
    write_position: Callable[[Any, Sequence[str]], str]
    spares: Callable[[Any, Any, Sequence[Piece]], list[Piece]]  # Unnamed pieces, those that matter least first.
    report_move: Callable[[Event], dict[str, Any]]
    report_result: Callable[[Any, Sequence[str]], dict[str, Any]]
    report_standings: Callable[[Any, Sequence[str]], dict[str, Any]]


def part(game: str, module: str) -> ModuleType:
    """The same-named module of either game, imported on first use so that a page loads only what it needs."""
    return import_module(f"{__package__}.{game}.{module}")


def game_named(name: str) -> Game:
    game: Game = part(name, "game").GAME
    return game


class Option(NamedTuple):
    """A header that the players may set before a game. Each game's `options` module lists them."""

    header: str
    choices: tuple[str, ...] = ()  # None for one that is typed.
    usual: str = ""
