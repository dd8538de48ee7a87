"""The file beside a lesson's page that holds the replies to its tasks. site/js/pages/lesson-replies.js reads it."""

import json
import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from .lesson import Text

_MARKUP = ("board", "says")
_PART_STARTS = re.compile(r'(?=<(?!/|ruby|rt))|(?<=">)|(?<=[。、])|(?<=[.,] )')


def replies_file(text: Text) -> dict[str, object]:
    """Return the file's content.

    Most replies differ from the others in a tile or a word. So markup is cut at tags and punctuation, each part is
    written once, and a picture or a sentence is the list of its parts' numbers.
    """
    parts: dict[str, int] = {}

    def share(fields: dict[str, Any]) -> dict[str, Any]:
        for name in _MARKUP:
            if isinstance(fields.get(name), str):
                fields[name] = _in_runs(
                    parts.setdefault(part, len(parts)) for part in _PART_STARTS.split(fields[name]) if part
                )
        return fields

    tasks = {
        f"{step}.{nth}": json.loads(board.replies, object_hook=share)
        for step, boards in enumerate((step.boards for step in text.steps), 1)
        for nth, board in enumerate(boards, 1)
        if board.replies
    }
    return {"parts": list(parts), "tasks": tasks}


def _in_runs(numbers: Iterable[int]) -> list[int]:
    """Return 5, 6, 7, 9 as 5, -2, 9: a number below zero stands for so many that follow in order."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0])]
    return [number for run in runs for number in ([run[0], 1 - len(run)] if len(run) > 1 else run)]
