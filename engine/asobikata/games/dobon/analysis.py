"""What a hint, a review and the tracker show of Dobon."""

from collections.abc import Sequence
from itertools import takewhile

from asobikata.core.phrase import Phrase, Seat, say
from asobikata.render.components import html_table
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from . import describe
from .bots.inference import hidden_bits
from .questions.explanations import call_idea, play_idea
from .render.pieces import inline
from .rules.odds import odds_of_total
from .rules.pieces import CARDS, NUMBER, RANKS, READY, show_card, total, write_card
from .rules.play import DRAW, Move, debt, suits_after
from .rules.turns import after_play
from .view import Event, View

GRAPH = say("dobon-review.graph", n=READY)
PAR = -READY

_LOWEST = 60  # A total beyond this would only flatten the graph.
_RARE = 8  # One hand in so many, or fewer.


def level(view: View) -> int:
    return -min(total(view.hand), _LOWEST)


def idea(view: View, move: Move) -> Phrase:
    if move.action == "dobon":
        return call_idea(view)
    if view.owed and view.turn == view.seat:
        return say("dobon-review.idea-owed", n=view.owed)
    if move.action != "play":
        return say("dobon-review.idea-hold") if view.moves_that("play") else play_idea(view)
    if view.turn != view.seat:
        return say("dobon-task.jump-in-idea")
    return say("dobon-review.idea-ready" if view.rules.makes(view.kept_after(move)) else "dobon-review.idea-shed")


def pointer(move: Move) -> tuple[Phrase, list[str]]:
    if move.action != "play":
        return say("task.no-piece"), []
    return say("task.look-at", pieces=list(map(describe.piece, sorted(move.cards)))), list(map(write_card, move.cards))


def supposing(view: View, move: Move) -> View:
    if move.action != "play":
        return view
    seat, kept, top = view.seat, view.kept_after(move), move.cards[-1]
    turn, direction = after_play(view.rules, NUMBER[top], seat, view.players, view.direction)
    owed = debt(view.rules, view.owed, len(move.cards)) if NUMBER[top] == 2 else 0
    event = Event(seat, move, top, owed, seat != view.turn, False, move.cards, (), 0, (), view.top)
    return view._replace(
        hands=(*view.hands[:seat], kept, *view.hands[seat + 1 :]),
        sizes=(*view.sizes[:seat], len(kept), *view.sizes[seat + 1 :]),
        pile=view.pile + move.cards,
        by=seat,
        turn=turn,
        owed=owed,
        moves=(),
        history=(*view.history, event),
        direction=direction,
        suits=suits_after(view.rules, move),
        drew=False,
    )


def bad_luck(view: View, move: Move, then: Sequence[Event]) -> Phrase | None:
    """Return what to say if the card was hit, though few hands could have done it."""
    between = list(takewhile(lambda event: not event.laid, then))
    if not move.cards or len(between) == len(then) or then[len(between)].move.action != "dobon":
        return None
    who, top = Seat(then[len(between)].seat), move.cards[-1]
    if any(event.seat == who and event.took for event in between):
        return say("dobon-review.drew-it", who=who, card=show_card(top))
    hits, hands = odds_of_total(hidden_bits(view), view.sizes[who], NUMBER[top], view.rules.any_sums)
    if hits * _RARE > hands:
        return None
    return say("dobon-review.rare-hit", who=who, card=show_card(top), one_in=round(hands / hits))


def revealed(view: View, seat: int) -> Phrase:
    """Return what that player's moves have shown. A draw proves nothing, since anyone may draw by choice."""
    draws = [event for event in view.history if event.seat == seat and event.move == DRAW]
    if not draws:
        return say("review.nothing-revealed", who=Seat(seat))
    key = "dobon-review.paid" if draws[-1].paid else "dobon-review.drew-on"
    return say(key, who=Seat(seat), card=show_card(draws[-1].on))


def tracker(view: View, voice: Voice) -> Html:
    hidden = [card for card in CARDS if hidden_bits(view) >> card & 1]
    fours = [[card for card in hidden if NUMBER[card] == number] for number in range(1, len(RANKS) + 1)]
    rows = [
        (name, len(four), join(inline(card, voice) for card in four)) for name, four in zip(RANKS, fours, strict=True)
    ]
    head = [voice.html(key) for key in ("review.number", "review.how-many", "review.which")]
    clues = [tag("p", voice.html(revealed(view, seat))) for seat in view.rivals]
    return join([html_table(voice.html("review.unseen"), head, rows), *clues])
