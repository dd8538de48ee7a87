"""What the players agree before a game. Each option is a header of the record."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from .errors import Refusal, Unreadable
from .phrase import say
from .text import numbers, one_of

# The options that were given, by header. Each value is of the type that its option reads.
Headers = Mapping[str, Any]
Value = str | int | tuple[int, ...]

# The ideas that a lesson's game leaves out, since they are not taught yet. It lies among a match's headers, but no
# record has a line for it: it travels beside the record.
UNTAUGHT = "untaught"
Ideas = frozenset[str]


def untaught_in(headers: Headers) -> Ideas:
    return frozenset(headers.get(UNTAUGHT, ()))


class Option(NamedTuple):
    label: str  # This, `example` and the values of `choices` are keys of the words.
    read: Callable[[str, int], Value]  # From the text and the number of players.
    choices: Mapping[str, str] = {}  # Empty for an option that is typed.
    example: str = ""  # What an empty field shows, if the game has no usual value for it.
    usual: str = ""  # What a form offers at first.
    per_player: bool = False  # It carries on the scores of a game already begun.
    in_course: bool = False  # A course may set it for all its lessons and games.
    in_helper: bool = True  # False for one that changes nothing that is written down after a hand.


class Options(Protocol):
    """Each game's `options` module."""

    @property
    def PLAYERS(self) -> range: ...
    @property
    def USUAL_PLAYERS(self) -> int: ...
    @property
    def HELPER_PLAYERS(self) -> range:
        """A real table can seat more than one box or pack can be relied on to deal."""

    @property
    def HEADERS(self) -> Mapping[str, Option]:
        """In the order in which a record has them. The ids of tasks depend on that order."""

    @property
    def CLOCK_SETS(self) -> str | None:
        """The header that a timed game sets to the hands played when its time is up. `None`: there is no clock."""

    def usual(self, chosen: Headers, players: int, /) -> Mapping[str, str]:
        """What the typed options are when they are left out, as they would be typed."""

    def rules_choose_first(self, chosen: Headers, /) -> bool:
        """Whether the players have no say in who starts."""


def choice(label: str, choices: Mapping[str, str], *, also: Mapping[str, str] = {}, in_helper: bool = True) -> Option:
    """An option with a few named values, the first of which is the default. `also` has other names for them."""

    def read(text: str, _players: int) -> str:
        return one_of(text, tuple(choices), also)

    return Option(label, read, choices, in_course=True, in_helper=in_helper)


def read_positive(text: str, _players: int) -> int:
    return numbers(text, 1, least=1)[0]


_MINUTES = Option("form.minutes", read_positive)


class Agreed(NamedTuple):
    headers: Headers
    minutes: int  # 0 for a game with no clock.


def read_form(options: Options, typed: Mapping[str, str], players: int) -> Agreed:
    """The options as they were typed into a form, by header, and "minutes". An empty field means the default."""
    headers: dict[str, Value] = {}
    for header, option in {**options.HEADERS, "minutes": _MINUTES}.items():
        if text := typed.get(header, "").strip():
            try:
                headers[header] = option.read(text, players)
            except Refusal as refusal:
                raise Unreadable("play.bad-option", option=say(option.label), why=refusal.phrase) from None
    minutes = headers.pop("minutes", 0)
    assert isinstance(minutes, int)
    return Agreed(without_hand_limit(options, headers) if minutes else headers, minutes)


def without_hand_limit(options: Options, headers: Headers) -> Headers:
    """The headers of a timed game before its time is up."""
    return {header: value for header, value in headers.items() if header != options.CLOCK_SETS}
