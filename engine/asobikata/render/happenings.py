"""What a page needs to show an event."""

from typing import TypedDict


class Happening(TypedDict):
    """An event as a page gets it. It is made from a view, so it names no piece that the viewer may not see."""

    seat: int
    action: str  # In the game's own words. The page only passes it on.
    pieces: list[str]  # The `data-key` of each piece that moved and can be seen.
    hidden: int  # How many more moved face down.
