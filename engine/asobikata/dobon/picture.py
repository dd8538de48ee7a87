"""A view of Dobon as markup, with its buttons."""

from collections.abc import Iterator, Sequence

from .. import scene
from ..markup import Html, join, tag
from ..phrase import Seat
from ..scene import Look, actions, button, data_table
from ..words import Voice
from . import art, telling
from .cards import NUMBER, READY, Card, total, write_card
from .rules import DRAW, PASS
from .standings import Standings
from .view import View

PARTS = frozenset({"call", "hand", "news", "owed", "ready", "result", "standings", "top", "total", "turn", "values"})

_SUM_SHOWN = 7  # A longer hand shows its total without the terms.


def table(view: View, voice: Voice, look: Look) -> Html:
    hide = look.hide
    latest = scene.news(view, look, telling)
    hand = sorted(view.hand)

    def their_total(seat: int) -> Html | None:
        return None if "total" in hide else tag("b", f"= {total(view.hands[seat] or ())}")

    return scene.frame(
        "dobon",
        voice,
        scene.summary(view, look, telling, "dobon-table.cards", telling.table(view, hide)),
        scene.seats(view, voice, look, "dobon-table.cards", [None] * len(view.sizes), None),
        scene.open_hands(view, voice, lambda card: _draw(card, look), their_total),
        tag(
            "div",
            tag("p", latest and voice.html(latest), class_="news"),
            _middle(view, voice, look),
            None if hide & {"total", "hand"} or not hand else _sum_line(hand, voice, look),
            class_="felt",
            aria_hidden="true",
        ),
        scene.hand(
            view, voice, look, [_held(view, voice, look, card) for card in hand], "" if look.mode == "move" else None
        ),
        *(_choices(view, voice, look) if look.mode == "move" else ()),
        None if "result" in hide else _outcome(view, voice, "standings" not in hide),
    )


def _draw(card: Card, look: Look) -> Html:
    return art.draw(card, "values" not in look.hide)


def _middle(view: View, voice: Voice, look: Look) -> Html:
    laid = next((event.laid for event in reversed(view.history) if event.laid), ())
    fan = [_draw(card, look) for card in view.pile[-min(max(len(laid), 1), 6) :]]
    if "top" in look.hide:  # The moment before it is turned up.
        view, fan = view._replace(stock=view.stock + 1), []
    fresh = bool(view.history and view.history[-1].laid)
    whose = voice.html("dobon-table.top") if view.by is None else voice.html("dobon-table.by", who=Seat(view.by))
    stock = tag(
        "div", art.BACK if view.stock else None, class_="fan", data_for="stock" if look.mode == "move" else None
    )
    owed = view.owed and "owed" not in look.hide
    return tag(
        "div",
        tag("div", stock, tag("p", voice.html("dobon-table.stock", n=view.stock))),
        tag(
            "div",
            tag("div", *fan, class_="fan fresh" if fresh else "fan", data_top=write_card(view.top)),
            tag("p", whose),
        ),
        tag("p", voice.html("dobon-table.owed", n=view.owed), class_="owed") if owed else None,
        class_="piles",
    )


def _sum_line(hand: Sequence[Card], voice: Voice, look: Look) -> Html:
    adding = telling.adding(hand) if len(hand) <= _SUM_SHOWN else total(hand)
    ready = total(hand) <= READY and "ready" not in look.hide
    return tag(
        "p",
        tag("span", tag("small", voice.html("dobon-table.total")), " ", tag("b", adding)),
        tag("span", voice.html("dobon-table.ready"), class_="hit") if ready else None,
        class_="sum",
    )


def _held(view: View, voice: Voice, look: Look, card: Card) -> Html:
    if look.mode == "still":
        return tag("span", _draw(card, look), class_="piece")
    label, note = voice.text(telling.piece(card)), None
    if (
        look.preview
        and look.mode == "move"
        and any(move.cards == (card,) and move.action == "play" for move in view.moves)
    ):
        left = total(view.hand) - NUMBER[card]
        label += f", {voice.text('dobon-table.leaves', n=left)}"
        note = tag("small", f"→{left}", class_="hit" if left <= READY else None)
    return button(
        _draw(card, look),
        note,
        class_="piece",
        aria_label=label,
        aria_pressed="false",
        data_piece=write_card(card),
        data_pick=write_card(card),
    )


def _choices(view: View, voice: Voice, look: Look) -> Iterator[Html]:
    """The Dobon button is always there. It asks for the top card only when the call is good and there is a choice."""
    hand = sorted(view.hand)
    if not hand:
        return
    asks = len(hand) > 1 and any(move.action == "dobon" for move in view.moves)
    does = {"data_open": "call"} if asks else {"data_move": f"dobon {write_card(hand[0])}"}
    call = None if "call" in look.hide else button(voice.html("dobon-table.call-button"), class_="call", **does)
    if view.turn is None:
        yield actions("", call, button(voice.html("dobon-table.pass-button"), data_move=PASS.action))
    else:
        owed = view.owed if view.turn == view.seat and "owed" not in look.hide else 0
        draw = voice.html("dobon-table.pay-button" if owed else "dobon-table.draw-button", n=owed)
        yield actions(
            "",
            button(
                voice.html("dobon-table.play-button"), data_send=voice.text("dobon-table.card-first"), class_="primary"
            ),
            button(draw, data_move=DRAW.action, data_end="stock"),
            call,
        )
    if asks:
        tops = [
            button(
                _draw(card, look),
                class_="piece",
                aria_label=voice.text("dobon-table.on-top", card=telling.piece(card)),
                data_piece=write_card(card),
                data_move=f"dobon {write_card(card)}",
            )
            for card in hand
        ]
        yield scene.hand(view, voice, look, tops, "call")
        yield actions(
            "call", tag("p", voice.html("dobon-table.which-top")), button(voice.html("table.cancel"), data_open="")
        )


def standings_table(standings: Standings, voice: Voice, with_places: bool = True) -> Html:
    places = standings.places
    seats = sorted(range(len(places)), key=places.__getitem__) if with_places else range(len(places))
    head = [voice.html(f"dobon-table.{name}") for name in ("player", "laps", "deal-size", "place")]
    rows = [
        (tag("bdi", voice.names[seat]), standings.laps[seat], standings.deal_sizes[seat], places[seat])
        for seat in seats
    ]
    columns = 4 if with_places else 3
    return data_table(voice.html("dobon-table.standings"), head[:columns], [row[:columns] for row in rows])


def _outcome(view: View, voice: Voice, with_standings: bool) -> Html | None:
    said = telling.outcome(view, with_standings)
    if not said:
        return None
    ranking = standings_table(view.standings, voice) if with_standings else None
    return tag("div", join([tag("p", voice.html(said)), ranking]), class_="outcome")
