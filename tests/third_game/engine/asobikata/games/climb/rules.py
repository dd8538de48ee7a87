"""The rules and the notation. A piece is a number, and a move is a piece or `PASS`, which clears the table."""

from typing import NamedTuple

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.moves import bare, is_pass

PIECES = tuple(range(1, 10))
HAND_SIZE = 3
PASS = -1


class Result(NamedTuple):
    winner: int


class State(NamedTuple):
    order: str
    hands: tuple[tuple[int, ...], ...] = ((), ())
    stock: tuple[int, ...] = ()
    top: int = 0  # For an empty table.
    turn: int | None = None
    result: Result | None = None

    @property
    def live(self):
        return self.turn is not None

    @property
    def over(self):
        return self.result is not None


class Event(NamedTuple):
    seat: int
    move: int


class View(NamedTuple):
    seat: int
    hand: tuple[int, ...]
    hands: tuple[tuple[int, ...] | None, ...]
    sizes: tuple[int, ...]
    stock: int
    moves: tuple[int, ...]
    history: tuple[Event, ...]
    turn: int | None
    live: bool
    over: bool
    unseen: tuple[int, ...]
    top: int
    result: Result | None

    @property
    def champions(self):
        return [self.result.winner] if self.result else []


def deal(state, dealt):
    return state._replace(hands=dealt.hands, stock=dealt.stock, top=dealt.position or 0, turn=dealt.first or 0)


def moves(state, seat):
    """Return the pieces that beat the top, the weakest first; or a pass if there are none."""
    if seat != state.turn:
        return ()
    sign = 1 if state.order == "up" else -1
    beating = [piece for piece in state.hands[seat] if not state.top or sign * (piece - state.top) > 0]
    return tuple(sorted(beating, reverse=sign < 0)) or (PASS,)


def check(state, seat, move):
    if move not in moves(state, seat):
        raise Illegal("climb.illegal")


def step(state, seat, move, _reshuffle):
    hands = tuple(tuple(piece for piece in hand if piece != move) for hand in state.hands)
    if hands[seat]:
        return state._replace(hands=hands, top=max(move, 0), turn=1 - seat)
    return state._replace(hands=hands, top=move, turn=None, result=Result(seat))


def view(state, seat, events, shown):
    hands = tuple(hand if at in shown else None for at, hand in enumerate(state.hands))
    hidden = [piece for at, hand in enumerate(state.hands) if at not in shown for piece in hand]
    return View(
        seat=seat,
        hand=hands[seat] or (),
        hands=hands,
        sizes=tuple(map(len, state.hands)),
        stock=len(state.stock),
        moves=moves(state, seat) if seat in shown else (),
        history=tuple(events),
        turn=state.turn,
        live=state.live,
        over=state.over,
        unseen=tuple(sorted((*hidden, *state.stock))),
        top=state.top,
        result=state.result,
    )


def write(move):
    return "pass" if move == PASS else f"n{move}"


def read_pieces(text):
    known = {write(piece): piece for piece in PIECES}
    words = bare(text).split()
    if not set(words) <= known.keys():
        raise Unreadable("climb.unreadable")
    return tuple(known[word] for word in words)


def read_piece(text):
    pieces = read_pieces(text)
    if len(pieces) != 1:
        raise Unreadable("climb.unreadable")
    return pieces[0]


def read_move(_state, _seat, text):
    return PASS if is_pass(bare(text)) else read_piece(text)
