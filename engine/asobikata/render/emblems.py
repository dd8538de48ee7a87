"""A lesson's little picture: a few pieces within a circle of 50 units about the origin, and perhaps a badge."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from .markup import Html, tag

BACK = "?"  # A piece that lies face down.
_LEAN = 10  # Degrees from one piece of a fan to the next.


class Emblem(NamedTuple):
    pieces: Html
    badge: str = ""

    def draw(self) -> Html:
        parts = self.pieces, self._badge()
        return tag("svg", *parts, viewBox="-50 -50 100 100", overflow="visible", class_="emblem", aria_hidden="true")

    def _badge(self) -> Html | None:
        if not self.badge:
            return None
        width = max(34, 14 + 12 * len(self.badge))
        plate = tag("rect", x=49 - width, y=16, width=width, height=33, rx=16.5, fill="#ffd866", stroke="#8a5a00")
        text = tag("text", self.badge, x=49 - width / 2, y=40, text_anchor="middle", fill="#33261f")
        return tag("g", plate, text, font_size=21, font_weight=800)


def fanned(shapes: Sequence[Html], *, width: int, height: int, step: int) -> Html:
    """Return upright shapes of that size, each about the origin, spread as in a hand and scaled to the circle."""
    middle = (len(shapes) - 1) / 2
    held = []
    for at, shape in enumerate(shapes):
        away = at - middle
        drop = (away**2 - middle**2 / 2) * step / 11
        lean = away * _LEAN if middle else -_LEAN
        held.append(tag("g", shape, transform=f"translate({away * step} {drop:.1f}) rotate({lean})"))
    reach = hypot(middle * step + width / 2, height / 2) + middle * height / 16
    return tag("g", *held, transform=f"scale({min(1.6, 45 / reach):.2f})")
