"""Two players and an empty boneyard: each knows the other's tiles, so the rest of the hand can be solved."""

from collections.abc import Sequence

from ...coach import Thinking
from ..rules import Rules
from ..view import View
from .playouts import settled
from .spots import Play, Spot, bits, unseen

WIN = 10_000  # Reaching the target. Any other ending is worth the points gained less the points given.
POSITIONS = 70_000  # For one decision.


class _TooBig(Exception):
    pass


def is_open(view: View) -> bool:
    return len(view.sizes) == 2 and not view.stock and unseen(view).bit_count() == view.sizes[1 - view.seat]


def solve(view: View, plays: Sequence[Play]) -> Thinking[tuple[Play, int] | None]:
    """The best of the plays and its value, or `None` if that takes more work than one decision may."""
    own, other = (view.rules.target - view.scores[seat] for seat in (view.seat, 1 - view.seat))
    # A need that no hand can meet is cut short, which keeps every value below `WIN`.
    own, other = min(own, WIN // 4), min(other, WIN // 4)
    try:
        play, lead = yield from _Search(view.rules).best(plays, bits(view.hand), unseen(view), own, other, -WIN, WIN)
    except _TooBig:
        return None
    return play, lead if abs(lead) == WIN else lead - (other - own)


class _Search:
    """Alpha-beta on the final lead. `own` and `other` are the points that the two players still need."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.work = 0
        self.bounds: dict[tuple[Spot, int, int, int, int], tuple[int, int]] = {}

    def best(
        self, plays: Sequence[Play], mine: int, theirs: int, own: int, other: int, low: int, high: int
    ) -> Thinking[tuple[Play, int]]:
        plays = [play for play in plays if play[0] & mine]
        if mine.bit_count() > 2 and len(plays) > 1:
            plays.sort(key=lambda play: _promise(play, mine, theirs), reverse=True)
        best, chosen = -WIN - 1, plays[0]
        for play in plays:
            self.work += 1
            if not self.work % 64:
                if self.work > POSITIONS:
                    raise _TooBig
                yield
            bit, spot = play
            rest, need = mine ^ bit, own - spot.points
            if need <= 0:
                value = WIN
            elif not rest or not spot.fits & (rest | theirs):
                gained, given = settled(self.rules, [0, 0], (rest, theirs), None if rest else 0)
                value = WIN if gained >= need else -WIN if given >= other else other - given - need + gained
            else:
                key = spot, rest, theirs, need, other
                least, most = self.bounds.get(key, (-WIN, WIN))
                if least >= high or least == most:
                    value = least
                elif most <= low:
                    value = most
                else:
                    if spot.fits & theirs:
                        value = -(yield from self.best(spot.expand(), theirs, rest, other, need, -high, -low))[1]
                    else:
                        value = (yield from self.best(spot.expand(), rest, theirs, need, other, low, high))[1]
                    self.bounds[key] = (value if value > low else least, value if value < high else most)
            if value > best:
                best, chosen = value, play
                low = max(low, value)
                if low >= high:
                    break
        return chosen, best


def _promise(play: Play, mine: int, theirs: int) -> int:
    """Trying the likeliest play first lets the search skip most of the others."""
    bit, spot = play
    replies = (spot.fits & theirs).bit_count()
    return spot.points - spot.most(theirs) - 2 * replies + (spot.fits & mine & ~bit).bit_count() + 8 * (not replies)
