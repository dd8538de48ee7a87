"""The course of a hand of Dobon: who may do what, and what follows."""

from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from asobikata.core.errors import Illegal
from asobikata.core.game import Deal
from asobikata.core.options import Headers
from asobikata.core.phrase import Seat

from .house import ANY, Rules, rules_from
from .pieces import (
    CARDS,
    NUMBER,
    OF_ITS_COLOUR,
    RANKS,
    SUIT,
    SUITS,
    Card,
    rank,
    show_card,
    suit_called,
    suit_name,
    total,
)
from .standings import DEAL_SIZES, Standings
from .sums import show_all
from .turns import CLOCKWISE, after_play, next_seat

Action = Literal["play", "draw", "dobon", "pass"]
Role = Literal["winner", "loser", "bystander"]

_LARGEST_SET = len(SUITS)


class Move(NamedTuple):
    action: Action
    cards: tuple[Card, ...] = ()  # A play's, bottom first; or the one that a call leaves on top.
    suit: int | None = None  # The one that a wild names.


DRAW = Move("draw")
PASS = Move("pass")
PLAIN_CALL = Move("dobon")  # Where a called hand goes beside the pile, and so has no top card.
_CALLS = tuple(Move("dobon", (card,)) for card in CARDS)
_SINGLES = tuple(Move("play", (card,)) for card in CARDS)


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
    suit: int | None = None  # The one that its top card named.
    is_reversed: bool = False
    drew: bool = False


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
    direction: int = CLOCKWISE
    suits: tuple[int, ...] = ()  # Those that follow a wild, in place of the top card's own.
    drew: bool = False  # The player on turn has drawn, and may now only play or pass.
    aside: tuple[Card, ...] = ()  # Called hands that lie beside the pile.

    @property
    def live(self) -> bool:
        return self.turn is not None or bool(self.waiting)

    @property
    def over(self) -> bool:
        cut_short = bool(self.pile) and not self.live and not self.result
        return self.standings.played == self.rules.rounds or cut_short


_state = State._make


def start(players: int, headers: Headers) -> State:
    rules = rules_from(headers)
    if rules.standings == "ladder":
        standings = Standings(
            headers.get("deal-sizes", (DEAL_SIZES[0],) * players), headers.get("laps", (0,) * players)
        )
    else:
        points = headers.get("points", (0,) * players)
        standings = Standings((rules.hand_size,) * players, (0,) * players, kind=rules.standings, points=points)
    return State(rules, standings, hands=((),) * players)


def hand_size(state: State, seat: int) -> int:
    return state.standings.dealt[seat]


def first_player(state: State) -> int:
    """Return who starts the next hand: the loser of the last one, or else the first seat."""
    if state.result and state.result.loser is not None:
        return state.result.loser
    return 0


def deal(state: State, dealt: Deal[Card]) -> State:
    position: Position | None = dealt.position
    stock = dealt.stock
    if position is None:  # The top card is turned up.
        position, stock = Position(stock[:1]), stock[1:]
    rules, top = state.rules, position.pile[-1]
    direction = -CLOCKWISE if position.is_reversed else CLOCKWISE
    if dealt.first is not None:
        turn = dealt.first
    elif position.by is not None:  # The position's direction is that after its top card.
        turn = next_seat(position.by, len(dealt.hands), 2 * direction if NUMBER[top] == rules.skip else direction)
    else:
        turn = first_player(state)
    owed = 0 if "twos" in rules.untaught else position.owed
    suits = () if position.by is None else suits_after(rules, Move("play", (top,), position.suit))
    begun = State(rules, state.standings, dealt.hands, stock, position.pile, position.by, turn, owed)
    if rules.wild or position.is_reversed or position.drew:
        begun = begun._replace(direction=direction, suits=suits, drew=position.drew)
    return _unless_stuck(begun)


