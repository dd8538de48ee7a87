"""All of a course's content, checked."""

from dataclasses import dataclass, field
from pathlib import Path

from asobikata.games import game_named

from ..content.faults import Fault
from ..content.lesson import Lesson
from ..content.links import Targets, followed, pages_of
from ..content.source import MAX_STEPS
from .lessons import note_teaching, play_lesson, read_lesson
from .originals import location_faults
from .puzzles.bank import Entry
from .puzzles.gathering import gather, puzzle_files
from .settings import Course, load_course
from .strays import strays


@dataclass
class Kept:
    """What an earlier build by the same code has worked out."""

    lessons: dict[str, tuple[object, Lesson]] = field(default_factory=dict)  # By page, with all that it depended on.
    puzzles: set[Entry] = field(default_factory=set)  # Those of the bank that the engine agrees with.


@dataclass
class Content:
    course: Course
    lessons: dict[str, list[Lesson]] = field(default_factory=dict)  # By game, in order.
    rules: dict[str, Lesson] = field(default_factory=dict)
    puzzles: list[Entry] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)  # Those that a page shows, by name.
    targets: Targets = field(default_factory=lambda: Targets({}, {}))
    faults: list[Fault] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return all(fault.warning for fault in self.faults)


def load(folder: Path | None, kept: Kept | None = None) -> Content:
    """Return the course's content. With `kept`, only what has changed since the last call is played again."""
    faults: list[Fault] = []
    course = load_course(folder, faults)
    kept = kept or Kept()
    content = Content(course, puzzles=gather(course, faults, kept.puzzles), faults=faults)
    kept.puzzles = set(content.puzzles) if course.is_ours else set()
    steps, read = {"": 0, "teachers/": 0, "teachers/results/": 0}, []
    for game, lessons in course.lessons.items():
        content.lessons[game] = []
        steps |= {f"{game}/": 0, **{f"{game}/{page}/": 0 for page in pages_of(game_named(game))}}
        pages = {f"{game}/learn/{slug}/": files for slug, files in lessons.items()}
        for page, files in {**pages, f"{game}/rules/": course.rules_pages[game]}.items():
            if lesson := read_lesson(game, page, files, faults):
                read.append(lesson)
            steps[page] = len(lesson.original.sections) if lesson else MAX_STEPS

    note_teaching(read, course)
    targets = Targets(steps, course.pictures)
    content.targets = targets
    used = {*course.files, *puzzle_files(course)}
    for lesson in read:
        depends = (lesson.sources, lesson.known, course.languages, course.names, course.rules)
        depended, played = kept.lessons.get(lesson.page, (None, lesson))
        if depended != depends or _links_changed(played, targets):
            play_lesson(played := lesson, course, targets)
            kept.lessons[lesson.page] = depends, lesson
        faults += played.faults
        if lesson.page == f"{lesson.game}/rules/":
            content.rules[lesson.game] = played
        else:
            content.lessons[lesson.game].append(played)
        content.pictures |= played.pictures
        used |= played.picture_files
    faults += location_faults(course.folder)
    if not course.is_ours:
        faults += strays(course.folder, used)
    return content


def _links_changed(lesson: Lesson, targets: Targets) -> bool:
    return any(followed(*link, lesson.page, targets) != found for link, found in lesson.links.items())
