"""A cribbage board in SVG: a lane a player, with holes in groups of five up to the target."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from asobikata.render.markup import Html, tag

_PEGS = ("M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", "M-4.5-4.5h9v9h-9z", "M0-6 6 5H-6z", "M0-6.5 6 0 0 6.5-6 0z")
_COLOURS = ("#c9281d", "#1659b5", "#0b6e3a", "#6a2a96")
_STREET = 50  # The most holes in a row. There are two rows at most.
_WIDTH = 340
_LEFT, _RIGHT = 10, 14  # Margins.
_LANE, _LABEL = 9, 14  # Heights.
_GAP = 0.7  # Between groups of five, in holes.


class _Grid(NamedTuple):
    across: int  # Holes in a street.
    depth: int  # The height of a street.

    def place(self, hole: int, seat: int) -> tuple[float, int]:
        """Return the centre of a hole. The start lies just before the first street."""
        street, along = divmod(hole - 1, self.across) if hole else (0, -1)
        pitch = (_WIDTH - _LEFT - _RIGHT) / (self.across + self.across // 5 * _GAP)
        gaps = along // 5 + 1
        x = _LEFT + pitch * (along + 1 + gaps * _GAP)
        y = street * self.depth + _LABEL + 4 + seat * _LANE
        return round(x, 1), y


def _divide_up(number: int, divisor: int) -> int:
    return (number + divisor - 1) // divisor


def hole_worth(target: int) -> int:
    """Return the least of 1, 5, 10, 50, 100… points a hole with which the target is on the board."""
    worths: Iterator[int] = (unit * 10**power for power in count() for unit in (1, 5))
    return next(worth for worth in worths if target <= 2 * _STREET * worth)


def hole(score: int, target: int) -> int:
    """Return where a peg stands: 0 is the start, and only the target reaches the last hole."""
    worth = hole_worth(target)
    return _divide_up(target, worth) if score >= target else score // worth


def peg(seat: int) -> Html:
    """Return a player's peg by itself, to stand beside the name."""
    return tag("svg", _peg(seat), viewBox="-8 -8 16 16", class_="peg-key", aria_hidden="true")


def _peg(seat: int, **attributes: object) -> Html:
    edge = {"stroke": "var(--white)", "stroke_width": 1.2, "stroke_linejoin": "round"}
    return tag("path", d=_PEGS[seat], fill=_COLOURS[seat], class_="peg", **edge, **attributes)


def board(scores: Sequence[int], target: int, label: str) -> Html:
    last = hole(target, target)
    streets = 1 if last <= _STREET else 2
    grid = _Grid(across=_divide_up(last, 5 * streets) * 5, depth=_LABEL + _LANE * len(scores))
    centres = [grid.place(number, seat) for seat in range(len(scores)) for number in range(last + 1)]
    holes = tag("path", d="".join(f"M{x} {y}h0" for x, y in centres), stroke="var(--dark-wood)", stroke_width=2.6)
    trails, pegs = [], []
    for seat, score in enumerate(scores):
        reached = hole(score, target)
        x, y = grid.place(reached, seat)
        trails.append(_trail(grid, seat, reached))
        pegs.append(_peg(seat, transform=f"translate({x} {y})", data_hole=reached))
    shapes = *trails, holes, tag("g", *_numbers(grid, last, target), font_size=11, text_anchor="end"), *pegs
    box = f"0 0 {_WIDTH} {streets * grid.depth + 4}"
    return tag("svg", *shapes, viewBox=box, class_="cribbage", role="img", aria_label=label)


def _numbers(grid: _Grid, last: int, target: int) -> Iterator[Html]:
    """Yield the points at every fifth or tenth hole, and at the last. One that would crowd the last is left out."""
    regular = range(10, last - 2, 10) if grid.across > 25 else range(5, last - 1, 5)
    for number in (*regular, last):
        x, y = grid.place(number, seat=0)
        yield tag("text", min(number * hole_worth(target), target), x=x + 6, y=y - 7)


def _trail(grid: _Grid, seat: int, reached: int) -> Html | None:
    """Return a line through the holes that a peg has passed, one stroke a street."""
    path = ""
    for first in range(1, reached + 1, grid.across):
        x, y = grid.place(first, seat)
        end_x, _ = grid.place(min(first + grid.across - 1, reached), seat)
        path += f"M{x} {y}H{end_x}"
    return tag("path", d=path, stroke=_COLOURS[seat], stroke_width=6, opacity=0.45) if path else None
