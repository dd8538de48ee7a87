"""What the players agree before a game of Fives."""

from collections.abc import Iterator

from asobikata.core.options import Clash, Headers, Option, choice, read_positive
from asobikata.core.phrase import say
from asobikata.core.text import numbers

from .rules.pieces import TILES
from .rules.play import start
from .rules.presets import PLAYERS as PLAYERS

USUAL_PLAYERS = 2
CLOCK_SETS = None
USUAL_BY = "rules"

PRESET_LABELS = {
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
    "rules": choice("fives-option.rules", PRESET_LABELS, also=_PRESET_NAMES),
    "target": Option("fives-option.target", read_positive, in_course=True),
    "scores": Option("fives-option.scores", numbers, per_player=True),
    "hand-size": choice("form.hand-size", {"": "form.as-usual", **dict.fromkeys("3456789", "")}, is_house=True),
    "reserve": choice("fives-option.reserve", dict.fromkeys("012", ""), is_house=True),
    "teams": choice(
        "fives-option.teams", {"no": "form.no", "yes": "form.yes"}, also={"あり": "yes", "なし": "no"}, is_house=True
    ),
}
_IN_TEAMS = 4


def clashes(chosen: Headers, players: int) -> Iterator[Clash]:
    size, scores = int(chosen.get("hand-size", 0)), chosen.get("scores", ())
    if size * players > len(TILES):
        yield Clash(("hand-size", "players"), say("form.too-many-dealt", players=players, size=size, most=len(TILES)))
    if chosen.get("teams") == "yes" and players != _IN_TEAMS:
        yield Clash(("teams", "players"), say("fives.teams-of-four"))
    elif chosen.get("teams") == "yes" and scores[:2] != scores[2:]:
        yield Clash(("teams", "scores"), say("fives.team-scores"))


def spelt_out(chosen: Headers) -> dict[str, str]:
    menus = {header: option.choices for header, option in HEADERS.items() if option.choices}
    return {header: str(chosen.get(header, next(iter(values)))) for header, values in menus.items()}


def usual(chosen: Headers, players: int) -> dict[str, str]:
    state = start(players, chosen)
    return {"target": str(state.rules.target), "scores": ", ".join(map(str, state.scores))}


def rules_choose_first(chosen: Headers) -> bool:
    return start(USUAL_PLAYERS, chosen).rules.preset.double_leads
