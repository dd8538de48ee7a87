"""What a lesson asks of a live game, besides its record."""

from typing import Literal, NotRequired, TypedDict

from .coach import Level

Coaching = Literal["moves", "tips"]  # At each turn the coach names the move, or only says what to look for.


class Challenge(TypedDict):
    """A coached game."""

    against: Level
    coaching: Coaching
    aims: list[str]  # The ideas that its deal should bring up.


class Plan(TypedDict):
    untaught: list[str]  # The ideas that the game leaves out.
    game: NotRequired[Challenge]


def coach_of(challenge: Challenge) -> Level:
    """Return the animal who coaches: the owl, unless it is the one who plays."""
    return "normal" if challenge["against"] == "expert" else "expert"
