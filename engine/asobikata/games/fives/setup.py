"""Setting up a position of Fives by hand."""

from collections.abc import Sequence

from asobikata.core.errors import Illegal
from asobikata.core.phrase import say
from asobikata.learn.position_draft import Field, PositionDraft, Way

from . import describe
from .notation import read_position, write_move
from .render.pieces import BACK as BACK
from .rules.arms import name_of_end
from .rules.ends import open_numbers
from .rules.pieces import TILES, Tile, is_double, write_tile
from .rules.play import Move, State, plays, tips_from

BOX = TILES
QUESTIONS = (
    *("count", "points", "scores", "ends", "pips", "doubles", "playable", "scorers"),
    *("play", "score", "best-score", "heaviest", "keep-playing", "safe"),
)


def ways(state: State, draft: PositionDraft, tile: Tile) -> list[Way]:
    preset = state.rules.preset
    laid, _ = read_position(state, position(draft, ()), int)
    tips = tips_from(preset, laid)
    if not tips and preset.double_leads and not is_double(tile):
        raise Illegal("fives-setup.double-first")
    if not (found := plays(preset, tips, (tile,))):
        raise Illegal("fives.fits-nowhere", tile=write_tile(tile), numbers=open_numbers(tips))
    placed = {move: describe.placement(move, name_of_end(laid, tips, move.end)) for move in found}
    return [Way(write_move(move), say("fives-table.play", what=what)) for move, what in placed.items()]


def fields(_state: State, _draft: PositionDraft) -> list[Field]:
    return []


def position(draft: PositionDraft, _names: Sequence[str]) -> str:
    return ", ".join(draft.table)


def drafted(laid: tuple[Move, ...]) -> PositionDraft:
    return PositionDraft(tuple(map(write_move, laid)), (), {})
