"""A cribbage board in SVG: a lane a player, with holes in groups of five up to the target."""

from collections.abc import Iterator, Sequence
from itertools import count

from ..markup import Html, tag

_PEGS = ("M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", "M-4.5-4.5h9v9h-9z", "M0-6 6 5H-6z", "M0-6.5 6 0 0 6.5-6 0z")
_STREET = 50  # The most holes in a row. There are two rows at most.
_WIDTH, _LEFT, _RIGHT, _LANE, _LABEL = 340, 10, 14, 9, 14


def hole_worth(target: int) -> int:
    """The least of 1, 5, 10, 50, 100… points a hole with which the target is on the board."""
    worths: Iterator[int] = (unit * 10**power for power in count() for unit in (1, 5))
    return next(worth for worth in worths if target <= 2 * _STREET * worth)


def hole(score: int, target: int) -> int:
    """Where a peg stands: 0 is the start, and only the target reaches the last hole."""
    worth = hole_worth(target)
    return -(-target // worth) if score >= target else score // worth


def peg(seat: int) -> Html:
    """A player's peg by itself, to stand beside the name."""
    return tag("svg", _peg(seat), viewBox="-8 -8 16 16", class_="peg-key", aria_hidden="true")


def _peg(seat: int, **attributes: object) -> Html:
    return tag("path", d=_PEGS[seat], class_=f"peg lane-{seat}", **attributes)


def board(scores: Sequence[int], target: int, label: str) -> Html:
    holes = hole(target, target)
    streets = 1 if holes <= _STREET else 2
    across = -(-holes // (5 * streets)) * 5
    pitch = (_WIDTH - _LEFT - _RIGHT) / (across + across // 5 * 0.7)
    depth = _LABEL + _LANE * len(scores)

    def place(number: int, seat: int) -> tuple[float, int]:
        street, along = divmod(number - 1, across) if number else (0, -1)
        return round(
            _LEFT + pitch * (along + 1 + (along // 5 + 1) * 0.7), 1
        ), street * depth + _LABEL + 4 + seat * _LANE

    drilled = "".join("M{} {}h0".format(*place(n, seat)) for seat in range(len(scores)) for n in range(holes + 1))
    marked = [*range(10, holes - 2, 10), holes] if across > 25 else [*range(5, holes - 1, 5), holes]
    labels = [
        tag("text", min(n * hole_worth(target), target), x=place(n, 0)[0] + 6, y=place(n, 0)[1] - 7) for n in marked
    ]
    trails, pegs = [], []
    for seat, score in enumerate(scores):
        reached = hole(score, target)
        runs = [(first, min(first + across - 1, reached)) for first in range(1, reached + 1, across)]
        path = "".join("M{} {}H{}".format(*place(first, seat), place(last, seat)[0]) for first, last in runs)
        trails.append(tag("path", d=path, class_=f"trail lane-{seat}") if path else None)
        pegs.append(_peg(seat, transform="translate({} {})".format(*place(reached, seat)), data_hole=reached))
    shapes = *trails, tag("path", d=drilled, class_="holes"), *labels, *pegs
    box = f"0 0 {_WIDTH} {streets * depth + 4}"
    return tag("svg", *shapes, viewBox=box, class_="cribbage", role="img", aria_label=label)
