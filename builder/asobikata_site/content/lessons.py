"""A lesson or a rules page, from its files to what a template shows, in each of the course's languages."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from asobikata.core.match import SomeMatch
from asobikata.core.options import Headers, Ideas
from asobikata.core.text import fold
from asobikata.games import game_named
from asobikata.learn.judge import solution
from asobikata.learn.task_view import TaskView
from asobikata.record import write
from asobikata.render.markup import Html
from asobikata.words import Voice, grammar

from ..data import SITE
from ..phrases import PageVoice
from . import live, readings
from .course import Course, Translations, load_course
from .faults import Fault, Mistake
from .files import read_text, renamings
from .links import Targets, resolve
from .prose import STATED_NUMBER, Writer
from .replies import tabulate
from .script import PlayedStep, Script, stated_number
from .source import Prose, Source, parse
from .teaching import Known, known_before, untaught_by_step

_WORDING = ["title", "summary", "learnt", "names"]  # All that a translation may set.
_SETTING_UP = ["players", "seat", "show", "hide", "print", "teaches"]


@dataclass
class Board:
    """A picture in a step, with its task if it has one."""

    html: Html
    id: str = ""  # Of its task. It follows from the question and the position, so that steps may move about.
    prompt: Html | None = None
    solution: Html | None = None
    replies: str = ""  # JSON for the page's controller.
    record: str = ""  # Of a live hand, to play on from.
    plan: str = ""  # JSON: what that game leaves out, and how it is coached.
    is_game: bool = False  # A coached game, which is done once it has been played to its end.
    seat: int = 0


@dataclass
class Step:
    heading: str
    prose: Html
    solved: Html
    boards: list[Board]
    is_card: bool


@dataclass
class Text:
    """A lesson in one language."""

    language: str  # Not the page's own where a translation is missing.
    title: str
    summary: str
    learnt: str  # What the learner can do once it is finished.
    steps: list[Step]
    printed: int  # How many steps make up a rules page's summary sheet.

    @property
    def tasks(self) -> list[str]:
        return list(dict.fromkeys(board.id for step in self.steps for board in step.boards if board.id))

    @property
    def has_game(self) -> bool:
        return any(board.is_game for step in self.steps for board in step.boards)


@dataclass
class Lesson:
    game: str
    page: str  # Its path under a language.
    sources: dict[str, Source]
    texts: dict[str, Text] = field(default_factory=dict)
    played: list[PlayedStep] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    known: Known | None = None  # Without it, its games have all the rules.

    @property
    def id(self) -> str:
        """What progress is saved under: `GAME/SLUG`."""
        return self.page.replace("/learn/", "/").rstrip("/")

    @property
    def slug(self) -> str:
        return self.id.partition("/")[2]

    @property
    def original(self) -> Source:
        """The file with the moves."""
        return max(self.sources.values(), key=lambda source: source.has_moves)


def read_lesson(game: str, page: str, files: Translations, faults: list[Fault]) -> Lesson | None:
    sources = {}
    for language, path in files.items():
        if (text := read_text(path, faults)) is not None:
            sources[language], found = parse(path, text, (*_WORDING, *_SETTING_UP, *game_named(game).options.HEADERS))
            faults += found
            if grammar(language).BETWEEN_PHRASES:
                faults += readings.in_lesson(sources[language])
    return Lesson(game, page, sources) if sources else None


def note_teaching(read: list[Lesson], course: Course) -> None:
    """Tells each lesson what has been taught before it."""
    ours = course if course.folder.resolve() == SITE.resolve() else load_course(None, [])
    for game in course.lessons:
        lessons = [lesson for lesson in read if lesson.page.startswith(f"{game}/learn/")]
        our_lessons = [
            read_lesson(game, f"{game}/learn/{slug}/", files, []) for slug, files in ours.lessons[game].items()
        ]
        known = known_before(_originals(lessons), _originals(filter(None, our_lessons)))
        for lesson in lessons:
            lesson.known = known[lesson.slug]


def _originals(lessons: Iterable[Lesson]) -> dict[str, Source]:
    return {lesson.slug: lesson.original for lesson in lessons}


def play_lesson(lesson: Lesson, course: Course, targets: Targets) -> None:
    """Plays its moves and words it. What is wrong goes into `lesson.faults`."""
    original, faults = lesson.original, lesson.faults
    reused = original.path.is_relative_to(SITE) and course.folder.resolve() != SITE.resolve()
    rules = {} if reused else course.rules[lesson.game]
    script = Script(game_named(lesson.game), original, rules, faults)
    lesson.played = [script.run(section) for section in original.sections]
    untaught = untaught_by_step(lesson.game, original, lesson.known, faults)
    offers = [_offers(lesson, step, rules, ideas) for step, ideas in zip(lesson.played, untaught, strict=True)]
    sound = {
        code: source for code, source in lesson.sources.items() if source is original or _fits(source, original, faults)
    }
    for language in course.languages:
        if language not in lesson.sources:
            name = f"{original.path.name.split('.')[0]}.{language}.md"
            message = f"There is no translation {name}, so that page shows this text instead."
            faults.append(Fault(original.path, None, message, warning=True))
        code = language if language in sound else next(code for code in sound if sound[code] is original)
        lesson.texts[language] = _Wording(lesson, course, code, targets, reused).text(offers)


def _offers(lesson: Lesson, step: PlayedStep, rules: Headers, untaught: Ideas) -> list[live.Offer | None]:
    """The live game under each of a step's pictures."""
    if not step.game:
        return [
            live.free_play(shown.match, shown.seat, rules, untaught) if shown.diagram in (None, "deal") else None
            for shown in step.shown
        ]
    if lesson.known:  # What is new since the last game.
        step.game.challenge["aims"] = sorted(step.game.match.game.tutor().IN_MOVES - untaught - lesson.known.played)
    try:
        return [live.coached_game(step.game.match, step.shown[0].seat, rules, untaught, step.game.challenge)]
    except Mistake as mistake:
        lesson.faults.append(Fault(lesson.original.path, step.game.line, str(mistake)))
        return [None]


