"""The player's own cards, and the buttons that make a move."""

from itertools import permutations

from asobikata.render import components
from asobikata.render.components import Look, actions, button
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import write_move
from ..rules.pieces import NUMBER, SUIT_WORDS, SUITS, Card, suit_called, total, write_card
from ..rules.play import DRAW, PASS, Move, calls
from ..view import View
from . import felt, pieces

POWER_SIGNS = {
    "skip": "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M6.5 17.5l11-11",
    "reverse": "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
    "wild": "m12 3 2.6 6.2 6.4.5-5 4.3 1.6 6.5-5.6-3.6-5.6 3.6L8 14 3 9.7l6.4-.5z",
}


def hand_and_actions(view: View, voice: Voice, look: Look) -> Html:
    can_move = look.mode == "move"
    held = [_held(view, voice, look, card) for card in sorted(view.hand)]
    return join(
        [
            components.hand(view, voice, look, held, panel="" if can_move else None),
            _actions(view, voice, look) if can_move and view.hand else None,
            _choice_of_top(view, voice, look) if felt.asks_for_top(view, look) else None,
        ]
    )


def selections(view: View) -> dict[str, str]:
    """Return every order in which cards of one number can be picked, legal or not.

    "*" stands for any mix of numbers.
    """
    numbers = sorted({NUMBER[card] for card in view.hand})
    found = {}
    for number in numbers:
        alike = [card for card in view.hand if NUMBER[card] == number]
        for size in range(1, len(alike) + 1):
            for cards in permutations(alike, size):
                for suit in range(len(SUITS)) if view.rules.names_suit(cards[0]) else [None]:
                    written = write_move(Move("play", cards, suit))
                    found[written] = written
    if len(numbers) > 1:
        found["*"] = write_move(
            Move("play", (min(view.hand), max(view.hand)), 0 if view.rules.names_suit(min(view.hand)) else None)
        )
    return found


def _face(card: Card, look: Look) -> Html:
    """Return the picture of a card of the hand.

    In the hand the key is on the button, so that the focus follows the card.
    """
    return pieces.draw(card, with_value="values" not in look.hide)


def _power(view: View, card: Card) -> Html | None:
    power = view.rules.power(card)
    return power and tag(
        "svg", tag("path", d=POWER_SIGNS[power]), viewBox="0 0 24 24", class_="icon power", aria_hidden="true"
    )


def _held(view: View, voice: Voice, look: Look, card: Card) -> Html:
    if look.mode == "still":
        return tag("span", _face(card, look), _power(view, card), class_="piece", data_key=write_card(card))
    label, note = voice.text(describe.piece(card)), None
    if power := view.rules.power(card):
        label += f", {voice.text(describe.POWER_NAMES[power])}"
    if look.preview and look.mode == "move" and any(move.cards == (card,) for move in view.moves_that("play")):
        is_ready = bool(view.rules.makes(view.kept_after(Move("play", (card,)))) or len(view.hand) == 1)
        left = total(view.hand) - NUMBER[card]
        label += f", {voice.text('dobon-table.leaves', n=left)}"
        note = tag("small", f"→{left}", class_="hit" if is_ready and "ready" not in view.rules.untaught else None)
    return button(
        _face(card, look),
        note or _power(view, card),
        class_="piece",
        data_wild=look.mode == "move" and view.rules.names_suit(card),
        aria_label=label,
        aria_pressed="false",
        data_piece=write_card(card),
        data_pick=write_card(card),
        data_key=write_card(card),
    )


def _actions(view: View, voice: Voice, look: Look) -> Html:
    """Return the row of buttons.

    The Dobon button always looks the same, since seeing the chance is the game.

    In a game the row never changes its buttons, and "Pass" is among the session's own.
    """
    label = voice.html("dobon-table.call-button")
    if "call" in look.hide:
        call = None
    elif felt.asks_for_top(view, look):
        call = button(label, class_="call", data_open="call")
    else:
        call = button(label, class_="call", data_move=write_move(min(calls(view.rules, view.hand))))
    if view.turn is None and not look.live:
        return actions("", button(voice.html("dobon-table.pass-button"), data_move=write_move(PASS)), call)
    nothing_picked = str(voice.html("dobon-table.card-first"))
    play = button(voice.html("dobon-table.play-button"), data_send=nothing_picked, class_="primary")
    suits = [
        button(
            felt.suit_sign(suit),
            class_="suit",
            aria_label=voice.text("dobon-table.suit-button", suit=suit_called(suit)),
            data_send=nothing_picked,
            data_with=f"to {word}",
            data_mark=word,
        )
        for suit, word in enumerate(SUIT_WORDS)
        if any(map(view.rules.names_suit, view.hand))
    ]
    return actions("", play, _draw_button(view, voice, look), call, *suits)


def _call_with(top: Card) -> str:
    return write_move(Move("dobon", (top,)))


def _draw_button(view: View, voice: Voice, look: Look) -> Html | None:
    if "draw" in view.rules.untaught:
        return None
    if view.drew and view.turn == view.seat and not look.live:
        kind = None if view.moves_that("play") else components.emphasis(look, True)
        return button(voice.html("dobon-table.pass-button"), data_move=write_move(PASS), class_=kind)
    pays = view.owed and view.turn == view.seat and "owed" not in look.hide
    label = voice.html("dobon-table.pay-button", n=view.owed) if pays else voice.html("dobon-table.draw-button")
    shows_a_call = not look.live and view.moves_that("dobon")  # In a game the button must not give that away.
    is_a_choice = DRAW in view.moves and bool(view.moves_that("play") or shows_a_call)
    kind = None if is_a_choice else components.emphasis(look, DRAW in view.moves)
    return button(label, data_move=write_move(DRAW), data_end="stock", class_=kind)


def _choice_of_top(view: View, voice: Voice, look: Look) -> Html:
    """Return the panel that the Dobon button opens: a second copy of the hand, in which each card makes the call."""
    tops = [
        button(
            _face(card, look),
            class_="piece",
            aria_label=voice.text("dobon-table.on-top", card=describe.piece(card)),
            data_piece=write_card(card),
            data_move=_call_with(card),
            data_key=f"call-{write_card(card)}",
        )
        for card in sorted(view.hand)
    ]
    question = None if look.live else tag("p", voice.html("dobon-table.which-top"))  # A game has its cue.
    cancel = button(voice.html("table.cancel"), data_open="", class_="quiet")
    return join([components.hand(view, voice, look, tops, "call"), actions("call", cancel, question, holds=True)])
