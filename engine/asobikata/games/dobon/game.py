"""Dobon, as shared code sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from asobikata.core.game import Game, OutOfTurn

from . import notation, options
from .rules import play
from .rules.pieces import CARDS, Card, write_card
from .rules.play import PASS, Move, State
from .view import Event, View, event, view

if TYPE_CHECKING:
    from asobikata.games import parts


def _report_move(event: Event) -> dict[str, object]:
    return {"top": write_card(event.top), "owed": event.owed}


def _report_result(state: State, names: Sequence[str]) -> dict[str, object]:
    assert state.result
    loser = state.result.loser
    return {"winner": names[state.result.winner], "loser": None if loser is None else names[loser]}


def _report_standings(state: State, names: Sequence[str]) -> dict[str, object]:
    if state.standings.points:
        return {"points": dict(zip(names, state.standings.points, strict=True))}
    return {
        "deal_sizes": dict(zip(names, state.standings.deal_sizes, strict=True)),
        "laps": dict(zip(names, state.standings.laps, strict=True)),
    }


def _describe() -> parts.Describe[Card, Move, Event, View]:
    from . import describe

    return describe


def _piece_art() -> parts.PieceArt[Card]:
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


def _tutor() -> parts.Tutor[Card, Move, View]:
    from . import tutor

    return tutor


def _questions() -> parts.Questions[Card, Move, State, Event, View]:
    from . import questions

    return questions


def _setup() -> parts.Setup[Card, State]:
    from . import setup

    return setup


def _house() -> parts.House:
    from . import house

    return house


def _puzzles() -> parts.Puzzles[Card, Move, State, Event, View]:
    from . import puzzles

    return puzzles


def _mining() -> parts.Mining[Move, State, View]:
    from .puzzles import mining

    return mining


def _helper() -> parts.SomeHelper:
    from .helper import HELPER

    return HELPER


GAME: Game[Card, Move, State, Event, View] = Game(
    name="dobon",
    pieces=CARDS,
    options=options,
    start=play.start,
    hand_size=play.hand_size,
    deal=play.deal,
    moves=play.moves,
    check=play.check,
    step=play.step,
    to_reshuffle=play.to_reshuffle,
    out_of_turn=OutOfTurn(
        is_call=lambda move: move.action == "dobon",
        gives_chance=lambda move: move.action != "draw",
        decline=PASS,
        allows_call=lambda state: state.by is not None,
        allows_jump_in=lambda state: state.rules.jump_in and "jump-in" not in state.rules.untaught,
        may_answer=play.may_answer,
        unsettled=play.unsettled,
    ),
    event=event,
    view=view,
    read_pieces=notation.read_cards,
    write_piece=write_card,
    read_move=notation.read_move,
    write_move=notation.write_move,
    read_position=notation.read_position,
    write_position=notation.write_position,
    spares=notation.spares,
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
