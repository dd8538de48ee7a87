"""Setting up a position of Dobon by hand."""

from collections.abc import Sequence

from asobikata.core.phrase import Seat, say, verbatim
from asobikata.learn.position_draft import Field, PositionDraft, Way

from . import describe
from .notation import read_cards
from .render.pieces import BACK as BACK
from .rules.pieces import CARDS, NUMBER, SUIT, SUIT_WORDS, Card, suit_called, write_card
from .rules.play import Position, State, debts

BOX = sorted(CARDS, key=SUIT.__getitem__)
QUESTIONS = (
    *("total", "value", "owed", "ready", "can-dobon", "playable", "same-suit", "same-number"),
    *("play", "set", "jump-in", "two", "get-ready", "lightest", "dobon", "safest-top", "safest-discard"),
)


def ways(_state: State, _draft: PositionDraft, card: Card) -> list[Way]:
    """Return the one way for a card to go on the pile.

    Any card may lie on any other, since a pile need not be given whole.
    """
    return [Way(write_card(card), describe.piece(card))]


def fields(state: State, draft: PositionDraft) -> list[Field]:
    others_first = [*range(len(draft.hands) - 1, -1, -1)]
    layers = {str(seat): verbatim(Seat(seat)) for seat in others_first} | {"none": say("dobon-setup.turned-up")}
    found = [Field("by", say("dobon-setup.by"), layers)]
    is_a_two = draft.table and NUMBER[read_cards(draft.table[-1])[0]] == 2
    if is_a_two and state.rules.twos != "none" and draft.chosen.get("by") != "none":
        owed = {str(debt): describe.pieces(debt) for debt in (*debts(state.rules), 0)}
        found.append(Field("owed", say("dobon-setup.owed"), owed))
    if draft.table and draft.chosen.get("by") != "none" and state.rules.names_suit(read_cards(draft.table[-1])[0]):
        found.append(
            Field("to", say("dobon-setup.to"), {word: suit_called(suit) for suit, word in enumerate(SUIT_WORDS)})
        )
    if state.rules.reverse:
        ways_round = {"": say("dobon-summary.clockwise"), "reversed": say("dobon-summary.anticlockwise")}
        found.append(Field("direction", say("dobon-setup.direction"), ways_round))
    if state.rules.after_draw == "play" and not any(field.name == "owed" for field in found):
        found.append(
            Field("drawn", say("dobon-setup.drawn"), {"": say("dobon-setup.not-yet"), "drawn": say("dobon-setup.has")})
        )
    return found


def position(draft: PositionDraft, names: Sequence[str]) -> str:
    by, owed = draft.chosen.get("by", "none"), draft.chosen.get("owed", "0")
    text = " ".join(draft.table) + ("" if by == "none" else f" by {names[int(by)]}")
    suit = draft.chosen.get("to")
    notes = (
        None if owed == "0" else f"owed {owed}",
        suit and f"to {suit}",
        draft.chosen.get("direction"),
        draft.chosen.get("drawn"),
    )
    return ", ".join([text, *filter(None, notes)])


def drafted(position: Position) -> PositionDraft:
    chosen = {
        "by": "none" if position.by is None else str(position.by),
        "owed": str(position.owed),
        "to": SUIT_WORDS[position.suit or 0],
        "direction": "reversed" if position.is_reversed else "",
        "drawn": "drawn" if position.drew else "",
    }
    return PositionDraft(tuple(map(write_card, position.pile)), (), chosen)
