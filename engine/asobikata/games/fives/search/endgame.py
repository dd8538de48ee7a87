"""The endgame: with two players and an empty boneyard both hands are known, so the rest of the hand can be solved."""

from collections.abc import Callable, Sequence
from math import inf

from asobikata.learn.coach import Thinking

from ..rules.presets import Preset
from ..rules.scoring import Result, settle
from ..view import View
from .bitboard import Node, Play, hidden_tiles, pips_of

WIN = 10_000  # The value of reaching the target. Nothing is worth more.
MOVER, OPPONENT = 0, 1  # The seats in the result that a `Worth` is given.
_SLICE = 64  # Plays tried between pauses.

# The value of a settled hand to the player who made its last move, given the points that this player and the
# opponent still needed before the bonus. Its value to the opponent must be the negative of that.
Worth = Callable[[Result, int, int], int]


class OverBudget(Exception):
    """The search has tried as many plays as it may."""


def opponents_tiles(view: View) -> int | None:
    """Return the other player's tiles if this is an endgame, in which they are all that is hidden. Otherwise `None`."""
    if view.players != 2 or view.stock:
        return None
    hidden = hidden_tiles(view)
    none_set_aside = hidden.bit_count() == view.sizes[view.next_seat]
    return hidden if none_set_aside else None


def is_endgame(view: View) -> bool:
    return opponents_tiles(view) is not None


class Search:
    """Alpha-beta, always from the side of the player who moves.

    With a `horizon`, it stops where the two hands hold only so many tiles, and takes the lead there for the value.
    """

    def __init__(self, preset: Preset, worth: Worth, budget: float = inf, horizon: int = 0) -> None:
        self._preset = preset
        self._worth = worth
        self._budget = budget
        self._horizon = horizon
        self.tried = 0
        # The least and the most that each position is known to be worth to the player who has just moved.
        self._bounds: dict[tuple[Node, int, int, int, int], tuple[int, int]] = {}

    def best(
        self,
        plays: Sequence[Play],
        mine: int,
        theirs: int,
        my_need: int,
        their_need: int,
        low: int = -WIN,
        high: int = WIN,
    ) -> Thinking[tuple[Play, int]]:
        """Return the best of the plays whose tile is in `mine`, of which there must be one, and its value.

        A need is how far a player is from the target. A value beyond `low` or `high` is only a bound.
        """
        plays = [play for play in plays if play[0] & mine]
        if mine.bit_count() > 2 and len(plays) > 1:
            plays.sort(key=lambda play: _promise(play, theirs), reverse=True)
        best, chosen = -WIN - 1, plays[0]
        for play in plays:
            self.tried += 1
            if not self.tried % _SLICE:
                if self.tried > self._budget:
                    raise OverBudget
                yield
            bit, after = play
            rest, need = mine ^ bit, my_need - after.points
            if need <= 0:
                value = WIN
            elif not rest or not after.fits & (rest | theirs):  # Out, or blocked.
                result = settle(self._preset, [pips_of(rest), pips_of(theirs)], None if rest else MOVER)
                value = self._worth(result, need, their_need)
            elif (rest | theirs).bit_count() <= self._horizon:
                value = their_need - need
            else:
                key = after, rest, theirs, need, their_need
                least, most = self._bounds.get(key, (-WIN, WIN))
                if least >= high or least == most:
                    value = least
                elif most <= low:
                    value = most
                else:
                    if after.fits & theirs:
                        _, value = yield from self.best(after.expand(), theirs, rest, their_need, need, -high, -low)
                        value = -value
                    else:  # The opponent passes.
                        _, value = yield from self.best(after.expand(), rest, theirs, need, their_need, low, high)
                    self._bounds[key] = (value if value > low else least, value if value < high else most)
            if value > best:
                best, chosen = value, play
                low = max(low, value)
                if low >= high:
                    break
        return chosen, best


def _promise(play: Play, theirs: int) -> int:
    """Return a guess at how good the play is. Trying the likeliest first lets the search skip most of the others."""
    _, after = play
    replies = (after.fits & theirs).bit_count()
    return after.points - after.most(theirs) - 4 * replies if replies else after.points + 4
