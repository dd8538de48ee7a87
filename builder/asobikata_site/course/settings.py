"""A course: its settings in `course.txt`, and the files of its lessons."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from asobikata.core.errors import Refusal
from asobikata.core.text import normalise, split_lines
from asobikata.games import NAMES, game_named
from asobikata.record.lines import Line
from asobikata.render.emblems import Emblem
from asobikata.words import LANGUAGES, Voice, grammar

from ..content import raw_text
from ..content.examples import EXAMPLES, GAME
from ..content.faults import Fault, in_words, suggest
from ..content.file_names import slug_and_language
from ..content.readings import missing_readings
from ..content.setting_lines import renamings, settings
from ..data import SITE, TEMPLATES
from ..pictures import File
from .chapters import Chapter, Outline
from .documents import documents, is_litter
from .emblems import read_emblem
from .files import read_text
from .folder import SETTINGS, entries, no_settings, settings_in

# The options that a course may set. The game's name may be left out where only one game has the header.
_DEFAULT_RULES = {
    f"{name} {header}": (game_named(name), header)
    for name in NAMES
    for header, option in game_named(name).options.HEADERS.items()
    if option.in_course
}
_PER_LANGUAGE = ("title", "about", "names")

Translations = Mapping[str, Path]  # One lesson's files, by language.


@dataclass
class Course:
    folder: Path
    languages: tuple[str, ...] = LANGUAGES
    titles: dict[str, str] = field(default_factory=dict)  # This and the next two are by language; "" is any.
    abouts: dict[str, str] = field(default_factory=dict)
    names: dict[str, dict[str, str]] = field(default_factory=dict)
    rules: dict[str, dict[str, str]] = field(default_factory=lambda: {game: {} for game in NAMES})
    lessons: dict[str, dict[str, Translations]] = field(default_factory=dict)  # By game, then by slug, in order.
    chapters: dict[str, list[Chapter]] = field(default_factory=dict)  # By game. Each lesson is in one.
    emblems: dict[str, Emblem] = field(default_factory=dict)  # Those that were chosen, by `GAME/SLUG`.
    rules_pages: dict[str, Translations] = field(default_factory=dict)
    pictures: dict[str, File] = field(default_factory=dict)
    files: set[Path] = field(default_factory=set)  # The settings, lessons and rules pages that have been accounted for.
    mined_puzzles: bool = True  # Whether our bank stands beside the author's own puzzles.

    @property
    def is_ours(self) -> bool:
        return self.folder.resolve() == SITE.resolve()

    def renamings(self, language: str) -> dict[str, str]:
        """Return what the players are called in that language, by normalised name."""
        return self.names.get("", {}) | self.names.get(language, {})

    def title(self, language: str) -> str:
        return self.titles.get(language) or self.titles.get("") or next(iter(self.titles.values()), "Asobikata")

    def about(self, language: str) -> str:
        return self.abouts.get(language) or self.abouts.get("", "")


@cache
def our_course() -> Course:
    """Return our own course as an author's draws on it. It is read once, however often hers changes."""
    return load_course(None, [])


def load_course(folder: Path | None, faults: list[Fault]) -> Course:
    """Return our own course, or the author's in `folder`, which may reuse parts of ours."""
    course = Course(folder or SITE)
    if not (path := settings_in(course.folder)):
        raise no_settings(course.folder)
    course.files.add(path)
    ours = None if course.is_ours else our_course()
    if ours:
        course.names = dict(ours.names)
    outline, pictures = Outline(path, faults), []
    lines = list(settings(path, enumerate(split_lines(read_text(path, faults) or ""), 1), faults))
    lines = _without_overruled(path, lines, faults)
    for line in lines:
        key, _, rest = str(line.key).partition(" ")
        if line.key in NAMES:
            outline.add_lessons(line)
        elif key == "chapter" and rest in ("", *LANGUAGES):
            outline.add_title(line, rest)
        elif key == "picture":
            pictures.append(line)
        else:
            _apply(course, path, line, faults)
    outline.close(course.languages)
    faults += _clashes(course, path, lines)
    faults += missing_readings(path, [(line.number, line.value) for line in lines if _needs_readings(course, line)])
    if not course.titles:
        faults.append(Fault(path, None, f"The course has no title. Add a line such as “title: {EXAMPLES.title}”."))

    for line in (line for line in lines if str(line.key).startswith(("title", "about", "chapter"))):
        faults += [Fault(path, line.number, message, warning=True) for _, message, _ in raw_text.in_title(line.value)]

    rules_pages = _rules_pages(course, faults)
    for game in NAMES:
        own = _documents(course, course.folder / "lessons" / game, faults)
        if own or game in outline.games:
            _choose_lessons(course, game, outline, own, ours, faults)
            course.rules_pages[game] = rules_pages.get(game) or (ours.rules_pages[game] if ours else {})
        for unused in () if game in course.lessons else rules_pages.get(game, {}).values():
            message = f"This page is left out, since the course has no such game. Add “{game}: all” to {SETTINGS}."
            faults.append(Fault(unused, None, message, warning=True))
    if not course.lessons:
        lines_to_add = " or ".join(f"“{game}: all”" for game in NAMES)
        faults.append(Fault(path, None, f"The course has no game. Add {lines_to_add}, or write a lesson."))
    lessons = [f"{game}/{slug}" for game, slugs in course.lessons.items() for slug in slugs]
    course.emblems |= dict(filter(None, (read_emblem(path, line, lessons, faults) for line in pictures)))
    course.pictures = _pictures(course.folder)
    return course


