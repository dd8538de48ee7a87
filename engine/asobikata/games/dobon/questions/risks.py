"""Tasks about the card that is safest to leave on top."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.tasks import Task

from ..rules.odds import Odds, bits, odds_of_total
from ..rules.pieces import NUMBER, Card, show_card
from ..rules.play import Move
from ..rules.sums import show_all, show_making
from ..view import View
from .asking import Question, find_move, with_pile
from .explanations import missed_call, with_any_sums

Laying = Literal["play", "dobon"]  # The actions that leave a card on top.


def odds_of_call(view: View, seat: int, top: Card) -> Odds:
    """Return how many of the hands that this player could hold add up to the card."""
    hand = view.hands[seat]
    if hand is None:
        return odds_of_total(bits(view.hidden), view.sizes[seat], NUMBER[top], view.rules.any_sums)
    return Odds(hits=int(NUMBER[top] in view.rules.makes(hand)), hands=1)


def hand_making(cards: Sequence[Card], size: int, number: int) -> tuple[Card, ...] | None:
    """Return some hand of that size and total, from cards in rising order; or `None` if there is none."""
    if not size:
        return None if number else ()
    for at, card in enumerate(cards):
        if NUMBER[card] * size > number:
            break
        if (rest := hand_making(cards[at + 1 :], size - 1, number - NUMBER[card])) is not None:
            return (card, *rest)
    return None


def hidden_hand_making(view: View, size: int, number: int) -> tuple[Card, ...]:
    """Return a hand of hidden cards that makes the number, by adding if any does. There must be one."""
    pairs = (pair for pair in combinations(view.hidden, 2) if number in view.rules.makes(pair))
    return hand_making(view.hidden, size, number) or next(pairs)


def _threat(view: View, seat: int, top: Card) -> Phrase:
    """Return that player's chance of calling on the card, in words."""
    who, hand, number = Seat(seat), view.hands[seat], NUMBER[top]
    odds = odds_of_call(view, seat, top)
    if hand and odds.hits:
        return say("dobon-task.open-hit", who=who, sum=show_making(hand, number))
    if hand:
        return say("dobon-task.open-miss", who=who, sum=show_all(view.rules, hand), number=number)
    if view.sizes[seat] == 1:
        return say(
            "dobon-task.hit-with-one" if odds.hits else "dobon-task.miss-with-one", who=who, number=number, n=odds.hits
        )
    if odds.hits:
        example = hidden_hand_making(view, view.sizes[seat], number)
        written, in_100 = show_making(example, number), round(100 * odds.hits / odds.hands)
        if not in_100:
            return say("dobon-task.hit-rarely", who=who, sum=written)
        return say("dobon-task.hit", who=who, sum=written, n=in_100)
    return say("dobon-task.miss", who=who, n=view.sizes[seat], number=number)


def safest(view: View, action: Laying) -> Task[Move]:
    """Return the task of making the safest move.

    Right moves are no riskier than any other against every player, so no weighing of players comes into it.
    """
    if action == "dobon" and view.rules.counter != "top":
        raise Illegal("dobon-task.not-here")
    hits = {
        move: [odds_of_call(view, seat, move.cards[-1]).hits for seat in view.rivals]
        for move in view.moves_that(action)
    }
    fewest = [min(of_one_rival) for of_one_rival in zip(*hits.values(), strict=True)]
    if action == "play":
        prompt, idea = say("dobon-task.safest-play"), say("dobon-task.safest-play-idea")
        other_action = say("dobon-task.play-instead")
    else:
        prompt, idea = say("dobon-task.safest-dobon"), say("dobon-task.safest-dobon-idea")
        other_action = missed_call(view)
    lowest = min(hits, key=lambda move: move.cards[-1], default=None)
    if lowest and hits[lowest] != fewest:  # The usual advice would mislead.
        idea = say("dobon-task.safest-count-idea")
    if None not in view.hands:
        idea = with_any_sums(view, say("dobon-task.safest-open-idea"))

    def good(move: Move) -> bool:
        return hits.get(move) == fewest

    def explain(move: Move) -> Phrase:
        if move.action != action:
            return other_action
        top = move.cards[-1]
        return sentences(
            say("dobon-task.with-top", top=show_card(top)),
            sentences(*(_threat(view, seat, top) for seat in view.rivals)),
            say("dobon-task.safest") if good(move) else say("dobon-task.safer"),
        )

    task = find_move(view, prompt=prompt, idea=idea, good=good, explain=explain)
    return with_pile(task, view) if None in view.hands else task


QUESTIONS: dict[str, Question] = {
    "safest-top": lambda ask: safest(ask.view, "dobon"),
    "safest-discard": lambda ask: safest(ask.view, "play"),
}
