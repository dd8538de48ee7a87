"""A game at a real table: what the players agreed, and a list of entries. All else is a replay of those.

A tally is what the entries add up to. A draft is what has been chosen towards the next entry, such as an end or a
winner; "" is nothing.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.names import check_names
from asobikata.core.options import Agreed, Options, read_form
from asobikata.core.phrase import Phrase
from asobikata.core.text import excerpt, normalise
from asobikata.render.markup import Html
from asobikata.words import Voice

MOST_ENTRIES = 2000
LONGEST_NAME = 20

Entry = list[object]  # As it is stored. docs/contributing/storage.md lists each game's.
TallyT = TypeVar("TallyT")


class Tap(NamedTuple):
    words: list[str]  # The button's `data-tap`.
    at: int  # In seconds, by the device's clock.
    form: Mapping[str, str]


class Field(NamedTuple):
    """Part of an entry, as a form asks for it."""

    name: str
    label: Phrase
    value: str
    choices: Mapping[str, Phrase] = {}  # Empty for a number.


class Helper(NamedTuple, Generic[TallyT]):
    """A game's way of keeping score. Whatever refuses does so with a `Refusal`."""

    start: Callable[[int, Agreed, int], TallyT]  # For so many players, beginning at that time.
    enter: Callable[[TallyT, Entry], TallyT]
    press: Callable[[TallyT, str, Tap], Entry | str]  # Given the draft: an entry to make, or a new draft.
    is_half_made: Callable[[str], bool]  # Whether Undo takes back just that draft.
    can_undo: Callable[[Entry], bool]
    once_undone: Callable[[Entry], str]  # The draft from which to make that entry again.
    tell: Callable[[TallyT, Entry, TallyT], Phrase | None]  # Its line in the history, from before and after it.
    fields: Callable[[TallyT, Entry], list[Field]]  # With which to make or correct it. Some can only be removed.
    read: Callable[[TallyT, Entry, Mapping[str, str]], Entry]  # The entry, as that form has it.
    heading: Callable[[TallyT, Entry], Phrase]  # Of the form that makes it.
    once_corrected: Callable[[Entry, Entry], Entry]  # What counts, given the entry as first made and its correction.
    once_removed: Callable[[Entry], Entry | None]  # What must stay in its place.
    draw: Callable[[TallyT, str, Voice, int], Html]  # Given the draft and the time.
    spoken: Callable[[TallyT, str, int], Phrase]
    standings: Callable[[TallyT], Phrase]


SomeHelper = Helper[Any]  # Only the game's own helper looks inside its tally.


class Scorable(Protocol):
    """A game whose score can be kept at a real table."""

    options: Options

    def helper(self) -> SomeHelper: ...


class Sheet(NamedTuple):
    names: list[str]
    options: dict[str, str]  # As they were typed.
    began: int
    entries: list[Entry]
    undone: Sequence[object] = ()  # For Redo: each is an index and the entry that was there.
    guide: object = None  # How far the guide has led the table. guide/progress.py reads it.


def read_sheet(stored: object) -> Sheet:
    match stored:
        case {"names": list(names), "options": dict(options), "began": int(began), "entries": list(entries), **rest}:
            if all(isinstance(text, str) for text in (*names, *options.values())):
                undone = rest.get("undone")
                return Sheet(
                    names, options, began, entries, undone if isinstance(undone, list) else [], rest.get("guide")
                )
    raise Unreadable("helper.damaged")


def standing(entries: list[Entry]) -> dict[int, Entry | None]:
    """Return the entries by index, as they stand once each `["amend", INDEX, ENTRY or None]` has had its effect."""
    found: dict[int, Entry | None] = {}
    for index, entry in enumerate(entries):
        match entry:
            case ["amend", int(earlier), list() | None as instead] if earlier in found:
                found[earlier] = instead
            case None:
                raise Unreadable("helper.damaged")
            case _:
                found[index] = entry
    return found


def tallies(game: Scorable, sheet: Sheet) -> Iterator[tuple[int, Entry, object]]:
    """Yield each entry that stands, with its index and the tally after it. The first is the start, as -1."""
    helper, players = game.helper(), len(sheet.names)
    check_names(sheet.names, game.options.PLAYERS, _check_name)
    check_not_full(len(sheet.entries))
    tally = helper.start(players, read_form(game.options, sheet.options, players), sheet.began)
    yield -1, [], tally
    for index, entry in standing(sheet.entries).items():
        if entry is not None:
            first = sheet.entries[index]
            counted = entry if entry is first else helper.once_corrected(first, entry)
            tally = helper.enter(tally, counted)
            yield index, counted, tally


def replay(game: Scorable, sheet: Sheet) -> object:
    """Return the tally after the last entry."""
    *_, (_, _, tally) = tallies(game, sheet)
    return tally


def check_not_full(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise Illegal("helper.full", n=MOST_ENTRIES)


def seat_of(word: str, players: int) -> int:
    """Return the seat that a word of a tap names."""
    if word not in map(str, range(players)):
        raise Unreadable("helper.stale")
    return int(word)


def _check_name(name: str) -> None:
    """A sheet is never written as a record, so it can have names that a record cannot."""
    unprintable = any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in name)
    if not normalise(name) or len(name) > LONGEST_NAME or unprintable:
        raise Unreadable("helper.name-length", name=excerpt(name), n=LONGEST_NAME)
