"""Places in a whole match. Each deal and each move is a moment, counted from 0."""

from asobikata.games import SomeMatch


def last_moment(match: SomeMatch) -> int:
    return sum(1 + len(hand.turns) for hand in match.hands) - 1


def at_moment(match: SomeMatch, moment: int) -> SomeMatch:
    """Return the match as it stood at that moment."""
    for index, hand in enumerate(match.hands):
        if moment <= len(hand.turns):
            return match.rewound(index, moment)
        moment -= 1 + len(hand.turns)
    return match


def read_moment(wanted: object, match: SomeMatch) -> int:
    """Return the moment that a link or a button names, or the last if the match has no such moment."""
    text = str(wanted)
    is_number = text.isascii() and text.isdigit() and len(text) < 9
    return min(int(text), last_moment(match)) if is_number else last_moment(match)


def finished_hands(match: SomeMatch) -> SomeMatch | None:
    """Return the match without a hand that is still being played, whose hidden pieces must stay so."""
    finished = len(match.hands) - match.state.live
    return match.rewound(finished - 1) if finished else None
