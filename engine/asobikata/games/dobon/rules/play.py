"""The course of a hand of Dobon: who may do what, and what follows."""

from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from asobikata.core.errors import Illegal
from asobikata.core.game import Deal
from asobikata.core.options import Headers, Ideas, untaught_in
from asobikata.core.phrase import Seat

from .pieces import CARDS, NUMBER, SUIT, SUITS, Card, rank, show_card, show_sum, suit_name, total
from .standings import DEAL_SIZES, Standings
from .turns import next_seat

Action = Literal["play", "draw", "dobon", "pass"]
Twos = Literal["double", "add"]  # What each further 2 does to a debt.
LastCard = Literal["keep", "out"]  # Whether a player may win by playing out.
Role = Literal["winner", "loser", "bystander"]

_LARGEST_SET = len(SUITS)


class Move(NamedTuple):
    action: Action
    cards: tuple[Card, ...] = ()  # A play's, bottom first; or the one that a call leaves on top.


DRAW = Move("draw")
PASS = Move("pass")
_CALLS = tuple(Move("dobon", (card,)) for card in CARDS)
_SINGLES = tuple(Move("play", (card,)) for card in CARDS)


class Rules(NamedTuple):
    twos: Twos = "double"
    last_card: LastCard = "keep"
    rounds: int | None = None
    untaught: Ideas = frozenset()

    @property
    def fewest_kept(self) -> int:
        """How many cards a play must leave in the hand."""
        return 1 if self.last_card == "keep" else 0


class Result(NamedTuple):
    winner: int
    loser: int | None  # Nobody, when the winner played out.
    before: Standings

    def role(self, seat: int) -> Role:
        if seat == self.winner:
            return "winner"
        return "loser" if seat == self.loser else "bystander"


class Position(NamedTuple):
    """What has already been played, in a hand that is joined in the middle."""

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
    turn: int | None = None  # Nobody's, once a whole hand has gone down.
    owed: int = 0
    hit: int | None = None  # Whose card the latest call hit.
    waiting: tuple[int, ...] = ()  # Who can still answer that call.
    result: Result | None = None

    @property
    def live(self) -> bool:
        return self.turn is not None or bool(self.waiting)

    @property
    def over(self) -> bool:
        cut_short = bool(self.pile) and not self.live and not self.result
        return self.standings.played == self.rules.rounds or cut_short


def start(players: int, headers: Headers) -> State:
    untaught = untaught_in(headers)
    rounds = 1 if "standings" in untaught else headers.get("rounds")
    rules = Rules(headers.get("twos", "double"), headers.get("last-card", "keep"), rounds, untaught)
    standings = Standings(
        deal_sizes=headers.get("deal-sizes", (DEAL_SIZES[0],) * players), laps=headers.get("laps", (0,) * players)
    )
    return State(rules, standings, hands=((),) * players)


def hand_size(state: State, seat: int) -> int:
    return state.standings.deal_sizes[seat]


def first_player(state: State) -> int:
    """Who starts the next hand: the loser of the last one, or else the first seat."""
    if state.result and state.result.loser is not None:
        return state.result.loser
    return 0


def deal(state: State, dealt: Deal[Card]) -> State:
    position: Position | None = dealt.position
    stock = dealt.stock
    if position is None:  # The top card is turned up.
        position, stock = Position(stock[:1]), stock[1:]
    if dealt.first is not None:
        turn = dealt.first
    elif position.by is not None:
        turn = next_seat(position.by, len(dealt.hands))
    else:
        turn = first_player(state)
    owed = 0 if "twos" in state.rules.untaught else position.owed
    return _unless_stuck(
        State(state.rules, state.standings, dealt.hands, stock, position.pile, position.by, turn, owed)
    )


def _unless_stuck(state: State) -> State:
    """Until drawing is taught, a hand ends with no result where a draw would come."""
    if "draw" in state.rules.untaught and state.turn is not None and not moves(state, state.turn):
        return state._replace(turn=None)
    return state


def debt(rules: Rules, owed: int, twos: int) -> int:
    """What is owed once so many more 2s have gone down."""
    if "twos" in rules.untaught:
        return 0
    for _ in range(twos):
        owed = owed * 2 if owed and rules.twos == "double" else owed + 2
    return owed


def debts(rules: Rules) -> list[int]:
    """What is owed after one, two, three and all four 2s in a row."""
    return [debt(rules, 0, twos) for twos in range(1, _LARGEST_SET + 1)]


@cache
def fitting(top: Card, by_suit: bool) -> frozenset[Card]:
    """The cards that may go directly on `top`. Suit is enough only on one's turn, with nothing owed."""
    return frozenset(card for card in CARDS if NUMBER[card] == NUMBER[top] or (by_suit and SUIT[card] == SUIT[top]))


@cache
def _sets(bottom: Card, alike: tuple[Card, ...]) -> tuple[Move, ...]:
    """The sets that start with that card: each choice of cards and top card once, the smaller sets first."""
    others = sorted(card for card in alike if card != bottom)
    return tuple(
        Move("play", (bottom, *(card for card in chosen if card != top), top))
        for size in range(1, len(others) + 1)
        for chosen in combinations(others, size)
        for top in chosen
    )


