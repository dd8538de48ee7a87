"""What the players agree before a match of Dobon."""

from asobikata.core.errors import Unreadable
from asobikata.core.options import Headers, Option, choice, read_positive
from asobikata.core.text import numbers

from .rules.play import start
from .rules.standings import DEAL_SIZES

PLAYERS = range(2, 5)
USUAL_PLAYERS = 3
HELPER_PLAYERS = range(2, 9)
CLOCK_SETS = "rounds"


def _read_deal_sizes(text: str, players: int) -> tuple[int, ...]:
    sizes = numbers(text, players)
    for size in sizes:
        if size not in DEAL_SIZES:
            raise Unreadable("record.choice", text=size, choices=DEAL_SIZES)
    return sizes


HEADERS = {
    "twos": choice(
        "dobon-option.twos", {"double": "dobon-option.twos-double", "add": "dobon-option.twos-add"}, in_helper=False
    ),
    "last-card": choice(
        "dobon-option.last-card", {"keep": "dobon-option.last-card-keep", "out": "dobon-option.last-card-out"}
    ),
    "rounds": Option("dobon-option.rounds", read_positive, example="dobon-option.rounds-example", usual="5"),
    "deal-sizes": Option("dobon-option.deal-sizes", _read_deal_sizes, per_player=True),
    "laps": Option("dobon-option.laps", numbers, per_player=True),
}


def usual(chosen: Headers, players: int) -> dict[str, str]:
    standings = start(players, chosen).standings
    return {"deal-sizes": ", ".join(map(str, standings.deal_sizes)), "laps": ", ".join(map(str, standings.laps))}


def rules_choose_first(_chosen: Headers) -> bool:
    return False
