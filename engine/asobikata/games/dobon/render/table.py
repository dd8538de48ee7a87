"""A view of Dobon as markup, with its buttons."""

from itertools import permutations

from asobikata.core.phrase import Seat
from asobikata.render import components
from asobikata.render.components import Happening, Look, actions, button
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import write_move
from ..rules.pieces import NUMBER, READY, Card, show_sum, total, write_card
from ..rules.play import DRAW, PASS, Move
from ..view import Event, View
from . import pieces
from .standings import standings_grid

PARTS = frozenset({"call", "hand", "news", "owed", "ready", "result", "standings", "top", "total", "turn", "values"})

_MOST_TERMS = 7  # A longer hand shows its total without the sum.
_MOST_FANNED = 6


def draw(view: View, voice: Voice, look: Look) -> Html:
    can_move = look.mode == "move"
    hand = [_held(view, voice, look, card) for card in sorted(view.hand)]

    def open_total(seat: int) -> Html | None:
        return None if "total" in look.hide else tag("b", f"= {total(view.hands[seat] or ())}")

    return components.frame(
        "dobon",
        voice,
        components.summary(view, look, describe),
        components.seats(view, voice, look, counted=describe.pieces, notes=[None] * view.players, stock=None),
        components.open_hands(view, voice, view.hands, lambda card: _card(card, look), open_total),
        _felt(view, voice, look),
        components.hand(view, voice, look, hand, panel="" if can_move else None),
        _controls(view, voice, look) if can_move and view.hand else None,
        None if "result" in look.hide else _outcome(view, voice, look),
    )


def happening(event: Event) -> Happening:
    return {
        "seat": event.seat,
        "action": event.move.action,
        "pieces": [write_card(card) for card in (*event.laid, *event.drawn)],
        "hidden": event.took - len(event.drawn),
    }


def selections(view: View) -> dict[str, str]:
    """Every order in which cards of one number can be picked, legal or not. "*" stands for any mix of numbers."""
    numbers = sorted({NUMBER[card] for card in view.hand})
    found = {}
    for number in numbers:
        alike = [card for card in view.hand if NUMBER[card] == number]
        for size in range(1, len(alike) + 1):
            for cards in permutations(alike, size):
                written = write_move(Move("play", cards))
                found[written] = written
    if len(numbers) > 1:
        found["*"] = write_move(Move("play", (min(view.hand), max(view.hand))))
    return found


def _card(card: Card, look: Look, *, keyed: bool = True) -> Html:
    """A card of the hand is not keyed itself: its key goes on what holds it, so that the focus stays with it."""
    return pieces.draw(card, with_value="values" not in look.hide, key=write_card(card) if keyed else None)


def _felt(view: View, voice: Voice, look: Look) -> Html:
    latest = components.news(view.history, look, describe.event)
    news = tag("p", voice.html(latest) if latest else None, class_="news")
    owed = None
    if view.owed and "owed" not in look.hide:
        owed = tag("p", voice.html("dobon-table.owed", n=view.owed), class_="owed")
    piles = tag("div", _stock(view, voice, look), _pile(view, voice, look), owed, class_="piles")
    return tag("div", news, piles, _sum_line(view, voice, look), class_="felt", aria_hidden="true")


def _stock(view: View, voice: Voice, look: Look) -> Html:
    size = view.stock + 1 if "top" in look.hide else view.stock  # The top card is then still to be turned up.
    back = tag("div", pieces.BACK if size else None, class_="fan", data_for="stock" if look.mode == "move" else None)
    return tag("div", back, tag("p", voice.html("dobon-table.stock", n=size)))


def _pile(view: View, voice: Voice, look: Look) -> Html:
    """The top card, fanned out with those that went down with it."""
    together = next((len(event.laid) for event in reversed(view.history) if event.laid), 1)
    shown = () if "top" in look.hide else view.pile[-min(together, _MOST_FANNED) :]
    just_laid = bool(view.history and view.history[-1].laid)
    fan = tag(
        "div",
        *(_card(card, look) for card in shown),
        class_="fan fresh" if just_laid else "fan",
        data_top=write_card(view.top),
    )
    whose = voice.html("dobon-table.top") if view.by is None else voice.html("dobon-table.by", who=Seat(view.by))
    return tag("div", fan, tag("p", whose))


