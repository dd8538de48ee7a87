"""The page of a table's own rules. Each request holds them whole, so nothing is kept here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.text import normalise
from asobikata.games import game_named
from asobikata.learn.puzzles import own_puzzle
from asobikata.record import read
from asobikata.words import Voice

from ..puzzles import drawn
from . import pictures
from .agreement import Agreement

if TYPE_CHECKING:
    from ..protocol import DrawnStop, PuzzlePosition, RulesScreen, ShowRules, TourRules, TourScreen

_NAMES = ("You", "Ben", "Chie", "Dai")


def show(request: ShowRules) -> RulesScreen:
    """Return the questions and the rules card, once any clash with the latest answer has been settled."""
    game, voice = game_named(request["game"]), Voice(request["language"])
    agreed, gave_way = Agreement.without_clashes(game, request["players"], request["options"], request["changed"])
    differences = agreed.differences(request["defaults"])
    return {
        "players": agreed.players,
        "options": agreed.options,
        "questions": pictures.questions(agreed, voice),
        "card": pictures.card(agreed, differences, voice),
        "differences": len(differences),
        "says": pictures.gave_way(agreed, gave_way, voice),
        "settings": agreed.course_lines(),
    }


def tour(request: TourRules) -> TourScreen:
    """Return a puzzle for each rule that differs from the course's."""
    game = game_named(request["game"])
    try:
        agreed = Agreement(game, request["players"], request["options"])
    except Refusal:
        raise Unreadable("play.damaged-link") from None
    course, stops = agreed.course(request["defaults"]), []
    for topic in agreed.differences(request["defaults"]):
        players, lines, question = game.house().stop(topic.name, agreed.headers, course, agreed.players)
        headers = [f"{header}: {value}" for header, value in agreed.headers.items()]
        record = "\n".join([f"game: {game.name}", f"players: {', '.join(_NAMES[:players])}", *headers, *lines, ""])
        names = [request["names"].get(normalise(name), name) for name in _NAMES[:players]]
        position: PuzzlePosition = {"theme": "", "record": record, "seat": 0, "names": names, "question": question}
        voice = Voice(request["language"], names, you=0)
        puzzle = drawn(own_puzzle(read(record), 0, question), position, voice)
        stop: DrawnStop = {"rule": pictures.rule(game, topic, voice), "puzzle": puzzle}
        stops.append(stop)
    return {"stops": stops}
