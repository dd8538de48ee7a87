"""What one seat knows about a hand of Dobon."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from .rules.house import Rules
from .rules.pieces import CARDS, NUMBER, SUIT, Card
from .rules.play import DRAW, Action, Move, Result, State, fitting, moves, to_reshuffle
from .rules.standings import Standings
from .rules.turns import CLOCKWISE, next_seat


class Event(NamedTuple):
    seat: int
    move: Move
    top: Card  # This and `owed` hold after the move.
    owed: int
    jumped: bool  # A play out of turn.
    paid: bool  # A draw of cards that were owed.
    laid: tuple[Card, ...]  # All that went on the pile or beside it, bottom first.
    reshuffled: tuple[Card, ...]  # What went under the stock, in the fixed order.
    took: int  # How many cards were drawn.
    drawn: tuple[Card, ...]  # Known only to the one who drew them.
    on: Card = 0  # The top card before the move.
    skipped: int | None = None  # Who lost a turn by it.
    turned: bool = False  # It turned the direction round.
    keeps_turn: bool = False


class View(NamedTuple):
    rules: Rules
    seat: int
    hands: tuple[tuple[Card, ...] | None, ...]  # `None` for a hand that this seat cannot see.
    sizes: tuple[int, ...]
    stock: int  # How many cards it holds.
    pile: tuple[Card, ...]
    by: int | None
    turn: int | None
    owed: int
    hit: int | None
    live: bool  # With `turn` at `None`, a call awaits answers.
    standings: Standings
    result: Result | None
    over: bool
    moves: tuple[Move, ...]
    history: tuple[Event, ...]  # Of this hand.
    direction: int = CLOCKWISE
    suits: tuple[int, ...] = ()  # Those that follow a wild.
    drew: bool = False
    aside: tuple[Card, ...] = ()

    @property
    def follow(self) -> tuple[int, ...]:
        """The suits that may be played now."""
        return self.suits or (SUIT[self.top],)

    @property
    def playable(self) -> frozenset[Card]:
        """The cards that the player on turn could play."""
        return fitting(self.top, not self.owed, self.suits, self.rules.wild)

    @property
    def may_counter(self) -> list[int]:
        """Who would be allowed to answer if this seat called now."""
        if self.rules.counter == "top":
            return self.rivals
        is_first = self.rules.counter == "same" and not self.aside
        return [seat for seat in self.rivals if is_first and seat == self.by]

    def top_after(self, move: Move) -> Card:
        return move.cards[-1] if move.cards else self.top

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands[self.seat] or ()

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def players(self) -> int:
        return len(self.sizes)

    @property
    def next_seat(self) -> int:
        """Who follows this view's seat."""
        return next_seat(self.seat, self.players, self.direction)

    @property
    def rivals(self) -> list[int]:
        """The other seats that still hold cards, in the order of their numbers."""
        return [seat for seat, size in enumerate(self.sizes) if size and seat != self.seat]

    @property
    def hidden(self) -> tuple[Card, ...]:
        """The cards now in the stock or in a hand that this seat cannot see."""
        visible = set(self.pile).union(self.aside, *(hand or () for hand in self.hands))
        return tuple(card for card in CARDS if card not in visible)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The hidden cards, less those that were seen before a reshuffle."""
        seen = {card for event in self.history for card in event.reshuffled}
        return tuple(card for card in self.hidden if card not in seen)

    @property
    def champions(self) -> list[int]:
        """Who has won the match, once it is over. Until the standings are taught, it is the hand's winner."""
        if not self.over or not self.result:
            return []
        if "standings" in self.rules.untaught:
            return [self.result.winner]
        return [seat for seat, place in enumerate(self.standings.places) if place == 1]

    def moves_that(self, action: Action) -> list[Move]:
        """Return the legal moves of one kind."""
        return [move for move in self.moves if move.action == action]

    def kept_after(self, move: Move) -> tuple[Card, ...]:
        """Return the hand without the cards that the move names."""
        return tuple([card for card in self.hand if card not in move.cards])


def event(before: State, seat: int, move: Move, after: State) -> Event:
    drawn = after.hands[seat][len(before.hands[seat]) :]
    goes_on = move.action == "play" and after.turn is not None
    skips = goes_on and NUMBER[move.cards[0]] == before.rules.skip
    return Event(
        seat=seat,
        move=move,
        top=after.pile[-1],
        owed=after.owed,
        jumped=move.action == "play" and seat != before.turn,
        paid=move == DRAW and before.owed > 0,
        laid=after.pile[len(before.pile) :] + after.aside[len(before.aside) :],
        reshuffled=to_reshuffle(before, move) or (),
        took=len(drawn),
        drawn=drawn,
        on=before.pile[-1],
        skipped=next_seat(seat, len(after.hands), after.direction) if skips else None,
        turned=goes_on and after.direction != before.direction,
        keeps_turn=after.turn == seat,
    )


def view(state: State, seat: int, events: Sequence[Event], shown: Container[int]) -> View:
    return View(
        rules=state.rules,
        seat=seat,
        hands=tuple(hand if other in shown else None for other, hand in enumerate(state.hands)),
        sizes=tuple(map(len, state.hands)),
        stock=len(state.stock),
        pile=state.pile,
        by=state.by,
        turn=state.turn,
        owed=state.owed,
        hit=state.hit,
        live=state.live,
        standings=state.standings,
        result=state.result,
        over=state.over,
        moves=tuple(moves(state, seat)) if seat in shown else (),
        history=tuple(past._replace(drawn=()) if past.drawn and past.seat not in shown else past for past in events),
        direction=state.direction,
        suits=state.suits,
        drew=state.drew,
        aside=state.aside,
    )
