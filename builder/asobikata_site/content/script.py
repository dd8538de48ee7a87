"""Play a lesson's blocks through the engine, to get the position and the task of each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby
from random import Random

from asobikata.errors import Refusal
from asobikata.game import Move
from asobikata.match import Match
from asobikata.phrase import sentences
from asobikata.questions import known, pose
from asobikata.record import RecordError
from asobikata.record.headers import header_words, is_deal, read_headers
from asobikata.record.lines import Line
from asobikata.record.reader import Reader, what_would_do
from asobikata.scene import Look, figures, picture
from asobikata.stage import Stage
from asobikata.tasks import Task, judge, written_answers
from asobikata.typed import excerpt, fold, numbers
from asobikata.words import Voice

from .faults import Fault, suggest
from .files import listed
from .source import Section, Source

_STYLE = ("seat", "show", "hide", "figure")  # These hold for a whole block, wherever they stand in it.
_DIRECTIVES = ("task", "expect", "undo", *_STYLE)
_EXTRAS = ("hands", "preview")
_MOST_NEWS = 3
_MOST_TASKS = 20


@dataclass
class Act:
    """What one step shows. Several tasks in one block are several stages."""

    stages: list[Stage] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)  # Each task, in the author's words.
    stories: dict[int, Move] = field(default_factory=dict)  # The move that the lesson goes on with, by stage.
    start: Stage | None = None  # Figures in the prose are read here, and those under [solved] at `end`.
    end: Stage | None = None
    broken: bool = False  # An earlier fault has left the position unknown.


class Mistake(Exception):
    """An author's slip, in words for her."""


def figure(stage: Stage, words: str) -> Task:
    """The number task behind `expect count: 10` or `{{count}}`."""
    about_the_unseen = words.startswith(("hands", "unseen"))  # Any other figure may tell of a hidden hand.
    return _pose(stage.match, stage.seat, words, stage.open_hands or not about_the_unseen, as_figure=True)


def _pose(match: Match, seat: int, words: str, open_hands: bool, as_figure: bool = False) -> Task:
    try:
        return pose(match, seat, words, open_hands, as_figure)
    except Refusal as refusal:
        advice = what_would_do(match, seat) if refusal.kind == "illegal" else None
        raise Mistake(Voice("en", match.players).text(sentences(refusal.phrase, advice))) from None


def _directive(line: Line) -> str | None:
    word = (line.key or "").partition(" ")[0]
    return word if line.key in _DIRECTIVES or word == "expect" else None


