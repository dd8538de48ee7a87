"""The order of play. Nothing else works out whose turn comes next."""


def next_seat(seat: int, players: int) -> int:
    return (seat + 1) % players
