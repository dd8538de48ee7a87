"""Two players and an empty boneyard: each knows the other's tiles, so the rest of the hand can be solved."""

from collections.abc import Sequence

from ...coach import Thinking
from ..view import View
from .playouts import settled
from .spots import Play, Spot, bits, unseen

WIN = 10_000  # Reaching the target. Any other ending is worth the points gained less the points given.
POSITIONS = 60_000  # For one decision.


class _TooBig(Exception):
    pass


def is_open(view: View) -> bool:
    return len(view.sizes) == 2 and not view.stock and unseen(view).bit_count() == view.sizes[1 - view.seat]


def solve(view: View, plays: Sequence[Play]) -> Thinking[tuple[Play, int] | None]:
    """The best of the plays and its value, or `None` if that takes more work than one decision may."""
    rules, target = view.rules, view.rules.target
    start = view.scores[view.seat], view.scores[1 - view.seat]
    bounds: dict[tuple[Spot, int, int, int, int], tuple[int, int]] = {}
    work = 0

    def ended(own: int, other: int, hands: tuple[int, int], went_out: int | None) -> int:
        own, other = settled(rules, [own, other], hands, went_out)
        return WIN if own >= target else -WIN if other >= target else own - other

    def search(
        plays: Sequence[Play], mine: int, theirs: int, own: int, other: int, low: int, high: int
    ) -> Thinking[tuple[Play, int]]:
        """Alpha-beta on the final lead, for a player who can lay a tile."""
        nonlocal work
        best, chosen = -WIN - 1, plays[0]
        for play in plays:
            bit, spot = play
            if not bit & mine:
                continue
            work += 1
            if work > POSITIONS:
                raise _TooBig
            if not work % 64:
                yield
            rest, score = mine ^ bit, own + spot.points
            if score >= target:
                value = WIN
            elif not rest or not spot.fits & (rest | theirs):
                value = ended(score, other, (rest, theirs), None if rest else 0)
            else:
                key = spot, rest, theirs, score, other
                least, most = bounds.get(key, (-WIN, WIN))
                if least >= high or least == most:
                    value = least
                elif most <= low:
                    value = most
                else:
                    if spot.fits & theirs:
                        value = -(yield from search(spot.expand(), theirs, rest, other, score, -high, -low))[1]
                    else:
                        value = (yield from search(spot.expand(), rest, theirs, score, other, low, high))[1]
                    bounds[key] = (value if value > low else least, value if value < high else most)
            if value > best:
                best, chosen = value, play
                low = max(low, value)
                if low >= high:
                    break
        return chosen, best

    ordered = sorted(plays, key=lambda play: -play[1].points)
    try:
        play, lead = yield from search(ordered, bits(view.hand), unseen(view), *start, -WIN, WIN)
    except _TooBig:
        return None
    return play, lead if abs(lead) == WIN else lead - start[0] + start[1]