def plays(rules: Rules, hand: tuple[Card, ...], top: Card, by_suit: bool) -> list[Move]:
    """The single cards and sets that this hand may put on `top`."""
    found: list[Move] = []
    allowed = fitting(top, by_suit)
    for card in hand:
        if card in allowed:
            found.append(_SINGLES[card])
            number = NUMBER[card]
            alike = [other for other in hand if NUMBER[other] == number]
            if len(alike) > 1 and "sets" not in rules.untaught:
                found += _sets(card, tuple(alike))
    if len(hand) <= _LARGEST_SET and rules.last_card == "keep":
        return [move for move in found if len(move.cards) < len(hand)]
    return found


def can_call(state: State, seat: int) -> bool:
    return state.by is not None and state.by != seat and total(state.hands[seat]) == NUMBER[state.pile[-1]]


def moves(state: State, seat: int) -> list[Move]:
    hand = state.hands[seat]
    if state.turn is None:
        return [*(_CALLS[card] for card in hand), PASS] if seat in state.waiting else []
    on_turn = seat == state.turn
    untaught = state.rules.untaught
    may_play = on_turn or "jump-in" not in untaught
    found = plays(state.rules, hand, state.pile[-1], on_turn and not state.owed) if may_play else []
    # With nothing to draw, a draw is still how a player clears a debt or gives up a turn with no play.
    if on_turn and "draw" not in untaught and (state.stock or len(state.pile) > 1 or state.owed or not found):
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
        _check_call(state, seat)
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


def _check_call(state: State, seat: int) -> None:
    top = state.pile[-1]
    if state.by is None:
        raise Illegal("dobon.call-on-starter", top=show_card(top))
    if state.by == seat:
        raise Illegal("dobon.call-on-own", top=show_card(top))
    if not can_call(state, seat):
        raise Illegal("dobon.wrong-sum", sum=show_sum(state.hands[seat]), top=show_card(top), number=NUMBER[top])
    if state.waiting and seat not in state.waiting:
        raise Illegal("dobon.passed", who=Seat(seat))


def _check_play(state: State, seat: int, turn: int, cards: tuple[Card, ...]) -> None:
    top, bottom = state.pile[-1], cards[0]
    if seat != turn and "jump-in" in state.rules.untaught:
        raise Illegal("table.turn", who=Seat(turn))
    if len(cards) > 1 and "sets" in state.rules.untaught:
        raise Illegal("dobon-tutor.one-card")
    if any(NUMBER[card] != NUMBER[bottom] for card in cards):
        raise Illegal("dobon.mixed-set")
    allowed = fitting(top, by_suit=seat == turn and not state.owed)
    if bottom not in allowed:
        tried, on = show_card(bottom), show_card(top)
        if seat != turn:
            raise Illegal("dobon.not-your-turn", who=Seat(turn), card=tried, top=on)
        if state.owed:
            raise Illegal("dobon.only-a-two", owed=state.owed, card=tried)
        if better := [card for card in cards if card in allowed]:
            raise Illegal("dobon.wrong-bottom", better=show_card(better[0]), card=tried, top=on)
        raise Illegal("dobon.no-match", suit=suit_name(top), rank=rank(top), card=tried, top=on)
    if state.rules.last_card == "keep" and len(cards) == len(state.hands[seat]):
        raise Illegal("dobon.last-card")


def to_reshuffle(state: State, move: Move) -> tuple[Card, ...] | None:
    """The pile below its top card, in the fixed order, if the move draws more than the stock holds."""
    if move.action == "draw" and (state.owed or 1) > len(state.stock):
        return tuple(sorted(state.pile[:-1]))
    return None


def step(state: State, seat: int, move: Move, reshuffle: tuple[Card, ...] | None = None) -> State:
    """Make a move that is known to be legal. A reshuffle that is needed but not given is in the fixed order."""
    # Playouts spend their time here, so states are taken apart and built by position, which is quicker.
    rules, standings, held, stock, pile, by, _, owed, _, _, _ = state
    action, cards = move
    hands = list(held)
    if action == "draw":
        need = owed or 1
        if need > len(stock):
            stock += reshuffle or to_reshuffle(state, move) or ()
            pile = pile[-1:]
        hands[seat] += stock[:need]
        turn = seat if owed else next_seat(seat, len(hands))  # Paying a debt does not end the turn.
        return State(rules, standings, tuple(hands), stock[need:], pile, by, turn)
    if action == "pass":
        return _await_answers(state, tuple(other for other in state.waiting if other != seat))
    hands[seat] = rest = tuple([card for card in held[seat] if card not in cards])
    if action == "play" and rest:
        owed = debt(rules, owed, len(cards)) if NUMBER[cards[0]] == 2 else 0
        state = State(rules, standings, tuple(hands), stock, pile + cards, seat, next_seat(seat, len(hands)), owed)
        return _unless_stuck(state) if rules.untaught else state
    # A call, or a play-out: the whole hand goes down, and the others may answer its top card.
    hands[seat] = ()
    hit = by if action == "dobon" else None
    state = State(rules, standings, tuple(hands), stock, pile=(*pile, *sorted(rest), *cards), by=seat, hit=hit)
    return _await_answers(state, tuple(other for other in range(len(hands)) if can_call(state, other)))


def _await_answers(state: State, waiting: tuple[int, ...]) -> State:
    """Waits for those seats, or settles the hand if there are none."""
    if waiting and "counter" not in state.rules.untaught:
        return state._replace(waiting=waiting)
    assert state.by is not None
    result = Result(winner=state.by, loser=state.hit, before=state.standings)
    return state._replace(waiting=(), result=result, standings=state.standings.after(state.by, state.hit))
