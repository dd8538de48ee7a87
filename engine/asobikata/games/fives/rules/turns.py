"""The order of play. Nothing else works out whose turn comes next."""


def next_seat(seat: int, players: int) -> int:
    return (seat + 1) % players


def seats_from(seat: int, players: int) -> list[int]:
    """Return that seat, and then the others as their turns come."""
    order = [seat]
    while len(order) < players:
        order.append(next_seat(order[-1], players))
    return order
