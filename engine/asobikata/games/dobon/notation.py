"""Cards, moves and positions of Dobon as text."""

import re
from collections.abc import Callable, Sequence

from asobikata.core.errors import Ambiguous, Illegal, Unreadable
from asobikata.core.moves import bare, is_draw, is_pass
from asobikata.core.text import excerpt, in_hiragana, normalise

from .rules.pieces import CARDS, NUMBER, RANKS, SUIT_WORDS, SUITS, Card, write_card
from .rules.play import DRAW, PASS, PLAIN_CALL, Move, Position, State, check, debts

_SEPARATORS = " ,、;/・+&と[]()【】「」"
_MIXING_STRIDE = 19  # It shares no factor with 52, so multiplying by it puts the pack in another order.
_SUIT_WORDS = (
    "spades spade s ♠ ♤ すぺーど",
    "hearts heart h ♥ ♡ ❤ はーと",
    "diamonds diamond d ♦ ♢ ◆ ◇ だいやもんど だいや だいあ",
    "clubs club c ♣ ♧ くらぶ くろーばー",
)
_SUITS = {word: suit for suit, words in enumerate(_SUIT_WORDS) for word in words.split()}
_RANK_WORDS = ("ace えーす", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten t")
_RANKS = {
    word: index
    for index, words in enumerate((*_RANK_WORDS, "jack じゃっく", "queen くいーん くぃーん", "king きんぐ"))
    for word in (*words.split(), str(index + 1), RANKS[index].lower())
}
_SUIT, _RANK = f"({'|'.join(_SUITS)})", f"({'|'.join(sorted(_RANKS, key=len, reverse=True))})(?![0-9])"
_BETWEEN = f"(?:[{re.escape(_SEPARATORS)}]|and |then |the |->|→)*"
_CARD = re.compile(f"{_BETWEEN}(?:{_RANK}(?: of | ?[-の]? ?){_SUIT}|{_SUIT} ?(?:[-の] ?)?{_RANK})")
_NAMING = re.compile(rf"[ ,、]*(?:(?<![a-z])to|→|->|=>) ?{_SUIT}$")
_NOTE = re.compile(r" ?[,、] ?(owed(?= [0-9]{1,2}$)|to(?= )|reversed$|drawn$)(?: (\S+))?$")
_CALL = re.compile("^(?:calls? |called )?(?:dobon|どぼん)[!:]*(?: with| ?-)?|[ ,で]*(?:dobon|どぼん)$")


def read_cards(written: str) -> tuple[Card, ...]:
    text = in_hiragana(normalise(written)).rstrip(_SEPARATORS + ".。")
    cards, at = [], 0
    while at < len(text):
        found = _CARD.match(text, at)
        if not found:
            raise Unreadable("dobon.no-card", text=excerpt(_word_at(normalise(written), at).upper()))
        rank, suit = found[1] or found[4], found[2] or found[3]  # Either may come first.
        cards.append(len(SUITS) * _RANKS[rank] + _SUITS[suit])
        at = found.end()
    return tuple(cards)


def _word_at(text: str, at: int) -> str:
    """Return the word that holds that place, or the next one if the place is between words."""
    start = "" if text[at] in _SEPARATORS else re.split("[ ,、]", text[:at])[-1]
    return start + text[at:].lstrip(_SEPARATORS).split(" ")[0]


def read_move(state: State, seat: int, text: str) -> Move:
    words = bare(text)
    if is_draw(words) or is_pass(words):
        return DRAW if is_draw(words) else PASS
    words, suit = _without_suit(words)
    named, call = _CALL.subn("", words, 1)
    try:
        cards = read_cards(named)
    except Unreadable:
        raise Unreadable("dobon.no-move", text=excerpt(text)) from None
    if call and len(cards) <= 1:
        return _call(state, seat, cards)._replace(suit=suit)
    if call or not cards:
        raise Unreadable("dobon.no-move", text=excerpt(text))
    if len(cards) > 3:  # The order of a set's middle cards never matters.
        cards = (cards[0], *sorted(cards[1:-1]), cards[-1])
    if suit is None and state.rules.names_suit(cards[0]):
        ways = [Move("play", cards, each) for each in range(len(SUITS))]
        check(state, seat, ways[0])
        raise Ambiguous("dobon.which-suit", moves=list(map(write_move, ways)))
    return Move("play", cards, suit)


def _without_suit(text: str) -> tuple[str, int | None]:
    """Return the play and the suit that it names: `8h to spades` is `8h`, and spades."""
    found = _NAMING.search(text)
    return (text[: found.start()], _SUITS[found[1]]) if found else (text, None)


def _call(state: State, seat: int, cards: tuple[Card, ...]) -> Move:
    """Return the call that the text means.

    One that names no top card will do for a hand of one, and wherever the hand goes beside the pile.
    """
    hand = state.hands[seat]
    if state.rules.counter != "top" and set(cards) <= set(hand):
        return PLAIN_CALL
    if cards:
        return Move("dobon", cards)
    check(state, seat, Move("dobon", hand[:1]))
    if len(hand) > 1:
        raise Ambiguous("dobon.which-top", moves=[write_move(Move("dobon", (card,))) for card in hand])
    return Move("dobon", hand)


def write_move(move: Move) -> str:
    cards = map(write_card, move.cards)
    named = () if move.suit is None else ("to", SUIT_WORDS[move.suit])
    return " ".join((*cards, *named) if move.action == "play" else (move.action, *cards))


def read_position(state: State, text: str, seat_of: Callable[[str], int]) -> tuple[Position, tuple[Card, ...]]:
    """Return the pile from the bottom up, who laid its top card, and the rest: `7H 2H by Ben, owed 2, reversed`."""
    text, notes = normalise(text), {}
    while note := _NOTE.search(text):
        text, notes[note[1]] = text[: note.start()], note[2]
    found = re.fullmatch(r"(.*?)(?:[ ,、]+by (.+?))?", text)
    assert found
    cards, suit = _without_suit(
        in_hiragana(found[1]) + (f" to {in_hiragana(notes['to'] or '')}" if "to" in notes else "")
    )
    pile = read_cards(cards)
    if not pile:
        raise Unreadable("dobon.position-empty")
    by = seat_of(found[2]) if found[2] else None
    position = Position(pile, by, int(notes.get("owed") or 0), suit, "reversed" in notes, "drawn" in notes)
    if suit is not None and (by is None or not state.rules.names_suit(pile[-1])):
        raise Illegal("dobon.no-suit")
    if position.drew and (state.rules.after_draw != "play" or position.owed):
        raise Illegal("dobon.position-drawn")
    on_a_played_two = NUMBER[pile[-1]] == 2 and position.by is not None
    if position.owed and not (on_a_played_two and position.owed in debts(state.rules)):
        raise Illegal("dobon.position-owed", debts=debts(state.rules))
    return position, pile


def write_position(position: Position, names: Sequence[str]) -> str:
    text = " ".join(map(write_card, position.pile))
    if position.by is not None:
        text += f" by {names[position.by]}"
    notes = {
        f"owed {position.owed}": position.owed,
        f"to {SUIT_WORDS[position.suit or 0]}": position.suit is not None,
        "reversed": position.is_reversed,
        "drawn": position.drew,
    }
    return ", ".join([text, *(note for note, holds in notes.items() if holds)])


def spares(state: State, _position: Position, cards: Sequence[Card]) -> list[Card]:
    """Return the cards to fill a "?" with.

    Those from 7 up come first, as two of them are too many to call Dobon with.
    """

    def order(card: Card) -> tuple[bool, bool, int]:
        return state.rules.power(card) is not None, NUMBER[card] < 7, card * _MIXING_STRIDE % len(CARDS)

    return sorted(cards, key=order)
