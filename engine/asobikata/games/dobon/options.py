"""What the players agree before a match of Dobon."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations

from asobikata.core.errors import Unreadable
from asobikata.core.options import Clash, Headers, Option, choice, read_positive
from asobikata.core.phrase import say
from asobikata.core.text import excerpt, normalise, numbers

from .rules.house import POWERS
from .rules.house import spelt_out as spelt_out
from .rules.pieces import RANKS
from .rules.play import start
from .rules.standings import DEAL_SIZES, MOST_DEALT

PLAYERS = range(2, 9)
USUAL_PLAYERS = 3
CLOCK_SETS = "rounds"
USUAL_BY = "standings"

_PRESETS = {"dobon-net": "dobon-option.dobon-net", "family": "dobon-option.family"}
_EACH_RANK = dict.fromkeys(RANKS, "")
_OTHER_NAMES = {
    **{"1": "A", "11": "J", "12": "Q", "13": "K", "t": "10", "ace": "A", "jack": "J", "queen": "Q", "king": "K"},
    **{
        "エース": "A",
        "ジャック": "J",
        "クイーン": "Q",
        "キング": "K",
        "なし": "none",
        "あり": "yes",
        "color": "colour",
    },
}


def _read_deal_sizes(text: str, players: int) -> tuple[int, ...]:
    sizes = numbers(text, players)
    for size in sizes:
        if size not in DEAL_SIZES:
            raise Unreadable("record.choice", text=size, choices=DEAL_SIZES)
    return sizes


def _read_points(text: str, players: int) -> tuple[int, ...]:
    """Return each player's points, which may be below nothing."""
    words = re.sub("[,、]", " ", normalise(text)).split()
    if len(words) != players or not all(re.fullmatch("[-+]?[0-9]{1,9}", word) for word in words):
        raise Unreadable("record.numbers", text=excerpt(text), n=players)
    return tuple(map(int, words))


def _house(label: str, choices: Mapping[str, str]) -> Option:
    return choice(label, choices, also=_OTHER_NAMES, is_house=True)


HEADERS = {
    "twos": choice(
        "dobon-option.twos",
        {"double": "dobon-option.twos-double", "add": "dobon-option.twos-add", "none": "dobon-option.twos-none"},
        also=_OTHER_NAMES,
    ),
    "last-card": choice(
        "dobon-option.last-card", {"keep": "dobon-option.last-card-keep", "out": "dobon-option.last-card-out"}
    ),
    "rounds": Option("dobon-option.rounds", read_positive, example="dobon-option.rounds-example", usual="5"),
    "deal-sizes": Option("dobon-option.deal-sizes", _read_deal_sizes, per_player=True),
    "laps": Option("dobon-option.laps", numbers, per_player=True),
    "house": _house("dobon-option.house", _PRESETS)._replace(is_preset=True),
    "standings": _house(
        "dobon-option.standings",
        {"ladder": "dobon-option.ladder", "wins": "dobon-option.wins", "pips": "dobon-option.pips"},
    ),
    "hand-size": _house("form.hand-size", {"": "form.as-usual", **dict.fromkeys("34567", "")}),
    "skip": _house("dobon-option.skip", {"none": "dobon-option.no-card", **_EACH_RANK}),
    "reverse": _house("dobon-option.reverse", {"none": "dobon-option.no-card", **_EACH_RANK}),
    "wild": _house("dobon-option.wild", {"none": "dobon-option.no-card", **_EACH_RANK}),
    "after-wild": _house("dobon-option.after-wild", {"named": "dobon-option.named", "colour": "dobon-option.colour"}),
    "after-twos": _house("dobon-option.after-twos", {"play": "dobon-option.goes-on", "end": "dobon-option.ends"}),
    "after-draw": _house(
        "dobon-option.after-draw",
        {"end": "dobon-option.ends", "play": "dobon-option.may-play", "again": "dobon-option.again"},
    ),
    "sets": _house("dobon-option.sets", {"any": "dobon-option.any-rank", "none": "dobon-option.no-card", **_EACH_RANK}),
    "jump-in": _house("dobon-option.jump-in", {"yes": "form.yes", "no": "form.no"}),
    "counter": _house(
        "dobon-option.counter",
        {"top": "dobon-option.on-top", "same": "dobon-option.same", "none": "dobon-option.no-counter"},
    ),
    "sums": _house("dobon-option.sums", {"add": "dobon-option.adding", "any": "dobon-option.all-four"}),
    "points": Option("dobon-option.points", _read_points, per_player=True, is_house=True),
}


def clashes(chosen: Headers, players: int) -> Iterator[Clash]:
    rules = spelt_out(chosen)
    on_ladder = rules["standings"] == "ladder"
    if on_ladder and "hand-size" in chosen:
        yield Clash(("hand-size", "standings"), say("dobon.size-on-ladder"))
    if not on_ladder and players * int(rules["hand-size"] or 0) > MOST_DEALT:
        yield Clash(
            ("hand-size", "players"),
            say("form.too-many-dealt", players=players, size=rules["hand-size"], most=MOST_DEALT),
        )
    for header in ("points",) if on_ladder else ("deal-sizes", "laps"):
        if header in chosen:
            yield Clash((header, "standings"), say("dobon.points-on-ladder" if on_ladder else "dobon.only-on-ladder"))
    for one, other in combinations(POWERS, 2):
        if rules[one] == rules[other] != "none":
            yield Clash((one, other), say("dobon.two-powers", rank=rules[one]))
    for power in POWERS:
        if rules[power] == "2" and rules["twos"] != "none":
            yield Clash((power, "twos"), say("dobon.power-on-two"))


def usual(chosen: Headers, players: int) -> dict[str, str]:
    standings = start(players, chosen).standings
    on_ladder = {"deal-sizes": standings.deal_sizes, "laps": standings.laps, "points": (), "hand-size": ()}
    with_points = {"deal-sizes": (), "laps": (), "points": standings.points, "hand-size": standings.deal_sizes[:1]}
    figures = with_points if standings.points else on_ladder
    return {header: ", ".join(map(str, each)) for header, each in figures.items()}


def rules_choose_first(_chosen: Headers) -> bool:
    return False
