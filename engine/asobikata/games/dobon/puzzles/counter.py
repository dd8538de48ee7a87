"""Two moves: play a card as bait for a player who has one card left, and then counter the call.

One card must have the bait's own number, and must go on top. So the solver knows what to counter without seeing it.
"""

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.themes import Problem, Sequel

from .. import describe
from ..questions import moves
from ..questions.asking import DobonAsk, find_move, with_pile
from ..questions.explanations import what_it_leaves
from ..questions.risks import safest
from ..rules.odds import bits, odds_of_total
from ..rules.pieces import NUMBER, Card, show_card, total
from ..rules.play import Move
from ..view import View
from .posing import NO_STANDINGS, DobonMatch, check_no_win, check_usual_rules
from .risks import rules_for_odds, suppose


def caller(view: View) -> Seat | None:
    """Return the other player who has one card, if there is just one such player."""
    seats = [Seat(seat) for seat in view.rivals if view.sizes[seat] == 1]
    return seats[0] if len(seats) == 1 else None


def is_bait(view: View, move: Move) -> bool:
    """Return whether the move is a play that leaves a total of its own number."""
    return move.action == "play" and total(view.kept_after(move)) == NUMBER[move.cards[-1]]


def _calling_card(view: View, play: Move) -> Card | None:
    """Return a hidden card that could call on the play by itself, if there is one."""
    return next((card for card in view.hidden if NUMBER[card] == NUMBER[play.cards[-1]]), None)


def safe_tops(view: View, bait: Move) -> list[Card]:
    """Return the cards that nobody could hit, on top of the counter that follows this bait."""
    hidden = bits(card for card in view.hidden if card != _calling_card(view, bait))
    sizes = [view.sizes[seat] for seat in view.rivals if seat != caller(view)]
    kept = sorted(view.kept_after(bait))
    return [card for card in kept if not any(odds_of_total(hidden, size, NUMBER[card]).hits for size in sizes)]


def _checked_caller(view: View) -> Seat:
    """Return who is to call. Refuses a position in which a play could not be called, or a counter might not hold."""
    check_no_win(view)
    check_usual_rules(view)
    if any(event.reshuffled for event in view.history):
        raise Illegal("dobon-puzzle.reshuffled")
    who, plays = caller(view), view.moves_that("play")
    if who is None or view.rules.last_card != "keep" or any(_calling_card(view, play) is None for play in plays):
        raise Illegal("dobon-puzzle.needs-caller")
    if not all(safe_tops(view, play) for play in plays if is_bait(view, play)):
        raise Illegal("dobon-puzzle.needs-safe-top")
    return who


def pose(ask: DobonAsk) -> Problem:
    view = ask.view
    who = _checked_caller(view)

    def explain(move: Move) -> Phrase:
        if move.action != "play":
            return what_it_leaves(view, move)
        return sentences(
            what_it_leaves(view, move),
            say("dobon-puzzle.must-hold", who=who, n=NUMBER[move.cards[-1]]),
            say("dobon-puzzle.can-counter" if is_bait(view, move) else "dobon-puzzle.cannot-counter"),
        )

    def worked(bait: Move) -> Phrase:
        tops = say("dobon-puzzle.safe-tops", top=list(map(show_card, safe_tops(view, bait))))
        return sentences(describe.move(bait), explain(bait), tops)

    task = find_move(
        view,
        prompt=say("dobon-puzzle.bait", who=who),
        idea=say("dobon-puzzle.bait-idea", who=who),
        good=lambda move: is_bait(view, move),
        explain=explain,
    )
    return Problem(
        with_pile(task, view),
        obvious=max(view.moves_that("play"), key=lambda move: total(move.cards), default=None),
        ahead=3,
        worked=worked(task.answers[0]) if task.answers else None,
        hide=NO_STANDINGS,
        rules=rules_for_odds(view),
    )


def follow(match: DobonMatch, seat: int, move: Move, right: bool) -> Sequel | None:
    """Play the move and the call, as though the caller held the card for it, and return what follows."""
    if move.action != "play":
        return None
    view = match.view(seat)
    who, card = caller(view), _calling_card(view, move)
    assert who is not None and card is not None
    suppose(match, who, [card])
    match.play(seat, move)
    match.play(who, Move("dobon", (card,)))
    return Sequel(say("dobon-puzzle.bait-taken", who=who, card=show_card(card)), more=True) if right else Sequel()


def call_back(ask: DobonAsk) -> Problem:
    """Return the task of countering. Where another player still has cards, the top card must be safe from them."""
    view = ask.view
    if not view.rivals:
        return Problem(moves.QUESTIONS["dobon"](ask), hide=NO_STANDINGS)
    task = safest(view, "dobon")._replace(prompt=say("dobon-puzzle.counter-safely"))
    return Problem(task, hide=NO_STANDINGS, rules=rules_for_odds(view))
