"""Fives, as shared code sees it."""

from collections.abc import Sequence

from ..game import Game
from ..typed import numbers, one_of
from . import notation, rules, view
from .presets import PRESETS
from .tiles import TILES, Tile, is_double, write_tile
from .tips import Tips, count, fitting


def _spares(state: rules.State, table: tuple[rules.Move, ...], tiles: Sequence[Tile]) -> list[Tile]:
    """Tiles that match no end and are no doubles come first, so that they change nothing in a position."""
    tips: Tips = ()
    for move in table:
        tips = rules.tips_after(state.rules.preset, tips, move)
    return sorted(tiles, key=lambda tile: (bool(fitting(tips, tile)), is_double(tile), TILES.index(tile) * 11 % 28))


GAME = Game(
    name="fives",
    pieces=TILES,
    headers={
        "rules": lambda text, _: one_of(text, tuple(PRESETS)),
        "target": lambda text, _: numbers(text, 1, least=1)[0],
        "scores": numbers,
    },
    start=rules.start,
    hand_size=rules.hand_size,
    deal=rules.deal,
    moves=rules.moves,
    check=rules.check,
    step=rules.step,
    to_reshuffle=None,
    is_call=None,
    event=view.event,
    view=view.view,
    read_pieces=notation.read_tiles,
    write_piece=write_tile,
    read_move=notation.read_move,
    write_move=notation.write_move,
    read_position=notation.read_position,
    write_position=notation.write_position,
    spares=_spares,
    report_move=lambda event: {"count": count(event.tips), "points": event.points},
    report_result=lambda result, names: {
        "winner": None if result.winner is None else names[result.winner],
        "bonus": result.bonus,
    },
    report_standings=lambda state, names: {"scores": dict(zip(names, state.scores, strict=True))},
)
