"""The middle of the table: the stock and the pile, or a call beside the card that it hit."""

from collections.abc import Sequence

from asobikata.core.phrase import Seat
from asobikata.render import components
from asobikata.render.components import Look
from asobikata.render.markup import Html, join, tag
from asobikata.render.seats import face_of
from asobikata.words import Voice

from ..rules.pieces import NUMBER, SIGNS, SUIT_WORDS, Card, total, write_card
from ..rules.sums import working
from ..rules.turns import CLOCKWISE
from ..view import View
from . import pieces

_MOST_TERMS = 7  # A longer hand shows its total without the sum.
_MOST_FANNED = 5


def card(shown: Card, look: Look, key_prefix: str = "") -> Html:
    return pieces.draw(shown, with_value="values" not in look.hide, key=key_prefix + write_card(shown))


def asks_for_top(view: View, look: Look) -> bool:
    """Return whether "Dobon!" would be good here, and leave a choice of top card."""
    matters = "counter" not in view.rules.untaught
    return matters and look.mode == "move" and "call" not in look.hide and len(view.moves_that("dobon")) > 1


def middle(view: View, voice: Voice, look: Look) -> Html:
    latest = next((event for event in reversed(view.history) if event.laid), None)
    if latest and latest.move.action == "dobon":
        usual = _call_made(view, voice, look, latest.laid)
    else:
        usual = [_stock(view, voice, look), _pile(view, voice, look), _owed(view, voice, look), _follow(view, voice)]
        usual.insert(0, _direction(view))
    asks = asks_for_top(view, look)
    kind = "called" if view.hit is not None else "piles"
    return tag(
        "div",
        tag("div", *usual, class_=kind, data_panel="" if asks else None),
        _call_begun(view, voice, look) if asks else None,
        class_="middle",
        aria_hidden="true",
    )


def _stock(view: View, voice: Voice, look: Look) -> Html:
    size = view.stock + 1 if "top" in look.hide else view.stock  # The top card is then still to be turned up.
    back = tag("div", pieces.BACK if size else None, class_="fan", data_for="stock" if look.mode == "move" else None)
    return tag("div", back, tag("p", voice.html("dobon-table.stock", n=size)), class_="stock")


def _pile(view: View, voice: Voice, look: Look) -> Html:
    """Return the top card, fanned out over the others that are news, or else over those that went down with it."""
    together = next((len(event.laid) for event in reversed(view.history) if event.laid), 1)
    new = sum(len(event.laid) for event in components.recent(view.history, look))
    fanned = min(max(together, new if look.live else 0), _MOST_FANNED)
    shown = () if "top" in look.hide else view.pile[-fanned:]
    fan = tag("div", *(card(each, look) for each in shown), class_="fan fresh" if new else "fan")
    if view.by is None:
        whose = voice.html("dobon-table.turned-up" if shown else "dobon-table.top")
    else:
        whose = voice.html("dobon-table.by", who=Seat(view.by))
    return tag("div", fan, tag("p", whose), class_="pile", data_top=write_card(view.top) if shown else None)


def _owed(view: View, voice: Voice, look: Look) -> Html | None:
    if not view.owed or "owed" in look.hide:
        return None
    return tag("p", tag("b", f"+{view.owed}"), voice.html("dobon-table.owed", n=view.owed), class_="owed")


def _follow(view: View, voice: Voice) -> Html | None:
    signs = [suit_sign(suit) for suit in view.suits]
    return tag("p", voice.html("dobon-table.next-suit"), tag("b", *signs), class_="follow") if signs else None


def suit_sign(suit: int) -> Html:
    return tag("span", f"{SIGNS[suit]}\ufe0e", class_=f"suit-{SUIT_WORDS[suit]}")


def _direction(view: View) -> Html | None:
    if not view.rules.reverse or view.turn is None:
        return None
    kind = "icon direction" if view.direction == CLOCKWISE else "icon direction reversed"
    return tag("svg", tag("path", d="M19.5 14a8 8 0 1 1-1.8-7.4M19 2v5.5h-5.5"), viewBox="0 0 24 24", class_=kind)


def _banner(voice: Voice, look: Look, seat: int, is_counter: bool) -> Html:
    words = voice.html("dobon-table.counter-banner" if is_counter else "dobon-table.call-button")
    return tag("p", face_of(voice, look, seat, "happy"), tag("strong", words), class_="banner line")


def _equation(hand: Sequence[Card], hit: Card) -> Html:
    """Return the sum of a call, such as `2 + 4 + 7 = 13`, in the order of its cards."""
    if written := working(hand, NUMBER[hit]):
        return tag("p", tag("b", f"{written} = {NUMBER[hit]}"), class_="equation line")
    terms = [NUMBER[each] for each in hand]
    return tag("p", components.shown_sum(terms, even_alone=True), class_="equation line")


def _call_made(view: View, voice: Voice, look: Look, laid: Sequence[Card]) -> list[Html | None]:
    assert view.by is not None and view.hit is not None
    hit = view.top if view.aside else view.pile[-len(laid) - 1]
    calls = sum(event.move.action == "dobon" for event in view.history)
    hand = tag("div", *(card(each, look) for each in laid), class_="fan")
    on_top = tag("p", voice.html("dobon-table.top-is", card=pieces.inline(view.top, voice)))
    whose = tag("p", voice.html("dobon-table.by", who=Seat(view.by if view.aside and calls > 1 else view.hit)))
    return [
        _banner(voice, look, view.by, is_counter=calls > 1),
        tag(
            "div",
            hand,
            None if view.aside or "counter" in view.rules.untaught else on_top,
            class_="pile",
            data_top=write_card(view.top),
        ),
        tag("b", "=", class_="equals"),
        tag("div", tag("div", card(hit, look), class_="fan"), whose, class_="struck"),
        _equation(laid, hit),
    ]


def _call_begun(view: View, voice: Voice, look: Look) -> Html:
    """Return the player's own call, which is cheered while its top card is still to be chosen.

    Among hidden hands it is not, since she may yet cancel, and the others would have heard that she can call.
    """
    is_private = look.live is not None and look.live.is_private
    parts = (
        None if is_private else _banner(voice, look, view.seat, is_counter=view.hit is not None),
        tag("div", tag("div", card(view.top, look, key_prefix="hit-"), class_="fan"), class_="struck"),
        _equation(sorted(view.hand), view.top),
    )
    return tag("div", *parts, class_="called begun", data_panel="call", hidden=True)


def sum_line(view: View, voice: Voice, look: Look) -> Html | None:
    if not view.hand or look.hide & {"total", "hand"}:
        return None
    terms = [NUMBER[each] for each in sorted(view.hand)] if len(view.hand) <= _MOST_TERMS else [total(view.hand)]
    adding = join([tag("small", voice.html("dobon-table.total")), " ", components.shown_sum(terms)])
    if view.rules.any_sums and len(view.hand) == 2:
        made = " · ".join(map(str, view.rules.makes(view.hand)))
        adding = join([tag("small", voice.html("dobon-table.can-make")), " ", tag("b", made)])
    is_ready = view.live and bool(view.rules.makes(view.hand)) and "ready" not in look.hide
    ready = tag("b", voice.html("dobon-table.ready"), class_="ready") if is_ready else None
    return tag("p", tag("span", adding), ready, class_="sum row", aria_hidden="true")