def _without_overruled(path: Path, lines: list[Line], faults: list[Fault]) -> list[Line]:
    """Return the lines without the starter's examples that the author has replaced.

    Any other line that would have no effect is reported.
    """
    starter = (TEMPLATES / "starter" / SETTINGS).read_text("utf-8").splitlines()
    own_keys = {line.key for line in lines if line.text not in starter}
    examples = [line for line in lines if line.text in starter and str(line.key).startswith(("title", "about"))]
    lines = [line for line in lines if line not in examples or not own_keys & {line.key, str(line.key).split()[0]}]
    last = {line.key: line.number for line in lines}
    languages = next(
        (normalise(line.value) for line in reversed(lines) if line.key == "languages"), " ".join(LANGUAGES)
    )
    for line in lines:
        if line.key in NAMES or str(line.key).startswith(("chapter", "names")):
            continue
        specific = [last.get(f"{line.key} {code}") for code in LANGUAGES if code in languages]
        others = [last[line.key]] if last[line.key] != line.number else specific
        if others and all(others):
            where = " and ".join(f"line {number}" for number in sorted(filter(None, others)))
            message = (
                f"This “{line.key}:” has no effect, since it is overruled by {where}. Keep only the one that you mean."
            )
            faults.append(Fault(path, line.number, message, warning=True))
    return lines


def _documents(course: Course, folder: Path, faults: list[Fault]) -> dict[str, dict[str, Path]]:
    faults_before = len(faults)
    found = documents(folder, course.languages, faults)
    course.files |= {path for texts in found.values() for path in texts.values()}
    course.files |= {fault.path for fault in faults[faults_before:]}
    return found


def _rules_pages(course: Course, faults: list[Fault]) -> dict[str, dict[str, Path]]:
    pages = _documents(course, course.folder / "rules", faults)
    for name in pages.keys() - set(NAMES):
        message = f"This is not used: a rules page is named after its game, as in {GAME}.en.md. {suggest(name, NAMES)}"
        faults += [Fault(path, None, message, warning=True) for path in pages[name].values()]
    return pages


def _needs_readings(course: Course, line: Line) -> bool:
    key, _, language = str(line.key).partition(" ")
    shown_in = [code for code in course.languages if language in ("", code)]
    return key in ("title", "about", "chapter") and any(grammar(code).BETWEEN_PHRASES for code in shown_in)


def _pictures(folder: Path) -> dict[str, File]:
    found = {}
    for path in sorted((folder / "pictures").glob("**/*")):
        name = unicodedata.normalize("NFC", path.relative_to(folder / "pictures").as_posix())
        is_hidden = "/." in f"/{name}" or is_litter(path)
        is_inside = path.resolve().is_relative_to(folder.resolve())  # A link could publish a file from elsewhere.
        if path.is_file() and is_inside and not is_hidden:
            found[name] = File(path, (path.stat().st_size, path.stat().st_mtime_ns))
    return found


