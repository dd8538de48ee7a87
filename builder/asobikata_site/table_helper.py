"""The pages that keep score at a real table."""

from .website import Site


def add_table_helpers(site: Site) -> None:
    """Adds nothing yet."""