def _fits(translation: Source, original: Source, faults: list[Fault]) -> bool:
    """Whether the translation can be shown with the original's moves. It notes any lesser fault too."""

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


def _task_id(question: str, match: SomeMatch) -> str:
    return hashlib.sha256(f"{question}\n{write(match)}".encode()).hexdigest()[:8]


def _record(match: SomeMatch, voice: Voice) -> str:
    """With the players' names in the page's language."""
    renamed = match.copy()
    names_still_differ = len({fold(name) for name in voice.names}) == len(voice.names)
    if names_still_differ:
        renamed.players = tuple(voice.names)
    return write(renamed)


class _Wording:
    """Words a lesson that has been played, in one language."""

    def __init__(self, lesson: Lesson, course: Course, language: str, targets: Targets, reused: bool) -> None:
        self._lesson, self._language, self._targets, self._reused = lesson, language, targets, reused
        self._source = source = lesson.sources[language]
        self._writer = Writer(game_named(lesson.game), language)
        own = renamings(source.path, source.settings["names"], lesson.faults) if "names" in source.settings else {}
        self._names: Mapping[str, str] = {"you": grammar(language).YOU} | course.renamings(language) | own

    def text(self, offers: list[list[live.Offer | None]]) -> Text:
        source, original = self._source, self._lesson.original
        steps = [
            Step(
                heading=section.heading,
                prose=self._prose(section.prose, played.start),
                solved=self._prose(section.solved, played.end),
                boards=[self._board(played, at, offer) for at, offer in enumerate(offered)],
                is_card=model.is_card,
            )
            for section, model, played, offered in zip(
                source.sections, original.sections, self._lesson.played, offers, strict=True
            )
        ]
        printed = fold(original.setting("print"))
        sheet = int(printed) if printed.isdecimal() and len(printed) < 4 else len(steps)
        summary = source.setting("summary")
        return Text(self._language, source.setting("title"), summary, source.setting("learnt") or summary, steps, sheet)

    def _board(self, played: PlayedStep, at: int, offer: live.Offer | None) -> Board:
        shown = played.shown[at]
        if (
            "/learn/" in self._lesson.page
        ):  # A rules page shows all its pictures at once, which would flood its outline.
            shown = shown._replace(look=shown.look._replace(headings=3))
        match = shown.match
        voice = PageVoice.for_players(self._language, [self._names.get(fold(name), name) for name in match.players])
        if played.game and offer:
            invitation = live.invitation(offer, played.game.challenge, voice)
            board = Board(invitation, _task_id(played.questions[at], played.game.match), is_game=True)
        else:
            board = Board(shown.board(voice))
        if shown.task:
            board.id = _task_id(played.questions[at], match)
            board.prompt = voice.html(shown.task.prompt)
            board.solution = voice.html(solution(match.game, shown.task))
            replies = tabulate(shown, voice, played.next_moves.get(at))
            board.replies = json.dumps(replies, ensure_ascii=False, separators=(",", ":"))
        if offer:
            board.record, board.seat = _record(offer.match, voice), offer.seat
            board.plan = json.dumps(offer.plan, separators=(",", ":")) if offer.plan else ""
        return board

    def _fault(self, line: int | None, message: str) -> None:
        self._lesson.faults.append(Fault(self._source.path, line, message))

    def _number(self, words: str, position: TaskView | None, line: int) -> str:
        """What `{{count}}` or `{{sum count}}` stands for."""
        if not position:
            return "?"  # The fault that left the position unknown is reported already.
        question = fold(words).removeprefix("sum ")
        wants_sum = question != fold(words)
        try:
            task = stated_number(position, question)
            if wants_sum and not task.written:
                raise Mistake(f"“{question}” is no sum. Write {{{{{question}}}}}.")
        except Mistake as mistake:
            self._fault(line, str(mistake))
            return "?"
        return task.written.replace(" ", "\u00a0") if wants_sum else f"{task.answers[0]:,}"

    def _prose(self, prose: Prose, position: TaskView | None) -> Html:
        def link(address: str, is_picture: bool) -> str | None:
            try:
                return resolve(address, is_picture, self._lesson.page, self._targets)
            except Mistake as mistake:
                if not self._reused:  # One of our lessons may well link to another that she has left out.
                    self._fault(next((number for number, text in prose if address in text), prose[0][0]), str(mistake))
                return None

        def with_numbers(line: int, text: str) -> str:
            return STATED_NUMBER.sub(lambda found: self._number(found[1], position, line), text)

        return self._writer.html("\n".join(with_numbers(*line) for line in prose), link) if prose else Html()
