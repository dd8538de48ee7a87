"""Sentences that several questions and puzzles share."""

from collections.abc import Sequence

from asobikata.core.phrase import Phrase, Seat, say, sentences

from ..rules.pieces import NUMBER, READY, SUIT, Card, rank, show_card, show_sum, suit_called, suit_name, total
from ..rules.play import DRAW, Move
from ..rules.sums import show_all, show_making
from ..view import View

LEGAL_IDEA = say("dobon-task.legal-idea")


def how_many(who: Seat) -> Phrase:
    return say("dobon-task.how-many", who=who)


def what_fits(view: View) -> Phrase:
    if view.suits:
        return say(
            "dobon-task.fits-wild",
            top=show_card(view.top),
            suits=list(map(suit_called, view.suits)),
            rank=rank(view.top),
        )
    return say("dobon-task.fits", top=show_card(view.top), suit=suit_name(view.top), rank=rank(view.top))


def with_any_sums(view: View, idea: Phrase) -> Phrase:
    return sentences(idea, say("dobon-task.any-idea")) if view.rules.any_sums else idea


def call_idea(view: View) -> Phrase:
    return with_any_sums(view, say("dobon-task.call-idea"))


def play_idea(view: View) -> Phrase:
    """Return what to look for in the hand. The top card's own suit is not always the one that follows."""
    if view.owed:
        return say("dobon-task.owed-play-idea")
    return what_fits(view) if view.suits else say("dobon-task.play-idea")


def missed_call(view: View) -> Phrase:
    """Return that the hand could have called, with the way in which it makes the number."""
    key = "dobon-task.call-wrong" if view.hit is None else "dobon-task.counter-wrong"
    return say(key, sum=show_making(view.hand, NUMBER[view.top]), top=show_card(view.top))


def why_turn(view: View) -> Phrase:
    assert view.turn is not None
    event = view.history[-1]
    last, who = Seat(event.seat), Seat(view.turn)
    if event.paid:
        return (
            say("dobon-task.turn-paid", who=who)
            if event.keeps_turn
            else say("dobon-task.turn-paid-ends", last=last, who=who)
        )
    if event.skipped is not None:
        return say("dobon-task.turn-skipped", skipped=Seat(event.skipped), who=who)
    if event.turned:
        return say("dobon-task.turn-turned", last=last, who=who)
    if event.took and event.keeps_turn:
        return say("dobon-task.turn-stays", who=who)
    if event.took and view.rules.after_draw != "end":
        return say("dobon-task.turn-emptied", last=last, who=who)
    if event.took:
        return say("dobon-task.turn-drew", last=last, who=who)
    if event.jumped:
        return say("dobon-task.turn-jumped", last=last, who=who)
    return say("task.turn-next", last=last, who=who)


def why_legal(view: View, seat: int, move: Move) -> Phrase:
    top = show_card(view.top)
    if move.action == "draw":
        return _why_draw(view)
    if move.action == "pass":
        return say("dobon-task.why-pass-turn" if view.drew else "dobon-task.why-pass")
    if move.action == "dobon":
        hand = view.hands[seat] or (view.top,)  # Of a hidden hand, only the total is known.
        return say("dobon-task.why-call", sum=show_making(hand, NUMBER[view.top]), top=top)
    bottom = move.cards[0]
    if NUMBER[bottom] == view.rules.wild and seat == view.turn:
        fits = say("dobon-task.why-wild", card=show_card(bottom))
    elif NUMBER[bottom] != NUMBER[view.top] and view.suits:
        fits = say("dobon-task.why-follows", card=show_card(bottom), suit=suit_called(SUIT[bottom]))
    elif NUMBER[bottom] != NUMBER[view.top]:
        fits = say("dobon-task.why-suit", card=show_card(bottom), top=top)
    elif seat == view.turn:
        fits = say("dobon-task.why-number", card=show_card(bottom), top=top)
    else:
        fits = say("dobon-task.why-jump", card=show_card(bottom), top=top)
    return sentences(fits, say("dobon-task.why-set", top=show_card(move.cards[-1])) if len(move.cards) > 1 else None)


def _why_draw(view: View) -> Phrase:
    if view.owed:
        return say("dobon-task.why-pay" if view.rules.after_twos == "play" else "dobon-task.why-pay-ends", n=view.owed)
    if view.rules.after_draw == "end" or not view.stock:
        return say("dobon-task.why-draw")
    return say("dobon-task.why-draw-play" if view.rules.after_draw == "play" else "dobon-task.why-draw-again")


def what_it_leaves(view: View, move: Move) -> Phrase:
    """Return what a move does to the hand's total, in a task that asks for a play."""
    if move.action != "play":
        return say("dobon-task.draw-adds") if move == DRAW else say("dobon-task.play-instead")
    kept = view.kept_after(move)
    return say("dobon-task.leaves", sum=show_sum(kept)) if kept else say("dobon-task.leaves-none")


def whether_ready(view: View, hand: Sequence[Card]) -> Phrase:
    if total(hand) > READY and view.rules.makes(hand):
        return say("dobon-task.ready-by-two", sums=show_all(view.rules, hand))
    return total_is_ready(total(hand))


def total_is_ready(held: int) -> Phrase:
    return say("dobon-task.is-ready" if held <= READY else "dobon-task.not-ready", n=held)
