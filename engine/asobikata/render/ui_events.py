"""What a page needs to show and sound an event, in terms that are the same for every game."""

from __future__ import annotations

from collections.abc import Collection, Container, Mapping, Sequence
from typing import Literal, TypedDict

from .faces import Mood

# deal, draw: pieces go from the stock to a seat.   play: from a seat to the table.   say: only a bubble.
# score: the sum builds and its points go to a seat.   call: a play that fills the table.
# settle: the hands turn over and the outcome appears.   win: the game is over.
Motion = Literal["deal", "draw", "play", "say", "score", "call", "settle", "win"]
Sound = Literal["slide", "click", "snap", "chime", "jump", "attack", "pass", "call", "counter", "win", "end"]


class Reaction(TypedDict):
    seat: int
    mood: Mood


class UiEvent(TypedDict):
    """An event as a page gets it. It is made from a view, so it names no piece that the viewer may not see."""

    motion: Motion
    seat: int | None  # Nobody's, for a piece that is turned up or a hand that is tied.
    pieces: list[str]  # The `data-key` of each piece that moved and can be seen.
    hidden: int  # How many more moved face down.
    points: int
    says: str  # The words of its bubble, banner or points, as plain text.
    sound: Sound | None
    reactions: list[Reaction]


def ui_event(
    motion: Motion,
    seat: int | None,
    *,
    pieces: Sequence[str] = (),
    hidden: int = 0,
    points: int = 0,
    says: str = "",
    sound: Sound | None = None,
    moods: Mapping[int, Mood] | None = None,
) -> UiEvent:
    return {
        "motion": motion,
        "seat": seat,
        "pieces": list(pieces),
        "hidden": hidden,
        "points": points,
        "says": says,
        "sound": sound,
        "reactions": [{"seat": who, "mood": mood} for who, mood in (moods or {}).items()],
    }


def dealt(sizes: Sequence[int], seen: Sequence[Sequence[str]]) -> list[UiEvent]:
    """Return a deal of so many pieces to each seat, of which those with these keys can be seen."""
    return [
        ui_event("deal", seat, pieces=keys, hidden=size - len(keys), sound="slide")
        for seat, (size, keys) in enumerate(zip(sizes, seen, strict=True))
    ]


def won(winners: Collection[int], players: int, people: Container[int]) -> UiEvent:
    """Return the end of a game. Only a person's win gets the fanfare."""
    moods: dict[int, Mood] = {seat: "happy" if seat in winners else "sad" for seat in range(players)}
    cheered = any(seat in people for seat in winners)
    return ui_event("win", min(winners), sound="win" if cheered else "end", moods=moods)
