"""What a host and a browser need besides the pages."""

from .website import Site


def add_hosting(site: Site) -> None:
    """Adds nothing yet."""
