"""The course of a hand of Dobon: who may do what, and what follows."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from ..errors import Illegal
from ..game import Deal
from ..phrase import Seat, say, written_sum
from .cards import CARDS, NUMBER, SUIT, SUITS, Card, show_card, total
from .standings import Standings, fresh


class Move(NamedTuple):
    action: str  # "play", "draw", "dobon" or "pass"
    cards: tuple[Card, ...] = ()  # A play's, bottom first; or the one that a call leaves on top.


DRAW = Move("draw")
PASS = Move("pass")
_CALLS = tuple(Move("dobon", (card,)) for card in CARDS)
_SINGLES = tuple(Move("play", (card,)) for card in CARDS)


class Rules(NamedTuple):
    twos: str = "double"
    last_card: str = "keep"
    rounds: int | None = None


class Result(NamedTuple):
    winner: int
    loser: int | None  # Nobody, when the winner played out.
    before: Standings


class Position(NamedTuple):
    """The table of a hand that is joined in the middle."""

    pile: tuple[Card, ...]
    by: int | None = None
    owed: int = 0


class State(NamedTuple):
    rules: Rules
    standings: Standings
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()  # The top card last.
    by: int | None = None  # Who laid the top card. Nobody laid the one that was turned up.
    turn: int | None = None
    owed: int = 0
    hit: int | None = None  # Whose card the latest call hit.
    waiting: tuple[int, ...] = ()  # Who can still answer that call.
    result: Result | None = None

    @property
    def live(self) -> bool:
        return self.turn is not None or bool(self.waiting)

    @property
    def over(self) -> bool:
        return self.standings.played == self.rules.rounds


def start(players: int, headers: Mapping[str, Any]) -> State:
    rules = Rules(headers.get("twos", "double"), headers.get("last-card", "keep"), headers.get("rounds"))
    sizes, laps, _ = fresh(players)
    return State(rules, Standings(headers.get("deal-sizes", sizes), headers.get("laps", laps)), ((),) * players)


def hand_size(state: State, seat: int) -> int:
    return state.standings.deal_sizes[seat]


def deal(state: State, dealt: Deal) -> State:
    pile, by, owed = dealt.position or Position(dealt.stock[:1])
    stock = dealt.stock if dealt.position else dealt.stock[1:]
    turn = dealt.first
    if turn is None:
        turn = (by + 1) % len(dealt.hands) if by is not None else state.result.loser if state.result else None
    return State(state.rules, state.standings, dealt.hands, stock, pile, by, turn or 0, owed)


def debt(rules: Rules, owed: int, twos: int) -> int:
    """What is owed once so many more 2s have gone down."""
    for _ in range(twos):
        owed = owed * 2 if owed and rules.twos == "double" else owed + 2
    return owed


@cache
def starters(top: Card, by_suit: bool) -> frozenset[Card]:
    """The cards that may go directly on `top`. Suit is enough only on one's turn, with nothing owed."""
    return frozenset(card for card in CARDS if NUMBER[card] == NUMBER[top] or (by_suit and SUIT[card] == SUIT[top]))


@cache
def _sets(bottom: Card, alike: tuple[Card, ...]) -> tuple[Move, ...]:
    """Each choice of cards and top card once, the smaller sets first."""
    others = sorted(card for card in alike if card != bottom)
    return tuple(
        Move("play", (bottom, *(card for card in chosen if card != top), top))
        for size in range(1, len(others) + 1)
        for chosen in combinations(others, size)
        for top in chosen
    )


def plays(rules: Rules, hand: tuple[Card, ...], top: Card, by_suit: bool) -> list[Move]:
    found: list[Move] = []
    allowed = starters(top, by_suit)
    for card in hand:
        if card in allowed:
            found.append(_SINGLES[card])
            number = NUMBER[card]
            alike = [other for other in hand if NUMBER[other] == number]
            if len(alike) > 1:
                found += _sets(card, tuple(alike))
    if len(hand) <= 4 and rules.last_card == "keep":
        return [move for move in found if len(move.cards) < len(hand)]
    return found


def can_call(state: State, seat: int) -> bool:
    return state.by is not None and state.by != seat and total(state.hands[seat]) == NUMBER[state.pile[-1]]


def moves(state: State, seat: int) -> list[Move]:
    hand = state.hands[seat]
    if state.turn is None:
        return [*(_CALLS[card] for card in hand), PASS] if seat in state.waiting else []
    on_turn = seat == state.turn
    found = plays(state.rules, hand, state.pile[-1], on_turn and not state.owed)
    if on_turn and (state.stock or len(state.pile) > 1 or state.owed or not found):
        found.append(DRAW)
    if can_call(state, seat):
        found += [_CALLS[card] for card in hand]
    return found


