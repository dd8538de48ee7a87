"""What the editor in the browser asks of Python. `protocol.py` lists the requests; all others go to the engine."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from asobikata import worker
from asobikata.core.errors import Refusal
from asobikata.learn.coach import Thinking
from asobikata.record import RecordError

from . import giving, preview, starts, tools

if TYPE_CHECKING:
    from asobikata.worker.protocol import SomeRequest

    from .protocol import EditorRequest


def answer(request: EditorRequest | SomeRequest) -> Thinking[object]:
    if not request["op"].startswith("editor."):
        return (yield from worker.answer(cast("SomeRequest", request)))
    try:
        return (yield from _route(cast("EditorRequest", request)))
    except (Refusal, RecordError) as error:
        return worker.refused(error, request["language"])


def _route(request: EditorRequest) -> Thinking[object]:
    if request["op"] == "editor.check":
        return (yield from preview.check(request))
    if request["op"] == "editor.start":
        return starts.start(request)
    if request["op"] == "editor.open":
        return starts.opened(request)
    if request["op"] == "editor.translate":
        return starts.translation(request)
    if request["op"] == "editor.offer":
        return tools.offer(request)
    if request["op"] == "editor.write":
        return tools.write(request)
    if request["op"] == "editor.give":
        return (yield from giving.for_pupils(request))
    return (yield from giving.as_a_course(request))


Job = partial(worker.Job, answer=answer)
