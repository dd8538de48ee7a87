"""A game in progress: its record so far, and the state that the record leads to."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple, Self, TypeVar

from .game import Deal, Event, EventT, Move, MoveT, Piece, PieceT, Rules, SomeRules, State, StateT, View, ViewT
from .options import Headers


class Turn(NamedTuple, Generic[PieceT, MoveT]):
    seat: int
    move: MoveT
    reshuffle: tuple[PieceT, ...] | None = None


class Hand(NamedTuple, Generic[PieceT, MoveT, StateT]):
    before: StateT  # The state that it was dealt from.
    deal: Deal[PieceT]
    turns: list[Turn[PieceT, MoveT]]


class Match(Generic[PieceT, MoveT, StateT, EventT, ViewT]):
    """Keeps one state a hand, so that memory stays small and going back replays one hand at most."""

    def __init__(
        self, game: Rules[PieceT, MoveT, StateT, EventT, ViewT], players: Sequence[str], headers: Headers | None = None
    ) -> None:
        self.game = game
        self.players = tuple(players)
        self.seats = range(len(self.players))
        self.headers = dict(headers or {})
        self.state: StateT = game.start(len(self.players), self.headers)
        self.hands: list[Hand[PieceT, MoveT, StateT]] = []
        self.events: list[EventT] = []  # Of the latest hand.

    def deal(self, deal: Deal[PieceT]) -> None:
        self.hands.append(Hand(self.state, deal, []))
        self.state = self.game.deal(self.state, deal)
        self.events = []

    def deal_shuffled(self, rng: Random, first: int | None = None) -> None:
        pieces = list(self.game.pieces)
        rng.shuffle(pieces)
        sizes = [self.game.hand_size(self.state, seat) for seat in self.seats]
        hands = tuple(tuple(pieces.pop() for _ in range(size)) for size in sizes)
        self.deal(Deal(hands, tuple(pieces), first))

    def to_reshuffle(self, move: MoveT) -> tuple[PieceT, ...] | None:
        """Return the pieces that this move would shuffle under the stock, in the fixed order."""
        return self.game.to_reshuffle(self.state, move) if self.game.to_reshuffle else None

    def play(self, seat: int, move: MoveT, reshuffle: tuple[PieceT, ...] | Random | None = None) -> EventT:
        """Check and make a move, and return its event.

        A reshuffle is as given, at random, or else in the fixed order.
        """
        before = self.state
        self.game.check(before, seat, move)
        order = self.to_reshuffle(move)
        if order and reshuffle is not None:
            order = tuple(reshuffle.sample(order, len(order))) if isinstance(reshuffle, Random) else reshuffle
        self.state = self.game.step(before, seat, move, order)
        self.hands[-1].turns.append(Turn(seat, move, order or None))
        self.events.append(self.game.event(before, seat, move, self.state))
        return self.events[-1]

    def moves(self, seat: int) -> Sequence[MoveT]:
        return self.game.moves(self.state, seat)

    def view(self, seat: int, open_hands: bool = False) -> ViewT:
        return self.view_showing(seat, self.seats if open_hands else (seat,))

    def view_showing(self, seat: int, shown: Container[int]) -> ViewT:
        """Return the table from that seat with just these hands face up. All are, once the hand has ended."""
        return self.game.view(self.state, seat, self.events, shown if self.state.live else self.seats)

    def rewound(self, hand: int, turns: int | None = None, deal: Deal[PieceT] | None = None) -> Self:
        """Return a new match that stops after so many turns of that hand, dealt as it was or as given."""
        before, dealt, played = self.hands[hand]
        match = self._undealt()
        # A finished hand never changes, so the two matches can share it.
        match.hands, match.state = self.hands[:hand], before
        match.deal(deal or dealt)
        for turn in played[:turns]:
            match.play(*turn)
        return match

    def copy(self) -> Self:
        """Return an equal match that can go on without changing this one."""
        match = self._undealt()
        match.hands = self.hands[:-1] + [hand._replace(turns=list(hand.turns)) for hand in self.hands[-1:]]
        match.state, match.events = self.state, list(self.events)
        return match

    def replayed(self) -> Iterator[Self]:
        """Yield one match again and again: after each deal and each move from the start."""
        match = self._undealt()
        for hand in self.hands:
            match.deal(hand.deal)
            yield match
            for turn in hand.turns:
                match.play(*turn)
                yield match

    def _undealt(self) -> Self:
        return type(self)(self.game, self.players, self.headers)


GameT = TypeVar("GameT", bound=SomeRules, covariant=True)


class MatchOf(Match[Piece, Move, State, Event, View], Generic[GameT]):
    """A match as shared code sees it. `GameT` says what that code needs of the game besides its rules."""

    game: GameT

    def __init__(self, game: GameT, players: Sequence[str], headers: Headers | None = None) -> None:
        super().__init__(game, players, headers)
