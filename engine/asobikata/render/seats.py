"""The players round the table. All of it is for the eye: the summary says the same in words."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from asobikata.core.game import View
from asobikata.words import Voice

from .components import Look
from .faces import Mood
from .markup import Html, join, tag
from .people import face_at

_WIDEST_NAME = 8  # In Latin letters. A longer one is set smaller.
_MOST_BACKS = 10  # In a game; a page has room for one. The number beside them tells the rest.


class SeatParts(NamedTuple):
    """What a game draws at the seats. Each function is given a seat."""

    back: Html
    order: Sequence[int]  # The viewer's seat, and then the others as their turns come.
    score: Callable[[int], Html | None]
    face_up: Callable[[int], Html]  # The pieces of a hand that the view shows.
    worth: Callable[[int], Html | None]  # What such a hand adds up to, where that is shown.
    did: Callable[[int], list[Html]]  # What the player has done since the viewer's last move.
    moods: Mapping[int, Mood]
    team: Callable[[int], int | None] = lambda _: None
    note: Callable[[int], Html | None] = lambda _: None  # What has befallen the player, such as being skipped.


def draw(view: View, voice: Voice, look: Look, parts: SeatParts) -> Html:
    if look.live:
        own, *others = [_seat(view, voice, look, parts, seat) for seat in parts.order]
        return join([own, tag("div", *others, class_="seats", aria_hidden="true")])
    # In a page everyone keeps her place, whoever's hand is on show.
    seats = [_seat(view, voice, look, parts, seat) for seat in sorted(parts.order)]
    return join([tag("div", *seats, class_="seats", aria_hidden="true"), _open_hands(view, voice, parts)])


def face_of(voice: Voice, look: Look, seat: int, mood: Mood = "calm") -> Html:
    return face_at(seat, voice, look.live.seats if look.live else (), mood)


def _seat(view: View, voice: Voice, look: Look, parts: SeatParts, seat: int) -> Html:
    is_own, size, name = seat == view.seat, view.sizes[seat], voice.names[seat]
    on_turn = seat == view.turn and "turn" not in look.hide
    backs = tag("span", *[parts.back] * (min(size, _MOST_BACKS) if look.live else 1), class_="backs")
    score = parts.score(seat)
    contents = [
        face_of(voice, look, seat, parts.moods.get(seat, "calm")),
        tag("bdi", name, class_="name long" if _width(name) > _WIDEST_NAME else "name"),
        tag("span", backs, tag("span", size, class_="count"), class_="held line"),
        tag("span", score, class_="score") if score else None,
        tag("span", parts.note(seat), class_="pill alert note") if parts.note(seat) else None,
    ]
    if look.live and not is_own:  # A game has room at each seat for what a lesson puts in rows of their own.
        if view.live:
            contents.append(tag("b", *parts.did(seat), class_="did row"))
        if view.hands[seat]:
            contents.append(tag("div", parts.face_up(seat), parts.worth(seat), class_="shown"))
    kind = "seat" + (" own" if is_own else "") + (" turn" if on_turn else "")
    return tag(
        "div",
        *contents,
        class_=kind,
        data_seat=seat,
        data_team=parts.team(seat),
        aria_hidden="true" if is_own and look.live else None,  # Any other lies within `seats`, which is hidden.
    )


def _width(name: str) -> int:
    return sum(1 if letter.isascii() else 2 for letter in name)


def _open_hands(view: View, voice: Voice, parts: SeatParts) -> Html | None:
    rows = [
        tag(
            "div", tag("bdi", voice.names[seat]), parts.face_up(seat), parts.worth(seat), class_="shown", data_seat=seat
        )
        for seat in parts.order[1:]
        if view.hands[seat]
    ]
    if not rows:
        return None
    return tag("div", *rows, class_="open-hands" if view.live else "open-hands ended", aria_hidden="true")
