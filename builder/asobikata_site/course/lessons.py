"""A lesson or a rules page, from its files to its text in each of the course's languages."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from asobikata.core.options import Headers, Ideas
from asobikata.games import game_named
from asobikata.learn.coach import Thinking, finish
from asobikata.words import grammar

from ..content import live
from ..content.faults import Fault, Mistake
from ..content.lesson import Lesson
from ..content.links import Targets
from ..content.marks import outside_code
from ..content.messages import Message
from ..content.misplaced import misplaced
from ..content.readings import missing_readings
from ..content.script import PlayedStep, Script, no_moves
from ..content.source import SHOWN_SETTINGS, Source, parse
from ..content.teaching import known_before, untaught_by_step
from ..content.wording import Wording
from ..data import SITE
from .files import read_text
from .settings import Course, Translations, our_course

WORDING = [*SHOWN_SETTINGS, "names"]  # All that a translation may set.
_SETTING_UP = ["players", "seat", "show", "hide", "print", "teaches"]


def read_lesson(game: str, page: str, files: Translations, faults: list[Fault]) -> Lesson | None:
    sources = {
        language: read_source(game, language, path, text, faults)
        for language, path in files.items()
        if (text := read_text(path, faults)) is not None
    }
    # Without the file that has the moves, a translation would get errors that are none of its own.
    return Lesson(game, page, sources) if sources and len(sources) == len(files) else None


def read_source(game: str, language: str, path: Path, text: str, faults: list[Fault]) -> Source:
    source, found = parse(path, text, (*WORDING, *_SETTING_UP, *game_named(game).options.HEADERS))
    faults += found
    if grammar(language).BETWEEN_PHRASES:
        prose = [line for step in source.sections for line in step.words]
        faults += missing_readings(path, [*source.titles, *outside_code(prose)])
    return source


def note_teaching(read: list[Lesson], course: Course) -> None:
    """Tells each lesson what has been taught before it."""
    for game in course.lessons:
        lessons = [lesson for lesson in read if lesson.page.startswith(f"{game}/learn/")]
        known = known_before(_originals(lessons), _originals(lessons) if course.is_ours else our_originals(game))
        for lesson in lessons:
            lesson.known = known[lesson.slug]


@cache
def our_originals(game: str) -> dict[str, Source]:
    slugs = our_course().lessons[game].items()
    return _originals(filter(None, (read_lesson(game, f"{game}/learn/{slug}/", files, []) for slug, files in slugs)))


def _originals(lessons: Iterable[Lesson]) -> dict[str, Source]:
    return {lesson.slug: lesson.original for lesson in lessons}


def play_lesson(lesson: Lesson, course: Course, targets: Targets) -> None:
    """Plays its moves and words it. What is wrong goes into `lesson.faults`."""
    finish(playing(lesson, course, targets))


def playing(lesson: Lesson, course: Course, targets: Targets) -> Thinking[None]:
    """The same in slices, so that the editor can drop it for a newer text."""
    original, faults = lesson.original, lesson.faults
    for source in lesson.sources.values():
        faults += misplaced(source, original, is_rules_page="/learn/" not in lesson.page)
    reused = original.path.is_relative_to(SITE) and not course.is_ours
    rules = {} if reused else course.rules[lesson.game]
    script = Script(game_named(lesson.game), original, rules, faults)
    lesson.played = []
    for section in original.sections:
        yield
        lesson.played.append(script.run(section))
    lesson.asked = {question.partition(" ")[0] for step in lesson.played for question in step.questions} - {""}
    if table := next((shown for step in lesson.played for shown in step.shown if not shown.diagram), None):
        miniatures = game_named(lesson.game).miniatures()
        lesson.emblem = miniatures.emblem(miniatures.emblem_for(table.match.view(table.seat)), "").draw()
    untaught = untaught_by_step(lesson.game, original, lesson.known, faults)
    offers = [_offers(lesson, step, rules, ideas) for step, ideas in zip(lesson.played, untaught, strict=True)]
    sound = {
        code: source for code, source in lesson.sources.items() if source is original or _fits(source, original, faults)
    }
    for language in course.languages:
        if language not in lesson.sources:
            name = f"{original.path.name.split('.')[0]}.{language}.md"
            message = f"There is no translation {name}, so that page shows this text instead."
            message += "" if original.has_moves or "/rules/" in lesson.page else f" {no_moves(original)}"
            faults.append(Fault(original.path, None, message, warning=True))
        code = language if language in sound else next(code for code in sound if sound[code] is original)
        lesson.texts[language] = yield from Wording(lesson, code, course.renamings(code), targets, reused).text(offers)


def _offers(lesson: Lesson, step: PlayedStep, rules: Headers, untaught: Ideas) -> list[live.Offer | None]:
    """Return the live game under each of a step's pictures."""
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
        lesson.faults.append(Fault(lesson.original.path, step.game.line, mistake.message))
        return [None]


def _fits(translation: Source, original: Source, faults: list[Fault]) -> bool:
    """Return whether the translation can be shown with the original's moves. It notes any lesser fault too."""

    def fault(line: int | None, message: str) -> None:
        faults.append(Fault(translation.path, line, message))

    name = original.path.name
    for key, line in translation.settings.items():
        if key not in WORDING:
            fault(
                line.number,
                Message(
                    "A translation takes “{key}:” from {file}. Remove it here; “names:” renames players.",
                    key=key,
                    file=name,
                ),
            )
    for section, model in zip(translation.sections, original.sections, strict=False):
        if section.has_moves:
            mend = (
                Message("Keep only the “say:” lines of this step's block.")
                if model.says
                else Message("Remove this step's block.")
            )
            fault(section.line, Message("A translation takes its moves from {file}. {mend}", file=name, mend=mend))
        if len(section.says) != len(model.says):
            message = Message(
                "This step has {here} “say:” lines, and {there} in {file} (line {line}). "
                "Give it a ```play block with a “say:” line for each beat.",
                here=len(section.says),
                there=len(model.says),
                file=name,
                line=model.line,
            )
            fault(section.line, message)
        if bool(section.solved) != bool(model.solved):
            message = Message(
                "Give this step “[solved]” text here and in {file} (line {line}), or in neither.",
                file=name,
                line=model.line,
            )
            fault(section.line, message)
    if len(translation.sections) != len(original.sections):
        message = Message(
            "This translation has {here} steps and {file} has {there}. "
            "Give both the same “##” headings, in the same order.",
            here=len(translation.sections),
            there=len(original.sections),
            file=name,
        )
        fault(None, message)
    return [len(step.says) for step in translation.sections] == [len(step.says) for step in original.sections]
