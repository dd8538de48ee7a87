"""A game in progress: its record so far, and the state that the record leads to."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from .game import Deal, Event, Game, Move, Piece


class Turn(NamedTuple):
    seat: int
    move: Move
    reshuffle: tuple[Piece, ...] | None = None


class Hand(NamedTuple):
    before: Any  # The state that it was dealt from.
    deal: Deal
    turns: list[Turn]


class Match:
    """Keeps one state a hand, so that memory stays small and going back replays one hand at most."""

    def __init__(self, game: Game, players: Sequence[str], headers: Mapping[str, Any] | None = None) -> None:
        self.game = game
        self.players = tuple(players)
        self.headers = dict(headers or {})
        self.state = game.start(len(self.players), self.headers)
        self.hands: list[Hand] = []
        self.events: list[Event] = []  # Of the latest hand.

    def deal(self, deal: Deal) -> None:
        self.hands.append(Hand(self.state, deal, []))
        self.state = self.game.deal(self.state, deal)
        self.events = []

    def deal_shuffled(self, rng: Random, first: int | None = None) -> None:
        pieces = list(self.game.pieces)
        rng.shuffle(pieces)
        sizes = [self.game.hand_size(self.state, seat) for seat in range(len(self.players))]
        hands = tuple(tuple(pieces.pop() for _ in range(size)) for size in sizes)
        self.deal(Deal(hands, tuple(pieces), first))

    def to_reshuffle(self, move: Move) -> tuple[Piece, ...] | None:
        """The pieces that this move would shuffle under the stock, in the fixed order."""
        return self.game.to_reshuffle(self.state, move) if self.game.to_reshuffle else None

    def play(self, seat: int, move: Move, reshuffle: tuple[Piece, ...] | Random | None = None) -> Event:
        """Check and make a move. A reshuffle is as given, at random, or else in the fixed order."""
        before = self.state
        self.game.check(before, seat, move)
        order = self.to_reshuffle(move)
        if order and reshuffle is not None:
            order = tuple(reshuffle.sample(order, len(order))) if isinstance(reshuffle, Random) else reshuffle
        self.state = self.game.step(before, seat, move, order)
        self.hands[-1].turns.append(Turn(seat, move, order or None))
        self.events.append(self.game.event(before, seat, move, self.state))
        return self.events[-1]

    def moves(self, seat: int) -> Sequence[Move]:
        return self.game.moves(self.state, seat)

    def view(self, seat: int, open_hands: bool = False) -> Any:
        return self.game.view(self.state, seat, self.events, open_hands)

    def rewound(self, hand: int, turns: int | None = None, deal: Deal | None = None) -> "Match":
        """A new match that stops after so many turns of that hand, dealt as it was or as given."""
        before, dealt, played = self.hands[hand]
        match = Match(self.game, self.players, self.headers)
        # A finished hand never changes, so the two matches can share it.
        match.hands, match.state = self.hands[:hand], before
        match.deal(deal or dealt)
        for turn in played[:turns]:
            match.play(*turn)
        return match

    def copy(self) -> "Match":
        return self.rewound(-1) if self.hands else Match(self.game, self.players, self.headers)

    def replayed(self) -> Iterator["Match"]:
        """One match, yielded again after each deal and each move from the start."""
        match = Match(self.game, self.players, self.headers)
        for hand in self.hands:
            match.deal(hand.deal)
            yield match
            for turn in hand.turns:
                match.play(*turn)
                yield match
