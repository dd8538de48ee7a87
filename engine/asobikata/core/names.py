"""The players' names, wherever they are typed."""

import re
from collections.abc import Callable, Sequence

from .errors import Unreadable
from .text import excerpt, normalise, squash


def tidy(name: str) -> str:
    """Return a name from a form, with single spaces."""
    return " ".join(name.split())


def check_count(players: int, allowed: range) -> None:
    if players not in allowed:
        raise Unreadable("names.count", n=players, fewest=allowed[0], most=allowed[-1])


def check_names(names: Sequence[str], allowed: range, check_name: Callable[[str], None]) -> None:
    """Refuses too few or too many, any that `check_name` refuses, and two that differ only in case or width."""
    check_count(len(names), allowed)
    normalised = [normalise(name) for name in names]
    for name in names:
        check_name(name)
        if normalised.count(normalise(name)) > 1:
            raise Unreadable("names.twice", name=excerpt(name))


def find_seat(name: str, players: Sequence[str]) -> int | None:
    """Return the seat of that player, however the name is typed, as long as only one can be meant."""
    for spelling in (normalise, squash, _without_title):
        seats = [seat for seat, player in enumerate(players) if spelling(player) == spelling(name)]
        if len(seats) == 1 and spelling(name):
            return seats[0]
    return None


def _without_title(name: str) -> str:
    return re.sub("(?:さん|くん|君|ちゃん)$", "", squash(name))


def seat_named(name: str, players: Sequence[str]) -> int:
    if (seat := find_seat(name, players)) is None:
        raise Unreadable("record.no-player", name=excerpt(name), players=players)
    return seat
