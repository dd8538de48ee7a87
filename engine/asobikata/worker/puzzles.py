"""The puzzle page. A request holds the whole puzzle and the solver's right moves so far, so nothing is kept here."""

from collections.abc import Callable

from ..errors import Illegal
from ..puzzles import Puzzle, as_solver, set_puzzle, themes
from ..record import read
from ..words import Voice
from . import Json


def _reached(request: Json) -> tuple[Puzzle, Voice]:
    voice = as_solver(request["language"], request["names"], request["seat"])
    puzzle = set_puzzle(read(request["record"]), request["seat"], request["theme"])
    for move in request["line"]:
        rest = puzzle.attempt(move, voice)[1]
        if not rest:
            raise Illegal("puzzle.off-the-line")
        puzzle = rest
    return puzzle, voice


def _ready(request: Json) -> Json:
    return {"themes": list(themes(request["game"]).THEMES)}


def _answer(request: Json) -> Json:
    puzzle, voice = _reached(request)
    reply, rest = puzzle.attempt(request["answer"], voice)
    return {**reply, "more": rest is not None}


def _hints(request: Json) -> Json:
    puzzle, voice = _reached(request)
    return {"hints": puzzle.stage().hints(voice)}


OPS: dict[str, Callable[[Json], Json]] = {"ready": _ready, "answer": _answer, "hints": _hints}
