"""Themes that rest on counting the unseen cards, when every hand of those is as likely as any other."""

from collections.abc import Sequence

from asobikata.core.errors import Illegal
from asobikata.core.game import Deal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.core.redeal import with_pieces
from asobikata.learn.themes import Problem, Sequel

from ..questions.asking import DobonAsk, find_move, with_pile
from ..questions.explanations import total_is_ready, what_it_leaves
from ..questions.risks import Laying, hand_making, odds_of_call, safest
from ..rules.pieces import NUMBER, READY, Card, show_cards, total
from ..rules.play import Move
from ..view import View
from .posing import NO_STANDINGS, DobonMatch, check_no_win, check_usual_rules, rules_in_force


def discard(ask: DobonAsk) -> Problem:
    return _pose(ask.view, "play")


def top_of_call(ask: DobonAsk) -> Problem:
    return _pose(ask.view, "dobon")


def _pose(view: View, action: Laying) -> Problem:
    if any(event.reshuffled for event in view.history):
        raise Illegal("dobon-puzzle.reshuffled")
    check_usual_rules(view)
    if action == "play":
        check_no_win(view)
    return Problem(
        with_pile(safest(view, action), view),
        obvious=min(view.moves_that(action), key=lambda move: move.cards[-1], default=None),
        hide=NO_STANDINGS,
        rules=rules_for_odds(view),
    )


def rules_for_odds(view: View) -> Phrase:
    return sentences(rules_in_force(view), say("dobon-puzzle.assuming"))


def follow(match: DobonMatch, seat: int, move: Move, right: bool) -> Sequel | None:
    """Play the move, and return what follows it. A riskier card meets one of the hands that would hit it."""
    view = match.view(seat)
    action: Laying = "dobon" if view.moves_that("dobon") else "play"
    if right or move.action != action:
        return None
    top, best = move.cards[-1], safest(view, action).answers[0].cards[-1]
    who = next(
        rival for rival in view.rivals if odds_of_call(view, rival, top).hits > odds_of_call(view, rival, best).hits
    )
    hand = hand_making(view.hidden, view.sizes[who], NUMBER[top])
    assert hand
    suppose(match, who, hand)
    match.play(seat, move)
    match.play(who, Move("dobon", hand[:1]))
    return Sequel(says=say("dobon-puzzle.suppose", who=Seat(who), cards=show_cards(hand)))


def suppose(match: DobonMatch, seat: int, hand: Sequence[Card]) -> None:
    """Gives that seat these hidden cards. The match then no longer follows from its record."""
    supposed = with_pieces(Deal(match.state.hands, match.state.stock), seat, hand)
    match.state = match.state._replace(hands=supposed.hands, stock=supposed.stock)


def best_wait(ask: DobonAsk) -> Problem:
    view = ask.view
    check_no_win(view)
    check_usual_rules(view)

    def to_come(move: Move) -> int:
        return sum(NUMBER[card] == total(view.kept_after(move)) for card in view.hidden)

    def explain(move: Move) -> Phrase:
        left = total(view.kept_after(move))
        if move.action != "play":
            return what_it_leaves(view, move)
        chances = say(
            "dobon-puzzle.to-come" if to_come(move) else "dobon-puzzle.all-seen", n=to_come(move), number=left
        )
        return sentences(what_it_leaves(view, move), chances if left <= READY else total_is_ready(left))

    task = find_move(
        view,
        prompt=say("dobon-puzzle.best-wait"),
        idea=say("dobon-puzzle.best-wait-idea"),
        good=lambda move: move.action == "play" and to_come(move) > 0,
        explain=explain,
    )
    heaviest = max(view.moves_that("play"), key=lambda move: total(move.cards), default=None)
    return Problem(with_pile(task, view), obvious=heaviest, hide=NO_STANDINGS)
