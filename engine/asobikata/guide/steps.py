"""What a game's guide is written with.

A script is a generator. It yields each step, and is sent the value of the choice that the table made. So it reads
from top to bottom, and the choices so far are all that need be stored.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from asobikata.core.phrase import Phrase, Seat, say, verbatim
from asobikata.helper.sheet import Entry, Helper, TallyT
from asobikata.render.faces import Mood
from asobikata.render.markup import Html

from .pictures import Picture, portrait

_MOST_DIGITS = 3
T = TypeVar("T")


class Choice(NamedTuple):
    value: Any  # A `Seat` is drawn with that player's face.
    label: Phrase
    piece: Html | None = None  # It takes the place of the label, which is then only spoken.
    is_main: bool = False
    is_digit: bool = False  # The same one twice is then two digits, and no double tap.


NEXT = Choice(None, say("lesson.next"), is_main=True)
NEXT_ROUND = Choice(None, say("play.next-hand"), is_main=True)
DONE = Choice(None, say("guide.done"), is_main=True)
YES, NO = Choice(True, say("common.yes")), Choice(False, say("common.no"))
SKIP = Choice("skip", say("guide.skip"))


class Step(NamedTuple):
    says: Phrase
    picture: Picture
    choices: Sequence[Choice] = (NEXT,)  # None, once the game is over.
    rule: str = ""  # The name of the topic, in the game's `house.py`, that is shown under it.
    mood: Mood = "calm"


Script = Generator[Step, Any, T]


class Talk(Generic[TallyT]):
    """What a script has learnt from the table, has told it, and has written on its sheet."""

    def __init__(self, helper: Helper[TallyT], tally: TallyT, players: int) -> None:
        self._helper, self.tally, self.seats = helper, tally, range(players)
        self.entries: list[Entry] = []
        self.now = 0  # When the latest choice was made.
        self.told: set[str] = set()  # The keys of the rules that have been told.
        self.known: Any = None  # How the table lies, while the guide leads the turns.
        self.is_setting_up = False  # These steps name nobody and have one choice, so that a build can draw them.

    def enter(self, entry: Entry) -> None:
        self.tally = self._helper.enter(self.tally, entry)
        self.entries.append(entry)

    def tell(self, picture: Picture, *rules: Phrase) -> Script[None]:
        """Tell each of these rules that is new to the table, in a step of its own."""
        for rule in rules:
            if rule.key not in self.told:
                self.told.add(rule.key)
                yield Step(rule, picture)


class Question(NamedTuple):
    label: Phrase
    script: Callable[[Talk[Any]], Script[None]]


class GameGuide(NamedTuple):
    lead: Callable[[Talk[Any]], Script[None]]  # It begins with `is_under_way`, and never returns.
    questions: Mapping[str, Question]
    troubles: Sequence[Question]  # What "We're stuck" offers.
    picture: Picture


def people(seats: Iterable[int]) -> list[Choice]:
    return [Choice(seat, verbatim(seat)) for seat in map(Seat, seats)]


def figures(numbers: Iterable[int]) -> list[Choice]:
    return [Choice(number, verbatim(number), Html(number)) for number in numbers]


def is_under_way(picture: Picture) -> Step:
    """Return the step for a table that turns to the guide from its score sheet. A new game takes the first choice."""
    choices = Choice(False, say("guide.not-dealt")), Choice(True, say("guide.under-way"))
    return Step(say("guide.how-far"), picture, choices)


def answer(says: Phrase, picture: Picture, rule: str, mood: Mood = "calm") -> Step:
    return Step(says, picture, [DONE], rule, mood)


def ask_number(says: Phrase, seat: int) -> Script[int]:
    """Return a number that this player taps in, a digit at a time."""
    digits = ""
    while True:
        choices = [key._replace(is_digit=True) for key in figures([*range(1, 10), 0])]
        choices += Choice("", say("task.rub-out")), NEXT._replace(label=say("guide.enter"))
        chosen = yield Step(says, portrait(seat, digits or "?"), choices)
        if chosen is None and digits:
            return int(digits)
        if chosen is not None:
            digits = digits[:-1] if chosen == "" else f"{digits.lstrip('0')}{chosen}"[:_MOST_DIGITS]


def find_out(verdict: Callable[..., object], told: dict[str, Any], **facts: Step) -> Script[dict[str, Any]]:
    """Return a value for each fact. Asks, in order, only for those that could still change the verdict.

    `verdict` takes the facts by name. One that is not asked for has its first value. `told` gains the answers.
    """
    values = {name: [choice.value for choice in step.choices] for name, step in facts.items()}
    values |= {name: [value] for name, value in told.items()}
    for name, step in facts.items():
        outcomes = set()
        for value in values[name]:
            cases = product(*(values | {name: [value]}).values())
            outcomes.add(tuple([verdict(**dict(zip(values, case, strict=True))) for case in cases]))
        if len(outcomes) > 1:
            told[name] = yield step
        values[name] = [told.get(name, values[name][0])]
    return {name: value for name, (value,) in values.items()}
