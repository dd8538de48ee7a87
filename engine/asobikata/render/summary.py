"""A position in words, for someone who cannot see the table: all that the eye gets, and nothing that is hidden.

Each section is a heading and a paragraph. The paragraph's `data-says` is the key that reads it aloud: see keys.js.
"""

from __future__ import annotations

from typing import cast

from asobikata.core.game import EventT, MoveT, PieceT, View, ViewT
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.words import Voice

from .components import Look, news
from .description import HANDS, KEYS, LAST, Describe, Section, SomeDescribe
from .markup import Html, tag

_LEVEL_IN_A_GAME = 2


def summary(view: ViewT, voice: Voice, look: Look, describe: Describe[PieceT, MoveT, EventT, ViewT]) -> Html:
    """Return the whole position in words."""
    words = cast("SomeDescribe", describe)  # The view's pieces and events are of this same game.
    found = [_latest(view, look, words), *words.position(view, look.hide), _hands(view, look, words)]
    sections = sorted(filter(None, found), key=lambda section: KEYS.index(section.key))
    level = _LEVEL_IN_A_GAME if look.live else look.headings
    parts = []
    for key, heading, says, _ in sections:
        parts += [voice.plain_tag(f"h{level}" if level else "p", heading), voice.plain_tag("p", says, data_says=key)]
    if level and not look.is_taught:
        parts.append(voice.plain_tag("p", _keys(sections), class_="keys script"))
    return tag("div", *parts, class_="summary spoken")


def _latest(view: View, look: Look, words: SomeDescribe) -> Section | None:
    """Return the last moves, and whose turn it is after them."""
    moves = news(view.history, look, words)
    turn = None if view.turn is None or "turn" in look.hide else say("table.turn", who=Seat(view.turn))
    if moves:
        return Section(LAST, say("summary.last"), sentences(moves, turn))
    return Section(LAST, say("summary.turn"), turn) if turn else None


def _hands(view: View, look: Look, words: SomeDescribe) -> Section:
    """Return how many pieces each player holds, and which where they can be seen, round the table from the viewer."""
    said = []
    for seat in [*range(view.seat, len(view.sizes)), *range(view.seat)]:
        who, size = Seat(seat), words.pieces(view.sizes[seat])
        if view.hands[seat] and (seat != view.seat or "hand" not in look.hide):
            said.append(words.hand(view, who, look.hide))
        else:
            said.append(say("table.holds", who=who, pieces=size))
    return Section(HANDS, say("summary.hands"), sentences(*said))


def _keys(sections: list[Section]) -> Phrase:
    reads = {section.key: section.group or section.heading for section in sections}
    each = [say("summary.key", letter=key, reads=what) for key, what in reads.items()]
    return say("summary.keys", keys=sentences(*each))
