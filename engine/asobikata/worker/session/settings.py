"""Who sits where, and how they like to play. None of it is in the record."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from asobikata.learn.coach import Level

SeatKind = Literal["person"] | Level
# This and `PACES` give the key of each one's name.
SEAT_KINDS: dict[SeatKind, str] = {
    "person": "form.kind-person",
    "beginner": "form.kind-beginner",
    "easy": "form.kind-easy",
    "normal": "form.kind-normal",
    "hard": "form.kind-hard",
    "expert": "form.kind-expert",
}

Pace = Literal["calm", "quick", "race"]
PACES: dict[Pace, str] = {"calm": "form.pace-calm", "quick": "form.pace-quick", "race": "form.pace-race"}
# Milliseconds before a computer acts. In a race it is a person's reaction time.
DELAYS: dict[Pace, range] = {"calm": range(1000, 1001), "quick": range(120, 121), "race": range(1100, 2400)}


class Settings(NamedTuple):
    seats: tuple[SeatKind, ...]
    seed: int  # The computers'. It has nothing to do with the deals.
    pace: Pace = "calm"
    secret: bool = False  # Several people hide their hands between turns.
    learning: bool = False  # All hands lie open, and each move shows its sum beforehand.
    minutes: int = 0  # 0 for a game with no clock.

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if kind == "person"]

    @property
    def computers(self) -> dict[int, Level]:
        """Each computer's level, by seat."""
        return {seat: kind for seat, kind in enumerate(self.seats) if kind != "person"}

    @property
    def hides_hands(self) -> bool:
        return self.secret and len(self.people) > 1 and not self.learning

    @property
    def races(self) -> bool:
        """Whether nobody is waited for. People cannot race with hands that they have to take turns to see."""
        return self.pace == "race" and not self.hides_hands


def read_seats(given: Sequence[object], players: int) -> tuple[SeatKind, ...] | None:
    """Return who sits in each seat, or `None` unless there is a known kind for each player."""
    seats = tuple(kind for word in given for kind in SEAT_KINDS if kind == word)
    return seats if len(seats) == len(given) == players else None
