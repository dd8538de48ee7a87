"""How a game stands, for the lobby to list before Python has loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.phrase import say
from asobikata.games import SomeMatch
from asobikata.words import LANGUAGES, Voice

if TYPE_CHECKING:
    from ..protocol import SaveSummary


def summarise(match: SomeMatch, heads: list[str]) -> SaveSummary:
    """Return the hand's number, the scores and the latest move, as the whole table knows them.

    They are in every language, since the lobby may be opened in another.
    """
    view, describe = match.view_showing(0, ()), match.game.describe()
    latest = describe.event(view.history[-1]) if view.history else say("play.dealt")
    voices = [Voice.for_players(language, match.players) for language in LANGUAGES]
    writers = {voice.language: voice.text for voice in voices}
    writers |= {f"{voice.language}-kana": voice.kana for voice in voices if voice.has_readings}
    scores = [describe.score(view, seat) for seat in match.seats]
    return {
        "hand": len(match.hands),
        "heads": heads,
        "scores": {name: [write(score) for score in scores] for name, write in writers.items()},
        "latest": {name: write(latest) for name, write in writers.items()},
    }
