"""Fives, as shared code sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from asobikata.games.game import Game, Spellings

from . import notation, options
from .rules import play
from .rules.ends import count, fitting
from .rules.pieces import TILES, Tile, is_double, write_tile
from .rules.play import Move, State
from .view import Event, View, event, view

if TYPE_CHECKING:
    from asobikata.games.authoring import Authoring
    from asobikata.guide.steps import GameGuide
    from asobikata.helper.sheet import SomeHelper
    from asobikata.learn.coach import Bots
    from asobikata.learn.mining import Mining
    from asobikata.learn.parts import Analysis, House, Puzzles, Questions, Setup, Tutor
    from asobikata.render.description import Describe
    from asobikata.render.parts import Diagrams, Miniatures, PieceArt, Table

_STRIDE = 11  # It shares no factor with 28, so steps of this size scatter the tiles and reach each once.


def _spares(state: State, laid: tuple[Move, ...], tiles: Sequence[Tile]) -> list[Tile]:
    """Return the tiles in the order in which they fill a "?".

    Tiles that match no end and are no doubles come first, so that they change nothing in a position.
    """
    tips = play.tips_from(state.rules.preset, laid)

    def matters(tile: Tile) -> tuple[bool, bool, int]:
        scattered = TILES.index(tile) * _STRIDE % len(TILES)
        return bool(fitting(tips, tile)), is_double(tile), scattered

    return sorted(tiles, key=matters)


def _report_move(event: Event) -> dict[str, object]:
    return {"count": count(event.tips), "points": event.points}


def _report_result(state: State, names: Sequence[str]) -> dict[str, object]:
    assert state.result
    winner = state.result.winner
    return {"winner": None if winner is None else names[winner], "bonus": state.result.bonus}


def _report_standings(state: State, names: Sequence[str]) -> dict[str, object]:
    return {"scores": dict(zip(names, state.scores, strict=True))}


class Fives(Game[Tile, Move, State, Event, View]):
    name = "fives"
    spellings = Spellings(
        names=(
            *("ファイブズ", "ファイブス", "ファイブ", "ドミノ", "ドミノ（ファイブズ）"),
            *("5s", "dominoes", "fives dominoes", "dominoes fives"),
        ),
        headers={"ルール": "rules", "目標": "target", "目標点": "target", "得点": "scores"},
        near_headers=("goal", "ルールセット", "点数", "ターゲット"),
        header_stems=("ruleset", "targetscore", "targetpoint", "preset", "variant", "startingscore"),
        reserved=("rules", "target", "scores"),
    )
    pieces = TILES
    options = options
    start = staticmethod(play.start)
    hand_size = staticmethod(play.hand_size)
    deal = staticmethod(play.deal)
    moves = staticmethod(play.moves)
    check = staticmethod(play.check)
    step = staticmethod(play.step)
    to_reshuffle = None
    out_of_turn = None
    event = staticmethod(event)
    view = staticmethod(view)
    read_pieces = staticmethod(notation.read_tiles)
    write_piece = staticmethod(write_tile)
    read_move = staticmethod(notation.read_move)
    write_move = staticmethod(notation.write_move)
    read_position = staticmethod(notation.read_position)
    write_position = staticmethod(notation.write_position)
    spares = staticmethod(_spares)
    report_move = staticmethod(_report_move)
    report_result = staticmethod(_report_result)
    report_standings = staticmethod(_report_standings)

    def describe(self) -> Describe[Tile, Move, Event, View]:
        from . import describe

        return describe

    def piece_art(self) -> PieceArt[Tile]:
        from .render import pieces

        return pieces

    def table(self) -> Table[View]:
        from .render import table

        return table

    def diagrams(self) -> Diagrams[View]:
        from .render import diagrams

        return diagrams

    def miniatures(self) -> Miniatures[View]:
        from .render import miniatures

        return miniatures

    def bots(self) -> Bots[Move, View]:
        from . import bots

        return bots

    def analysis(self) -> Analysis[Move, Event, View]:
        from . import analysis

        return analysis

    def tutor(self) -> Tutor[Tile, Move, View]:
        from . import tutor

        return tutor

    def questions(self) -> Questions[Tile, Move, State, Event, View]:
        from . import questions

        return questions

    def setup(self) -> Setup[Tile, State]:
        from . import setup

        return setup

    def house(self) -> House:
        from . import house

        return house

    def puzzles(self) -> Puzzles[Tile, Move, State, Event, View]:
        from . import puzzles

        return puzzles

    def mining(self) -> Mining[Move, State, View]:
        from .puzzles import mining

        return mining

    def helper(self) -> SomeHelper:
        from .helper import HELPER

        return HELPER

    def guide(self) -> GameGuide:
        from .guide import GUIDE

        return GUIDE

    def authoring(self) -> Authoring:
        from .authoring import AUTHORING

        return AUTHORING


GAME = Fives()