def suits_after(rules: Rules, play: Move) -> tuple[int, ...]:
    """Return the suits that follow that play, if it is of wilds."""
    top = play.cards[-1]
    if NUMBER[top] == rules.wild and rules.after_wild == "colour":
        return OF_ITS_COLOUR[SUIT[top]]
    return () if play.suit is None else (play.suit,)


def _unless_stuck(state: State) -> State:
    """Return the state, or the hand ended if it cannot go on.

    Until drawing is taught, a hand ends with no result where a draw would come.
    """
    if "draw" in state.rules.untaught and state.turn is not None and not moves(state, state.turn):
        return state._replace(turn=None)
    return state


def debt(rules: Rules, owed: int, twos: int) -> int:
    """Return what is owed once so many more 2s have gone down."""
    if rules.twos == "none" or "twos" in rules.untaught:
        return 0
    for _ in range(twos):
        owed = owed * 2 if owed and rules.twos == "double" else owed + 2
    return owed


def debts(rules: Rules) -> list[int]:
    """Return what is owed after one, two, three and all four 2s in a row."""
    return [debt(rules, 0, twos) for twos in range(1, _LARGEST_SET + 1)]


@cache
def fitting(top: Card, by_suit: bool, suits: tuple[int, ...] = (), wild: int = 0) -> frozenset[Card]:
    """Return the cards that may go directly on `top`.

    A suit or a wild is enough only on one's turn, with nothing owed.
    """
    follow = suits or (SUIT[top],)
    return frozenset(
        card
        for card in CARDS
        if NUMBER[card] == NUMBER[top] or (by_suit and (SUIT[card] in follow or NUMBER[card] == wild))
    )


@cache
def _sets(bottom: Card, alike: tuple[Card, ...]) -> tuple[Move, ...]:
    """Return the sets that start with that card: each choice of cards and top card once, the smaller sets first."""
    others = sorted(card for card in alike if card != bottom)
    return tuple(
        Move("play", (bottom, *(card for card in chosen if card != top), top))
        for size in range(1, len(others) + 1)
        for chosen in combinations(others, size)
        for top in chosen
    )


def plays(rules: Rules, hand: tuple[Card, ...], top: Card, by_suit: bool, suits: tuple[int, ...] = ()) -> list[Move]:
    """Return the single cards and sets that this hand may put on `top`."""
    found: list[Move] = []
    wild = rules.wild
    allowed = fitting(top, by_suit, suits, wild)
    for card in hand:
        if card in allowed:
            found.append(_SINGLES[card])
            number = NUMBER[card]
            alike = [other for other in hand if NUMBER[other] == number]
            if len(alike) > 1 and rules.sets in (ANY, number) and "sets" not in rules.untaught:
                found += _sets(card, tuple(alike))
    if wild and rules.after_wild == "named":
        named = [
            [move._replace(suit=suit) for suit in range(len(SUITS))] if NUMBER[move.cards[0]] == wild else [move]
            for move in found
        ]
        found = [move for ways in named for move in ways]
    if len(hand) <= _LARGEST_SET and rules.last_card == "keep":
        return [move for move in found if len(move.cards) < len(hand)]
    return found


def can_call(state: State, seat: int) -> bool:
    by, hand, number = state.by, state.hands[seat], NUMBER[state.pile[-1]]
    if by is None or by == seat:
        return False
    return total(hand) == number or (len(hand) == 2 and number in state.rules.makes(hand))


def calls(rules: Rules, hand: tuple[Card, ...]) -> list[Move]:
    """Return the ways for that hand to call."""
    return [_CALLS[card] for card in hand] if rules.counter == "top" else [PLAIN_CALL]


