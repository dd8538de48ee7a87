"""Tiles as the guide shows them, and as the table taps them."""

from collections.abc import Iterable
from functools import cache

from asobikata.core.phrase import Phrase, say, verbatim
from asobikata.guide.pictures import Picture, captioned, row
from asobikata.guide.steps import Choice, Script, Step, Talk
from asobikata.render.components import Look
from asobikata.render.markup import Html

from .. import describe
from ..helper.scoreboard import tip_face
from ..helper.scorekeeper import Tally
from ..render import diagrams, felt, miniatures, pieces
from ..rules.ends import HALF, Tip, ways
from ..rules.pieces import NUMBERS, TILES, Tile
from ..rules.play import tips_from
from ..rules.presets import Preset
from ..view import view

EXAMPLE = diagrams.showcase()
UNKNOWN = row(pieces.BACK, "?")
BONEYARD = row(pieces.BACK, pieces.BACK, pieces.BACK)
DOUBLES = [(number, number) for number in reversed(NUMBERS)]


@cache
def backs(count: int) -> Html:
    """Return a few tiles face down, with how many they stand for."""
    return miniatures.emblem("? " * min(count, 5), str(count)).draw()


def counted(written: str) -> Html:
    """Return these tiles laid, with the halves that count lit."""
    return miniatures.emblem(written, "count")._replace(badge="").draw()


def ways_to_lie(preset: Preset, number: int) -> Html:
    """Return a double each way that it may lie, with what it adds."""
    double = number, number
    sums = {False: " + ".join(map(str, double)), True: str(number)}
    return captioned(*[(pieces.ghost(double, lies_inline=way), sums[way]) for way in ways(preset, double)])


def table(talk: Talk[Tally], *, with_ends: bool = True) -> Html:
    """Return the tiles that the guide has been told of, and perhaps the number that each end needs."""
    state = talk.tally.state
    state = state._replace(laid=talk.known, tips=tips_from(state.rules.preset, talk.known), result=None)
    return felt.laid_tiles(view(state._replace(turn=0 if with_ends else None), 0, [], ()), Look(is_taught=True), (0, 0))


def half(number: int) -> Html:
    return tip_face(Tip(number, HALF))


def choices(tiles: Iterable[Tile]) -> list[Choice]:
    return [Choice(tile, describe.piece(tile), pieces.draw(tile)) for tile in tiles]


def pick(says: Phrase, picture: Picture) -> Script[Tile]:
    """Return any tile, from two taps: one of its halves, and then the whole."""
    number = yield Step(says, picture, [Choice(number, verbatim(number), half(number)) for number in NUMBERS])
    matching = choices(tile for tile in TILES if number in tile)
    tile: Tile = yield Step(say("fives-guide.whole-tile"), row(half(number), "?"), matching)
    return tile
