"""A position in words, for someone who cannot see the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from asobikata.core.game import Event, EventT, Move, MoveT, Piece, PieceT, View, ViewT
from asobikata.core.phrase import Seat, say, sentences
from asobikata.words import Voice

from .components import Look, news
from .markup import Html, tag

if TYPE_CHECKING:
    from asobikata.games.parts import Describe

    SomeDescribe = Describe[Piece, Move, Event, View]


def summary(view: ViewT, voice: Voice, look: Look, describe: Describe[PieceT, MoveT, EventT, ViewT]) -> Html:
    """The whole position in words."""
    words = cast("SomeDescribe", describe)  # The view's pieces and events are of this same game.
    sizes = [say("table.holds", who=Seat(seat), pieces=words.pieces(size)) for seat, size in enumerate(view.sizes)]
    hands = [
        say("table.hand", who=Seat(seat), pieces=[words.piece(piece) for piece in sorted(hand)])
        for seat, hand in enumerate(view.hands)
        if hand and (seat != view.seat or "hand" not in look.hide)
    ]
    turn = None if view.turn is None or "turn" in look.hide else say("table.turn", who=Seat(view.turn))
    said = sentences(news(view.history, look, words.event), words.position(view, look.hide), turn, *sizes, *hands)
    return tag("p", voice.text(said), class_="summary spoken")
