"""Play a lesson's blocks through the engine, to get the position and the task of each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from random import Random

from asobikata.core.errors import Refusal
from asobikata.core.game import Move
from asobikata.core.match import MatchOf
from asobikata.core.phrase import sentences
from asobikata.core.text import excerpt, normalise, numbers
from asobikata.games import SomeGame, SomeMatch, game_named
from asobikata.learn.judge import judge, written_answers
from asobikata.learn.parts import Teachable
from asobikata.learn.plan import Challenge
from asobikata.learn.questions import PUZZLE, known, pose
from asobikata.learn.task_view import TaskView
from asobikata.learn.tasks import SomeTask, Task
from asobikata.record import RecordError
from asobikata.record.headers import header_words, read_headers
from asobikata.record.lines import Line, is_deal, reason_of
from asobikata.record.reader import Reader, what_would_do

from .beats import Beat, one_by_one, pointing, teacher_in
from .block_advice import DIRECTIVES, explain, wrong_folder
from .faults import Fault, Mistake, in_words, suggest
from .live import read_challenge
from .messages import Message, from_engine
from .setting_lines import listed
from .source import Section, Source
from .style import STYLE, styled
from .teaching import is_game

_MOST_NEWS = 3
_MOST_TASKS = _MOST_BEATS = 20
_SITE_WORDS_IT = Message(
    "The site words each question itself, from its name. In the editor, choose one with “Task”. "
    "Write your own words under the step's heading."
)


@dataclass
class SetGame:
    """A step's `task: game`."""

    line: int
    match: SomeMatch  # It has no hand if the deal is left to chance.
    challenge: Challenge


@dataclass
class PlayedStep:
    """What one step shows. Each task of its block is a task view, and so is each run of beats, as it ends."""

    shown: list[TaskView] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)  # Each view's task in the author's words, or "".
    beats: dict[int, list[Beat]] = field(default_factory=dict)  # By view.
    next_moves: dict[int, Move] = field(default_factory=dict)  # The move that the lesson goes on with, by task.
    start: TaskView | None = None  # Numbers in the prose are read here, and those under [solved] at `end`.
    end: TaskView | None = None  # Both are `None` when an earlier fault has left the position unknown.
    game: SetGame | None = None
    is_dealt: bool = True


def no_moves(source: Source) -> Message:
    return Message(
        "No file of this lesson has a ```play block. If they were in a translation that has been deleted, "
        "bring that file back, or copy its blocks into {file}.",
        file=source.path.name,
    )


def needs_a_deal(at: TaskView, words: str) -> bool:
    """Return whether that number would come from the arbitrary deal that stands in before the lesson has one."""
    answers = set()
    for seed in range(4):
        match = MatchOf(at.match.game, at.match.players, at.match.headers)
        match.deal_shuffled(Random(seed))
        answers.add(stated_number(at._replace(match=match), words).answers[0])
    return len(answers) > 1 or words.partition(" ")[0] in game_named(at.match.game.name).authoring().needs_a_position


def stated_number(at: TaskView, words: str) -> Task[int]:
    """Return the number task behind `expect count: 10` or `{{count}}`."""
    # Any other number may tell of a hidden hand.
    about_the_unseen = words.startswith(tuple(game_named(at.match.game.name).authoring().about_the_unseen))
    return _pose(at.match, at.seat, words, at.open_hands or not about_the_unseen, must_be_number=True)


def _pose(match: MatchOf[Teachable], seat: int, words: str, open_hands: bool, must_be_number: bool = False) -> SomeTask:
    try:
        return pose(match, seat, words, open_hands, must_be_number)
    except Refusal as refusal:
        advice = what_would_do(match, seat) if refusal.kind == "illegal" else None
        raise Mistake("{words}", words=from_engine(sentences(refusal.phrase, advice), match.players)) from None


def _directive(line: Line, section: Section) -> str | None:
    """Return the lesson's own word that begins this line, or `None` for a line of the record."""
    word = (line.key or "").partition(" ")[0]
    if line.number in dict(section.says) or line.number in section.points:
        return word
    return word if line.key in DIRECTIVES or word == "expect" else None


def _keep_hidden(step: PlayedStep, position: TaskView, task: SomeTask) -> None:
    """The picture that follows an answer must not give away a later task in that position."""
    before = position.match.rewound(-1, -1).state if position.match.events else None
    for at, earlier in enumerate(step.shown):
        moved = at in step.next_moves and earlier.match.state == before
        if moved or (earlier.task and earlier.match.state == position.match.state):
            step.shown[at] = earlier._replace(withheld=earlier.withheld | task.hide)


def _without_the_answer(beat: Beat, position: TaskView, task: SomeTask) -> Beat:
    """Nor must a beat's picture give away a task in its own step and position."""
    look = beat.at.look._replace(hide=beat.at.look.hide | task.hide)
    return beat._replace(at=beat.at._replace(look=look)) if beat.at.match.state == position.match.state else beat


