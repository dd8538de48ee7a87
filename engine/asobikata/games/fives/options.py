"""What the players agree before a game of Fives."""

from asobikata.core.options import Option, choice, read_positive
from asobikata.core.text import numbers

from .rules.presets import PLAYERS as PLAYERS

USUAL_PLAYERS = 2
HELPER_PLAYERS = PLAYERS
CLOCK_SETS = None

_PRESET_LABELS = {
    "portable": "fives-option.rules-portable",
    "all-fives": "fives-option.rules-all-fives",
    "muggins": "fives-option.rules-muggins",
}
HEADERS = {
    "rules": choice("fives-option.rules", _PRESET_LABELS),
    "target": Option("fives-option.target", read_positive, example="fives-option.target-example", in_course=True),
    "scores": Option("fives-option.scores", numbers, example="fives-option.scores-example", per_player=True),
}
