"""A lesson's steps: the lines of the record, with the beats and tasks between them.

The words are the engine's own for the real game, from the learner's view.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from asobikata.core.phrase import Phrase, Seat, Sentences, say, sentences
from asobikata.games import SomeMatch, game_named
from asobikata.games.authoring import Moment
from asobikata.record.writer import turn_lines, write_hand, write_headers

from . import positions
from .moments import When, choose, task_at

_MOST_BETWEEN = 5  # Moves. A longer stretch between two moments is left out.


class Beat(NamedTuple):
    says: Phrase
    real: SomeMatch  # The game as it stands there.


class Step(NamedTuple):
    heading: Phrase
    lines: list[str | Beat]


def steps_for(match: SomeMatch, seat: int) -> list[Step]:
    writer = _Writer(match, seat)
    steps = [Step(say("draft.start"), [*writer.opening()])]
    for when, moment in choose(match, seat).items():
        if (way_in := writer.reach(when)) is not None:
            steps.append(Step(moment.heading, [*way_in, *writer.teach(moment)]))
    return steps


def _each_sentence(phrase: Phrase) -> Iterator[Phrase]:
    if isinstance(parts := phrase.details.get("text"), Sentences):
        for part in parts:
            yield from _each_sentence(part)
    else:
        yield phrase


class _Writer:
    """Goes through the real game, beside the match that the lesson's lines so far lead to."""

    def __init__(self, whole: SomeMatch, seat: int) -> None:
        self._whole, self._seat, self._describe = whole, seat, whole.game.describe()
        self._real, self._shown = whole.rewound(0, 0), whole.rewound(0, 0)
        topics = game_named(whole.game.name).house().topics(whole.headers, len(whole.players))
        self._untold = {topic.name: topic.says for topic in topics}

    def opening(self) -> Iterator[str | Beat]:
        yield from self._deal()
        yield self._say(say("draft.real-game", players=[*map(Seat, self._whole.seats)]))
        yield self._say(say("draft.whose-hand", who=Seat(self._seat)))

    def reach(self, when: When) -> list[str | Beat] | None:
        """Return the lines that lead up to that move, or `None` if none can."""
        hand, turn = len(self._real.hands) - 1, len(self._real.events)
        is_near = hand == when.hand and when.turn - turn <= _MOST_BETWEEN
        if is_near and positions.keeps_up(self._shown, self._whole, turn, when):
            return [*self._demonstrate(when)]
        for joined, start in positions.starts_for(self._whole, when):
            if positions.keeps_up(joined, self._whole, start, when):
                self._real, self._shown = self._whole.rewound(when.hand, start), joined
                later = say("draft.later") if hand == when.hand else say("draft.later-round", n=when.hand + 1)
                return [*self._deal(), self._say(later), *self._demonstrate(when)]
        return None

    def teach(self, moment: Moment) -> Iterator[str | Beat]:
        if moment.task:
            yield from self._tell(moment.rule)
            yield f"task: {moment.task}"
        if moment.is_missed:
            yield self._say(say("draft.what-happened"))
        yield from self._move()
        view = self._real.view(self._seat)
        for words in moment.then:
            if task := task_at(self._shown, self._seat, words):
                yield self._say(self._describe.event(view.history[-1], task.hide))
                yield from self._tell(moment.then_rule)
                yield f"task: {words}"
                break
        else:
            yield self._say(self._describe.event(view.history[-1]))
            if view.live and [*_each_sentence(added_up := self._describe.sum_after(view))]:
                yield self._say(added_up)
        ending = [*_each_sentence(self._describe.outcome(view) or sentences())]
        yield from (self._say(sentences(*ending[at : at + 2])) for at in range(0, len(ending), 2))

    def _say(self, says: Phrase) -> Beat:
        return Beat(says, self._real.copy())

    def _tell(self, rule: str) -> Iterator[Beat]:
        if rule in self._untold:
            yield self._say(self._untold.pop(rule))

    def _deal(self) -> list[str]:
        return (write_headers(self._shown) + write_hand(self._shown, self._shown.hands[-1]).lstrip()).splitlines()

    def _move(self) -> Iterator[str]:
        turn = self._whole.hands[len(self._real.hands) - 1].turns[len(self._real.events)]
        self._real.play(*turn)
        self._shown.play(*turn)
        yield from turn_lines(self._shown, turn)

    def _demonstrate(self, when: When) -> Iterator[str | Beat]:
        """Yield the moves before that one, with a beat for each. One player's draws in a row share theirs."""
        describe, start = self._describe, len(self._real.events)
        events = self._whole.rewound(*when).view(self._seat).history

        def run_of(at: int) -> tuple[int, int | None]:
            return events[at].seat, None if describe.is_draw(events[at]) else at

        for _, places in groupby(range(start, when.turn), run_of):
            run = [events[at] for at in places]
            for _event in run:
                yield from self._move()
            yield self._say(describe.draws(run) if describe.is_draw(run[0]) else describe.event(run[0]))
