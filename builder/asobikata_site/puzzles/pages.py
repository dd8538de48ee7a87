"""The puzzle and worksheet pages."""

from ..website import Site


def add_puzzles(site: Site) -> None:
    """Adds nothing yet."""
