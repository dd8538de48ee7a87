"""The editor's tools, which write the notation for her: a step, a beat, a position, a move or a task."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from asobikata.core.errors import Illegal, Refusal
from asobikata.core.phrase import Seat, say, verbatim
from asobikata.games import game_named
from asobikata.learn.judge import solution, written_answers
from asobikata.learn.questions import known, pose
from asobikata.learn.task_view import TaskView
from asobikata.learn.tasks import SomeTask
from asobikata.record import RecordError
from asobikata.render.components import Look, button
from asobikata.render.markup import Html, plain, tag
from asobikata.words import Voice
from asobikata.worker.position.edited import NAMES

from . import positions
from .cursor import Cursor

if TYPE_CHECKING:
    from .protocol import AskOffer, Offered, WriteLines, Written

_KINDS = {
    "move": "write.asks-move",
    "number": "write.asks-number",
    "pick": "write.asks-pick",
    "choice": "write.asks-choice",
}
_MOST_MOVES = 8  # That are each offered as a task.


def offer(request: AskOffer) -> Offered:
    cursor = _in_a_step(request)
    step = Voice(request["language"]).html("write.in-step", n=cursor.number, name=plain(cursor.section.heading))
    offered: Offered = {
        "step": step,
        "choices": Html(),
        "board": Html(),
        "seat": 0,
        "position": "",
        "names": {},
        "defaults": {},
    }
    if request["tool"] == "position":
        edited, players = positions.at_cursor(cursor)
        offered["names"] = {
            name.lower(): called for name, called in zip(NAMES, cursor.voice(players).names, strict=False)
        }
        offered["position"], offered["defaults"] = edited.packed(), positions.defaults(cursor.usual_table().match)
        return offered
    table = cursor.table()
    match, voice = table.match, cursor.voice(table.match.players)
    if request["tool"] == "task":
        offered["board"], offered["choices"] = table._replace(look=Look()).board(voice), _task_buttons(table, voice)
        return offered
    able = [seat for seat in match.seats if match.moves(seat)]
    seat = next((seat for seat in (request.get("seat"), match.state.turn, *able) if seat in able), None)
    offered["seat"] = table.seat if seat is None else seat
    look = Look("still" if seat is None else "move")
    offered["board"] = match.game.table().draw(match.view(offered["seat"]), voice, look)
    offered["choices"] = _player_buttons(able, seat, voice)
    return offered


def write(request: WriteLines) -> Written:
    tool, words = request["tool"], Voice(request["text_language"]).as_authors_write
    if tool == "step":
        cursor, name = Cursor(request), words(say("write.new-step"))
        block = ["", "```play", "```"] if cursor.number and cursor.played(cursor.section.block_end)[0].is_dealt else []
        return cursor.below_step([f"## {name}", "", words(say("write.new-prose")), *block], 1, len(name))
    cursor = _in_a_step(request)
    if tool == "position":
        return positions.written(cursor, request["value"])
    table = cursor.table()
    if tool == "say":
        said = words(say("write.new-beat"))
        return cursor.in_block([f"say: {said}"], len(said))
    match, seat = table.match.copy(), request.get("seat", 0) if tool == "move" else table.seat
    try:
        if tool == "move":
            event = match.play(seat, match.game.read_move(match.state, seat, request["value"]))
            return cursor.in_block([f"{match.players[seat]}: {match.game.write_move(event.move)}"])
        task = pose(match, seat, request["value"], table.open_hands)
    except Refusal as refusal:  # It may speak of the players.
        raise RecordError(refusal.kind, None, refusal.phrase, cursor.voice(match.players).names) from None
    # The lesson goes on from the table as it was asked about, unless the answer is written below.
    goes_on = task.kind == "move" and cursor.is_at_the_end
    answer = [f"{match.players[seat]}: {written_answers(match.game, task)[0]}"] if goes_on else []
    return cursor.in_block([f"task: {request['value']}", *answer])


def _in_a_step(request: AskOffer | WriteLines) -> Cursor:
    if not (cursor := Cursor(request)).number:
        raise Illegal("write.step-first")
    return cursor


def _player_buttons(able: list[int], chosen: int | None, voice: Voice) -> Html:
    if chosen is None:
        return tag("p", voice.html("write.round-over"), class_="note-box")
    if len(able) == 1:
        return tag("p", voice.html("write.tap-a-move", who=Seat(chosen)))
    players = [
        button(voice.html(verbatim(Seat(seat))), data_mover=seat, aria_pressed=str(seat == chosen).lower())
        for seat in able
    ]
    return tag("div", *players, class_="options", role="group", aria_label=voice.text("write.who-moves"))


def _tasks(table: TaskView) -> Iterator[tuple[str, SomeTask]]:
    """Yield those that make sense here, the plainest first, each with the words that set it."""
    match, game = table.match, game_named(table.match.game.name)
    plainest = game.setup().QUESTIONS if game.has("setup") else ()
    moves = [f"play {match.game.write_move(move)}" for move in match.moves(table.seat)[:_MOST_MOVES]]
    for words in dict.fromkeys([*plainest, *known(match.game), *moves]):
        with suppress(Refusal):
            task = pose(match, table.seat, words, table.open_hands)
            if not table.diagram or task.kind not in ("move", "pick"):
                yield words, task


def _task_buttons(table: TaskView, voice: Voice) -> Html:
    view, by_prompt = table.match.view(table.seat), dict[Html, tuple[str, SomeTask]]()
    for words, task in _tasks(table):
        by_prompt.setdefault(voice.html(task.prompt), (words, task))
    groups = []
    for kind, heading in _KINDS.items():
        buttons = [
            button(prompt, " ", tag("small", voice.html(solution(table.match.game, view, task))), data_ask=words)
            for prompt, (words, task) in by_prompt.items()
            if task.kind == kind
        ]
        groups += [tag("h3", voice.html(heading)), *buttons] if buttons else []
    return tag("div", *groups, class_="stack")
