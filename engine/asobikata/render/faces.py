"""The faces at the table, in SVG. A face is 48 units square."""

from functools import cache
from typing import Literal, NamedTuple

from .components import sprite_of
from .markup import Html, tag

Mood = Literal["calm", "happy", "sad", "surprised"]


class _Child(NamedTuple):
    ground: str
    skin: str
    hair_colour: str
    hair: str


_INK = "#33261f"
_FAIR, _TAN, _BROWN = "#ffe0c2", "#eebb8a", "#c68a5b"
_HAIR = {
    "fringe": "M8 29C4 13 14 7 24 7s20 6 16 22c-2-5-3-8-6-11-5 3-13 4-21 1-2 3-4 6-5 10z",
    "bob": "M6 39C2 16 12 7 24 7s22 9 18 32l-5-1c1-6 1-12-1-17H12c-2 5-2 11-1 17z",
    "bunches": "M9 28C1 27 0 15 8 14c6-10 26-10 32 0 8 1 7 13-1 14-2-7-8-9-15-13-7 4-13 6-15 13z",
    "spikes": "M8 28 6 16l5 1 1-8 6 3 6-7 5 6 7-3 1 8 5 1-2 11c-2-4-3-7-5-8H13c-2 1-3 4-5 8z",
    "curls": "M9 28a6 6 0 0 1-1-11 7 7 0 0 1 8-7 9 9 0 0 1 16 0 7 7 0 0 1 8 7 6 6 0 0 1-1 11c-2-13-28-13-30 0z",
    "bun": "M8 29C6 17 12 11 19 10a5.5 5.5 0 1 1 10 0c7 1 13 7 11 19-3-7-10-8-16-13-6 5-13 6-16 13z",
    "cap": "M9 23C9 4 39 4 39 20l8 3z",
}
# Those that a learner chooses from. People who play together with no names are called by these grounds.
_OWN = (
    _Child("#ffd36b", _FAIR, "#4a2f22", "fringe"),
    _Child("#9fdcf5", _FAIR, "#2b2b35", "bob"),
    _Child("#f9b6c8", _FAIR, "#8a4b26", "bunches"),
    _Child("#bfe69a", _TAN, "#57402c", "spikes"),
    _Child("#cdb4f6", _BROWN, "#22222a", "curls"),
    _Child("#ffab66", _FAIR, "#d9a43b", "bun"),
    _Child("#f4f4ee", _TAN, "#2b2b35", "bob"),
    _Child("#ff8078", _BROWN, "#3a2a22", "bunches"),
)
# Everybody else: first the players in our lessons, in the order of the wording `lobby.names-cast`.
_OTHERS = (
    _Child("#8fe0d0", _FAIR, "#3a2a22", "bun"),
    _Child("#c9dcff", _TAN, "#e0483b", "cap"),
    _Child("#fff0a8", _FAIR, "#b5532a", "bob"),
    _Child("#ffc9a3", _BROWN, "#22222a", "spikes"),
    _Child("#d9e3a0", _FAIR, "#22222a", "fringe"),
    _Child("#f3cdf0", _FAIR, "#6b4526", "curls"),
    _Child("#b8d4e8", _TAN, "#22222a", "bunches"),
    _Child("#e8d5bd", _FAIR, "#2a5fb0", "cap"),
)
OWN_HEADS = tuple(f"child{at}" for at in range(len(_OWN)))
OTHER_HEADS = tuple(f"friend{at}" for at in range(len(_OTHERS)))
ANIMALS = ("beginner", "easy", "normal", "hard", "expert")  # Each is called by its level of computer.
LEARNER = "learner"  # The head that the page points at the present learner's own.

# So that animals of one kind can be told apart. The first wears none.
_ON_HEAD, _AT_NECK = "M28 3l9 5 10-2-3 13-7-9-10 5z", "M12 36l12 5 12-5v12l-12-5-12 5z"
_BOWS = [(place, colour) for colour in ("#e0342b", "#1f6fe0", "#7b3fd0", "#1c8a3c") for place in (_ON_HEAD, _AT_NECK)]


def _shape(path: str, fill: str) -> Html:
    return tag("path", d=path, fill=fill)


def _oval(x: float, y: float, across: float, down: float, fill: str) -> Html:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill)


def _pair(x: float, y: float, across: float, down: float, fill: str) -> tuple[Html, Html]:
    """Return an oval on the left, and its mirror image."""
    return _oval(x, y, across, down, fill), _oval(48 - x, y, across, down, fill)


def _line(path: str) -> Html:
    return tag("path", d=path, fill="none", stroke=_INK, stroke_width=1.7, stroke_linecap="round")


def _cheeks() -> tuple[Html, Html]:
    return _pair(13.5, 34, 2.8, 1.9, "#ff9f9a")


