"""What the players agree before a game of Climb."""

from asobikata.core.options import Clash, Headers, choice

PLAYERS = range(2, 3)
USUAL_PLAYERS = 2
CLOCK_SETS = None
USUAL_BY = "order"
HEADERS = {"order": choice("climb.order", {"up": "climb.up", "down": "climb.down"})}


def clashes(_chosen: Headers, _players: int) -> list[Clash]:
    return []


def spelt_out(chosen: Headers) -> dict[str, str]:
    return {"order": chosen.get("order", "up")}


def usual(_chosen: Headers, _players: int) -> dict[str, str]:
    return {}


def rules_choose_first(_chosen: Headers) -> bool:
    return False