class Script:
    def __init__(self, game: str, source: Source, rules: Mapping[str, str], faults: list[Fault]) -> None:
        self._game, self._source, self._faults = game, source, faults
        self._defaults = {"game": game, **rules}
        self._reader: Reader | None = None
        self._broken = False
        self._told = 0  # How many moves of this hand the learner has been shown.
        self._style = [line for key, line in source.settings.items() if key in _STYLE]
        headers = [line for key, line in source.settings.items() if key in header_words()]
        try:
            read_headers(headers, {"players": "You, Ben", **self._defaults})
            self._defaults = {"players": "You, Ben", **self._defaults, **{str(h.key): h.value for h in headers}}
            self.sound = True
        except RecordError as error:
            self._fault(error.line, error.message)
            self.sound = False

    def run(self, section: Section) -> Act:
        act = Act()
        if not self.sound:
            return Act(broken=True)
        style = self._style + [line for line in section.block or () if _directive(line) in _STYLE]
        lines = [line for line in section.block or () if _directive(line) not in _STYLE]
        for directive, group in groupby(lines, _directive):
            if directive is None:
                self._play(list(group), act)
                continue
            for line in group:
                try:
                    self._obey(directive, line, style, act)
                except Mistake as mistake:
                    self._fault(line.number, str(mistake))
        act.broken = self._broken
        if not act.broken:
            act.end = self._stage(style)
            if not act.stages and section.block is not None:
                self._show(act, act.end, section.line)
            act.start = act.stages[0] if act.stages else act.end
        if section.solved and not any(_directive(line) == "task" for line in lines):
            self._fault(section.line, "This step has “[solved]” but no task. Add a “task:” line to its block.")
        return act

    def _fault(self, line: int | None, message: str) -> None:
        self._faults.append(Fault(self._source.path, line, message))

    def _play(self, lines: list[Line], act: Act) -> None:
        first, reader = lines[0], self._reader
        afresh = first.key in header_words() or first.key == "position"
        afresh |= is_deal(first) and (not reader or self._broken or reader.match.state.live or reader.match.state.over)
        if self._broken and not afresh:
            return
        try:
            if afresh or not reader:
                match, rest = read_headers(lines, self._defaults)
                reader, lines, self._broken, self._told = Reader(match), list(rest), False, 0
            self._reader = reader
            hands, turns = len(reader.match.hands), len(reader.match.events)
            reader.feed(lines)
        except RecordError as error:
            self._broken = True
            self._fault(error.line or first.number, self._misspelt(lines, error) or error.message)
            return
        if len(reader.match.hands) > hands:
            self._told = 0
        elif act.stages and not afresh:
            self._follow(act, reader.match, turns, first)

    def _misspelt(self, lines: list[Line], error: RecordError) -> str | None:
        """The engine knows nothing of a lesson's own words."""
        key = next((line.key or "" for line in lines if line.number == error.line), "")
        close = get_close_matches(key.partition(" ")[0], _DIRECTIVES, 1, 0.7)
        unknown = error.message.startswith(f"“{key}”")
        return f"“{key}” is not known. Did you mean “{close[0]}”?" if close and unknown else None

    def _follow(self, act: Act, match: Match, turns: int, line: Line) -> None:
        """The learner's move that is written straight after a task must be a right answer to it."""
        stage = act.stages[-1]
        if (
            not stage.task
            or stage.task.kind != "move"
            or len(stage.match.events) != turns
            or len(match.events) == turns
        ):
            return
        seat, move, _ = match.hands[-1].turns[turns]
        if seat != stage.seat:
            return
        act.stories[len(act.stages) - 1], self._told = move, turns + 1
        if not judge(stage.match, seat, stage.task, match.game.write_move(move)).right:
            right = ", ".join(written_answers(stage.match, stage.task))
            self._fault(line.number, f"This move is not a right answer to the task above. Right answers: {right}.")

    def _obey(self, directive: str, line: Line, style: list[Line], act: Act) -> None:
        words = fold(line.value) if directive == "task" else str(line.key).removeprefix("expect").strip()
        name = words.partition(" ")[0]
        if directive != "undo" and name not in known(self._game):
            raise Mistake(f"There is no question called “{excerpt(name)}”. {suggest(name, known(self._game))}")
        if self._broken:
            return
        stage = self._stage(style)
        if directive == "task":
            if len(act.stages) >= _MOST_TASKS:
                raise Mistake(f"A step is limited to {_MOST_TASKS} tasks. Split it.")
            task = _pose(stage.match, stage.seat, words, stage.open_hands)
            if stage.figure and task.kind in ("move", "pick"):
                raise Mistake("This task is answered with the hand, which a figure hides. Remove the “figure:” line.")
            self._show(act, stage._replace(task=task), line.number)
            act.questions.append(words)
            return
        try:
            number = numbers(line.value, 1)[0]
        except Refusal as refusal:
            raise Mistake(Voice("en").text(refusal.phrase)) from None
        if directive == "undo":
            if not self._reader or not 0 < number <= len(self._reader.match.events):
                raise Mistake(f"There are not {number} moves in this hand to take back.")
            self._reader = Reader(self._reader.match.rewound(-1, -number))
            self._told = len(self._reader.match.events)
        elif (task := figure(stage, words)).answers[0] != number:
            working = Voice("en", stage.match.players).text(task.explain(task.answers[0]))
            raise Mistake(f"You state {number}, but “{words}” is {task.answers[0]} here. {working}")

    def _show(self, act: Act, stage: Stage, line: int) -> None:
        if not stage.figure and not (self._reader and self._reader.match.hands):
            self._fault(line, "Nothing has been dealt yet. Begin the block with a “position:” line or a whole deal.")
            return
        moves = len(stage.match.events)
        act.stages.append(stage._replace(look=stage.look._replace(news=min(max(moves - self._told, 1), _MOST_NEWS))))
        self._told = moves

    def _stage(self, style: list[Line]) -> Stage:
        """The position now. Before any deal it is an arbitrary one, which is all that a figure needs."""
        match = self._reader.match.copy() if self._reader else read_headers([], self._defaults)[0]
        if not match.hands:
            match.deal_shuffled(Random(3))
        seat, drawn, parts = 0, None, picture(self._game).PARTS
        hidden = set(_EXTRAS)
        for line in style:
            choices = {"seat": [fold(name) for name in match.players], "figure": list(figures(self._game))}
            allowed = choices.get(str(line.key), [*parts, *_EXTRAS])
            for word in map(fold, [line.value] if line.key in choices else listed(line.value)):
                if word not in allowed:
                    self._fault(
                        line.number, f"“{excerpt(word)}” will not do after “{line.key}:”. {suggest(word, allowed)}"
                    )
                elif line.key == "seat":
                    seat = allowed.index(word)
                elif line.key == "figure":
                    drawn = word
                else:
                    hidden = hidden | {word} if line.key == "hide" else hidden - {word}
        look = Look(hide=frozenset(hidden & parts), preview="preview" not in hidden)
        return Stage(match, seat, None, look, "hands" not in hidden, drawn)
