"""The puzzle page. A request holds the whole puzzle and the solver's right moves so far, so nothing is kept here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.text import normalise
from asobikata.learn.puzzles import Puzzle, own_puzzle, set_puzzle
from asobikata.record import RecordError, read
from asobikata.words import Voice

from . import links

if TYPE_CHECKING:
    from .protocol import (
        AnswerPuzzle,
        DrawListedPuzzle,
        DrawnPuzzle,
        DrawPuzzle,
        HintPuzzle,
        PuzzleHints,
        PuzzlePosition,
        PuzzleReply,
        PuzzleRequest,
    )


_LARGEST_OWN = 4_000  # Bytes.
_BLANKS = {"number": "worksheet.blank-number", "pick": "worksheet.blank-pick"}


def drawn(puzzle: Puzzle, position: PuzzlePosition, voice: Voice) -> DrawnPuzzle:
    """Return all that a page shows or prints of the puzzle."""
    themes, task = puzzle.match.game.puzzles(), puzzle.problem.task
    return {
        "name": voice.html(themes.THEMES[puzzle.theme].name if puzzle.theme else "puzzle.own"),
        "prompt": voice.html(task.prompt),
        "board": puzzle.board(voice),
        "printed": puzzle.printed(voice),
        "blank": voice.html(_BLANKS.get(task.kind, themes.HOW_TO_WRITE)),
        "rules": voice.html(puzzle.problem.rules or themes.rules_in_force(puzzle.match.view(puzzle.seat))),
        "hints": puzzle.task_view.hints(voice),
        "solution": puzzle.solution(voice),
        "position": position,
    }


def draw(request: DrawPuzzle) -> DrawnPuzzle:
    """Return the puzzle that a teacher's link holds."""
    text = request["puzzle"]
    data = links.unpack(text) if text[:1].isdigit() else text.encode(errors="replace")
    if len(data) > _LARGEST_OWN:
        raise Unreadable("position.too-long")
    question, _, record = data.decode(errors="replace").partition("\n")
    try:
        match = read(record)
        if match.game.name != request["game"] or question not in match.game.setup().QUESTIONS:
            raise Unreadable("play.damaged-link")
        puzzle = own_puzzle(match, 0, question)
    except (RecordError, Refusal):
        raise Unreadable("play.damaged-link") from None
    names = [request["names"].get(normalise(name), name) for name in match.players]
    position: PuzzlePosition = {"theme": "", "record": record, "seat": 0, "names": names, "question": question}
    return drawn(puzzle, position, _voice(request["language"], position))


def draw_listed(request: DrawListedPuzzle) -> DrawnPuzzle:
    """Return a puzzle of the course."""
    theme, record, match = request["theme"], request["record"], read(request["record"])
    seat = match.players.index(request["player"])
    names = [request["names"].get(normalise(name), name) for name in match.players]
    position: PuzzlePosition = {"theme": theme, "record": record, "seat": seat, "names": names}
    if "faces" in request:
        position["faces"] = request["faces"]
    return drawn(set_puzzle(match, seat, theme), position, _voice(request["language"], position))


def _voice(language: str, position: PuzzlePosition) -> Voice:
    voice = Voice(language, position["names"], you=position["seat"])
    voice.chosen_faces = position.get("faces", {})
    return voice


def _reached(request: PuzzleRequest) -> tuple[Puzzle, Voice]:
    """Return what is left of the puzzle after the solver's moves so far, and the voice for its players."""
    position = request["position"]
    voice = _voice(request["language"], position)
    match, seat = read(position["record"]), position["seat"]
    puzzle = (
        own_puzzle(match, seat, position["question"])
        if "question" in position
        else set_puzzle(match, seat, position["theme"])
    )
    for move in request["line"]:
        rest = puzzle.attempt(move, voice).rest
        if not rest:
            raise Illegal("puzzle.off-the-line")
        puzzle = rest
    return puzzle, voice


def answer(request: AnswerPuzzle) -> PuzzleReply:
    puzzle, voice = _reached(request)
    reply, rest, counts = puzzle.attempt(request["answer"], voice)
    return {**reply, "counts": counts, "prompt": voice.html(rest.problem.task.prompt) if rest else None}


def hints(request: HintPuzzle) -> PuzzleHints:
    puzzle, voice = _reached(request)
    return {"hints": puzzle.task_view.hints(voice)}
