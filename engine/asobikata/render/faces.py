"""The faces at the table, and the winner's stamp, in SVG. A face is 48 units square."""

from functools import cache
from typing import Literal

from .components import PlayerKind, sprite_of
from .markup import Html, tag

Mood = Literal["calm", "happy", "sad", "surprised"]

_INK = "#33261f"
# A person's background, hair colour and hair, by seat.
_PEOPLE: tuple[tuple[str, str, str], ...] = (
    ("#ffd36b", "#4a2f22", "M8 29C4 13 14 7 24 7s20 6 16 22c-2-5-3-8-6-11-5 3-13 4-21 1-2 3-4 6-5 10z"),
    ("#9fdcf5", "#2b2b35", "M6 39C2 16 12 7 24 7s22 9 18 32l-5-1c1-6 1-12-1-17H12c-2 5-2 11-1 17z"),
    ("#f9b6c8", "#8a4b26", "M9 28C1 27 0 15 8 14c6-10 26-10 32 0 8 1 7 13-1 14-2-7-8-9-15-13-7 4-13 6-15 13z"),
    ("#bfe69a", "#57402c", "M8 28 6 16l5 1 1-8 6 3 6-7 5 6 7-3 1 8 5 1-2 11c-2-4-3-7-5-8H13c-2 1-3 4-5 8z"),
)
_PEOPLE += tuple(
    (ground, colour, hair)
    for (ground, colour), (_, _, hair) in zip(
        (("#cdb4f6", "#22222a"), ("#ffab66", "#7a4a22"), ("#f4f4ee", "#3a2a22"), ("#ff8078", "#2b2b35")),
        _PEOPLE,
        strict=True,
    )
)

# By seat, so that two animals of one kind can be told apart.
_ON_HEAD, _AT_NECK = "M28 3l9 5 10-2-3 13-7-9-10 5z", "M12 36l12 5 12-5v12l-12-5-12 5z"
_BOWS = {
    **{2: (_ON_HEAD, "#e0342b"), 3: (_AT_NECK, "#1f6fe0"), 4: (_ON_HEAD, "#7b3fd0")},
    **{5: (_AT_NECK, "#e0342b"), 6: (_ON_HEAD, "#1f6fe0"), 7: (_AT_NECK, "#1c8a3c")},
}


def _shape(path: str, fill: str) -> Html:
    return tag("path", d=path, fill=fill)


def _oval(x: float, y: float, across: float, down: float, fill: str) -> Html:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill)


def _pair(x: float, y: float, across: float, down: float, fill: str) -> tuple[Html, Html]:
    """Return an oval on the left, and its mirror image."""
    return _oval(x, y, across, down, fill), _oval(48 - x, y, across, down, fill)


def _line(path: str) -> Html:
    return tag("path", d=path, fill="none", stroke=_INK, stroke_width=1.7, stroke_linecap="round")


def _heads() -> dict[str, tuple[Html, ...]]:
    cheeks = _pair(13.5, 34, 2.8, 1.9, "#ff9f9a")
    skin = _oval(24, 28, 15, 15, "#ffe0c2")
    people = {
        f"person{seat}": (
            _oval(24, 24, 24, 24, ground),
            skin,
            _shape(hair, colour),
            *cheeks,
        )
        for seat, (ground, colour, hair) in enumerate(_PEOPLE)
    }
    rabbit = (
        _oval(24, 24, 24, 24, "#f7a8bd"),
        *_pair(16.5, 11.5, 4.8, 11, "#fffaf5"),
        *_pair(16.5, 11.5, 2.2, 7.5, "#ffc2cc"),
        _oval(24, 31, 16, 13.5, "#fffaf5"),
        *cheeks,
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
    owl = (
        _oval(24, 24, 24, 24, "#a9c8f5"),
        _shape("M8 8l10 6h12l10-6 1 22c0 10-8 15-17 15S7 40 7 30z", "#6a5a9c"),
        _oval(24, 37, 9, 7, "#d9d0f0"),
        *_pair(16.5, 27, 7.6, 7.6, "#f2b632"),
        *_pair(16.5, 27, 6.2, 6.2, "#fffaf0"),
        _shape("M24 28l2.8 2.5L24 35l-2.8-4.5z", "#f08a24"),
    )
    return {**people, "easy": rabbit, "normal": tanuki, "expert": owl}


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
    return sprite_of([*heads, *(tag("g", *shapes, id=f"mood-{mood}") for mood, shapes in _moods().items())])


@cache
def face(sitter: PlayerKind, seat: int = 0, mood: Mood = "calm") -> Html:
    """Return the face of whoever sits in that seat.

    Each level of computer is an animal, and each seat has a child of its own. `data-mood` chooses the look.
    """
    head = f"person{seat % len(_PEOPLE)}" if sitter == "person" else sitter
    moods = [tag("use", href=f"#mood-{each}", class_=each) for each in _moods()]
    bow = _BOWS.get(seat) if sitter != "person" else None
    shapes = tag("use", href=f"#face-{head}"), *moods, _shape(*bow) if bow else None
    return tag("svg", *shapes, viewBox="0 0 48 48", class_="face", data_mood=mood, aria_hidden="true")


@cache
def stamp() -> Html:
    """Return a はなまる: the flower round a spiral that a teacher draws on good work."""
    petals = (
        "M50 17c8-17 29-9 23 10 18-4 26 17 9 26 14 12 1 30-15 23"
        "-2 19-25 20-29 2-16 10-31-8-19-22-18-7-11-30 8-27C21 9 42 1 50 17"
    )
    spiral = "M51 50c-5-5-12 2-7 8 7 8 20 1 17-10-3-13-23-13-28 0-6 16 12 28 26 21 18-10 12-38-8-40-7 0-12 2-16 6"
    lines = [tag("path", d=path, pathLength=1) for path in (spiral, petals)]
    return tag("svg", *lines, viewBox="0 0 100 100", class_="stamp", aria_hidden="true")
