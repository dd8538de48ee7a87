"""A game at a real table: what the players agreed, and a list of entries. All else is a replay of those.

A tally is what the entries add up to. A draft is what has been chosen towards the next entry, such as an end or a
winner; "" is nothing.
"""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.game import SomeGame
from asobikata.core.names import check_names
from asobikata.core.options import Agreed, read_form
from asobikata.core.phrase import Phrase
from asobikata.core.text import excerpt, fold
from asobikata.render.markup import Html
from asobikata.words import Voice

MOST_ENTRIES = 2000
LONGEST_NAME = 20

Entry = list[object]  # As it is stored. docs/architecture.md lists each game's.
TallyT = TypeVar("TallyT")


class Tap(NamedTuple):
    words: list[str]  # The button's `data-tap`.
    at: int  # In seconds, by the device's clock.
    form: Mapping[str, str]


class Helper(NamedTuple, Generic[TallyT]):
    """A game's way of keeping score. Whatever refuses does so with a `Refusal`."""

    start: Callable[[int, Agreed, int], TallyT]  # For so many players, beginning at that time.
    enter: Callable[[TallyT, Entry], TallyT]
    press: Callable[[TallyT, str, Tap], Entry | str]  # Given the draft: an entry to make, or a new draft.
    undo: Callable[[list[Entry], str], tuple[list[Entry], str]]  # The entries and the draft, one step back.
    draw: Callable[[TallyT, str, Voice, int], Html]  # Given the draft and the time.
    spoken: Callable[[TallyT, str, int], Phrase]


class Sheet(NamedTuple):
    names: list[str]
    options: dict[str, str]  # As they were typed.
    began: int
    entries: list[Entry]


def read_sheet(stored: object) -> Sheet:
    match stored:
        case {"names": list(names), "options": dict(options), "began": int(began), "entries": list(entries)}:
            if all(isinstance(text, str) for text in (*names, *options.values())):
                return Sheet(names, options, began, entries)
    raise Unreadable("helper.damaged")


def replay(game: SomeGame, sheet: Sheet) -> object:
    """The tally after the last entry."""
    helper, players = game.helper(), len(sheet.names)
    check_names(sheet.names, game.options.HELPER_PLAYERS, _check_name)
    check_room(len(sheet.entries))
    tally = helper.start(players, read_form(game.options, sheet.options, players), sheet.began)
    for entry in sheet.entries:
        tally = helper.enter(tally, entry)
    return tally


def check_room(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise Illegal("helper.full", n=MOST_ENTRIES)


def seat_of(word: str, players: int) -> int:
    """The seat that a word of a tap names."""
    if word not in map(str, range(players)):
        raise Unreadable("helper.stale")
    return int(word)


def _check_name(name: str) -> None:
    """A sheet is never written as a record, so it can have names that a record cannot."""
    unprintable = any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in name)
    if not fold(name) or len(name) > LONGEST_NAME or unprintable:
        raise Unreadable("helper.name-length", name=excerpt(name), n=LONGEST_NAME)
