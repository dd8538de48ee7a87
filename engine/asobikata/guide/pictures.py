"""The guide's pictures that all games share. Each is one element, which fills the room that it is given."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from math import cos, sin, tau

from asobikata.core.phrase import Phrase
from asobikata.render.faces import Mood
from asobikata.render.markup import Html, tag
from asobikata.render.people import face_at
from asobikata.words import Voice

Picture = Html | Callable[[Voice], Html]  # One with faces or words needs the voice.

_LONGEST_NAME = 7  # Letters. More would reach the next seat.
_LETTERING = {"fill": "currentColor", "text_anchor": "middle"}
_ARROW = "M0 32A32 32 0 1 1 32 0M20-10 32 4 44-10"
CLOCKWISE = tag("svg", tag("path", d=_ARROW, stroke_width=7), viewBox="-50 -50 100 100", class_="icon")


def row(*parts: object) -> Html:
    """Return pieces side by side, with any signs and numbers between them."""
    return tag("div", *[part if isinstance(part, Html) else tag("b", part) for part in parts], class_="showcase")


def portrait(seat: int, *beside: object, mood: Mood = "calm") -> Picture:
    return lambda voice: row(face_at(seat, voice, mood=mood), *beside)


def figure(number: object) -> Html:
    return tag("svg", tag("text", number, y=11, font_size=32, font_weight=700), viewBox="-30 -30 60 60")


def _at(picture: Html, x: float, y: float, size: float) -> Html:
    box = {"x": round(x - size / 2), "y": round(y - size / 2), "width": round(size), "height": round(size)}
    return tag("svg", picture, **box, overflow="visible")


def _caption(words: str, x: float, y: float, size: int) -> Html:
    return tag("text", words, x=round(x), y=round(y), font_size=size, font_weight=700)


def captioned(*parts: tuple[Html, str]) -> Html:
    """Return pictures side by side and well apart, each over its caption."""
    shapes = [
        (_at(part, 130 * at, 0, 100), _caption(words, 130 * at, 72, 24)) for at, (part, words) in enumerate(parts)
    ]
    return tag("svg", *chain(*shapes), viewBox=f"-65 -50 {130 * len(parts)} 130", **_LETTERING)


def round_table(
    held: Sequence[Html | None],
    middle: Html | None = None,
    moods: Mapping[int, Mood] = {},
    *,
    middle_is: Phrase | None = None,
    has_names: bool = True,
) -> Picture:
    """Return the players clockwise from the bottom, each beside what she has."""

    def draw(voice: Voice) -> Html:
        size = 76 if len(held) <= 4 else 52
        parts = [
            middle and _at(middle, 0, -12, size),
            middle_is and _caption(voice.text(middle_is), 0, size / 2 + 4, 18),
        ]
        for seat, own in enumerate(held):
            x, y = -122 * sin(tau * seat / len(held)), 92 * cos(tau * seat / len(held))
            face, name = face_at(seat, voice, mood=moods.get(seat, "calm")), voice.names[seat]
            face_x = x - (size / 2 if own else 0)
            parts += _at(face, face_x, y, size * 0.8), own and _at(own, x + size * 0.4, y, size)
            if has_names:
                name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
                parts.append(_caption(name, face_x, y + size * 0.4 + 18, 18))
        return tag("svg", *parts, viewBox="-212 -128 404 276", **_LETTERING)

    return draw
