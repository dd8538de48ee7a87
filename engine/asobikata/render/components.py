"""What the pictures of all games share: the frame of seats, news, felt and hand.

A picture's attributes tell the page's JavaScript all that it needs:

- `data-move="…"` makes that move.
- `data-open="x"` shows the elements with `data-panel="x"` in place of those with `data-panel=""`.
- `data-holds` on a panel stops the computers while it is open.
- `data-pick="…"` adds a piece to the chosen ones, in order, and `data-send` submits those, followed by any `data-with`.
- `data-for="x"` on the felt is a second way to press the visible button with `data-end="x"`.
- `data-need="…"`, on a button or round some, only says what must be done first. It holds markup, as `data-send` does
  for an empty choice.
- `data-piece="…"` names a piece of the hand, and `data-mark` any other button, for a hint to mark.
- `data-key="…"` is the same for one piece in every picture, wherever it lies, and is used once in each.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from asobikata.core.game import EventT, View
from asobikata.core.phrase import Phrase, Seat
from asobikata.words import Voice

from .markup import Html, tag
from .news import Teller, moves_from

_ONE_ROW = 8  # Pieces that fit side by side on the narrowest phone.
_ROOMY = 4  # Players. More sit in two rows.

Mode = Literal["still", "move", "pick"]  # Whether the hand is only shown, can be played, or has pieces to choose.


PlayerKind = Literal["person", "beginner", "easy", "normal", "hard", "expert"]


class LiveContext(NamedTuple):
    """What a live game adds to the table."""

    seats: tuple[PlayerKind, ...]  # Who sits in each seat.
    since: int = 0  # Where in the view's history the events since the holder's last move begin.
    cue: Phrase | None = None  # In place of the table's own line on what to do now.
    controls: Html = Html()
    aspect_ratio: float = 1.5  # The width of the middle of the table on this screen, over its height.
    is_private: bool = False  # Other players can hear the device, but may not see it.


class Look(NamedTuple):
    mode: Mode = "still"
    hide: frozenset[str] = frozenset()  # Parts left out, because they are untaught or would give an answer away.
    preview: bool = False  # Show the sum that each move would make.
    names_rules: bool = False  # Say which set of rules is in use, where a lesson changes between them.
    news: int = 1  # How many of the latest moves to tell.
    live: LiveContext | None = None
    is_taught: bool = False  # A teacher is speaking over it, and nothing is asked.
    headings: int = 0  # The level of the summary's headings. It has none where many pictures share a page.


def button(*children: object, **attributes: object) -> Html:
    return tag("button", *children, type="button", **attributes)


def sprite_of(shapes: Iterable[object]) -> Html:
    return tag("svg", tag("defs", *shapes), class_="sprite", width=0, height=0, aria_hidden="true")


def html_table(caption: object, head: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    """Return an HTML table whose first row and first column are headings."""
    body = [tag("tr", tag("th", row[0], scope="row"), *(tag("td", cell) for cell in row[1:])) for row in rows]
    top = tag("tr", *(tag("th", cell, scope="col") for cell in head))
    return tag("table", tag("caption", caption), tag("thead", top), tag("tbody", *body))


def deal_diagram(
    view: View, voice: Voice, *, back: Html, counted: Callable[[int], Phrase], middle: Html, label: Phrase
) -> Html:
    """Return the real box as it lies once dealt: each player's pieces face down, and the rest in the middle."""

    def place(seat: int, size: int) -> Html:
        caption = tag("p", tag("bdi", voice.names[seat]), " ", tag("b", voice.html(counted(size))))
        return tag("div", caption, tag("div", *[back] * size, class_="backs"), class_="place")

    places = [place(seat, size) for seat, size in enumerate(view.sizes)]
    own = places.pop(view.seat)
    rows = tag("div", *places, class_="places"), tag("div", middle, class_="middle"), own
    return tag("div", *rows, class_="dealt felt", role="img", aria_label=voice.text(label))


def news(history: Sequence[EventT], look: Look, describe: Teller[EventT]) -> Phrase | None:
    """Return the latest moves in words."""
    if look.live:
        look = look._replace(news=len(history) - look.live.since)
    if look.news <= 0 or "news" in look.hide or not history:
        return None
    return moves_from(max(0, len(history) - look.news), history, look.hide, describe)


def recent(history: Sequence[EventT], look: Look) -> Sequence[EventT]:
    """Return the events whose pieces stay marked: in a game all since the viewer's last move, and else the latest."""
    return history[look.live.since :] if look.live else history[-1:]


def news_line(said: Phrase | None, voice: Voice, look: Look) -> Html | None:
    """Return the latest moves as a line of text. A live game has bubbles at the seats instead."""
    return tag("p", voice.html(said), class_="news", aria_hidden="true") if said and not look.live else None


def cue(
    voice: Voice, look: Look, own: Phrase | None, *, once_chosen: Phrase, last_choice: Phrase | None = None
) -> Html | None:
    """Return a game's one line on what to do now.

    `once_chosen` takes its place while a panel is open, and `last_choice` while that panel offers ways to lay a piece.
    """
    if not look.live:
        return None
    now = look.live.cue or own
    chosen = tag("span", voice.html(once_chosen), class_="once-chosen") if look.mode == "move" else None
    last = tag("span", voice.html(last_choice), class_="last-choice") if chosen and last_choice else None
    return tag("p", tag("span", voice.html(now), class_="now") if now else None, chosen, last, class_="cue")


def shown_sum(terms: Sequence[int], even_alone: bool = False) -> Html:
    """Return a sum such as `2 + 3 + 6 = 11`, with each term apart so that it can build up.

    One term alone is only its total.
    """
    result = tag("span", sum(terms), class_="total")
    if len(terms) < 2 and not even_alone:
        return tag("b", result)
    first, *rest = terms
    added = [tag("span", first, class_="term"), *(tag("span", f" + {n}", class_="term") for n in rest)]
    return tag("b", *added, tag("span", " = ", class_="makes"), result)


def emphasis(look: Look, legal: bool) -> str | None:
    """Return the class of a button that is the only move or no move. In a task that would give the answer away."""
    if legal:
        return "primary" if look.live or look.preview else None
    return "idle" if look.live else None


def hand(view: View, voice: Voice, look: Look, pieces: Iterable[Html], panel: str | None = None) -> Html:
    if "hand" in look.hide or not view.hand:
        return Html()
    kind = "hand many row" if len(view.hand) > _ONE_ROW else "hand row"
    if look.mode == "still":  # The summary has it in words.
        return tag("div", *pieces, class_=kind, aria_hidden="true")
    label = voice.text("table.hand-of", who=Seat(view.seat))
    return tag("div", *pieces, class_=kind, role="group", aria_label=label, data_panel=panel, hidden=bool(panel))


def actions(panel: str, *buttons: object, holds: bool = False) -> Html:
    return tag("div", *buttons, class_="actions", data_panel=panel, data_holds=holds, hidden=bool(panel))


def frame(game: str, view: View, look: Look, *parts: object) -> Html:
    controls = look.live.controls if look.live else None
    kind = f"table {game} in-game" if look.live else f"table {game} in-page"
    kind += " crowd" if len(view.sizes) > _ROOMY else ""
    return tag("div", *parts, controls, class_=kind, data_players=len(view.sizes))
