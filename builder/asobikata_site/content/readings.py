"""Kanji with no reading, which a child who has chosen kana or furigana would be shown as they are."""

import re
from collections.abc import Iterable
from pathlib import Path

from asobikata.render.markup import FURIGANA

from .faults import Fault
from .source import Source, outside_code
from .typed_prose import inline

_MOST_LINES = 10  # An author who gives no readings at all need not be told on every line.
_BARE = re.compile("[\u3400-\u9fff][\u3400-\u9fff々]*")
_NOT_PROSE = re.compile(r"\]\([^)]*\)|!\[[^\]]*|`[^`]*`|[{｛]{2}.*?[}｝]{2}")  # Addresses, alt text, code, numbers.
_SHOWN_SETTINGS = ("title", "summary", "learnt")


def in_lesson(source: Source) -> list[Fault]:
    lines = [(line.number, line.value) for key, line in source.settings.items() if key in _SHOWN_SETTINGS]
    for section in source.sections:
        lines += [(section.line, section.heading), *outside_code([*section.prose, *section.solved])]
    return in_lines(source.path, lines)


def in_lines(path: Path, lines: Iterable[tuple[int, str]]) -> list[Fault]:
    found = []
    for number, text in lines:
        if bare := list(dict.fromkeys(_BARE.findall(FURIGANA.sub(" ", _NOT_PROSE.sub(" ", inline(text)))))):
            named = ", ".join(f"“{word}”" for word in bare[:5]) + (", …" if len(bare) > 5 else "")
            found.append((number, f"No reading is given for {named}. Write one straight after it: {bare[0]}《よみ》."))
    if len(found) > _MOST_LINES + 1:
        rest = f"From here on, {len(found) - _MOST_LINES} more lines have kanji with no reading."
        found[_MOST_LINES:] = [(found[_MOST_LINES][0], rest)]
    return [Fault(path, number, message, warning=True, is_advice=True) for number, message in found]
