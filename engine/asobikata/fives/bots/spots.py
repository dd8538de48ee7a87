"""The rules of `tips`, memoised on sorted tips, with sets of tiles as bits."""

from collections.abc import Iterable
from functools import cache

from ..presets import Preset
from ..rules import Move, tips_after
from ..tiles import TILES, Tile, is_double, upright
from ..tips import Tips, lay, points, ways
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


def unseen(view: View) -> int:
    """Unlike `view.unseen`, this ignores hands that lie open."""
    return bits(TILES) - bits(view.hand) - bits(upright(move.tile) for move in view.table)


_MATCHING = tuple(tuple(tile for tile in TILES if number in tile) for number in range(7))
_FITS = tuple(map(bits, _MATCHING))
_SHEDDING = {BIT[tile]: sum(tile) + 13 * is_double(tile) for tile in TILES}


class Spot:
    """The tips without their arms' names. There is one object for each, so they compare by identity."""

    __slots__ = ("fits", "plays", "points", "preset", "tips")

    def __init__(self, preset: Preset, tips: Tips) -> None:
        self.preset = preset
        self.tips = tips
        self.points = points(tips)
        self.fits = 0
        for tip in tips:
            self.fits |= _FITS[tip.number]
        self.plays: tuple[tuple[int, Spot], ...] = ()  # Empty until `expand` is first needed.

    def expand(self) -> tuple[tuple[int, "Spot"], ...]:
        """Each tile that fits, with each spot that it leads to: most points first, then doubles, then heavy tiles."""
        if not self.plays:
            preset, tips = self.preset, self.tips
            found = [
                (BIT[tile], spot_of(preset, lay(preset, tips, end, tile, inline)))
                for end, tip in enumerate(tips)
                if tip not in tips[:end]
                for tile in _MATCHING[tip.number]
                for inline in ways(preset, tile)
            ]
            self.plays = tuple(sorted(found, key=lambda play: (-play[1].points, -_SHEDDING[play[0]])))
        return self.plays

    def scorers(self, held: int, over: int = 0) -> int:
        """Those of the tiles that would score more than `over` here."""
        return sum({bit for bit, after in self.expand() if bit & held and after.points > over})

    def most(self, held: int) -> int:
        """The most that any of the tiles would score here."""
        return next((after.points for bit, after in self.expand() if bit & held), 0)


_spot = cache(Spot)  # Bounded by the game itself: a preset has some 7,000 spots at most.


def spot_of(preset: Preset, tips: Tips) -> Spot:
    return _spot(preset, tuple(sorted(tips)))


Play = tuple[int, Spot]  # Moves with the same tile and the same spot after it are equivalent.


def play_of(view: View, move: Move) -> Play:
    preset = view.rules.preset
    return BIT[upright(move.tile)], spot_of(preset, tips_after(preset, view.tips, move))


def choices(view: View) -> dict[Play, Move]:
    """One move for each play that differs, in the order of the tiles."""
    found: dict[Play, Move] = {}
    for move in sorted(view.moves, key=lambda move: move.tile):
        found.setdefault(play_of(view, move), move)
    return found


def wins(view: View, play: Play) -> bool:
    return view.scores[view.seat] + play[1].points >= view.rules.target
