"""What the checks of Dobon work out. It knows the legal moves and what follows them, and does its own sums."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from typing import Any

from asobikata.core.phrase import Phrase
from asobikata.games.dobon.rules import play as rules
from asobikata.games.dobon.rules.pieces import CARDS, NUMBER, RANKS, total
from asobikata.games.dobon.rules.play import Move

from .dobon import CARD, hands_making
from .reader import ENGLISH, Reader, result_of, sentences_of, terms_of

SUITS = ["spades", "hearts", "diamonds", "clubs"]
_RANK_WORDS = ["ace", *RANKS[1:10], "jack", "queen", "king"]


def numbers(cards: Iterable[int]) -> list[int]:
    return sorted(NUMBER[card] for card in cards)


def suit_of(card: int) -> int:
    return card % 4


def cards_in(words: str) -> tuple[int, ...]:
    return tuple(CARD[name] for name in re.findall(r"[♠♥♦♣](?:10|\w)", words))


def is_sum_of(written: str, cards: Sequence[int]) -> bool:
    return terms_of(written) == (numbers(cards) or [0]) and result_of(written) == total(cards)


class DobonReader(Reader):
    def about(self, answer: Any, move: Any = None) -> None:
        super().about(answer, move)
        self.line: list[Move] = []  # The plays that are to follow that move.

    def plain(self, details: Mapping[str, Any]) -> dict[str, Any]:
        def read(name: str, value: Any) -> Any:
            if isinstance(value, list):
                return [read(name, each) for each in value]
            if name in ("suit", "suits"):
                return SUITS.index(ENGLISH.text(value))
            if name in ("rank", "ranks") and isinstance(value, str):
                return RANKS.index(value) + 1
            if name == "cards":
                return cards_in(value)
            return CARD[value] if name in ("card", "top", "better", "first", "rest") else value

        return {name: read(name, value) for name, value in details.items()}

    def bears_out(self, words: str) -> bool:
        says_added = re.search("Your hand add(s|ed) up to the (new )?top card", words)
        return not says_added or total(self.hand) == self.number

    def move_said(self, phrase: Phrase) -> Move:
        words = " ".join(map(ENGLISH.text, sentences_of(phrase)))
        action = {"Play": "play", "Draw": "draw", "Pass": "pass", "Call": "dobon"}[words[:4]]
        return Move(action, cards_in(words), next((at for at, suit in enumerate(SUITS) if suit in words), None))

    def pieces_of(self, move: Move) -> list[int]:
        """A call is made with a button, whichever card it leaves on top."""
        return list(move.cards) if move.action == "play" or self.task else []

    def piece_said(self, phrase: Phrase) -> int:
        rank, suit = ENGLISH.text(phrase).split(" of ")
        return 4 * _RANK_WORDS.index(rank) + SUITS.index(suit)

    @property
    def top(self) -> int:
        return self.state.pile[-1]

    @property
    def number(self) -> int:
        return NUMBER[self.top]

    @property
    def following(self) -> list[int]:
        """The suits that may be played."""
        return list(self.state.suits or [suit_of(self.top)])

    @property
    def rivals(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.state.hands) if hand and seat != self.seat]

    @cached_property
    def hidden(self) -> list[int]:
        seen = {*self.state.pile, *self.state.aside, *(card for seat in self.shown for card in self.state.hands[seat])}
        return [card for card in CARDS if card not in seen]

    @property
    def kept(self) -> list[int]:
        """The cards in question, without those of the moves that are spoken of."""
        laid = {card for move in (self.move, *self.line) if move for card in move.cards}
        return [card for card in self.state.hands[self.asked] if card not in laid]

    @property
    def before(self) -> Any:
        """The standings before this hand."""
        return self.match.hands[-1].before.standings

    def left_by(self, move: Move) -> list[int]:
        return [card for card in self.hand if card not in move.cards]

    def step(self, move: Move, seat: int | None = None) -> Any:
        return rules.step(self.state, self.seat if seat is None else seat, move)

    def may(self, action: str, seat: int | None = None) -> bool:
        return any(move.action == action for move in self.match.moves(self.seat if seat is None else seat))

    def may_play(self, card: int, seat: int | None = None) -> bool:
        moves = self.match.moves(self.mover if seat is None else seat)
        return any(move.action == "play" and move.cards[0] == card for move in moves)

    def makes(self, hand: Sequence[int]) -> set[int]:
        made: set[float] = {total(hand)}
        if self.rules.any_sums and len(hand) == 2:
            low, high = numbers(hand)
            made |= {high - low, high * low, high / low}
        return {int(each) for each in made if each in range(1, 14)}

    def shows_making(self, written: str, hand: Sequence[int], number: int) -> bool:
        return terms_of(written) == numbers(hand) and result_of(written) == number in self.makes(hand)

    def shows_all(self, written: str, hand: Sequence[int]) -> bool:
        if not (self.rules.any_sums and len(hand) == 2):
            return is_sum_of(written, hand)
        each = written.split(", ")
        return all(terms_of(one) == numbers(hand) for one in each) and set(map(result_of, each)) == self.makes(hand)

    def odds(self, seat: int, number: int) -> tuple[int, int]:
        """Returns how many of the hands that the seat could hold make the number, and how many there are."""
        hand = self.state.hands[seat]
        if seat in self.shown:
            return int(number in self.makes(hand)), 1
        if len(hand) == 2:
            hits = sum(number in self.makes(pair) for pair in combinations(self.hidden, 2))
        else:
            hits = hands_making(self.hidden, len(hand), number)
        return hits, comb(len(self.hidden), len(hand))

    def is_safest(self, move: Move, action: str) -> bool:
        others = [other.cards[-1] for other in self.legal if other.action == action]
        return move.action == action and all(
            self.odds(seat, NUMBER[move.cards[-1]])[0] <= self.odds(seat, NUMBER[other])[0]
            for seat in self.rivals
            for other in others
        )

    def debts(self) -> list[int]:
        return {"double": [2, 4, 8, 16], "add": [2, 4, 6, 8], "none": []}[self.rules.twos]

    def owed(self) -> int:
        """Returns the debt in question."""
        return self.step(self.named).owed if self.named else self.state.owed

    def twos_counted(self) -> int:
        return [0, *self.debts()].index(self.owed())

    def place(self, seat: int) -> int:
        now = self.state.standings
        ranks = [-points for points in now.points] or list(zip(now.laps, now.deal_sizes, strict=True))
        return 1 + sum(rank < ranks[seat] for rank in ranks)

    def leaders(self) -> list[int]:
        return [seat for seat in self.match.seats if self.place(seat) == 1]

    def role(self, seat: int) -> str:
        result = self.state.result
        return "winner" if result and seat == result.winner else "loser" if result and seat == result.loser else ""

    def gain(self, seat: int) -> int:
        return self.state.standings.points[seat] - self.before.points[seat]


def least_left(hand: Sequence[int], top: int, turns: int) -> int:
    """Returns the lowest total within so many plays, stopping once the hand is ready."""
    if not turns or total(hand) <= 13:
        return total(hand)
    plays = rules.plays(rules.Rules(), tuple(hand), top, True)
    left = [least_left([card for card in hand if card not in play.cards], play.cards[-1], turns - 1) for play in plays]
    return min([total(hand), *left])
