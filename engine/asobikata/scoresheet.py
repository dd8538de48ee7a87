"""A game at a real table: what the players agreed, and a list of entries. All else is a replay of those.

Each game's `scorekeeper` turns taps into entries and entries into a tally, and its `scoreboard` draws that.
A draft is what has been chosen towards the next entry, such as an end or a winner; "" is nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, cast

from .errors import Illegal, Refusal, Unreadable
from .game import game_named, part
from .phrase import say
from .typed import excerpt, fold, numbers

MOST_ENTRIES = 2000
LONGEST_NAME = 20

Entry = list[Any]


class Tap(NamedTuple):
    words: list[str]  # The button's `data-tap`.
    at: int  # In seconds, by the device's clock.
    form: Mapping[str, str]


class Keeper(Protocol):
    """Whatever refuses does so with a `Refusal`."""

    MOST_PLAYERS: int

    def start(self, players: int, headers: Mapping[str, Any], began: int) -> Any: ...
    def enter(self, tally: Any, entry: Entry) -> Any: ...
    def press(self, tally: Any, draft: str, tap: Tap) -> Entry | str:
        """An entry to make, or a new draft."""

    def undo(self, entries: list[Entry], draft: str) -> tuple[list[Entry], str]: ...


def keeper(game: str) -> Keeper:
    return cast(Keeper, part(game, "scorekeeper"))


class Sheet(NamedTuple):
    names: list[str]
    options: dict[str, str]  # As they were typed.
    began: int
    entries: list[Entry]


def read_sheet(stored: object) -> Sheet:
    match stored:
        case {"names": list(names), "options": dict(options), "began": int(began), "entries": list(entries)} if all(
            isinstance(text, str) for text in (*names, *options.values())
        ):
            return Sheet(names, options, began, entries)
    raise Unreadable("helper.damaged")


def replay(game: str, sheet: Sheet) -> Any:
    """The tally after the last entry."""
    keeping = keeper(game)
    _check_names(sheet.names, keeping.MOST_PLAYERS)
    check_room(len(sheet.entries))
    tally = keeping.start(len(sheet.names), _headers(game, sheet), sheet.began)
    for entry in sheet.entries:
        tally = keeping.enter(tally, entry)
    return tally


def check_room(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise Illegal("helper.full", n=MOST_ENTRIES)


def seat_of(word: str, players: int) -> int:
    if word not in map(str, range(players)):
        raise Unreadable("helper.stale")
    return int(word)


def _check_names(names: Sequence[str], most: int) -> None:
    if not 2 <= len(names) <= most:
        raise Unreadable("helper.player-count", n=most)
    keys = [fold(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or len(name) > LONGEST_NAME or any(c < " " or "\ud800" <= c <= "\udfff" for c in name):
            raise Unreadable("helper.name-length", name=excerpt(name), n=LONGEST_NAME)
        if keys.count(key) > 1:
            raise Unreadable("helper.name-twice", name=name)


def _headers(game: str, sheet: Sheet) -> dict[str, Any]:
    readers: dict[str, Callable[[str, int], Any]]
    readers = {**game_named(game).headers, "minutes": lambda text, _: numbers(text, 1, least=1)[0]}
    headers = {}
    for key, read in readers.items():
        try:
            if text := sheet.options.get(key, "").strip():
                headers[key] = read(text, len(sheet.names))
        except Refusal as refusal:
            raise Unreadable("play.bad-option", option=say(f"play.option-{key}"), why=refusal.phrase) from None
    return headers
