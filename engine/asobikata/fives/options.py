"""What the players agree before a game of Fives."""

from ..game import Option
from .presets import PRESETS

PLAYERS = 2
OPTIONS = (Option("rules", tuple(PRESETS)), Option("target"), Option("scores"))
CLOCK_SETS = None  # The header that a timed game sets when its time is up.
