"""A picture as it is published, and the limits on one."""

from pathlib import Path
from typing import NamedTuple

LONGEST_SIDE = 1280
MAX_BYTES = 50 * 2**20
TOO_LARGE = "is too large: the limits are 50 MB and 50 million pixels (110 million for a JPEG). Save a smaller copy."


class File(NamedTuple):
    """One under pictures/. `serve` sees from `stamp` that it has changed."""

    path: Path
    stamp: tuple[int, int]


class Picture(NamedTuple):
    name: str
    data: bytes
    size: tuple[int, int] | None = None  # On the page.
    media_type: str = "application/octet-stream"
    embedded: frozenset[Path] = frozenset()  # The files that a drawing linked to, and now holds.


class PictureError(Exception):
    """Why a picture cannot be published, and what to do, in words that follow its name."""
