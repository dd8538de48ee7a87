"""The JSON interface that the site's Web Worker calls.

A request's `op` is `page.name`, and means `OPS[name]` in this package's module `page`. An op takes the request
and returns a reply, or a generator that thinks in slices and then returns one. A `Refusal` or `RecordError`
becomes the reply `{"refused": HTML}`, in the request's `language`.
"""

import json
from collections.abc import Generator
from importlib import import_module
from time import perf_counter
from typing import Any

from ..coach import Thinking
from ..errors import Refusal
from ..record import RecordError
from ..words import Voice

Json = dict[str, Any]

_SLICE = 0.02  # Seconds. This paces a search and never changes its result.


def answer(request: Json) -> Thinking[Json]:
    page, _, name = request["op"].partition(".")
    voice = Voice(request["language"])
    try:
        reply = import_module(f"{__name__}.{page}").OPS[name](request)
        done: Json = (yield from reply) if isinstance(reply, Generator) else reply
    except Refusal as refusal:
        return {"refused": voice.html(refusal.phrase)}
    except RecordError as error:
        code = "play.bad-line" if error.line else "text"
        return {"refused": voice.html(code, line=error.line, text=error.explain(voice.language))}
    return done


class Job:
    """One request, worked on a slice at a time. To cancel it, drop it."""

    def __init__(self, request: str) -> None:
        self._thinking = answer(json.loads(request))

    def work(self) -> str:
        """The reply, or "" if there is more to do."""
        until = perf_counter() + _SLICE
        try:
            while perf_counter() < until:
                next(self._thinking)
        except StopIteration as done:
            return json.dumps(done.value, ensure_ascii=False)
        return ""
