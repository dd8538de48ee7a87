"""A game stops before its record would be too long to open again."""

from asobikata.core.errors import Illegal
from asobikata.games import SomeMatch
from asobikata.record import MAX_BYTES, write
from asobikata.record.lines import MAX_MOVES

_MOVES_FOR_A_HAND = 500  # So that it nearly always stops between hands.
_DEAL_LINES, _LINE = 12, 180  # At most so many lines to a deal, and bytes to one besides a name.


def check_record_size(match: SomeMatch, to_deal: bool = False) -> None:
    """Raise `Illegal` if the record cannot take another move, or with `to_deal` another hand."""
    wanted = _MOVES_FOR_A_HAND if to_deal else 1
    moves = sum(len(hand.turns) for hand in match.hands)
    name = max(len(name.encode()) for name in match.players)
    most_bytes = MAX_BYTES - wanted * (name + _LINE) - to_deal * _DEAL_LINES * (name + _LINE)
    # Writing a long record is slow, so that waits until a rough upper bound is over the limit.
    roughly = moves * (name + 40) + len(match.hands) * (len(match.players) * (name + 8) + 2 * _LINE)
    if moves + wanted > MAX_MOVES or (roughly > most_bytes and len(write(match).encode()) > most_bytes):
        raise Illegal("play.record-full", limit=f"{MAX_MOVES:,}")
