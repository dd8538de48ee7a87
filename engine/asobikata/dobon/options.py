"""What the players agree before a match of Dobon."""

from ..game import Option

PLAYERS = 3
OPTIONS = (
    Option("twos", ("double", "add")),
    Option("last-card", ("keep", "out")),
    Option("deal-sizes"),
    Option("laps"),
    Option("rounds", usual="5"),
)
CLOCK_SETS = "rounds"  # The header that a timed game sets when its time is up.
