"""Fives, as shared code sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from asobikata.core.game import Game

from . import notation, options
from .rules import play
from .rules.ends import count, fitting
from .rules.pieces import TILES, Tile, is_double, write_tile
from .rules.play import Move, State
from .view import Event, View, event, view

if TYPE_CHECKING:
    from asobikata.games import parts

_STRIDE = 11  # It shares no factor with 28, so steps of this size scatter the tiles and reach each once.


def _spares(state: State, laid: tuple[Move, ...], tiles: Sequence[Tile]) -> list[Tile]:
    """Tiles that match no end and are no doubles come first, so that they change nothing in a position."""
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


def _describe() -> parts.Describe[Tile, Move, Event, View]:
    from . import describe

    return describe


def _piece_art() -> parts.PieceArt[Tile]:
    from .render import pieces

    return pieces


def _table() -> parts.Table[View]:
    from .render import table

    return table


def _diagrams() -> parts.Diagrams[View]:
    from .render import diagrams

    return diagrams


def _miniatures() -> parts.Miniatures[View]:
    from .render import miniatures

    return miniatures


def _bots() -> parts.Bots[Move, View]:
    from . import bots

    return bots


def _analysis() -> parts.Analysis[Move, Event, View]:
    from . import analysis

    return analysis


def _tutor() -> parts.Tutor[Tile, Move, View]:
    from . import tutor

    return tutor


def _questions() -> parts.Questions[Tile, Move, State, Event, View]:
    from . import questions

    return questions


def _setup() -> parts.Setup[Tile, State]:
    from . import setup

    return setup


def _house() -> parts.House:
    from . import house

    return house


def _puzzles() -> parts.Puzzles[Tile, Move, State, Event, View]:
    from . import puzzles

    return puzzles


def _mining() -> parts.Mining[Move, State, View]:
    from .puzzles import mining

    return mining


def _helper() -> parts.SomeHelper:
    from .helper import HELPER

    return HELPER


GAME: Game[Tile, Move, State, Event, View] = Game(
    name="fives",
    pieces=TILES,
    options=options,
    start=play.start,
    hand_size=play.hand_size,
    deal=play.deal,
    moves=play.moves,
    check=play.check,
    step=play.step,
    to_reshuffle=None,
    out_of_turn=None,
    event=event,
    view=view,
    read_pieces=notation.read_tiles,
    write_piece=write_tile,
    read_move=notation.read_move,
    write_move=notation.write_move,
    read_position=notation.read_position,
    write_position=notation.write_position,
    spares=_spares,
    report_move=_report_move,
    report_result=_report_result,
    report_standings=_report_standings,
    describe=_describe,
    piece_art=_piece_art,
    table=_table,
    diagrams=_diagrams,
    miniatures=_miniatures,
    bots=_bots,
    tutor=_tutor,
    questions=_questions,
    setup=_setup,
    house=_house,
    analysis=_analysis,
    puzzles=_puzzles,
    mining=_mining,
    helper=_helper,
)
