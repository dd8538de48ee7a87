"""What the players agree before a match of Dobon."""

from asobikata.core.errors import Unreadable
from asobikata.core.options import Option, choice, read_positive
from asobikata.core.text import numbers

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
    "deal-sizes": Option(
        "dobon-option.deal-sizes", _read_deal_sizes, example="dobon-option.deal-sizes-example", per_player=True
    ),
    "laps": Option("dobon-option.laps", numbers, example="dobon-option.laps-example", per_player=True),
}
