"""The puzzle bank and its pages."""

from .listing import list_puzzles

__all__ = ["list_puzzles"]
