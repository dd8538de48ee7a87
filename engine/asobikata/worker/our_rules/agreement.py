"""What a table has agreed: how many play, and a value for every option that is a rule."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.options import Headers, read_form, rules_of
from asobikata.games import NAMES, SomeGame, game_named
from asobikata.learn.house import Topic

PLAYERS = "players"
PRESET = "preset"  # As the answer that has been changed: all the options at once.
_MOST_GIVING_WAY = 3


class Agreement:
    """The constructor raises a `Refusal` for values that cannot go together."""

    def __init__(self, game: SomeGame, players: int, typed: Mapping[str, str]) -> None:
        known = rules_of(game.options, {})
        if players not in game.options.PLAYERS or not typed.keys() <= known.keys():
            raise Unreadable("play.damaged-link")
        self.game, self.players = game, players
        self.headers = read_form(game.options, typed, players).headers
        self.options = rules_of(game.options, self.headers)
        self.topics = game.house().topics(self.headers, players)

    @classmethod
    def without_clashes(
        cls, game: SomeGame, players: int, typed: Mapping[str, str], changed: str
    ) -> tuple[Self, list[str]]:
        """Return an agreement in which the answer just changed stands, and the fewest headers that gave way to it."""
        try:
            return cls(game, players, typed), []
        except Refusal:
            candidates = [_Candidate([], players, typed)] if changed else []
            fixed = list(typed) if changed == PRESET else [changed]
            for _ in range(_MOST_GIVING_WAY):
                candidates = [other for candidate in candidates for other in _next_candidates(game, candidate, fixed)]
                for candidate in candidates:
                    with suppress(Refusal):
                        return cls(game, candidate.players, candidate.typed), candidate.gave_way
            raise

    def course(self, defaults: Mapping[str, str]) -> Headers:
        """Return the rules that the course teaches, changed as little as this number of players needs."""
        typed = rules_of(self.game.options, defaults)
        return Agreement.without_clashes(self.game, self.players, typed, PLAYERS)[0].headers

    def differences(self, defaults: Mapping[str, str]) -> list[Topic]:
        """Return the rules that differ from the course's."""
        taught = [topic.says for topic in self.game.house().topics(self.course(defaults), self.players)]
        return [topic for topic in self.topics if topic.says not in taught]

    def course_lines(self) -> str:
        """Return these rules as lines for course.txt. A header that two games have takes the game's name."""
        usual = rules_of(self.game.options, {})
        shared = {header for name in NAMES if name != self.game.name for header in game_named(name).options.HEADERS}
        return "".join(
            f"{f'{self.game.name} ' if header in shared else ''}{header}: {value}\n"
            for header, value in self.options.items()
            if value != usual[header]
        )


class _Candidate(NamedTuple):
    gave_way: list[str]
    players: int
    typed: Mapping[str, str]


def _next_candidates(game: SomeGame, candidate: _Candidate, fixed: Sequence[str]) -> Iterator[_Candidate]:
    """Yield each change of one more answer that might end a clash."""
    gave_way, players, typed = candidate
    clashes = game.options.clashes({header: text for header, text in typed.items() if text}, players)
    for header in [header for clash in clashes for header in clash.headers if header not in (*fixed, *gave_way)]:
        if header == PLAYERS:
            nearest = sorted(game.options.PLAYERS, key=lambda count: abs(count - players))
            yield from (_Candidate([*gave_way, header], count, typed) for count in nearest if count != players)
        else:
            values = [value for value in game.options.HEADERS[header].choices if value != typed.get(header)]
            yield from (_Candidate([*gave_way, header], players, {**typed, header: value}) for value in values)
