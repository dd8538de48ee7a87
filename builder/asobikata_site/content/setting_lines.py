"""The `key: value` lines of `course.txt`, and of the top of a lesson."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from asobikata.core.text import excerpt, normalise
from asobikata.record.lines import Line

from .faults import Fault
from .messages import Message
from .readings import with_usual_readings


def settings(path: Path, lines: Iterable[tuple[int, str]], faults: list[Fault]) -> Iterator[Line]:
    """Yield the lines that are settings.

    Unlike in a record, # starts a comment only at the start of a line, since a title may hold one.
    """
    for number, text in lines:
        if not (text := text.strip()) or text[0] in "#＃":
            continue
        key, *value = re.split("[:：]", text, maxsplit=1)
        if value:
            yield Line(number, text, normalise(key), with_usual_readings(_unquoted(value[0].strip())))
        else:
            message = Message("“{text}” has no colon. Write a setting as “name: value”.", text=excerpt(text))
            faults.append(Fault(path, number, message))


def _unquoted(value: str) -> str:
    """Return the value without any quotes round it.

    Those who know YAML put quotes round a title. One that merely begins and ends with a quotation stays as it is.
    """
    try:
        return " ".join(yaml.safe_load(value).split()) if re.fullmatch(r"""(["']).*\1""", value) else value
    except (yaml.YAMLError, AttributeError):
        return value


def listed(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,，、]", text) if item.strip()]


def renamings(path: Path, line: Line, faults: list[Fault]) -> dict[str, str]:
    """Return the new names in a line such as `Ben = けん, Aki = あき`, by normalised name."""
    pairs = [[name.strip() for name in re.split("[=＝]", item)] for item in listed(line.value)]
    if any(len(pair) != 2 or not all(pair) or re.search("[:：#＃]", pair[1]) for pair in pairs):
        faults.append(Fault(path, line.number, Message("Write names in pairs, such as “Ben = けん, Aki = あき”.")))
        return {}
    return {normalise(name): shown for name, shown in pairs}
