"""The rules of `rules.ends`, memoised on sorted tips. A tile is one bit, and a set of tiles is an integer."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ..rules.ends import Tips, lay, points, ways
from ..rules.pieces import NUMBERS, TILES, Tile, is_double, upright
from ..rules.play import Move
from ..rules.presets import Preset
from ..view import View

BIT = {tile: 1 << at for at, tile in enumerate(TILES)}
PIPS = {bit: sum(tile) for tile, bit in BIT.items()}


def bits(tiles: Iterable[Tile]) -> int:
    return sum(BIT[tile] for tile in tiles)


def tiles_of(held: int) -> list[Tile]:
    return [tile for tile, bit in BIT.items() if bit & held]


def pips_of(held: int) -> int:
    total = 0
    while held:
        lowest = held & -held
        total += PIPS[lowest]
        held ^= lowest
    return total


ALL = bits(TILES)
DOUBLES = bits(filter(is_double, TILES))
_MATCHING = tuple(tuple(tile for tile in TILES if number in tile) for number in NUMBERS)
_FITS = tuple(map(bits, _MATCHING))


def hidden_tiles(view: View) -> int:
    """Return the tiles that are neither laid nor the seat's own.

    Unlike `view.unseen`, it includes hands that lie open.
    """
    return ALL - bits(view.hand) - bits(upright(move.tile) for move in view.laid)


class Node:
    """The tips without their arms' names. There is one object for each, so they compare by identity."""

    __slots__ = ("fits", "plays", "points", "preset", "tips")

    def __init__(self, preset: Preset, tips: Tips) -> None:
        self.preset = preset
        self.tips = tips
        self.points = points(tips)
        self.fits = 0  # The tiles that match an end.
        for tip in tips:
            self.fits |= _FITS[tip.number]
        self.plays: tuple[Play, ...] = ()  # Empty until `expand` is first needed.

    def expand(self) -> tuple[Play, ...]:
        """Return every play from here, with any tile: most points first, then doubles, then heavy tiles."""
        if not self.plays:
            preset, tips = self.preset, self.tips
            found = [
                (BIT[tile], node_of(preset, lay(preset, tips, end, tile, inline)))
                for end, tip in enumerate(tips)
                if tip not in tips[:end]
                for tile in _MATCHING[tip.number]
                for inline in ways(preset, tile)
            ]
            self.plays = tuple(sorted(found, key=_appeal, reverse=True))
        return self.plays

    def scorers(self, held: int, over: int = 0) -> int:
        """Return those of the tiles that would score more than `over` here."""
        return sum({bit for bit, after in self.expand() if bit & held and after.points > over})

    def most(self, held: int) -> int:
        """Return the most that any of the tiles would score here."""
        return next((after.points for bit, after in self.expand() if bit & held), 0)


# A tile's bit and the node after it. Moves that share both are equivalent. A plain tuple is the quickest to unpack.
Play = tuple[int, Node]

_node = cache(Node)  # Bounded by the game itself: a preset has some 7,000 nodes at most.


def _appeal(play: Play) -> tuple[int, bool, int]:
    bit, after = play
    return after.points, bool(bit & DOUBLES), PIPS[bit]


def node_of(preset: Preset, tips: Tips) -> Node:
    return _node(preset, tuple(sorted(tips)))


def play_of(view: View, move: Move) -> Play:
    return BIT[upright(move.tile)], node_of(view.rules.preset, view.tips_after(move))


def distinct_plays(view: View) -> dict[Play, Move]:
    """Return one move for each play that differs, in the order of the tiles."""
    found: dict[Play, Move] = {}
    for move in sorted(view.moves, key=lambda move: move.tile):
        found.setdefault(play_of(view, move), move)
    return found


def points_of(play: Play) -> int:
    _, after = play
    return after.points


def reaches_target(view: View, play: Play) -> bool:
    return points_of(play) >= view.need(view.seat)
