"""What the rules of a game are made of.

Each game has its own five types: piece, move, state, event and view. Its own code uses those. Shared code sees only the
protocols below, as in `SomeRules`.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from .options import Headers, Options
from .phrase import Phrase, Seat


class Piece(Protocol):
    """A tile or a card. Shared code only sorts pieces and passes them along."""

    def __lt__(self, other: Self, /) -> bool: ...


class Move(Protocol):
    """Shared code only compares moves and passes them along. A move is never false, as 0 and "" are."""

    def __hash__(self) -> int: ...


class Event(Protocol):
    """A move that has been made, with what followed from it."""

    @property
    def seat(self) -> int: ...
    @property
    def move(self) -> Move: ...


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
    def over(self) -> bool:
        """Whether the match has ended."""

    @property
    def result(self) -> object:
        """How this hand was settled, or `None` until it has been."""


class View(Protocol):
    """What one seat may know. Bots, hints, questions and pictures get nothing else."""

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> tuple[Piece, ...]: ...
    @property
    def hands(self) -> tuple[tuple[Piece, ...] | None, ...]:
        """`None` for a hand that is hidden from this seat."""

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
    def champions(self) -> Sequence[int]:
        """The seats that have won the match, once it is over."""

    @property
    def unseen(self) -> tuple[Piece, ...]:
        """The pieces that this seat has not seen in this hand."""


PieceT = TypeVar("PieceT", bound=Piece)
MoveT = TypeVar("MoveT", bound=Move)
StateT = TypeVar("StateT", bound=State)
EventT = TypeVar("EventT", bound=Event)
ViewT = TypeVar("ViewT", bound=View)

# For the protocols that only take these types in.
PieceIn = TypeVar("PieceIn", bound=Piece, contravariant=True)
MoveIn = TypeVar("MoveIn", bound=Move, contravariant=True)
StateIn = TypeVar("StateIn", bound=State, contravariant=True)
EventIn = TypeVar("EventIn", bound=Event, contravariant=True)
ViewIn = TypeVar("ViewIn", bound=View, contravariant=True)
PieceOut = TypeVar("PieceOut", bound=Piece, covariant=True)
MoveOut = TypeVar("MoveOut", bound=Move, covariant=True)

# What is already on the table when a hand is joined in the middle. Only its own game looks inside it.
Position = Any


class Deal(NamedTuple, Generic[PieceT]):
    """All the chance in one hand, but for reshuffles."""

    hands: tuple[tuple[PieceT, ...], ...]
    stock: tuple[PieceT, ...]
    first: int | None = None
    position: Position = None


class OutOfTurnCues(NamedTuple):
    """What a session says of acting out of turn, in the game's own words."""

    # These two go by whether a play is open, and whether a call is.
    to_the_viewer: Mapping[tuple[bool, bool], Phrase]
    to_anyone: Mapping[tuple[bool, bool], Phrase]
    may_counter: Phrase
    may_call_last: Phrase  # On the last piece of someone who has played out.
    called: Phrase  # To onlookers, while a call awaits its answers.
    too_late: Phrase
    # The rest are for people who hide their hands.
    call_button: Phrase
    jump_in_button: Phrase
    calls: Callable[[Seat], Phrase]  # To the table, of someone who has pressed one of those.
    jumps_in: Callable[[Seat], Phrase]
    can_call: Phrase
    can_jump_in: Phrase
    cannot_answer: Phrase
    may_call_late: Phrase  # On a piece that was covered before the viewer had seen their hand.
    called_late: Callable[[Seat], Phrase]


class OutOfTurn(NamedTuple, Generic[MoveT, StateT, ViewT]):
    """What a session and a review need to know of a game in which players may act out of turn."""

    is_call: Callable[[MoveT], bool]  # It claims the hand, so it goes before any other move.
    gives_chance: Callable[[MoveT], bool]  # It can give the other players something new to answer.
    decline: MoveT  # What letting a call go by counts as.
    # These two go only by what the whole table knows, whatever anyone holds.
    may_call: Callable[[StateT], Sequence[int]]  # The seats that could call, with the right hand.
    allows_jump_in: Callable[[StateT], bool]
    why_no_call: Callable[[StateT, int], Phrase | None]  # For a seat. `None` if it can.
    why_no_jump_in: Callable[[StateT, int], Phrase | None]
    reminder: Callable[[ViewT], Phrase]  # What that hand should watch for, until its holder next moves.
    unsettled: Callable[[StateT], StateT]  # A hand that has just been settled, as it looks while answers are awaited.
    cues: OutOfTurnCues


class Rules(Protocol[PieceT, MoveT, StateT, EventT, ViewT]):
    """A game's rules and notation. Whatever refuses does so with a `Refusal`."""

    name: str
    pieces: tuple[PieceT, ...]  # In the fixed order.
    options: Options

    # The rules.
    start: Callable[[int, Headers], StateT]  # For so many players: the state before the first deal.
    hand_size: Callable[[StateT, int], int]
    deal: Callable[[StateT, Deal[PieceT]], StateT]
    moves: Callable[[StateT, int], Sequence[MoveT]]  # Of a seat, each once.
    check: Callable[[StateT, int, MoveT], None]
    step: Callable[[StateT, int, MoveT, tuple[PieceT, ...] | None], StateT]  # Unchecked. Last is the reshuffle.
    to_reshuffle: Callable[[StateT, MoveT], tuple[PieceT, ...] | None] | None  # `None` where there is no reshuffle.
    out_of_turn: OutOfTurn[MoveT, StateT, ViewT] | None
    event: Callable[[StateT, int, MoveT, StateT], EventT]  # From the states before and after.
    view: Callable[[StateT, int, Sequence[EventT], Container[int]], ViewT]  # Last are the seats whose hands show.

    # The notation.
    read_pieces: Callable[[str], tuple[PieceT, ...]]
    write_piece: Callable[[PieceT], str]
    read_move: Callable[[StateT, int, str], MoveT]
    write_move: Callable[[MoveT], str]
    read_position: Callable[[StateT, str, Callable[[str], int]], tuple[Position, tuple[PieceT, ...]]]
    write_position: Callable[[Position, Sequence[str]], str]
    spares: Callable[[StateT, Position, Sequence[PieceT]], list[PieceT]]  # For "?": those that matter least first.
    report_move: Callable[[EventT], dict[str, object]]
    report_result: Callable[[StateT, Sequence[str]], dict[str, object]]
    report_standings: Callable[[StateT, Sequence[str]], dict[str, object]]


SomeRules = Rules[Piece, Move, State, Event, View]