def _apply(course: Course, path: Path, line: Line, faults: list[Fault]) -> None:
    key, _, language = str(line.key).partition(" ")
    if key in _PER_LANGUAGE and language in ("", *LANGUAGES):
        if key == "names":
            course.names[language] = {**course.names.get(language, {}), **renamings(path, line, faults)}
        else:
            (course.titles if key == "title" else course.abouts)[language] = line.value
    elif line.key == "languages":
        chosen = tuple(dict.fromkeys(normalise(line.value).replace(",", " ").replace("、", " ").split()))
        if chosen and set(chosen) <= set(LANGUAGES):
            course.languages = chosen
        else:
            faults.append(Fault(path, line.number, "The languages are “ja”, “en”, or both with a comma between."))
    elif line.key == "puzzles":
        course.mined_puzzles = normalise(line.value) != "own"
        if normalise(line.value) not in ("all", "own"):
            faults.append(Fault(path, line.number, "Write “puzzles: all” for ours and yours, or “puzzles: own”."))
    elif meant := [name for name, (_, header) in _DEFAULT_RULES.items() if line.key in (name, header)]:
        if trouble := _set_rule(course, meant, line.value):
            faults.append(Fault(path, line.number, trouble))
    else:
        known = [*(f"{key} {code}".strip() for key in (*_PER_LANGUAGE, "chapter") for code in ("", *LANGUAGES))]
        headers = dict.fromkeys(header for _, header in _DEFAULT_RULES.values())
        advice = suggest(str(line.key), [*known, "languages", "puzzles", "picture", *NAMES, *headers])
        faults.append(Fault(path, line.number, f"There is no setting “{line.key}”. {advice}"))


def _set_rule(course: Course, meant: list[str], text: str) -> str | None:
    """Return what is wrong, if anything."""
    if len(meant) > 1:
        return f"Both games have this setting. Write {' or '.join(f'“{name}:”' for name in meant)}."
    game, header = _DEFAULT_RULES[meant[0]]
    try:
        course.rules[game.name][header] = str(game.options.HEADERS[header].read(text, game.options.USUAL_PLAYERS))
    except Refusal as refusal:
        return in_words(refusal)
    return None


def _clashes(course: Course, path: Path, lines: list[Line]) -> Iterator[Fault]:
    """Yield default rules that no number of players could play by."""
    for name, rules in course.rules.items():
        options = game_named(name).options
        if all(list(options.clashes(rules, players)) for players in options.PLAYERS):
            clash = next(iter(options.clashes(rules, options.PLAYERS[0])))
            numbers = [line.number for line in lines if str(line.key).removeprefix(f"{name} ") in clash.headers]
            rules.clear()
            yield Fault(path, max(numbers, default=None), Voice("en").text(clash.reason))


def _choose_lessons(
    course: Course,
    game: str,
    outline: Outline,
    own: Mapping[str, Translations],
    ours: Course | None,
    faults: list[Fault],
) -> None:
    """Gives the course that game's lessons and chapters, and the emblems of those that it takes from ours."""
    available = {**(ours.lessons[game] if ours else {}), **own}

    def find(name: str, line: int) -> str | None:
        slug = slug_and_language(name)[0]
        if slug in available:
            return slug
        advice: str = suggest(slug, available)
        for other in (other for other in NAMES if other != game):
            if any(slug_and_language(path.name)[0] == slug for path in entries(course.folder / "lessons" / other)):
                advice = f"It is in lessons/{other}/. Move it, or name it on a “{other}:” line."
            elif ours and slug in ours.lessons[other]:
                advice = f"That is one of ours for {other.title()}. Name it on a “{other}:” line."
        faults.append(Fault(outline.path, line, f"There is no lesson “{name}” in lessons/{game}/. {advice}"))
        return None

    chapters = outline.chapters(game, find, list(own), ours.chapters[game] if ours else [])
    course.chapters[game] = chapters
    course.lessons[game] = {slug: available[slug] for chapter in chapters for slug in chapter.slugs}
    if ours:
        reused = {f"{game}/{slug}" for slug in course.lessons[game] if slug not in own}
        course.emblems |= {lesson: emblem for lesson, emblem in ours.emblems.items() if lesson in reused}
    for files in own.values():
        for code in (code for code in files if code not in course.languages and files.keys() & course.languages):
            message = f"This text is not shown, since “languages:” in {SETTINGS} has no “{code}”."
            faults.append(Fault(files[code], None, message, warning=True))
    for slug in own.keys() - course.lessons[game].keys():
        message = (
            f"This lesson is left out of the site. To include it, add “{slug}” to the “{game}:” line of {SETTINGS}."
        )
        faults.append(Fault(next(iter(own[slug].values())), None, message, warning=True))
