"""What the players agree before a game. Each option is a header of the record."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from .errors import Refusal, Unreadable
from .phrase import Phrase, say, verbatim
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
    label: str  # This and `example` are keys of the words.
    read: Callable[[str, int], Value]  # From the text and the number of players.
    choices: Mapping[str, Phrase] = {}  # Empty for an option that is typed.
    example: str = ""  # What an empty field shows, if the game has no usual value for it.
    usual: str = ""  # What a form offers at first.
    per_player: bool = False  # It carries on the scores of a game already begun.
    in_course: bool = False  # A course may set it for all its lessons and games.
    is_house: bool = False  # A house rule, which a record names only where it changes the game.
    is_preset: bool = False  # Its value stands for values of other options.


class Clash(NamedTuple):
    """Values that are each sound, and cannot go together."""

    headers: tuple[str, ...]  # Those that it would help to change. "players" may be one.
    reason: Phrase


class Options(Protocol):
    """Each game's `options` module."""

    @property
    def PLAYERS(self) -> range: ...
    @property
    def USUAL_PLAYERS(self) -> int: ...
    @property
    def HEADERS(self) -> Mapping[str, Option]:
        """In the order in which a record has them. The ids of tasks depend on that order."""

    @property
    def CLOCK_SETS(self) -> str | None:
        """The header that a timed game sets to the hands played when its time is up. `None`: there is no clock."""

    @property
    def USUAL_BY(self) -> str:
        """The one header on which `usual` and `rules_choose_first` depend."""

    def clashes(self, chosen: Headers, players: int, /) -> Iterable[Clash]: ...
    def spelt_out(self, chosen: Headers, /) -> dict[str, str]:
        """Return the value of every option that has choices, given or not. A preset stands for its values."""

    def usual(self, chosen: Headers, players: int, /) -> Mapping[str, str]:
        """Return what the typed options are when they are left out, as they would be typed; "" if one cannot apply."""

    def rules_choose_first(self, chosen: Headers, /) -> bool:
        """Return whether the players have no say in who starts."""


def choice(
    label: str,
    choices: Mapping[str, str],
    *,
    also: Mapping[str, str] = {},
    is_house: bool = False,
) -> Option:
    """Return an option with a few values, the first of which is the default. `also` has other names for them.

    Each has the key of its name, or "" to be shown as it is. The value "" stands for leaving the header out.
    """

    def read(text: str, _players: int) -> str:
        return one_of(text, tuple(filter(None, choices)), also)

    names = {value: say(key) if key else verbatim(value) for value, key in choices.items()}
    return Option(label, read, names, in_course=True, is_house=is_house)


def read_positive(text: str, _players: int) -> int:
    return numbers(text, 1, least=1)[0]


_MINUTES = Option("form.minutes", read_positive)


class Agreed(NamedTuple):
    headers: Headers
    minutes: int  # 0 for a game with no clock.


def read_form(options: Options, typed: Mapping[str, str], players: int) -> Agreed:
    """Return the options as they were typed into a form, by header, and "minutes". An empty field means the default."""
    headers: dict[str, Value] = {}
    for header, option in {**options.HEADERS, "minutes": _MINUTES}.items():
        if text := typed.get(header, "").strip():
            try:
                headers[header] = option.read(text, players)
            except Refusal as refusal:
                raise Unreadable("play.bad-option", option=say(option.label), why=refusal.phrase) from None
    for clash in options.clashes(headers, players):
        raise Unreadable.saying(clash.reason)
    for header in [header for header, option in options.HEADERS.items() if option.is_house and header in headers]:
        others = {other: value for other, value in headers.items() if other != header}
        if options.HEADERS[header].choices and options.spelt_out(others) == options.spelt_out(headers):
            headers = others  # A form sends every option, and a record need name only those that matter.
    minutes = headers.pop("minutes", 0)
    assert isinstance(minutes, int)
    return Agreed(without_hand_limit(options, headers) if minutes else headers, minutes)


def rules_of(options: Options, chosen: Headers) -> dict[str, str]:
    """Return every option that is a rule of the game, as a form would have it. A preset is replaced by its values."""
    typed = {header: option for header, option in options.HEADERS.items() if option.in_course and not option.choices}
    return options.spelt_out(chosen) | {header: str(chosen.get(header, "")) for header in typed}


def without_hand_limit(options: Options, headers: Headers) -> Headers:
    """Return the headers of a timed game before its time is up."""
    return {header: value for header, value in headers.items() if header != options.CLOCK_SETS}
