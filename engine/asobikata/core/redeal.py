"""Deal again the pieces that a seat has not seen, leaving all that it has seen as it was."""

from collections.abc import Container, Mapping, Sequence
from itertools import chain
from random import Random

from .errors import Refusal
from .game import Deal, Piece, PieceT
from .match import GameT, MatchOf

_WHOLE_SHUFFLES = 8  # Tried before exchanging pieces two at a time.
_EXCHANGES_A_PIECE = 4


def _exchanged(deal: Deal[PieceT], swaps: Mapping[PieceT, PieceT]) -> Deal[PieceT]:
    def exchange(pieces: Sequence[PieceT]) -> tuple[PieceT, ...]:
        return tuple(swaps.get(piece, piece) for piece in pieces)

    return deal._replace(hands=tuple(map(exchange, deal.hands)), stock=exchange(deal.stock))


def with_pieces(deal: Deal[PieceT], seat: int, wanted: Sequence[PieceT]) -> Deal[PieceT]:
    """Return the same hands and stock, but with these pieces exchanged into that seat's hand."""
    missing = [piece for piece in wanted if piece not in deal.hands[seat]]
    spare = [piece for piece in deal.hands[seat] if piece not in wanted]
    swaps = dict(zip(missing, spare, strict=False))
    return _exchanged(deal, swaps | {given: taken for taken, given in swaps.items()})


def swapped(
    match: MatchOf[GameT], swaps: Mapping[Piece, Piece], reshuffle_at: int | None = None
) -> MatchOf[GameT] | None:
    """Return the latest hand with pieces exchanged, or `None` if its moves would not then have been legal.

    They are exchanged in its deal, or else in the reshuffle of that turn.
    """
    _, deal, turns = match.hands[-1]
    try:
        other = match.rewound(-1, 0, _exchanged(deal, swaps) if reshuffle_at is None else deal)
        for at, (seat, move, order) in enumerate(turns):
            other.play(
                seat, move, tuple(swaps.get(one, one) for one in order) if order and at == reshuffle_at else order
            )
    except Refusal:
        return None
    same_point = other.state.live == match.state.live and other.state.turn == match.state.turn
    return other if same_point else None


def _shuffled(pieces: Sequence[Piece], rng: Random, last: Container[Piece]) -> list[Piece]:
    return sorted(rng.sample(pieces, len(pieces)), key=lambda piece: piece in last)


def with_next_hand(match: MatchOf[GameT], rng: Random, last: Container[Piece]) -> MatchOf[GameT]:
    """Return the match with another hand dealt, and the pieces in `last` at the bottom of its stock."""
    match, pieces = match.copy(), _shuffled(match.game.pieces, rng, last)
    sizes = [match.game.hand_size(match.state, seat) for seat in match.seats]
    hands = tuple(tuple(pieces.pop(0) for _ in range(size)) for size in sizes)
    match.deal(Deal(hands, tuple(pieces)))
    return match


def shuffle_unseen(match: MatchOf[GameT], seat: int, rng: Random, last: Container[Piece] = ()) -> MatchOf[GameT]:
    """Return a match that looks the same from that seat, with all that it has not seen dealt afresh.

    The pieces in `last` go to the bottom of the stock, as far as the moves so far allow.
    """
    unseen = match.view(seat).unseen
    if last:  # In the order in which they will come to hand.
        unseen = tuple(piece for piece in (*chain(*match.state.hands), *match.state.stock) if piece in unseen)
    return _mixed(match, unseen, rng, last)


def shuffle_hidden(match: MatchOf[GameT], shown: Container[int], rng: Random) -> MatchOf[GameT]:
    """Return a match that looks the same with those seats' hands face up, with every other piece's place drawn afresh.

    Unlike `shuffle_unseen`, it also mixes the pieces that were seen once and then shuffled into the stock.
    """
    hidden = set(match.state.stock).union(*(hand for seat, hand in enumerate(match.state.hands) if seat not in shown))
    for at, turn in reversed(list(enumerate(match.hands[-1].turns))):
        if reshuffled := hidden.intersection(turn.reshuffle or ()):
            match, hidden = _mixed(match, sorted(reshuffled), rng, reshuffle_at=at), hidden - reshuffled
    return _mixed(match, sorted(hidden), rng)


def _mixed(
    match: MatchOf[GameT],
    pieces: Sequence[Piece],
    rng: Random,
    last: Container[Piece] = (),
    reshuffle_at: int | None = None,
) -> MatchOf[GameT]:
    """Return a match in which those pieces have changed places at random, as far as the moves so far allow."""
    if len(pieces) < 2:
        return match.copy()
    for _ in range(_WHOLE_SHUFFLES):
        if other := swapped(match, dict(zip(pieces, _shuffled(pieces, rng, last), strict=True)), reshuffle_at):
            return other
    # Draws and passes rule out most deals, so walk among those that remain.
    match = match.copy()
    for _ in range(_EXCHANGES_A_PIECE * len(pieces)):
        one, two = rng.sample(pieces, 2)
        if one not in last and two not in last:
            match = swapped(match, {one: two, two: one}, reshuffle_at) or match
    return match