def _sum_line(view: View, voice: Voice, look: Look) -> Html | None:
    if not view.hand or look.hide & {"total", "hand"}:
        return None
    written = show_sum(view.hand) if len(view.hand) <= _MOST_TERMS else total(view.hand)
    ready = total(view.hand) <= READY and "ready" not in look.hide
    return tag(
        "p",
        tag("span", tag("small", voice.html("dobon-table.total")), " ", tag("b", written)),
        tag("span", voice.html("dobon-table.ready"), class_="hit") if ready else None,
        class_="sum",
    )


def _held(view: View, voice: Voice, look: Look, card: Card) -> Html:
    """One card of the viewer's own hand."""
    face, name = _card(card, look, keyed=False), write_card(card)
    if look.mode == "still":
        return tag("span", face, class_="piece", data_key=name)
    label, note = voice.text(describe.piece(card)), None
    if look.preview and look.mode == "move" and Move("play", (card,)) in view.moves:
        left = total(view.hand) - NUMBER[card]
        label += ", " + voice.text("dobon-table.leaves", n=left)
        note = tag("small", f"→{left}", class_="hit" if left <= READY else None)
    return button(
        face,
        note,
        class_="piece",
        aria_label=label,
        aria_pressed="false",
        data_piece=name,
        data_pick=name,
        data_key=name,
    )


def _controls(view: View, voice: Voice, look: Look) -> Html:
    """The Dobon button is always there. It asks for the top card only when the call is good and there is a choice."""
    asks_for_top = len(view.moves_that("dobon")) > 1
    label = voice.html("dobon-table.call-button")
    if "call" in look.hide:
        call = None
    elif asks_for_top:
        call = button(label, class_="call", data_open="call")
    else:
        call = button(label, class_="call", data_move=_call_with(min(view.hand)))

    if view.turn is None:
        main = actions("", call, button(voice.html("dobon-table.pass-button"), data_move=write_move(PASS)))
    else:
        nothing_picked = voice.text("dobon-table.card-first")
        play = button(voice.html("dobon-table.play-button"), data_send=nothing_picked, class_="primary")
        main = actions("", play, _draw_button(view, voice, look), call)
    return join([main, _choice_of_top(view, voice, look) if asks_for_top else None])


def _call_with(top: Card) -> str:
    return write_move(Move("dobon", (top,)))


def _draw_button(view: View, voice: Voice, look: Look) -> Html:
    pays = view.owed and view.turn == view.seat and "owed" not in look.hide
    label = voice.html("dobon-table.pay-button", n=view.owed) if pays else voice.html("dobon-table.draw-button")
    return button(label, data_move=write_move(DRAW), data_end="stock")


def _choice_of_top(view: View, voice: Voice, look: Look) -> Html:
    """The panel that the Dobon button opens: a second copy of the hand, in which each card makes the call."""
    tops = [
        button(
            _card(card, look, keyed=False),
            class_="piece",
            aria_label=voice.text("dobon-table.on-top", card=describe.piece(card)),
            data_piece=write_card(card),
            data_move=_call_with(card),
            data_key=f"call-{write_card(card)}",
        )
        for card in sorted(view.hand)
    ]
    question, cancel = tag("p", voice.html("dobon-table.which-top")), button(voice.html("table.cancel"), data_open="")
    return join([components.hand(view, voice, look, tops, "call"), actions("call", question, cancel, holds=True)])


def _outcome(view: View, voice: Voice, look: Look) -> Html | None:
    with_standings = "standings" not in look.hide
    said = describe.outcome(view, with_standings)
    if not said:
        return None
    ranking = standings_grid(view.standings, voice) if with_standings else None
    return tag("div", tag("p", voice.html(said)), ranking, class_="outcome")
