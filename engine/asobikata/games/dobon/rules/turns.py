"""The order of play. Nothing else in Dobon works out who follows whom."""

from functools import cache


def next_seat(seat: int, players: int) -> int:
    return (seat + 1) % players


@cache
def seats_from(first: int, players: int) -> tuple[int, ...]:
    """Every seat in the order of play, starting with this one."""
    seats = [first]
    while len(seats) < players:
        seats.append(next_seat(seats[-1], players))
    return tuple(seats)


@cache
def seats_before(seat: int, turn: int, players: int) -> tuple[int, ...]:
    """Who has a turn before `seat` does, if `turn` is next and nobody jumps in."""
    order = seats_from(turn, players)
    return order[: order.index(seat)]
