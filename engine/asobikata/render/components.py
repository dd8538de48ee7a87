"""What the pictures of all games share: the frame of seats, news, felt and hand.

A picture's attributes tell the page's JavaScript all that it needs:

- `data-move="…"` makes that move.
- `data-open="x"` shows the elements with `data-panel="x"` in place of those with `data-panel=""`.
- `data-holds` on a panel stops the computers while it is open.
- `data-pick="…"` adds a piece to the chosen ones, in order, and `data-send` submits those.
- `data-for="x"` on the felt is a second way to press the visible button with `data-end="x"`.
- `data-need="…"` only says what must be done first.
- `data-piece="…"` names a piece of the hand, for a hint to mark.
- `data-key="…"` is the same for one piece in every picture, wherever it lies, and is used once in each.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from asobikata.core.game import EventT, PieceT, View
from asobikata.core.phrase import Phrase, Seat, sentences
from asobikata.words import Voice

from .markup import Html, tag

Mode = Literal["still", "move", "pick"]  # Whether the hand is only shown, can be played, or has pieces to choose.


Sitter = Literal["person", "easy", "normal", "expert"]


class Company(NamedTuple):
    """What a live game adds to the table."""

    faces: tuple[Sitter, ...]  # Who sits in each seat.
    since: int = 0  # Where in the view's history the events since the holder's last move begin.
    cue: Phrase | None = None  # In place of the table's own line on what to do now.
    controls: Html = Html()
    room: float = 1.5  # The width of the middle of the table on this screen, over its height.


class Look(NamedTuple):
    mode: Mode = "still"
    hide: frozenset[str] = frozenset()  # Parts left out, because they are untaught or would give an answer away.
    preview: bool = False  # Show the sum that each move would make.
    news: int = 1  # How many of the latest moves to tell.
    company: Company | None = None


def button(*children: object, **attributes: object) -> Html:
    return tag("button", *children, type="button", **attributes)


def sprite_of(shapes: Iterable[object]) -> Html:
    return tag("svg", tag("defs", *shapes), class_="sprite", width=0, height=0, aria_hidden="true")


def grid(caption: object, head: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    """An HTML table whose first row and first column are headings."""
    body = [tag("tr", tag("th", row[0], scope="row"), *(tag("td", cell) for cell in row[1:])) for row in rows]
    top = tag("tr", *(tag("th", cell, scope="col") for cell in head))
    return tag("table", tag("caption", caption), tag("thead", top), tag("tbody", *body))


def deal_diagram(
    view: View, voice: Voice, *, back: Html, counted: Callable[[int], Phrase], middle: Html, label: Phrase
) -> Html:
    """The real box as it lies once dealt: each player's pieces face down, and the rest in the middle."""

    def place(seat: int, size: int) -> Html:
        caption = tag("p", tag("bdi", voice.names[seat]), " ", tag("b", voice.html(counted(size))))
        return tag("div", caption, tag("div", *[back] * size, class_="backs"), class_="place")

    places = [place(seat, size) for seat, size in enumerate(view.sizes)]
    own = places.pop(view.seat)
    rows = tag("div", *places, class_="places"), tag("div", middle, class_="middle"), own
    return tag("div", *rows, class_="dealt felt", role="img", aria_label=voice.text(label))


def seats(
    view: View,
    voice: Voice,
    look: Look,
    *,
    counted: Callable[[int], Phrase],
    notes: Sequence[Html | None],
    stock: Html | None,
) -> Html:
    """Whose turn it is, and how many pieces everyone holds."""
    items = []
    for seat, size in enumerate(view.sizes):
        on_turn = seat == view.turn and "turn" not in look.hide
        name = tag("bdi", "★" if on_turn else None, voice.names[seat], class_="name")
        facts = tag("span", tag("span", voice.html(counted(size))), notes[seat], class_="facts")
        items.append(tag("li", name, facts, class_="seat turn" if on_turn else "seat"))
    if stock:
        items.append(tag("li", stock, class_="seat stock"))
    return tag("ul", *items, class_="seats", aria_hidden="true")


def open_hands(
    view: View,
    voice: Voice,
    hands: Sequence[Sequence[PieceT] | None],
    draw: Callable[[PieceT], Html],
    note: Callable[[int], object],
) -> Html:
    """The other hands that this view can see."""
    rows = [
        tag("div", tag("bdi", voice.names[seat]), tag("span", *map(draw, sorted(hand))), note(seat), class_="shown")
        for seat, hand in enumerate(hands)
        if hand and seat != view.seat
    ]
    if not rows:
        return Html()
    return tag("div", *rows, class_="open-hands" if view.live else "open-hands ended", aria_hidden="true")


def news(history: Sequence[EventT], look: Look, tell: Callable[[EventT, frozenset[str]], Phrase]) -> Phrase | None:
    """The latest moves in words."""
    if look.company:
        look = look._replace(news=len(history) - look.company.since)
    if look.news <= 0 or "news" in look.hide or not history:
        return None
    return sentences(*(tell(event, look.hide) for event in history[-look.news :]))


def hand(view: View, voice: Voice, look: Look, pieces: Iterable[Html], panel: str | None = None) -> Html:
    if "hand" in look.hide or not view.hand:
        return Html()
    if look.mode == "still":  # The summary has it in words.
        return tag("div", *pieces, class_="hand", aria_hidden="true")
    label = voice.text("table.hand-of", who=Seat(view.seat))
    return tag("div", *pieces, class_="hand", role="group", aria_label=label, data_panel=panel, hidden=bool(panel))


def actions(panel: str, *buttons: object, holds: bool = False) -> Html:
    return tag("div", *buttons, class_="actions", data_panel=panel, data_holds=holds, hidden=bool(panel))


def frame(game: str, *parts: object) -> Html:
    return tag("div", *parts, class_=f"table {game}")
