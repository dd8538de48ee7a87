"""Deal sizes, laps and ranking, for any number of players."""

from typing import NamedTuple

DEAL_SIZES = (4, 6, 8, 10, 12)
SIZE_STEP = 2  # What a loss adds to a deal size, and a win takes off.


class Standings(NamedTuple):
    deal_sizes: tuple[int, ...]
    laps: tuple[int, ...]
    played: int = 0  # Hands.

    def after(self, winner: int, loser: int | None) -> "Standings":
        sizes, laps = list(self.deal_sizes), list(self.laps)
        sizes[winner] = max(DEAL_SIZES[0], sizes[winner] - SIZE_STEP)
        if loser is not None:
            sizes[loser] += SIZE_STEP
            if sizes[loser] > DEAL_SIZES[-1]:
                sizes[loser] = DEAL_SIZES[0]
                laps[loser] += 1
        return Standings(tuple(sizes), tuple(laps), self.played + 1)

    @property
    def places(self) -> tuple[int, ...]:
        """Each player's place, from 1. Equal players share one."""
        scores = list(zip(self.laps, self.deal_sizes, strict=True))
        return tuple(1 + sum(other < score for other in scores) for score in scores)
