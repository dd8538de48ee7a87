"""Deal again the pieces that a seat has not seen, leaving all that it has seen as it was."""

from collections.abc import Mapping, Sequence
from random import Random

from .errors import Refusal
from .game import Deal, Piece, PieceT
from .match import SomeMatch

_WHOLE_SHUFFLES = 8  # Tried before exchanging pieces two at a time.
_EXCHANGES_A_PIECE = 4


def _exchanged(deal: Deal[PieceT], swaps: Mapping[PieceT, PieceT]) -> Deal[PieceT]:
    def exchange(pieces: Sequence[PieceT]) -> tuple[PieceT, ...]:
        return tuple(swaps.get(piece, piece) for piece in pieces)

    return deal._replace(hands=tuple(map(exchange, deal.hands)), stock=exchange(deal.stock))


def with_pieces(deal: Deal[PieceT], seat: int, wanted: Sequence[PieceT]) -> Deal[PieceT]:
    """The same hands and stock, but with these pieces exchanged into that seat's hand."""
    missing = [piece for piece in wanted if piece not in deal.hands[seat]]
    spare = [piece for piece in deal.hands[seat] if piece not in wanted]
    swaps = dict(zip(missing, spare, strict=False))
    return _exchanged(deal, swaps | {given: taken for taken, given in swaps.items()})


def swapped(match: SomeMatch, swaps: Mapping[Piece, Piece]) -> SomeMatch | None:
    """The latest hand with pieces exchanged in its deal, or `None` if its moves would not then have been legal."""
    try:
        other = match.rewound(-1, deal=_exchanged(match.hands[-1].deal, swaps))
    except Refusal:
        return None
    same_point = other.state.live == match.state.live and other.state.turn == match.state.turn
    return other if same_point else None


def shuffle_unseen(match: SomeMatch, seat: int, rng: Random) -> SomeMatch:
    """A match that looks the same from that seat, with all that it has not seen dealt afresh."""
    unseen = match.view(seat).unseen
    if len(unseen) < 2:
        return match.copy()
    for _ in range(_WHOLE_SHUFFLES):
        if other := swapped(match, dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))):
            return other
    # Draws and passes rule out most deals, so walk among those that remain.
    match = match.copy()
    for _ in range(_EXCHANGES_A_PIECE * len(unseen)):
        one, two = rng.sample(unseen, 2)
        match = swapped(match, {one: two, two: one}) or match
    return match
