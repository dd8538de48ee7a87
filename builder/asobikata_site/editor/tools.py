"""The editor's tools, which write the notation for her: a step, a beat, a position, a move or a task."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from asobikata.core.errors import Illegal, Refusal
from asobikata.core.phrase import Seat, say
from asobikata.games import game_named
from asobikata.learn.judge import solution
from asobikata.learn.questions import known, pose
from asobikata.learn.task_view import TaskView
from asobikata.learn.tasks import SomeTask
from asobikata.record import RecordError
from asobikata.render.components import Look, button
from asobikata.render.markup import Html, join, plain, tag
from asobikata.words import Voice
from asobikata.worker.position.edited import NAMES

from . import positions
from .cursor import Cursor

if TYPE_CHECKING:
    from .protocol import AskOffer, Edit, Offered, WriteLines, Written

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
    offered["choices"] = _player_buttons(cursor, table, seat, voice)
    return offered


def write(request: WriteLines) -> Written:
    tool, words, done = (
        request["tool"],
        Voice(request["text_language"]).text,
        Voice(request["language"]).html("write.written"),
    )
    if tool == "step":
        cursor, name = Cursor(request), words("write.new-step")
        block = ["```play", "```"] if cursor.number and cursor.played(cursor.section.block_end)[0].is_dealt else []
        return {**cursor.below_step([f"## {name}", "", "", *block], 1, len(name)), "says": done}
    cursor = _in_a_step(request)
    if tool == "position":
        return {**positions.written(cursor, request["value"]), "says": done}
    table = cursor.table()
    if tool == "say":
        said = words("write.new-beat")
        return {**cursor.in_block([f"say: {said}"], len(said)), "says": done}
    match, voice = table.match.copy(), cursor.voice(table.match.players)
    try:
        if tool == "task":
            return {**_with_task(request, cursor, table), "says": done}
        if tool == "turn":
            seat = int(request["value"])
            says = voice.html("write.written-move", what=say("table.turn", who=Seat(seat)))
            return {**positions.with_turn(cursor, seat), "says": says}
        seat = request.get("seat", 0)
        event = match.play(seat, match.game.read_move(match.state, seat, request["value"]))
    except Refusal as refusal:  # It may speak of the players.
        raise RecordError(refusal.kind, None, refusal.phrase, voice.names) from None
    says = voice.html("write.written-move", what=match.game.describe().event(match.view(seat).history[-1]))
    return {**cursor.in_block([f"{match.players[seat]}: {match.game.write_move(event.move)}"]), "says": says}


def _with_task(request: WriteLines, cursor: Cursor, table: TaskView) -> Edit:
    """Return the text with that task. At the end of a block it brings its answer, and words of praise to type over."""
    match, lines = table.match.copy(), [f"task: {request['value']}"]
    task = pose(match, table.seat, request["value"], table.open_hands)
    if task.kind == "move" and cursor.is_at_the_end:
        match.play(table.seat, task.answers[0])
        # The lesson goes on from this answer. After one that ends the play, any other right one is as good.
        if match.state.turn is not None:
            lines.append(f"{match.players[table.seat]}: {match.game.write_move(task.answers[0])}")
    edit = cursor.in_block(lines)
    if cursor.section.solved or not cursor.is_at_the_end:
        return edit
    praise = Voice(request["text_language"]).text("write.new-praise")
    with_task: WriteLines = {**request, "text": edit["text"], "line": edit["line"]}
    return Cursor(with_task).below_step(["[solved]", praise], 2, len(praise))


def _in_a_step(request: AskOffer | WriteLines) -> Cursor:
    if not (cursor := Cursor(request)).number:
        raise Illegal("write.step-first")
    return cursor


def _player_buttons(cursor: Cursor, table: TaskView, chosen: int | None, voice: Voice) -> Html:
    """Before the step's first move, the turn can be given to a player who has no move now."""
    if chosen is None:
        return tag("p", voice.html("write.round-over"), class_="note-box")
    match = table.match
    may_give_turn = cursor.game.has("setup") and not cursor.follows_a_move and positions.at_cursor(cursor)[0].match

    def player(seat: int) -> Html | None:
        if match.moves(seat):
            return button(
                voice.html("write.moves", who=Seat(seat)), data_mover=seat, aria_pressed=str(seat == chosen).lower()
            )
        return button(voice.html("write.give-turn", who=Seat(seat)), data_turn=seat) if may_give_turn else None

    return tag(
        "div", *map(player, match.seats), class_="options", role="group", aria_label=voice.text("write.who-moves")
    )


def _tasks(table: TaskView) -> Iterator[tuple[str, SomeTask]]:
    """Yield those that make sense here, the plainest first, each with the words that set it."""
    match, game = table.match, game_named(table.match.game.name)
    plainest = game.setup().QUESTIONS if game.has("setup") else ()
    moves = [f"play {match.game.write_move(move)}" for move in match.moves(table.seat)[:_MOST_MOVES]]
    others = [name for name in known(game) if name not in game.authoring().about_the_unseen]
    for words in dict.fromkeys([*plainest, *others, *moves]):
        with suppress(Refusal):
            task = pose(match, table.seat, words, table.open_hands)
            if not table.diagram or task.kind not in ("move", "pick"):
                yield words, task


def _task_buttons(table: TaskView, voice: Voice) -> Html:
    view, by_prompt = table.match.view(table.seat), dict[Html, tuple[str, SomeTask]]()
    for words, task in _tasks(table):
        by_prompt.setdefault(voice.html(task.prompt), (words, task))
    groups = []
    if view.turn not in (None, table.seat):
        whose = say("table.turn", who=Seat(view.turn))
        groups.append(tag("p", voice.html("write.not-her-turn", what=whose), class_="note-box"))
    for kind, heading in _KINDS.items():
        buttons = [
            button(
                prompt,
                " ",
                tag("small", voice.html(solution(table.match.game, view, task)), " ", tag("code", f"({words})")),
                data_ask=words,
            )
            for prompt, (words, task) in by_prompt.items()
            if task.kind == kind
        ]
        if buttons:
            groups.append(
                tag(
                    "details",
                    tag("summary", tag("span", voice.html(heading))),
                    tag("div", *buttons, class_="stack"),
                    class_="panel",
                )
            )
    return join(groups)
