"""The puzzle page. A request holds the whole puzzle and the solver's right moves so far, so nothing is kept here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.errors import Illegal
from asobikata.learn.puzzles import Puzzle, set_puzzle
from asobikata.record import read
from asobikata.words import Voice

if TYPE_CHECKING:
    from .protocol import AnswerPuzzle, HintPuzzle, PuzzleHints, PuzzleReply, PuzzleRequest


def _reached(request: PuzzleRequest) -> tuple[Puzzle, Voice]:
    """What is left of the puzzle after the solver's moves so far."""
    position = request["position"]
    voice = Voice(request["language"], position["names"], you=position["seat"])
    puzzle = set_puzzle(read(position["record"]), position["seat"], position["theme"])
    for move in request["line"]:
        rest = puzzle.attempt(move, voice).rest
        if not rest:
            raise Illegal("puzzle.off-the-line")
        puzzle = rest
    return puzzle, voice


def answer(request: AnswerPuzzle) -> PuzzleReply:
    puzzle, voice = _reached(request)
    reply, rest = puzzle.attempt(request["answer"], voice)
    return {**reply, "prompt": voice.html(rest.problem.task.prompt) if rest else None}


def hints(request: HintPuzzle) -> PuzzleHints:
    puzzle, voice = _reached(request)
    return {"hints": puzzle.task_view.hints(voice)}
