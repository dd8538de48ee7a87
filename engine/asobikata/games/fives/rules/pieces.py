"""The 28 tiles."""

from collections.abc import Iterable

Tile = tuple[int, int]  # The larger number first.

NUMBERS = range(7)
TILES: tuple[Tile, ...] = tuple((high, low) for high in NUMBERS for low in range(high + 1))


def upright(tile: Tile) -> Tile:
    """Return the same tile with its larger number first."""
    return tile if tile[0] >= tile[1] else (tile[1], tile[0])


def is_double(tile: Tile) -> bool:
    return tile[0] == tile[1]


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def write_tile(tile: Tile) -> str:
    return f"{tile[0]}-{tile[1]}"
