"""The panel that says how a hand ended, and who has won the game."""

from collections.abc import Sequence

from asobikata.core.phrase import Phrase, Seat
from asobikata.words import Voice

from .components import Look
from .markup import Html, tag
from .seats import face_of
from .stamp import stamp


def panel(voice: Voice, look: Look, *, said: Phrase, picture: Html | None, champions: Sequence[int]) -> Html:
    """Return the panel. `champions` are those who have won the whole game, once it is over."""
    winner = _winner(voice, look, champions) if champions else None
    return tag("div", winner, tag("p", voice.html(said)), picture, class_="outcome")


def _winner(voice: Voice, look: Look, champions: Sequence[int]) -> Html:
    """Return the winners' faces and names. Only a person earns the stamp."""
    earned = not look.live or any(look.live.seats[seat] == "person" for seat in champions)
    shared = len(champions) > 1
    words = voice.html("table.share-win") if shared else voice.html("table.wins", who=Seat(champions[0]))
    faces = [face_of(voice, look, seat, "happy") for seat in champions]
    return tag("div", *faces, tag("strong", words), stamp(voice.language) if earned else None, class_="winner line")
