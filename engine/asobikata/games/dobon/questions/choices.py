"""Tasks about the cards that are answered by picking some, or by choosing a button."""

from itertools import takewhile
from typing import Literal

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.questions import legal_task
from asobikata.learn.tasks import Task, pick_task, yes_or_no

from .. import describe
from ..rules.pieces import NUMBER, SUIT, Card, show_card, show_cards, show_sum
from ..rules.play import DRAW, PASS, Move, calls, fitting
from ..rules.sums import show_all
from .asking import DobonAsk, Question
from .explanations import LEGAL_IDEA, call_idea, what_fits, whether_ready, why_legal, with_any_sums


def playable(ask: DobonAsk) -> Task[Card]:
    view = ask.view

    def alone(card: Card) -> Move:
        return Move("play", (card,), 0 if view.rules.names_suit(card) else None)

    def good(card: Card) -> bool:
        return alone(card) in view.moves

    def explain(card: Card) -> Phrase:
        return ask.refusal(view.seat, alone(card)) or why_legal(view, view.seat, alone(card))

    if all(good(card) for play in view.moves_that("play") for card in play.cards):
        prompt = say("dobon-task.playable")
    elif all(good(card) == (card in fitting(view.top, by_suit=True)) for card in view.hand):
        prompt = say("dobon-task.matching", top=show_card(view.top))  # Others can go too, but only in a set.
    else:
        prompt = say("dobon-task.playable-alone")
    return pick_task(view.hand, prompt=prompt, idea=what_fits(view), good=good, explain=explain)


def _same_suit(ask: DobonAsk) -> Task[Card]:
    view = ask.view

    def good(card: Card) -> bool:
        return SUIT[card] == SUIT[view.top]

    def explain(card: Card) -> Phrase:
        if good(card):
            return say("dobon-task.same-suit-yes", card=show_card(card))
        return say("dobon-task.same-suit-no", card=show_card(card), top=show_card(view.top))

    prompt = say("dobon-task.same-suit", top=show_card(view.top))
    return pick_task(view.hand, prompt=prompt, idea=what_fits(view), good=good, explain=explain)


def _same_number(ask: DobonAsk) -> Task[Card]:
    view = ask.view

    def good(card: Card) -> bool:
        return NUMBER[card] == NUMBER[view.top]

    def explain(card: Card) -> Phrase:
        if good(card):
            return say("dobon-task.same-number-yes", card=show_card(card))
        return say("dobon-task.same-number-no", card=show_card(card), top=show_card(view.top))

    prompt = say("dobon-task.same-number", top=show_card(view.top))
    return pick_task(view.hand, prompt=prompt, idea=what_fits(view), good=good, explain=explain)


def _may(who: Seat, move: Move) -> Phrase:
    if move in (DRAW, PASS):
        return say("dobon-task.may-draw" if move == DRAW else "dobon-task.may-pass", who=who)
    if move.action == "dobon" or move.suit is not None:
        return say("task.legal", who=who, move=describe.move(move))
    cards = show_cards(move.cards)
    return say("dobon-task.may-play-set" if len(move.cards) > 1 else "dobon-task.may-play", who=who, cards=cards)


def _ready(ask: DobonAsk) -> Task[str]:
    seat = ask.seat()
    hand = ask.visible_hand(seat)
    if not hand:
        raise Illegal("dobon-task.needs-cards")
    added_up = say("dobon-table.total-is", sum=show_sum(hand))
    return yes_or_no(
        prompt=say("dobon-task.ready", who=Seat(seat)),
        idea=with_any_sums(ask.view, say("dobon-task.ready-idea")),
        pointer=added_up,
        truth=bool(ask.view.rules.makes(hand)),
        why=sentences(added_up, whether_ready(ask.view, hand)),
        hide=["total"],
    )


def _can_call(ask: DobonAsk) -> Task[str]:
    view, seat = ask.view, ask.seat()
    hand = ask.visible_hand(seat)
    call = next(iter(calls(view.rules, hand)), Move("dobon"))
    refusal = ask.refusal(seat, call)
    could_have = view.rules.counter == "top" or (view.rules.counter == "same" and seat == view.hit)
    if (
        view.result and could_have and NUMBER[view.top] not in view.rules.makes(hand)
    ):  # The hand is over only because this counter was not there.
        refusal = say(
            "dobon.wrong-sum", sum=show_all(view.rules, hand), top=show_card(view.top), number=NUMBER[view.top]
        )
    task = yes_or_no(
        prompt=say("dobon-task.can-call", who=Seat(seat)),
        idea=call_idea(view),
        pointer=say("dobon-task.call-pointer", sum=show_all(view.rules, hand)),
        truth=refusal is None,
        why=refusal or why_legal(view, seat, call),
        hide=["total", "result"],
    )
    return task._replace(news=sum(1 for _ in takewhile(lambda event: event.move == PASS, reversed(view.history))))


def _who_was(ask: DobonAsk, role: Literal["winner", "loser"]) -> Task[str]:
    result = ask.view.result
    if not result:
        raise Illegal("task.needs-result")
    deciding = next(event for event in reversed(ask.view.history) if event.laid)
    idea = say("dobon-task.played-out-idea") if result.loser is None else say("dobon-task.winner-idea")
    return ask.player_choice(
        prompt=say("dobon-task.winner") if role == "winner" else say("dobon-task.loser"),
        idea=idea,
        pointer=describe.event(deciding),
        right=[result.winner if role == "winner" else result.loser],
        why=sentences(idea, describe.who_won(result)),
        hide=["result"],
    )


QUESTIONS: dict[str, Question] = {
    "playable": playable,
    "same-suit": _same_suit,
    "same-number": _same_number,
    "legal": lambda ask: legal_task(ask, prompt=_may, idea=LEGAL_IDEA, pointer=what_fits, why_legal=why_legal),
    "ready": _ready,
    "can-dobon": _can_call,
    "winner": lambda ask: _who_was(ask, "winner"),
    "loser": lambda ask: _who_was(ask, "loser"),
}
