"""What a learner has been taught by each step, from the `teaches:` lines in the course's order."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from asobikata.core.options import Ideas
from asobikata.core.text import normalise
from asobikata.games import game_named
from asobikata.record.lines import Line

from .faults import Fault, will_not_do
from .setting_lines import listed
from .source import Source

SHORTCUT = "tonight"  # It stands outside the order: no other lesson takes it as read.


class Known(NamedTuple):
    """As a lesson begins."""

    taught: Ideas = frozenset()
    played: Ideas = frozenset()  # What had been taught by the latest coached game.


def known_before(lessons: Mapping[str, Source], ours: Mapping[str, Source]) -> dict[str, Known | None]:
    """Return what has been taught before each lesson.

    By slug. It is `None` for an author's lesson with no `teaches:`, whose games have all the rules.

    One of our lessons speaks of all that comes before it in our course, so it takes that as known wherever it stands.
    """
    presumed = {} if lessons is ours else known_before(ours, ours)
    found: dict[str, Known | None] = {}
    known = Known()
    for slug, source in lessons.items():
        is_ours = slug in ours and ours[slug].path == source.path
        if is_ours and (before := presumed.get(slug)):
            known = known._replace(taught=known.taught | before.taught)
        found[slug] = known if is_ours or _lines(source) else None
        if slug != SHORTCUT:
            taught = known.taught | _ideas(_lines(source))
            has_game = any(is_game(line) for section in source.sections for line in section.tasks)
            known = Known(taught, taught if has_game else known.played)
    return found


def untaught_by_step(game: str, source: Source, known: Known | None, faults: list[Fault]) -> list[Ideas]:
    """Return the ideas that are untaught at each step.

    What the lesson teaches counts from its first step, or from the first block that names it.
    """
    ideas = game_named(game).tutor().IDEAS
    for line in _lines(source):
        for word in sorted(_ideas([line]).difference(ideas)):
            faults.append(Fault(source.path, line.number, will_not_do(word, "teaches:", ideas)))
    if known is None:
        return [frozenset()] * len(source.sections)
    by_step = [_ideas(section.teaches) for section in source.sections]
    taught = known.taught | _ideas(_lines(source)).difference(*by_step)
    return [frozenset(ideas).difference(taught, *by_step[: at + 1]) for at in range(len(by_step))]


def is_game(line: Line) -> bool:
    return line.key == "task" and normalise(line.value).replace(",", " ").split()[:1] == ["game"]


def _lines(source: Source) -> list[Line]:
    in_settings = [line for key, line in source.settings.items() if key == "teaches"]
    return [*in_settings, *(line for section in source.sections for line in section.teaches)]


def _ideas(lines: Iterable[Line]) -> Ideas:
    return frozenset(normalise(word) for line in lines for word in listed(line.value))
