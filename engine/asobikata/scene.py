"""What the two games' pictures share: the frame of seats, news, felt and hand.

A picture's buttons tell the page's JavaScript all that it needs:

- `data-move="…"` makes that move.
- `data-open="x"` shows the elements with `data-panel="x"` in place of those with `data-panel=""`.
- `data-pick="…"` adds a piece to the chosen ones, in order, and `data-send` submits those.
- `data-for="x"` on the felt is a second way to press the visible button with `data-end="x"`.
- `data-need="…"` only says what must be done first.
- `data-piece="…"` names a piece, for a hint to mark.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, cast

from .game import Event, Move, Piece, View, part
from .markup import Html, join, tag
from .phrase import Phrase, Seat, say, sentences
from .words import Voice


class Look(NamedTuple):
    mode: str = "still"  # Or "move" for a hand that can be played, or "pick" for one to choose pieces from.
    hide: frozenset[str] = frozenset()  # Parts left out, because they are untaught or would give an answer away.
    preview: bool = False  # Show the sum that each move would make.
    news: int = 1  # How many of the latest moves to tell.


class Picture(Protocol):
    """Each game's `picture` module."""

    PARTS: frozenset[str]  # What `Look.hide` may name.

    def table(self, view: Any, voice: Voice, look: Look) -> Html: ...


class Art(Protocol):
    """Each game's `art` module."""

    def sprite(self) -> Html:
        """The shapes that the game's pictures refer to. A page holds them once."""

    def draw(self, piece: Piece) -> Html: ...
    def inline(self, piece: Piece, voice: Voice) -> Html:
        """A piece in running text."""


class Telling(Protocol):
    """Each game's `telling` module."""

    def piece(self, piece: Piece) -> Phrase: ...
    def move(self, move: Move) -> Phrase:
        """A move as something to do: "Play 5-0 on the left"."""

    def event(self, event: Event, hide: frozenset[str] = ...) -> Phrase: ...
    def sum_after(self, view: Any) -> Phrase:
        """The figure that matters once the view's seat has moved."""

    def goal(self, view: Any) -> Phrase:
        """How long the game lasts."""

    def standings(self, view: Any) -> Phrase: ...
    def outcome(self, view: Any) -> Phrase | None:
        """How the hand and the game have ended, if they have."""


def picture(game: str) -> Picture:
    return cast(Picture, part(game, "picture"))


def art(game: str) -> Art:
    return cast(Art, part(game, "art"))


def telling(game: str) -> Telling:
    return cast(Telling, part(game, "telling"))


def figures(game: str) -> Mapping[str, Callable[[Any, Voice], Html]]:
    """Pictures of something other than the table, each drawn from a view."""
    return cast(Mapping[str, Callable[[Any, Voice], Html]], part(game, "figures").FIGURES)


def button(*children: object, **attributes: object) -> Html:
    return tag("button", *children, type="button", **attributes)


def sprite_of(shapes: Iterable[object]) -> Html:
    return tag("svg", tag("defs", *shapes), class_="sprite", width=0, height=0, aria_hidden="true")


def data_table(caption: object, head: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    """A table whose first row and first column are headings."""
    body = [tag("tr", tag("th", row[0], scope="row"), *(tag("td", cell) for cell in row[1:])) for row in rows]
    top = tag("tr", *(tag("th", cell, scope="col") for cell in head))
    return tag("table", tag("caption", caption), tag("thead", top), tag("tbody", *body))


def deal_figure(view: View, voice: Voice, back: Html, counted: str, middle: Html, label: Phrase) -> Html:
    """The real box as it lies once dealt: each player's pieces face down, and the rest in the middle."""
    places = [
        tag(
            "div",
            tag("p", tag("bdi", voice.names[seat]), " ", tag("b", voice.html(counted, n=size))),
            tag("div", *[back] * size, class_="backs"),
            class_="place",
        )
        for seat, size in enumerate(view.sizes)
    ]
    own = places.pop(view.seat)
    rows = tag("div", *places, class_="places"), tag("div", middle, class_="middle"), own
    return tag("div", *rows, class_="dealt felt", role="img", aria_label=voice.text(label))


def seats(view: View, voice: Voice, look: Look, counted: str, notes: Sequence[Html | None], stock: Html | None) -> Html:
    """Whose turn it is, and how many pieces everyone holds."""
    items = []
    for seat, size in enumerate(view.sizes):
        on_turn = seat == view.turn and "turn" not in look.hide
        name = tag("bdi", "★" if on_turn else None, voice.names[seat], class_="name")
        facts = tag("span", tag("span", voice.html(counted, n=size)), notes[seat], class_="facts")
        items.append(tag("li", name, facts, class_="seat turn" if on_turn else "seat"))
    return tag("ul", *items, stock and tag("li", stock, class_="seat stock"), class_="seats", aria_hidden="true")


def open_hands(view: View, voice: Voice, draw: Callable[[Piece], Html], note: Callable[[int], object]) -> Html:
    """The other hands that this view can see."""
    rows = [
        tag("div", tag("bdi", voice.names[seat]), tag("span", *map(draw, sorted(hand))), note(seat), class_="shown")
        for seat, hand in enumerate(view.hands)
        if hand and seat != view.seat
    ]
    return (
        tag("div", *rows, class_="open-hands" if view.live else "open-hands ended", aria_hidden="true")
        if rows
        else Html()
    )


def news(view: View, look: Look, tell: Telling) -> Phrase | None:
    events = view.history[-look.news :] if look.news and "news" not in look.hide else ()
    return sentences(*(tell.event(event, look.hide) for event in events)) if events else None


def summary(view: View, look: Look, tell: Telling, counted: str, table: Phrase) -> Phrase:
    """The whole position in words."""
    held = [say("table.holds", who=Seat(seat), pieces=say(counted, n=size)) for seat, size in enumerate(view.sizes)]
    hands = [
        say("table.hand", who=Seat(seat), pieces=[tell.piece(piece) for piece in sorted(hand)])
        for seat, hand in enumerate(view.hands)
        if hand and (seat != view.seat or "hand" not in look.hide)
    ]
    turn = None if view.turn is None or "turn" in look.hide else say("table.turn", who=Seat(view.turn))
    return sentences(news(view, look, tell), table, turn, *held, *hands)


def hand(view: View, voice: Voice, look: Look, pieces: Iterable[Html], panel: str | None = None) -> Html:
    if "hand" in look.hide or not view.hand:
        return Html()
    still = look.mode == "still"
    return tag(
        "div",
        *pieces,
        class_="hand",
        role=None if still else "group",
        aria_label=None if still else voice.text("table.hand-of", who=Seat(view.seat)),
        aria_hidden="true" if still else None,
        data_panel=panel,
        hidden=bool(panel),
    )


def actions(panel: str, *buttons: object) -> Html:
    return tag("div", *buttons, class_="actions", data_panel=panel, hidden=bool(panel))


def frame(game: str, voice: Voice, spoken: Phrase, *parts: object) -> Html:
    return tag("div", tag("p", voice.text(spoken), class_="summary spoken"), join(parts), class_=f"table {game}")
