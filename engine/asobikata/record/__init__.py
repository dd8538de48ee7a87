"""Records: the one stored form of a game. docs/notation.md describes them."""

from .lines import MAX_BYTES, RecordError
from .reader import read
from .writer import write

__all__ = ["MAX_BYTES", "RecordError", "read", "write"]
