"""A lesson or a rules page, from its files to what a template shows, in each of the course's languages."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from asobikata.game import game_named
from asobikata.markup import Html
from asobikata.record import write
from asobikata.stage import Stage
from asobikata.tasks import solution
from asobikata.typed import fold
from asobikata.words import Voice, catalogue

from ..data import SITE
from .course import Course, Translations
from .faults import Fault
from .files import read_text, renamings
from .links import Targets, resolve
from .prose import FIGURE, Writer
from .replies import tabulate
from .script import Act, Mistake, Script, figure
from .source import Prose, Source, parse

_WORDING = ["title", "summary", "names"]  # All that a translation may set.
_STAGING = ["players", "seat", "show", "hide", "print"]


@dataclass
class Board:
    html: Html
    id: str = ""  # Of its task. It follows from the question and the position, so that steps may move about.
    prompt: Html | None = None
    solution: Html | None = None
    replies: str = ""  # JSON for the page's controller.
    record: str = ""  # Of a live hand, to play on from.
    seat: int = 0


@dataclass
class Step:
    heading: str
    prose: Html
    solved: Html
    boards: list[Board]


@dataclass
class Text:
    """A lesson in one language."""

    language: str  # Not the page's own where a translation is missing.
    title: str
    summary: str
    steps: list[Step]
    printed: int  # How many steps make up a rules page's summary sheet.

    @property
    def tasks(self) -> list[str]:
        return list(dict.fromkeys(board.id for step in self.steps for board in step.boards if board.prompt))


@dataclass
class Lesson:
    game: str
    page: str  # Its path under a language.
    sources: dict[str, Source]
    texts: dict[str, Text] = field(default_factory=dict)
    acts: list[Act] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def id(self) -> str:
        """What progress is saved under: `GAME/SLUG`."""
        return self.page.replace("/learn/", "/").rstrip("/")

    @property
    def original(self) -> Source:
        """The file with the moves."""
        return max(self.sources.values(), key=lambda source: source.has_moves)


def read_lesson(game: str, page: str, files: Translations, faults: list[Fault]) -> Lesson | None:
    sources = {}
    for language, path in files.items():
        if (text := read_text(path, faults)) is not None:
            sources[language], found = parse(path, text, (*_WORDING, *_STAGING, *game_named(game).headers))
            faults += found
    return Lesson(game, page, sources) if sources else None


def stage_lesson(lesson: Lesson, course: Course, targets: Targets) -> None:
    """Plays its moves and words it. What is wrong goes into `lesson.faults`."""
    original, faults = lesson.original, lesson.faults
    reused = original.path.is_relative_to(SITE) and course.folder.resolve() != SITE.resolve()
    script = Script(lesson.game, original, {} if reused else course.rules[lesson.game], faults)
    lesson.acts = [script.run(section) for section in original.sections]
    sound = {
        code: source for code, source in lesson.sources.items() if source is original or _fits(source, original, faults)
    }
    for language in course.languages:
        if language not in lesson.sources:
            name = f"{original.path.name.split('.')[0]}.{language}.md"
            message = f"There is no translation {name}, so that page shows this text instead."
            faults.append(Fault(original.path, None, message, warning=True))
        code = language if language in sound else next(code for code in sound if sound[code] is original)
        lesson.texts[language] = _Wording(lesson, course, code, targets, reused).text()


def _fits(translation: Source, original: Source, faults: list[Fault]) -> bool:
    def fault(line: int | None, message: str) -> None:
        faults.append(Fault(translation.path, line, message))

    name = original.path.name
    for key, line in translation.settings.items():
        if key not in _WORDING:
            fault(line.number, f"A translation takes “{key}:” from {name}. Remove it here; “names:” renames players.")
    for section, model in zip(translation.sections, original.sections, strict=False):
        if section.block is not None:
            fault(section.line, f"A translation takes its moves from {name}. Remove this step's block.")
        if bool(section.solved) != bool(model.solved):
            fault(
                section.line, f"Give this step “[solved]” text here and in {name} (line {model.line}), or in neither."
            )
    if len(translation.sections) != len(original.sections):
        counts = f"{len(translation.sections)} steps and {name} has {len(original.sections)}"
        fault(None, f"This translation has {counts}. Give both the same “##” headings, in the same order.")
    return len(translation.sections) == len(original.sections)


class _Wording:
    def __init__(self, lesson: Lesson, course: Course, language: str, targets: Targets, reused: bool) -> None:
        self._lesson, self._language, self._targets, self._reused = lesson, language, targets, reused
        self._source = source = lesson.sources[language]
        self._writer = Writer(lesson.game, language)
        own = renamings(source.path, source.settings["names"], lesson.faults) if "names" in source.settings else {}
        you = {"you": catalogue(language, "common")["You"]}
        self._names: Mapping[str, str] = you | course.names.get("", {}) | course.names.get(language, {}) | own

    def text(self) -> Text:
        source = self._source
        steps = [
            Step(
                section.heading,
                self._prose(section.prose, act.start),
                self._prose(section.solved, act.end),
                [self._board(stage, act, at) for at, stage in enumerate(act.stages)],
            )
            for section, act in zip(source.sections, self._lesson.acts, strict=True)
        ]
        printed = fold(self._lesson.original.setting("print"))
        sheet = int(printed) if printed.isdecimal() and len(printed) < 4 else len(steps)
        return Text(self._language, source.setting("title"), source.setting("summary"), steps, sheet)

    def _board(self, stage: Stage, act: Act, at: int) -> Board:
        names = [self._names.get(fold(name), name) for name in stage.match.players]
        voice = Voice(self._language, names)
        board = Board(stage.board(voice), seat=stage.seat)
        if stage.task:
            asked = f"{act.questions[at]}\n{write(stage.match)}"
            board.id = hashlib.sha256(asked.encode()).hexdigest()[:8]
            board.prompt, board.solution = (
                voice.html(stage.task.prompt),
                voice.html(solution(self._lesson.game, stage.task)),
            )
            board.replies = json.dumps(
                tabulate(stage, voice, act.stories.get(at)), ensure_ascii=False, separators=(",", ":")
            )
        if stage.match.state.live and stage.figure in (None, "deal"):
            renamed = stage.match.copy()
            renamed.players = tuple(names) if len({*map(fold, names)}) == len(names) else renamed.players
            board.record = write(renamed)
        return board

    def _fault(self, line: int | None, message: str) -> None:
        self._lesson.faults.append(Fault(self._source.path, line, message))

    def _prose(self, prose: Prose, stage: Stage | None) -> Html:
        def filled(number: int, words: str) -> str:
            if not stage:
                return "?"  # The fault that left the position unknown is reported already.
            question = fold(words).removeprefix("sum ")
            try:
                task = figure(stage, question)
                if question != fold(words) and not task.written:
                    raise Mistake(f"“{question}” is no sum. Write {{{{{question}}}}}.")
            except Mistake as mistake:
                self._fault(number, str(mistake))
                return "?"
            return task.written.replace(" ", "\u00a0") if question != fold(words) else f"{task.answers[0]:,}"

        def link(address: str, is_picture: bool) -> str | None:
            try:
                return resolve(address, is_picture, self._lesson.page, self._targets)
            except Mistake as mistake:
                if not self._reused:  # One of our lessons may well link to another that she has left out.
                    self._fault(next((number for number, text in prose if address in text), prose[0][0]), str(mistake))
                return None

        def line(number: int, text: str) -> str:
            return FIGURE.sub(lambda found: filled(number, found[1]), text)

        return self._writer.html("\n".join(line(*numbered) for numbered in prose), link) if prose else Html()
