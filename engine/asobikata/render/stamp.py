"""The mark of good work, in SVG."""

from functools import cache

from asobikata.words.languages import grammar

from .markup import Html, tag

_LINES = {
    # A はなまる: the spiral, and then the petals, that a teacher in Japan draws.
    "flower": (
        "M51 50c-5-5-12 2-7 8 7 8 20 1 17-10-3-13-23-13-28 0-6 16 12 28 26 21 18-10 12-38-8-40-7 0-12 2-16 6",
        "M50 17c8-17 29-9 23 10 18-4 26 17 9 26 14 12 1 30-15 23"
        "-2 19-25 20-29 2-16 10-31-8-19-22-18-7-11-30 8-27C21 9 42 1 50 17",
    ),
    "star": ("m50 9 13 26 29 4-21 21 5 29-26-14-26 14 5-29L8 39l29-4z", "M42 48v3m16-3v3M42 60q8 7 16 0"),
}
_PEN = {"fill": "none", "stroke_width": 4.5, "stroke_linecap": "round", "stroke_linejoin": "round"}
_COLOURS = {"flower": ("var(--scarlet)", None), "star": ("var(--bronze)", "var(--gold)")}  # Of the pen, and inside.


@cache
def stamp(language: str) -> Html:
    """Return the mark that the children who read this language know from school."""
    kind = grammar(language).STAMP
    (first, second), (ink, inside) = _LINES[kind], _COLOURS[kind]
    lines = tag("path", d=first, pathLength=1, fill=inside), tag("path", d=second, pathLength=1)
    return tag("svg", *lines, viewBox="0 0 100 100", class_="stamp", stroke=ink, **_PEN, aria_hidden="true")
