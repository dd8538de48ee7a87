"""The JSON interface that the site's Web Worker calls. `protocol.py` lists the requests and their replies."""

from __future__ import annotations

import json
from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, Any

from asobikata.core.errors import Refusal
from asobikata.games import game_named
from asobikata.record import RecordError
from asobikata.record.lines import reason_of
from asobikata.words import Voice

if TYPE_CHECKING:
    from asobikata.learn.coach import Thinking

    from .protocol import Ready, Refused, SomeReply, SomeRequest

_SLICE = 0.02  # Seconds. This paces a search and never changes its result.


def answer(request: SomeRequest) -> Thinking[SomeReply]:
    """Return the reply to any request. A refusal, or a fault in a record, is worded in the request's language."""
    try:
        return (yield from _route(request))
    except (Refusal, RecordError) as error:
        return refused(error, request["language"])


def refused(error: Refusal | RecordError, language: str) -> Refused:
    if isinstance(error, Refusal):
        return {"refused": Voice(language).html(error.phrase)}
    key = "play.bad-line" if error.line else "common.text"
    reason, players = reason_of(error)
    return {"refused": Voice.for_record(language, players).html(key, line=error.line, text=reason)}


def _route(request: SomeRequest) -> Thinking[SomeReply]:
    """Return the reply of the page's own module, which is imported only now, to keep start-up short."""
    if request["op"] == "play.ready" or request["op"] == "puzzles.ready" or request["op"] == "helper.ready":
        _load(request)
        return {}
    if request["op"] == "helper.show":
        from . import helper

        return helper.show(request)
    if request["op"] == "puzzles.answer" or request["op"] == "puzzles.hints":
        from . import puzzles

        return puzzles.answer(request) if request["op"] == "puzzles.answer" else puzzles.hints(request)
    if request["op"] == "puzzles.draw" or request["op"] == "puzzles.draw-listed":
        from . import puzzles

        return puzzles.draw(request) if request["op"] == "puzzles.draw" else puzzles.draw_listed(request)
    if request["op"] == "puzzles.from-game":
        from . import own_puzzles

        return (yield from own_puzzles.examine(request))
    if request["op"] == "position.show" or request["op"] == "position.ponder":
        from . import position

        return position.show(request) if request["op"] == "position.show" else (yield from position.ponder(request))
    if request["op"] == "house.show" or request["op"] == "house.tour":
        from . import our_rules

        return our_rules.show(request) if request["op"] == "house.show" else our_rules.tour(request)
    from . import play

    return (yield from play.answer(request))


def _load(request: Ready) -> None:
    game = game_named(request["game"])
    if request["op"] == "play.ready":
        from . import play  # noqa: F401

        game.table()
    elif request["op"] == "puzzles.ready":
        game.puzzles()
    else:
        from . import helper  # noqa: F401

        game.guide()


class Job:
    """One request, worked on a slice at a time. To cancel it, drop it."""

    def __init__(self, request: str, answer: Callable[[Any], Thinking[object]] = answer) -> None:
        self._thinking = answer(json.loads(request))

    def work(self) -> str:
        """Work for one slice. Return the reply as JSON, or "" if there is more to do."""
        until = perf_counter() + _SLICE
        try:
            while perf_counter() < until:
                next(self._thinking)
        except StopIteration as done:
            return json.dumps(done.value, ensure_ascii=False)
        return ""
