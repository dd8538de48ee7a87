"""Deal sizes, laps and ranking, for any number of players."""

from typing import NamedTuple

DEAL_SIZES = (4, 6, 8, 10, 12)


class Standings(NamedTuple):
    deal_sizes: tuple[int, ...]
    laps: tuple[int, ...]
    played: int = 0  # Hands.

    def after(self, winner: int, loser: int | None) -> "Standings":
        sizes, laps = list(self.deal_sizes), list(self.laps)
        sizes[winner] = max(DEAL_SIZES[0], sizes[winner] - 2)
        if loser is not None:
            sizes[loser] += 2
            if sizes[loser] > DEAL_SIZES[-1]:
                sizes[loser] = DEAL_SIZES[0]
                laps[loser] += 1
        return Standings(tuple(sizes), tuple(laps), self.played + 1)

    @property
    def places(self) -> tuple[int, ...]:
        """Each player's place, from 1. Equal players share one."""
        marks = list(zip(self.laps, self.deal_sizes, strict=True))
        return tuple(1 + sum(other < mark for other in marks) for mark in marks)


def fresh(players: int) -> Standings:
    return Standings((DEAL_SIZES[0],) * players, (0,) * players)