class Script:
    """Plays one lesson's sections in order. The position carries over from each to the next."""

    def __init__(self, game: SomeGame, source: Source, rules: Mapping[str, str], faults: list[Fault]) -> None:
        self._game, self._source, self._faults = game, source, faults
        self._defaults = {"players": "You, Ben", "game": game.name, **rules}
        self._reader: Reader | None = None
        self._broken = False  # A fault has left the position unknown, until a block begins a new one.
        self._recent: list[PlayedStep] = []  # The step being played, and the one before it.
        self._told = 0  # How many moves of this hand the learner has been shown.
        self._is_dealt_afresh = False  # Nothing of this hand has been shown.
        self._style = [line for key, line in source.settings.items() if key in STYLE]
        self._headers_are_sound = True
        self._are_named = "players" in source.settings
        headers = [line for key, line in source.settings.items() if key in header_words()]
        try:
            read_headers(headers, self._defaults)
            self._defaults |= {str(line.key): line.value for line in headers}
        except RecordError as error:
            self._fault(error.line, from_engine(*reason_of(error)))
            self._headers_are_sound = False

    def run(self, section: Section) -> PlayedStep:
        step = PlayedStep()
        self._recent = [*self._recent[-1:], step]
        if not self._headers_are_sound:
            return step
        style = self._style + [line for line in section.block or () if _directive(line, section) in STYLE]
        lines = [line for line in section.block or () if _directive(line, section) not in STYLE]
        for directive, group in groupby(lines, lambda line: _directive(line, section)):
            if directive is None:
                self._play(list(group), section, step)
                continue
            for line in group:
                try:
                    self._obey(directive, line, style, step)
                except (Mistake, Refusal) as mistake:
                    self._fault(line.number, in_words(mistake))
        if not self._broken:
            step.end = self._position(style)
            if not step.shown and section.block is not None:
                if run := one_by_one(step.end, self._told):
                    step.beats[0] = run
                self._show(step, step.end, section.line)
            step.start = step.shown[0] if step.shown else step.end
        step.is_dealt = bool(self._reader and self._reader.match.hands)
        if section.solved and not section.tasks:
            mend = Message("Add a “task:” line to its block.") if self._source.has_moves else no_moves(self._source)
            self._fault(section.line, Message("This step has “[solved]” but no task. {mend}", mend=mend))
        return step

    def _fault(self, line: int | None, message: str) -> None:
        self._faults.append(Fault(self._source.path, line, message))

    def _begins_new_match(self, first: Line) -> bool:
        """Return whether that line begins a new match.

        A header or a position does. So does a deal, unless it is the next hand of a match that awaits one.
        """
        if self._reader and first.key in [normalise(name) for name in self._reader.match.players]:
            return False
        if first.key in header_words() or first.key == "position":
            return True
        state = self._reader.match.state if self._reader and not self._broken else None
        awaits_deal = state is not None and not state.live and not state.over
        return is_deal(first) and not awaits_deal

    def _play(self, lines: list[Line], section: Section, step: PlayedStep) -> None:
        first, reader = lines[0], self._reader
        afresh = self._begins_new_match(first)
        is_shown = any(number > first.number for number, _ in section.says)
        if afresh and section.tasks and section.tasks[-1].number < first.number and not is_shown:
            message = Message(
                "This begins a new position, but the task above asks about the one before. "
                "Move the task below it, or begin a new step here with a “##” heading."
            )
            self._fault(first.number, message)
        if self._broken and not afresh:
            return
        try:
            if afresh or not reader:
                match, rest = read_headers(lines, self._defaults)
                if match.game is not self._game:
                    self._broken = True
                    named = next(
                        line
                        for line in lines
                        if ":" in normalise(line.text) and line.key not in header_words() - {"game"}
                    )
                    self._fault(named.number, wrong_folder(match.game.name))
                    return
                self._are_named = "players" in self._source.settings or any(line.key == "players" for line in lines)
                reader, lines = Reader(match), list(rest)
                self._reader, self._broken, self._told = reader, False, 0
            hands, turns = len(reader.match.hands), len(reader.match.events)
            reader.feed(lines)
        except RecordError as error:
            self._broken = True
            if error.line == first.number and first.key is None and first.number - 1 in dict(section.says):
                message = Message(
                    "What the teacher says stays on one line. Join this to the line above, or begin it with “say:” too."
                )
                self._fault(first.number, message)
                return
            players = reader.match.players if reader else listed(self._defaults["players"])
            self._fault(error.line or first.number, explain(error, lines, self._game, players, self._are_named))
            return
        if len(reader.match.hands) > hands:
            self._told, self._is_dealt_afresh = 0, True
        elif step.shown and not afresh:
            self._check_answer(step, reader.match, turns, first)

    def _check_answer(self, step: PlayedStep, match: SomeMatch, turn: int, line: Line) -> None:
        """The learner's move that is written straight after a task must be a right answer to it."""
        asked = step.shown[-1]
        straight_after = len(asked.match.events) == turn < len(match.events)
        if not asked.task or asked.task.kind != "move" or not straight_after:
            return
        seat, move, _ = match.hands[-1].turns[turn]
        if seat != asked.seat:
            return
        step.next_moves[len(step.shown) - 1] = move
        self._told = turn + 1
        if not judge(asked.match, seat, asked.task, match.game.write_move(move)).right:
            right = ", ".join(written_answers(match.game, asked.task))
            message = Message("This move is not a right answer to the task above. Right answers: {right}.", right=right)
            self._fault(line.number, message)

    def _obey(self, directive: str, line: Line, style: list[Line], step: PlayedStep) -> None:
        if (step.game and directive in ("task", "say")) or (is_game(line) and step.shown):
            raise Mistake(
                "A game is the only task of its step. Put a new “##” heading between it and any task or beat."
            )
        if is_game(line):
            self._set_game(line, style, step)
            return
        if directive in ("say", "point"):
            if not self._broken:
                self._demonstrate(line, style, step)
            return
        words = normalise(line.value) if directive == "task" else str(line.key).removeprefix("expect").strip()
        name = words.partition(" ")[0]
        if directive != "undo" and name not in (*known(self._game), PUZZLE):
            is_a_sentence = words.count(" ") > 2 or not name.isascii() or words.endswith("?")
            mend = _SITE_WORDS_IT if is_a_sentence else suggest(name, known(self._game))
            raise Mistake("There is no question called “{name}”. {mend}", name=excerpt(name), mend=mend)
        if self._broken:
            return
        position = self._position(style)
        if directive == "task":
            self._ask(position, words, line, step)
        elif directive == "undo":
            self._undo(numbers(line.value, 1)[0])
        else:
            self._expect(position, words, numbers(line.value, 1)[0])

    def _demonstrate(self, line: Line, style: list[Line], step: PlayedStep) -> None:
        """Obey a `say:` or a `point:` line."""
        beats = step.beats.get(len(step.shown) - 1, [])
        if line.key == "point":
            if not beats:
                raise Mistake("A “point:” line belongs to the “say:” line above it, and there is none. Add one.")
            beats[-1] = pointing(beats[-1], line)
            return
        if not line.value:
            raise Mistake("This beat has no words. Write them after the colon, on the same line.")
        if sum(map(len, step.beats.values())) >= _MOST_BEATS:
            raise Mistake("A step is limited to {n} beats. Split it.", n=_MOST_BEATS)
        position = self._position(style)
        is_dealt_now = (
            self._is_dealt_afresh and not position.match.events and not position.match.hands[-1].deal.position
        )
        beat = Beat(position, None if is_dealt_now else self._told, line.number, teacher_in(line))
        if beats:
            del step.shown[-1], step.questions[-1]
        step.beats[len(step.shown)] = [*beats, beat]
        step.questions.append("")
        self._show(step, position, line.number)

    def _ask(self, position: TaskView, words: str, line: Line, step: PlayedStep) -> None:
        if len(step.shown) >= _MOST_TASKS:
            raise Mistake("A step is limited to {n} tasks. Split it.", n=_MOST_TASKS)
        task = _pose(position.match, position.seat, words, position.open_hands)
        if position.diagram and task.kind in ("move", "pick"):
            raise Mistake("This task is answered with the hand, which a figure hides. Remove the “figure:” line.")
        for recent in self._recent:
            _keep_hidden(recent, position, task)
        for beats in step.beats.values():
            beats[:] = [_without_the_answer(beat, position, task) for beat in beats]
        self._show(step, position._replace(task=task), line.number)
        step.questions.append(words)

    def _set_game(self, line: Line, style: list[Line], step: PlayedStep) -> None:
        if self._broken:
            return
        step.shown.append(self._position(style))
        step.questions.append(normalise(line.value))
        step.game = SetGame(line.number, self._match(), read_challenge(line.value))

    def _undo(self, moves: int) -> None:
        if not self._reader or not 0 < moves <= len(self._reader.match.events):
            raise Mistake("There are not {n} moves in this hand to take back.", n=moves)
        self._reader = Reader(self._reader.match.rewound(-1, -moves))
        self._told = len(self._reader.match.events)

    def _expect(self, position: TaskView, words: str, stated: int) -> None:
        task = stated_number(position, words)
        (answer,) = task.answers
        if answer != stated:
            working = from_engine(task.explain(answer), position.match.players)
            raise Mistake(
                "You state {stated}, but “{question}” is {answer} here. {working}",
                stated=stated,
                question=words,
                answer=answer,
                working=working,
            )

    def _show(self, step: PlayedStep, position: TaskView, line: int) -> None:
        dealt = self._reader and self._reader.match.hands
        if not dealt and not position.diagram:
            message = Message("Nothing has been dealt yet. Begin the block with a “position:” line or a whole deal.")
            self._fault(line, message)
            return
        moves = len(position.match.events)
        news = min(max(moves - self._told, 1), _MOST_NEWS)
        step.shown.append(position._replace(look=position.look._replace(news=news)))
        self._told, self._is_dealt_afresh = moves, False

    def _match(self) -> SomeMatch:
        return self._reader.match.copy() if self._reader else read_headers([], self._defaults)[0]

    def _position(self, style: list[Line]) -> TaskView:
        """Return the position now. Before any deal it is an arbitrary one, which is all that a diagram needs."""
        if not (match := self._match()).hands:
            match.deal_shuffled(Random(3))
        return styled(match, style, self._fault)