def _heads() -> dict[str, tuple[Html, ...]]:
    people = {
        name: (
            tag("circle", cx=24, cy=24, r=24, fill=child.ground),
            tag("use", href="#skin", fill=child.skin),
            tag("use", href=f"#hair-{child.hair}", fill=child.hair_colour),
        )
        for name, child in zip(OWN_HEADS + OTHER_HEADS, _OWN + _OTHERS, strict=True)
    }
    chick = (
        _oval(24, 24, 24, 24, "#aee3c4"),
        _shape("M24 14c-6-3-6-8-3-8l3 4c1-7 8-5 0 4z", "#f2b632"),
        _oval(24, 29, 17, 16, "#ffe45e"),
        *_cheeks(),
        _shape("M20.5 31.5 24 29l3.5 2.5L24 34z", "#f08a24"),
    )
    rabbit = (
        _oval(24, 24, 24, 24, "#f7a8bd"),
        *_pair(16.5, 11.5, 4.8, 11, "#fffaf5"),
        *_pair(16.5, 11.5, 2.2, 7.5, "#ffc2cc"),
        _oval(24, 31, 16, 13.5, "#fffaf5"),
        *_cheeks(),
        _oval(24, 31.5, 1.7, 1.2, "#e8748a"),
    )
    tanuki = (
        _oval(24, 24, 24, 24, "#ffd98a"),
        *_pair(11.5, 14, 5.5, 5.5, "#5d3f2a"),
        _oval(24, 29, 18, 15, "#b07c4b"),
        *_pair(15.5, 29, 7, 5.6, "#5d3f2a"),
        *_pair(17, 28, 3.7, 3.7, "#fff3dc"),
        _oval(24, 35.5, 7, 6, "#fff3dc"),
        _oval(24, 31.5, 2.3, 1.6, _INK),
        _shape("M18 16c-1-7 6-11 13-10 0 7-5 12-13 10z", "#4c9a45"),
    )
    fox = (
        _oval(24, 24, 24, 24, "#d8c8f2"),
        _shape("M9 5l11 10h8L39 5l3 25c-3 9-11 15-18 15S9 39 6 30z", "#ee8433"),
        _shape("M11 11l5 5-6 4zm26 0-5 5 6 4z", "#5d3f2a"),
        _shape("M6 30c7 0 13 2 18 3 5-1 11-3 18-3-3 9-11 15-18 15S9 39 6 30z", "#fffaf0"),
        _oval(24, 32.5, 2.2, 1.6, _INK),
    )
    owl = (
        _oval(24, 24, 24, 24, "#a9c8f5"),
        _shape("M8 8l10 6h12l10-6 1 22c0 10-8 15-17 15S7 40 7 30z", "#6a5a9c"),
        _oval(24, 37, 9, 7, "#d9d0f0"),
        *_pair(16.5, 27, 7.6, 7.6, "#f2b632"),
        *_pair(16.5, 27, 6.2, 6.2, "#fffaf0"),
        _shape("M24 28l2.8 2.5L24 35l-2.8-4.5z", "#f08a24"),
    )
    learner = (tag("use", href=f"#face-{OWN_HEADS[0]}"),)
    return {**people, LEARNER: learner, **dict(zip(ANIMALS, (chick, rabbit, tanuki, fox, owl), strict=True))}


def _moods() -> dict[Mood, tuple[Html, ...]]:
    """Return eyes and mouths, which all the heads share."""
    eyes = (*_pair(17, 28, 2, 2.4, _INK), _oval(17.7, 27, 0.7, 0.7, "#fff"), _oval(31.7, 27, 0.7, 0.7, "#fff"))
    return {
        "calm": (*eyes, _line("M21 36q3 2.6 6 0")),
        "happy": (_line("M14.5 29q2.5-4 5 0m9 0q2.5-4 5 0"), _shape("M20 35h8c0 7-8 7-8 0z", "#c23b3b")),
        "sad": (*eyes, _line("M21 38.5q3-2.6 6 0M14 24l4.5-2M34 24l-4.5-2"), _oval(34, 33.5, 1.6, 2.5, "#6cc3f5")),
        "surprised": (*_pair(17, 27.5, 2.6, 3.1, _INK), _oval(24, 38, 2.3, 2.9, "#7a2424")),
    }


@cache
def sprite() -> Html:
    """Return the shapes that faces refer to. A page holds them once."""
    heads = [tag("g", *shapes, id=f"face-{name}") for name, shapes in _heads().items()]
    moods = [tag("g", *shapes, id=f"mood-{mood}") for mood, shapes in _moods().items()]
    hair = [tag("path", d=path, id=f"hair-{name}") for name, path in _HAIR.items()]
    return sprite_of([tag("g", tag("circle", cx=24, cy=28, r=15), *_cheeks(), id="skin"), *hair, *heads, *moods])


@cache
def face(head: str, mood: Mood = "calm", bow: int = 0) -> Html:
    """Return a face. `head` is a person's, or a level of computer. ui/faces.js may change either."""
    shapes = (
        tag("use", href=f"#face-{head}"),
        tag("use", href=f"#mood-{mood}"),
        _shape(*_BOWS[bow - 1]) if bow else None,
    )
    return tag("svg", *shapes, viewBox="0 0 48 48", class_="face", aria_hidden="true")