def moves(state: State, seat: int) -> list[Move]:
    rules, hand, turn = state.rules, state.hands[seat], state.turn
    if turn is None:
        return [*calls(rules, hand), PASS] if seat in state.waiting else []
    if seat == turn:
        found = plays(rules, hand, state.pile[-1], not state.owed, state.suits)
        if state.drew:
            found.append(PASS)
        # With nothing to draw, a draw is still how a player clears a debt or gives up a turn with no play.
        elif "draw" not in rules.untaught and (state.stock or len(state.pile) > 1 or state.owed or not found):
            found.append(DRAW)
    else:
        found = plays(rules, hand, state.pile[-1], False) if rules.jump_in and "jump-in" not in rules.untaught else []
    if can_call(state, seat):
        found += calls(rules, hand)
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
        if move not in calls(state.rules, state.hands[seat]):
            raise Illegal("dobon.no-suit" if move.suit is not None else "dobon.plain-call")
    elif move == PASS:
        _check_pass(state, seat)
    elif state.turn is None:
        raise Illegal("dobon.after-call")
    elif move.action == "play":
        _check_play(state, seat, state.turn, move.cards)
        if (move.suit is not None) != state.rules.names_suit(move.cards[0]):
            raise Illegal("dobon.name-a-suit" if move.suit is None else "dobon.no-suit")
    elif seat != state.turn:
        raise Illegal("dobon.draw-out-of-turn", who=Seat(state.turn))
    elif state.drew:
        raise Illegal("dobon.drew-already")
    elif DRAW not in moves(state, seat):
        raise Illegal("dobon.nothing-to-draw")


def _check_pass(state: State, seat: int) -> None:
    if state.waiting and seat not in state.waiting:
        raise Illegal("dobon.nothing-to-pass", who=Seat(seat))
    if state.turn is not None and not (state.drew and seat == state.turn):
        raise Illegal("table.turn", who=Seat(state.turn)) if state.drew else Illegal("dobon.no-pass")


def _check_call(state: State, seat: int) -> None:
    top = state.pile[-1]
    if state.by is None:
        raise Illegal("dobon.call-on-starter", top=show_card(top))
    if state.by == seat:
        raise Illegal("dobon.call-on-own", who=Seat(seat), top=show_card(top))
    if state.aside and seat != state.hit:
        raise Illegal("dobon.only-the-hit", who=Seat(state.hit or 0))
    if not can_call(state, seat):
        made = show_all(state.rules, state.hands[seat])
        raise Illegal("dobon.wrong-sum", sum=made, top=show_card(top), number=NUMBER[top])
    if state.waiting and seat not in state.waiting:
        raise Illegal("dobon.passed", who=Seat(seat))


def _check_play(state: State, seat: int, turn: int, cards: tuple[Card, ...]) -> None:
    rules, top, bottom = state.rules, state.pile[-1], cards[0]
    if seat != turn and not rules.jump_in:
        raise Illegal("dobon.no-jump-in", who=Seat(turn))
    if seat != turn and "jump-in" in rules.untaught:
        raise Illegal("table.turn", who=Seat(turn))
    if len(cards) > 1 and (not rules.sets or "sets" in rules.untaught):
        raise Illegal("dobon-tutor.one-card")
    if any(NUMBER[card] != NUMBER[bottom] for card in cards):
        raise Illegal("dobon.mixed-set")
    if len(cards) > 1 and rules.sets not in (ANY, NUMBER[bottom]):
        raise Illegal("dobon.only-these-sets", rank=RANKS[rules.sets - 1])
    allowed = fitting(top, seat == turn and not state.owed, state.suits, rules.wild)
    if bottom not in allowed:
        tried, on = show_card(bottom), show_card(top)
        if seat != turn:
            raise Illegal("dobon.not-your-turn", who=Seat(turn), card=tried, top=on)
        if state.owed:
            raise Illegal("dobon.only-a-two", owed=state.owed, card=tried)
        if better := [card for card in cards if card in allowed]:
            raise Illegal("dobon.wrong-bottom", better=show_card(better[0]), card=tried, top=on)
        if state.suits:
            raise Illegal("dobon.after-wild", suits=list(map(suit_called, state.suits)), rank=rank(top), card=tried)
        raise Illegal("dobon.no-match", suit=suit_name(top), rank=rank(top), card=tried, top=on)
    if rules.last_card == "keep" and len(cards) == len(state.hands[seat]):
        raise Illegal("dobon.last-card")


