"""Sentences that several questions and puzzles share."""

from asobikata.core.phrase import Phrase, Seat, say, sentences

from ..rules.pieces import NUMBER, READY, rank, show_card, show_sum, suit_name
from ..rules.play import DRAW, Move
from ..view import View

LEGAL_IDEA = say("dobon-task.legal-idea")


def how_many(who: Seat) -> Phrase:
    return say("dobon-task.how-many", who=who)


def what_fits(view: View) -> Phrase:
    return say("dobon-task.fits", top=show_card(view.top), suit=suit_name(view.top), rank=rank(view.top))


def why_turn(view: View) -> Phrase:
    assert view.turn is not None
    event = view.history[-1]
    last, who = Seat(event.seat), Seat(view.turn)
    if event.paid:
        return say("dobon-task.turn-paid", who=who)
    if event.took:
        return say("dobon-task.turn-drew", last=last, who=who)
    if event.jumped:
        return say("dobon-task.turn-jumped", last=last, who=who)
    return say("task.turn-next", last=last, who=who)


def why_legal(view: View, seat: int, move: Move) -> Phrase:
    top = show_card(view.top)
    if move.action == "draw":
        return say("dobon-task.why-pay", n=view.owed) if view.owed else say("dobon-task.why-draw")
    if move.action == "pass":
        return say("dobon-task.why-pass")
    if move.action == "dobon":
        hand = view.hands[seat] or (view.top,)  # Of a hidden hand, only the total is known.
        return say("dobon-task.why-call", sum=show_sum(hand), top=top)
    bottom = move.cards[0]
    if NUMBER[bottom] != NUMBER[view.top]:
        fits = say("dobon-task.why-suit", card=show_card(bottom), top=top)
    elif seat == view.turn:
        fits = say("dobon-task.why-number", card=show_card(bottom), top=top)
    else:
        fits = say("dobon-task.why-jump", card=show_card(bottom), top=top)
    return sentences(fits, say("dobon-task.why-set", top=show_card(move.cards[-1])) if len(move.cards) > 1 else None)


def what_it_leaves(view: View, move: Move) -> Phrase:
    """What a move does to the hand's total, in a task that asks for a play."""
    if move.action != "play":
        return say("dobon-task.draw-adds") if move == DRAW else say("dobon-task.play-instead")
    kept = view.kept_after(move)
    return say("dobon-task.leaves", sum=show_sum(kept)) if kept else say("dobon-task.leaves-none")


def whether_ready(total: int) -> Phrase:
    return say("dobon-task.is-ready", n=total) if total <= READY else say("dobon-task.not-ready", n=total)
