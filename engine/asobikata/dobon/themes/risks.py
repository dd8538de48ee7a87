"""The safest card to leave on top, when every hand of unseen cards is as likely as any other."""

from collections.abc import Sequence

from ...errors import Illegal
from ...match import Match
from ...phrase import Seat, say
from ...puzzles import Problem, Sequel, suppose
from ..cards import NUMBER, Card, show_cards
from ..questions.moves import hands_that_hit, safest
from ..rules import Move
from ..view import View
from .plain import NO_STANDINGS, check_no_win


def pose(view: View, action: str) -> Problem:
    if any(event.reshuffled for event in view.history):
        raise Illegal("dobon-puzzle.reshuffled")
    if action == "play":
        check_no_win(view)
    options = [move for move in view.moves if move.action == action]
    lowest = min(options, key=lambda move: move.cards[-1], default=None)
    given = say("dobon-puzzle.assuming")
    return Problem(safest(view, action), lowest, given=given, pieces=tuple(sorted(view.pile)), hide=NO_STANDINGS)


def _making(cards: Sequence[Card], size: int, number: int) -> tuple[Card, ...] | None:
    """Some hand of that size and total, from cards in rising order."""
    if not size:
        return None if number else ()
    for at, card in enumerate(cards):
        if NUMBER[card] * size > number:
            break
        if (rest := _making(cards[at + 1 :], size - 1, number - NUMBER[card])) is not None:
            return (card, *rest)
    return None


def follow(match: Match, seat: int, move: Move, right: bool) -> Sequel | None:
    """A riskier card meets one of the hands that would hit it."""
    view: View = match.view(seat)
    action = "dobon" if any(other.action == "dobon" for other in view.moves) else "play"
    if right or move.action != action:
        return None
    top, best = move.cards[-1], safest(view, action).answers[0].cards[-1]
    others = [other for other, size in enumerate(view.sizes) if size and other != seat]
    who = next(other for other in others if hands_that_hit(view, other, top) > hands_that_hit(view, other, best))
    hand = _making(view.hidden, view.sizes[who], NUMBER[top])
    assert hand
    suppose(match, who, hand)
    match.play(seat, move)
    match.play(who, Move("dobon", hand[:1]))
    return Sequel(match, say("dobon-puzzle.suppose", who=Seat(who), cards=show_cards(hand)))