def to_reshuffle(state: State, move: Move) -> tuple[Card, ...] | None:
    """Return the pile below its top card, in the fixed order, if the move draws more than the stock holds."""
    if move.action == "draw" and (state.owed or 1) > len(state.stock):
        return tuple(sorted(state.pile[:-1]))
    return None


def step(state: State, seat: int, move: Move, reshuffle: tuple[Card, ...] | None = None) -> State:
    """Return the state after a move that is known to be legal.

    A reshuffle that is needed but not given is in the fixed order.
    """
    # Playouts spend their time here, so states are taken apart and built by position, which is quicker.
    rules, standings, held, stock, pile, by, _, owed, _, _, _, direction, suits, drew, _ = state
    action, cards, _ = move
    hands, players = list(held), len(held)
    if action == "draw":
        need = owed or 1
        stays = rules.after_twos == "play" if owed else rules.after_draw != "end" and bool(stock)
        if need > len(stock):
            stock += reshuffle or to_reshuffle(state, move) or ()
            pile = pile[-1:]
        hands[seat] += stock[:need]
        turn = seat if stays else next_seat(seat, players, direction)
        drew = stays and not owed and rules.after_draw == "play"
        return _state(
            (
                rules,
                standings,
                tuple(hands),
                stock[need:],
                pile,
                by,
                turn,
                0,
                None,
                (),
                None,
                direction,
                suits,
                drew,
                (),
            )
        )
    if action == "pass":
        if drew:
            return state._replace(turn=next_seat(seat, players, direction), drew=False)
        return _await_answers(state, tuple(other for other in state.waiting if other != seat))
    hands[seat] = rest = tuple([card for card in held[seat] if card not in cards])
    if action == "play" and rest:
        number = NUMBER[cards[0]]
        owed = debt(rules, owed, len(cards)) if number == 2 else 0
        turn, direction = after_play(rules, number, seat, players, direction)
        suits = suits_after(rules, move) if number == rules.wild else ()
        state = _state(
            (
                rules,
                standings,
                tuple(hands),
                stock,
                pile + cards,
                seat,
                turn,
                owed,
                None,
                (),
                None,
                direction,
                suits,
                False,
                (),
            )
        )
        return _unless_stuck(state) if rules.untaught else state
    hands[seat] = ()
    hit = by if action == "dobon" else None
    if move == PLAIN_CALL:  # Only the player who was hit may answer, and only once.
        may_answer = rules.counter == "same" and not state.aside
        state = State(rules, standings, tuple(hands), stock, pile, seat, hit=hit, aside=(*state.aside, *sorted(rest)))
        return _await_answers(state, (hit,) if may_answer and hit is not None and can_call(state, hit) else ())
    # A call, or a play-out: the whole hand goes down, and the others may answer its top card.
    state = State(rules, standings, tuple(hands), stock, pile=(*pile, *sorted(rest), *cards), by=seat, hit=hit)
    return _await_answers(state, tuple(other for other in range(players) if can_call(state, other)))


def _await_answers(state: State, waiting: tuple[int, ...]) -> State:
    """Return the state that waits for those seats, or the hand settled if there are none."""
    if waiting and "counter" not in state.rules.untaught:
        return state._replace(waiting=waiting)
    assert state.by is not None
    result = Result(winner=state.by, loser=state.hit, before=state.standings)
    standings = state.standings.after(state.by, state.hit, sum(map(total, state.hands)))
    return state._replace(waiting=(), result=result, standings=standings)


def may_answer(state: State) -> list[int]:
    """Return the seats that the rules let answer the hand that has just gone down, if their cards add up."""
    if state.aside and state.rules.counter != "same":
        return []
    return [seat for seat, hand in enumerate(state.hands) if hand and (not state.aside or seat == state.hit)]


def unsettled(state: State) -> State:
    """Return the hand before its result, awaiting an answer that no seat can give."""
    assert state.result
    return state._replace(waiting=(len(state.hands),), result=None, standings=state.result.before)
