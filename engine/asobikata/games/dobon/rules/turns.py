"""The order of play. Nothing else in Dobon works out who follows whom."""

from functools import cache

from .house import Rules

CLOCKWISE = 1  # A direction. The other is its negative.


def next_seat(seat: int, players: int, direction: int = CLOCKWISE) -> int:
    return (seat + direction) % players


def after_play(rules: Rules, number: int, seat: int, players: int, direction: int) -> tuple[int, int]:
    """Return whose turn it is, and the direction, once that seat has played cards of that number."""
    if number == rules.reverse:
        direction = -direction
    return (seat + (2 * direction if number == rules.skip else direction)) % players, direction


@cache
def seats_from(first: int, players: int, direction: int = CLOCKWISE) -> tuple[int, ...]:
    """Return every seat in the order of play, starting with this one."""
    seats = [first]
    while len(seats) < players:
        seats.append(next_seat(seats[-1], players, direction))
    return tuple(seats)


@cache
def seats_before(seat: int, turn: int, players: int, direction: int = CLOCKWISE) -> tuple[int, ...]:
    """Return who has a turn before `seat` does, if `turn` is next and nobody jumps in, skips or reverses."""
    order = seats_from(turn, players, direction)
    return order[: order.index(seat)]