def check(state: State, seat: int, move: Move) -> None:
    if not state.live:
        raise Illegal("game.over" if state.over else "game.no-hand")
    for card in move.cards:
        if card not in state.hands[seat]:
            raise Illegal("game.not-held", who=Seat(seat), piece=show_card(card))
        if move.cards.count(card) > 1:
            raise Illegal("dobon.card-twice", card=show_card(card))
    if move.action == "dobon":
        check_call(state, seat)
    elif move == PASS:
        if seat not in state.waiting:
            raise Illegal("dobon.nothing-to-pass" if state.waiting else "dobon.no-pass", who=Seat(seat))
    elif state.turn is None:
        raise Illegal("dobon.after-call")
    elif move.action == "play":
        _check_play(state, seat, state.turn, move.cards)
    elif seat != state.turn:
        raise Illegal("dobon.draw-out-of-turn", who=Seat(state.turn))
    elif DRAW not in moves(state, seat):
        raise Illegal("dobon.nothing-to-draw")


def check_call(state: State, seat: int) -> None:
    top = state.pile[-1]
    if state.by is None:
        raise Illegal("dobon.call-on-starter", top=show_card(top))
    if state.by == seat:
        raise Illegal("dobon.call-on-own", top=show_card(top))
    if not can_call(state, seat):
        hand = written_sum([NUMBER[card] for card in sorted(state.hands[seat])])
        raise Illegal("dobon.wrong-sum", sum=hand, top=show_card(top), number=NUMBER[top])
    if state.waiting and seat not in state.waiting:
        raise Illegal("dobon.passed", who=Seat(seat))


def _check_play(state: State, seat: int, turn: int, cards: tuple[Card, ...]) -> None:
    top, bottom = state.pile[-1], cards[0]
    shown = {"card": show_card(bottom), "top": show_card(top)}
    if any(NUMBER[card] != NUMBER[bottom] for card in cards):
        raise Illegal("dobon.mixed-set")
    allowed = starters(top, seat == turn and not state.owed)
    if bottom not in allowed:
        if seat != turn:
            raise Illegal("dobon.not-your-turn", who=Seat(turn), **shown)
        if state.owed:
            raise Illegal("dobon.only-a-two", owed=state.owed, **shown)
        if better := [card for card in cards if card in allowed]:
            raise Illegal("dobon.wrong-bottom", better=show_card(better[0]), **shown)
        raise Illegal("dobon.no-match", suit=say(f"suit.{SUITS[SUIT[top]]}"), rank=show_card(top)[1:], **shown)
    if state.rules.last_card == "keep" and len(cards) == len(state.hands[seat]):
        raise Illegal("dobon.last-card")


def to_reshuffle(state: State, move: Move) -> tuple[Card, ...] | None:
    if move.action == "draw" and (state.owed or 1) > len(state.stock):
        return tuple(sorted(state.pile[:-1]))
    return None


def step(state: State, seat: int, move: Move, reshuffle: tuple[Card, ...] | None = None) -> State:
    """Make a move that is known to be legal. A reshuffle that is needed but not given is in the fixed order."""
    rules, standings, before, stock, pile, by, _, owed, _, waiting, _ = state
    action, cards = move
    hands = list(before)
    following = (seat + 1) % len(hands)
    if action == "draw":
        need = owed or 1
        if need > len(stock):
            stock, pile = stock + (reshuffle or to_reshuffle(state, move) or ()), pile[-1:]
        hands[seat] += stock[:need]
        return State(rules, standings, tuple(hands), stock[need:], pile, by, seat if owed else following)
    if action == "pass":
        return _await(state, tuple(other for other in waiting if other != seat))
    hands[seat] = rest = tuple([card for card in hands[seat] if card not in cards])
    if action == "play" and rest:
        owed = debt(rules, owed, len(cards)) if NUMBER[cards[0]] == 2 else 0
        return State(rules, standings, tuple(hands), stock, pile + cards, seat, following, owed)
    # A call, or a play-out: the whole hand goes down, and the others may answer its top card.
    hands[seat] = ()
    hit = by if action == "dobon" else None
    state = State(rules, standings, tuple(hands), stock, (*pile, *sorted(rest), *cards), seat, hit=hit)
    return _await(state, tuple(other for other in range(len(hands)) if can_call(state, other)))


def _await(state: State, waiting: tuple[int, ...]) -> State:
    if waiting:
        return state._replace(waiting=waiting)
    assert state.by is not None
    result = Result(state.by, state.hit, state.standings)
    return state._replace(waiting=(), result=result, standings=state.standings.after(state.by, state.hit))
