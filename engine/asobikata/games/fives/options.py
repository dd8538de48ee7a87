"""What the players agree before a game of Fives."""

from asobikata.core.options import Headers, Option, choice, read_positive
from asobikata.core.text import numbers

from .rules.play import start
from .rules.presets import PLAYERS as PLAYERS

USUAL_PLAYERS = 2
HELPER_PLAYERS = PLAYERS
CLOCK_SETS = None

_PRESET_LABELS = {
    "portable": "fives-option.rules-portable",
    "all-fives": "fives-option.rules-all-fives",
    "muggins": "fives-option.rules-muggins",
}
_PRESET_NAMES = {
    "ポータブル": "portable",
    **dict.fromkeys(("all 5s", "オールファイブズ", "オールファイブ", "オールファイブス"), "all-fives"),
    **dict.fromkeys(("マギンズ", "マギンス"), "muggins"),
}
HEADERS = {
    "rules": choice("fives-option.rules", _PRESET_LABELS, also=_PRESET_NAMES),
    "target": Option("fives-option.target", read_positive, in_course=True),
    "scores": Option("fives-option.scores", numbers, per_player=True),
}


def usual(chosen: Headers, players: int) -> dict[str, str]:
    state = start(players, chosen)
    return {"target": str(state.rules.target), "scores": ", ".join(map(str, state.scores))}


def rules_choose_first(chosen: Headers) -> bool:
    return start(USUAL_PLAYERS, chosen).rules.preset.double_leads
