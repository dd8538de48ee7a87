"""A lesson's little picture, as an author chooses it: `picture GAME/SLUG: PIECES (BADGE)`."""

import re
from collections.abc import Sequence
from pathlib import Path

from asobikata.core.errors import Refusal
from asobikata.core.text import normalise
from asobikata.games import game_named
from asobikata.record.lines import Line
from asobikata.render.emblems import Emblem

from ..content.examples import EXAMPLES, GAME
from ..content.faults import Fault, Mistake, in_words, suggest

_MOST_PIECES, _LONGEST_BADGE = 6, 4
_WITH_BADGE = re.compile(r"(.*?)\s*(?:\((.*)\))?")


def read_emblem(path: Path, line: Line, lessons: Sequence[str], faults: list[Fault]) -> tuple[str, Emblem] | None:
    """Return the lesson that the line names, with its emblem."""
    lesson = str(line.key).removeprefix("picture").strip()
    try:
        if lesson not in lessons:
            advice = suggest(lesson, lessons)
            raise Mistake(
                "Name one of the course's lessons, as in “picture {example}”. {mend}",
                example=f"{GAME}/{EXAMPLES.picture}",
                mend=advice,
            )
        return lesson, _emblem(lesson.partition("/")[0], normalise(line.value))
    except (Mistake, Refusal) as mistake:
        faults.append(Fault(path, line.number, in_words(mistake)))
    return None


def _emblem(game: str, written: str) -> Emblem:
    found = _WITH_BADGE.fullmatch(written)
    assert found
    pieces, badge = found[1].strip(" ,、"), found[2] or ""
    between = "[,、]" if re.search("[,、]", pieces) else " +"
    if not pieces or len(re.split(between, pieces)) > _MOST_PIECES:
        raise Mistake("A picture has from 1 to {n} pieces.", n=_MOST_PIECES)
    emblem = game_named(game).miniatures().emblem(pieces, badge)
    if len(emblem.badge) > _LONGEST_BADGE:
        raise Mistake("The badge in brackets is limited to {n} characters.", n=_LONGEST_BADGE)
    return emblem
