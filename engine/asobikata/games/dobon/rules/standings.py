"""Deal sizes and laps, or points; and the ranking, for any number of players."""

from typing import Literal, NamedTuple

DEAL_SIZES = (4, 6, 8, 10, 12)
SIZE_STEP = 2  # What a loss adds to a deal size, and a win takes off.
MOST_DEALT = 48

Kind = Literal["ladder", "wins", "pips"]


class Standings(NamedTuple):
    deal_sizes: tuple[int, ...]
    laps: tuple[int, ...]
    played: int = 0  # Hands.
    kind: Kind = "ladder"
    points: tuple[int, ...] = ()  # Only off the ladder, where deal sizes and laps never change.

    def after(self, winner: int, loser: int | None, pips_left: int = 0) -> "Standings":
        played = self._replace(played=self.played + 1)
        if self.kind == "pips":
            return played.given(winner, pips_left)
        if self.kind == "wins":
            return played.given(winner, 1) if loser is None else played.given(winner, 1).given(loser, -1)
        sizes, laps = list(self.deal_sizes), list(self.laps)
        sizes[winner] = max(DEAL_SIZES[0], sizes[winner] - SIZE_STEP)
        if loser is not None:
            sizes[loser] += SIZE_STEP
            if sizes[loser] > DEAL_SIZES[-1]:
                sizes[loser] = DEAL_SIZES[0]
                laps[loser] += 1
        return Standings(tuple(sizes), tuple(laps), played.played)

    def given(self, seat: int, gain: int) -> "Standings":
        return self._replace(points=(*self.points[:seat], self.points[seat] + gain, *self.points[seat + 1 :]))

    @property
    def dealt(self) -> list[int]:
        """How many cards each player gets. One pack may not stretch to all the deal sizes."""
        sizes = list(self.deal_sizes)
        while sum(sizes) > MOST_DEALT:
            sizes[sizes.index(max(sizes))] -= SIZE_STEP
        return sizes

    @property
    def places(self) -> tuple[int, ...]:
        """Each player's place, from 1. Equal players share one."""
        scores = [(-points, 0) for points in self.points] or list(zip(self.laps, self.deal_sizes, strict=True))
        return tuple(1 + sum(other < score for other in scores) for score in scores)
