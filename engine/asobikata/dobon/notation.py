"""Cards, moves and positions of Dobon as text."""

import re
from collections.abc import Callable, Sequence

from ..errors import Ambiguous, Illegal, Unreadable
from ..typed import excerpt, fold
from .cards import NUMBER, RANKS, Card, write_card
from .rules import DRAW, PASS, Move, Position, State, check, debt

_SUIT_WORDS = ("s ♠ ♤ スペード", "h ♥ ♡ ❤ ハート", "d ♦ ♢ ダイヤ ダイア", "c ♣ ♧ クラブ クローバー")
_SUITS = {word: suit for suit, words in enumerate(_SUIT_WORDS) for word in words.split()}
_RANKS = {rank.lower(): index for index, rank in enumerate(RANKS)} | {"1": 0, "t": 9}
_SUIT, _RANK = f"({'|'.join(_SUITS)})", "(10|[1-9atjqk])(?![0-9])"
_CARD = re.compile(f"[ ,、]*(?:{_RANK} ?{_SUIT}|{_SUIT} ?(?:の ?)?{_RANK})")
_CALL = re.compile("(?:dobon|ドボン)!*")
_ACTIONS = {"draw": DRAW, "引く": DRAW, "pass": PASS, "パス": PASS}


def read_cards(text: str) -> tuple[Card, ...]:
    text, cards, at = fold(text).rstrip(" ,、"), [], 0
    while at < len(text):
        found = _CARD.match(text, at)
        if not found:
            word = re.split("[ ,、]", text[:at])[-1] + text[at:].split(" ")[0] if text[at] not in " ,、" else text[at:]
            raise Unreadable("dobon.no-card", text=excerpt(word.lstrip(" ,、").split(" ")[0].upper()))
        cards.append(4 * _RANKS[found[1] or found[4]] + _SUITS[found[2] or found[3]])
        at = found.end()
    return tuple(cards)


def read_move(state: State, seat: int, text: str) -> Move:
    text = fold(text)
    if text in _ACTIONS:
        return _ACTIONS[text]
    call = _CALL.match(text)
    try:
        cards = read_cards(text[call.end() :] if call else text)
    except Unreadable:
        raise Unreadable("dobon.no-move", text=excerpt(text)) from None
    if len(cards) > 1 if call else not cards:
        raise Unreadable("dobon.no-move", text=excerpt(text))
    if len(cards) > 3:  # The order of a set's middle cards never matters.
        cards = (cards[0], *sorted(cards[1:-1]), cards[-1])
    if cards:
        return Move("dobon" if call else "play", cards)
    hand = state.hands[seat]
    check(state, seat, Move("dobon", hand[:1]))
    if len(hand) > 1:
        raise Ambiguous("dobon.which-top", moves=[f"dobon {write_card(card)}" for card in hand])
    return Move("dobon", hand)


def write_move(move: Move) -> str:
    cards = map(write_card, move.cards)
    return " ".join(cards if move.action == "play" else (move.action, *cards))


def read_position(state: State, text: str, seat_of: Callable[[str], int]) -> tuple[Position, tuple[Card, ...]]:
    """The pile from the bottom up, who laid its top card, and any debt: `7H 2H by Ben, owed 2`."""
    found = re.fullmatch(r"(.*?)(?:[ ,、]+by (.+?))?(?: ?[,、] ?owed ([0-9]{1,2}))?", fold(text))
    assert found
    pile = read_cards(found[1])
    if not pile:
        raise Unreadable("dobon.position-empty")
    position = Position(pile, seat_of(found[2]) if found[2] else None, int(found[3] or 0))
    debts = [debt(state.rules, 0, twos) for twos in range(5)]
    if position.owed and (position.owed not in debts or NUMBER[pile[-1]] != 2 or position.by is None):
        raise Illegal("dobon.position-owed", debts=debts[1:])
    return position, pile


def write_position(position: Position, names: Sequence[str]) -> str:
    by = "" if position.by is None else f" by {names[position.by]}"
    return " ".join(map(write_card, position.pile)) + by + (f", owed {position.owed}" if position.owed else "")
