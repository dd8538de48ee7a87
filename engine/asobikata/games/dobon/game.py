"""Dobon, as shared code sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from asobikata.core.game import OutOfTurn
from asobikata.games.game import Game, Spellings

from . import cues, notation, options
from .rules import play
from .rules.pieces import CARDS, Card, write_card
from .rules.play import PASS, Move, State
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


def _may_call(state: State) -> list[int]:
    if state.turn is None:
        return play.may_answer(state)
    return [seat for seat in range(len(state.hands)) if state.by not in (None, seat)]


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


class Dobon(Game[Card, Move, State, Event, View]):
    name = "dobon"
    spellings = Spellings(
        names=("ドボン",),
        header_stems=("dealsize", "lastcard"),
        reserved=("twos", "last-card", "rounds", "deal-sizes", "laps"),
    )
    pieces = CARDS
    options = options
    start = staticmethod(play.start)
    hand_size = staticmethod(play.hand_size)
    deal = staticmethod(play.deal)
    moves = staticmethod(play.moves)
    check = staticmethod(play.check)
    step = staticmethod(play.step)
    to_reshuffle = staticmethod(play.to_reshuffle)
    out_of_turn = OutOfTurn(
        is_call=lambda move: move.action == "dobon",
        gives_chance=lambda move: move.action != "draw",
        decline=PASS,
        may_call=_may_call,
        allows_jump_in=lambda state: state.rules.jump_in and "jump-in" not in state.rules.untaught,
        why_no_call=cues.why_no_call,
        why_no_jump_in=cues.why_no_jump_in,
        reminder=cues.reminder,
        unsettled=play.unsettled,
        cues=cues.CUES,
    )
    event = staticmethod(event)
    view = staticmethod(view)
    read_pieces = staticmethod(notation.read_cards)
    write_piece = staticmethod(write_card)
    read_move = staticmethod(notation.read_move)
    write_move = staticmethod(notation.write_move)
    read_position = staticmethod(notation.read_position)
    write_position = staticmethod(notation.write_position)
    spares = staticmethod(notation.spares)
    report_move = staticmethod(_report_move)
    report_result = staticmethod(_report_result)
    report_standings = staticmethod(_report_standings)

    def describe(self) -> Describe[Card, Move, Event, View]:
        from . import describe

        return describe

    def piece_art(self) -> PieceArt[Card]:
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

    def tutor(self) -> Tutor[Card, Move, View]:
        from . import tutor

        return tutor

    def questions(self) -> Questions[Card, Move, State, Event, View]:
        from . import questions

        return questions

    def setup(self) -> Setup[Card, State]:
        from . import setup

        return setup

    def house(self) -> House:
        from . import house

        return house

    def puzzles(self) -> Puzzles[Card, Move, State, Event, View]:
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


GAME = Dobon()
