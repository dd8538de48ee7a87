"""Deal again the pieces that a seat has not seen, leaving all that it has seen as it was."""

from collections.abc import Mapping
from random import Random

from .errors import Refusal
from .game import Piece
from .match import Match


def swapped(match: Match, swaps: Mapping[Piece, Piece]) -> Match | None:
    """The latest hand with pieces exchanged in its deal, or `None` if its moves would not then have been legal."""
    deal = match.hands[-1].deal
    *hands, stock = (tuple(swaps.get(piece, piece) for piece in pieces) for pieces in (*deal.hands, deal.stock))
    try:
        other = match.rewound(-1, deal=deal._replace(hands=tuple(hands), stock=stock))
    except Refusal:
        return None
    return other if (other.state.live, other.state.turn) == (match.state.live, match.state.turn) else None


def shuffle_unseen(match: Match, seat: int, rng: Random) -> Match:
    unseen = match.view(seat).unseen
    if len(unseen) < 2:
        return match.copy()
    for _ in range(8):
        if other := swapped(match, dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))):
            return other
    # Draws and passes rule out most deals, so walk among those that remain.
    match = match.copy()
    for _ in range(4 * len(unseen)):
        one, two = rng.sample(unseen, 2)
        match = swapped(match, {one: two, two: one}) or match
    return match
