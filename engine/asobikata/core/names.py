"""The players' names, wherever they are typed."""

from collections.abc import Callable, Sequence

from .errors import Unreadable
from .text import excerpt, fold


def tidy(name: str) -> str:
    """A name from a form, with single spaces."""
    return " ".join(name.split())


def check_count(players: int, allowed: range) -> None:
    if players not in allowed:
        raise Unreadable("names.count", n=players, fewest=allowed[0], most=allowed[-1])


def check_names(names: Sequence[str], allowed: range, check_name: Callable[[str], None]) -> None:
    """Refuses too few or too many, any that `check_name` refuses, and two that differ only in case or width."""
    check_count(len(names), allowed)
    folded = [fold(name) for name in names]
    for name in names:
        check_name(name)
        if folded.count(fold(name)) > 1:
            raise Unreadable("names.twice", name=excerpt(name))


def seat_named(name: str, players: Sequence[str]) -> int:
    """The seat of that player, however the name is typed."""
    folded = [fold(player) for player in players]
    if fold(name) not in folded:
        raise Unreadable("record.no-player", name=excerpt(name), players=players)
    return folded.index(fold(name))
