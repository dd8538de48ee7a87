"""Score each move by the chances of hitting and of being hit before the next turn, and by the hand that it leaves."""

from ...coach import Thinking
from ..cards import CARDS, NUMBER, READY, Card, total
from ..rules import DRAW, PASS, Move, debt
from ..view import View
from .odds import OF_NUMBER, bits, by_number, hidden
from .prospects import WEIGHTS, Marks, shape
from .tells import GOES_ON, guesses

_CALL = 0.9  # What a call that is still to come is worth: it may be countered.
_FITS = 0.3  # The chance that a card goes on a top card that is not yet known.


def _kind_of_table(view: View) -> str:
    return "out" if view.rules.last_card == "out" else "two" if len(view.sizes) == 2 else "more"


def _impatience(view: View) -> float:
    """A price on drawing that grows with the cards held and the moves made, so that no hand goes on for ever."""
    return 0.02 * max(0, len(view.hand) - 6) + 0.002 * max(0, len(view.history) - 40)


class Table:
    """One seat's reckoning of a position. A sure win is worth 1 and a sure loss -1."""

    def __init__(self, view: View, weights: Marks | None = None) -> None:
        self.view = view
        self.weights = weights or WEIGHTS[_kind_of_table(view)]
        self.cards = hidden(view)
        self.others = guesses(view)
        self._count = self.cards.bit_count() or 1
        self._draws = [held / self._count for held in by_number(self.cards)]
        self._kept = view.rules.last_card == "keep"

    def risk(self, top: Card) -> float:
        """The chance that somebody's hand makes that card's number now."""
        safe = 1.0
        for other in self.others:
            safe *= 1 - other.totals[NUMBER[top]]
        return 1 - safe

    def _chances(self, held: int, top: Card, own: bool, owed: int, turn: int) -> tuple[float, float]:
        """The chances of hitting with that total, and of being hit after a draw, before this seat's next turn."""
        seat, players, number = self.view.seat, len(self.view.sizes), NUMBER[top]
        hit = late = 0.0
        stays = 1.0  # The chance that the top card is still the same.
        for other in self.others:
            may_play = other.size + owed > self._kept
            if may_play and held == number:
                hit += other.holds(OF_NUMBER[number])
            if (other.seat - turn) % players >= (seat - turn) % players:
                continue
            plays = other.holds(GOES_ON[top]) if may_play else 0.0
            if held == number:
                hit += stays * (1 - plays) * self._draws[number] * (owed or 1)
            if held <= READY and may_play:
                chosen = 1 - plays * (READY - held) / (2 * READY)  # People shed their high cards first.
                hit += (1 - stays) * chosen * other.holds(OF_NUMBER[held]) * _FITS
                if held != number:
                    wanted = OF_NUMBER[held] & GOES_ON[top] & self.cards
                    hit += stays * chosen * (other.holds(wanted) + owed * wanted.bit_count() / self._count)
            if own and not owed:
                for part in range(1, number):
                    late += stays * (1 - plays) * other.totals[part] * self._draws[number - part]
            stays *= 1 - plays
            owed = 0
        return min(hit, 1.0), late

    def marks(self, hand: tuple[Card, ...], top: Card, own: bool, owed: int, turn: int) -> tuple[float, ...]:
        """As in `Marks`, for a position in which nobody can call at once."""
        following = self.others[0]
        plays = following.holds(GOES_ON[top]) if following.size > self._kept and not owed else 0.0
        follows = 1 - plays if bits(hand) & GOES_ON[top] else 0
        far = min(6, following.size + owed + 1 - 2 * plays)
        return *shape(hand), follows, min(owed, 4), far, *self._chances(total(hand), top, own, owed, turn)

    def _outlook(self, hand: tuple[Card, ...], top: Card, own: bool, owed: int, turn: int) -> float:
        worth = 0.0
        for weight, mark in zip(self.weights, self.marks(hand, top, own, owed, turn), strict=True):
            worth += weight * mark
        # Very bad hands keep their order, but are never worse than a sure loss.
        return worth / 100 if worth > -50 else 25 / -worth - 1

    def _after_play(self, hand: tuple[Card, ...], laid: tuple[Card, ...]) -> float:
        view, top = self.view, laid[-1]
        rest, risk = tuple([card for card in hand if card not in laid]), self.risk(top)
        if not rest:
            return 1 - 2 * risk
        owed = debt(view.rules, view.owed, len(laid)) if NUMBER[top] == 2 else 0
        return (1 - risk) * self._outlook(rest, top, True, owed, view.seat + 1) - risk

    def _after_draw(self) -> float:
        view = self.view
        hand, top, own, turn = view.hand, view.top, view.by == view.seat, view.seat + 1
        pool = [card for card in CARDS if self.cards >> card & 1] if view.stock else sorted(view.pile[:-1])
        if not pool:
            return self._outlook(hand, top, own, 0, turn)
        if view.owed:
            # A fair spread stands for all that might be drawn, and the payer then gets to play one of them.
            taken = min(view.owed, len(pool)) - 1
            spread = tuple(pool[(2 * at + 1) * len(pool) // (2 * taken)] for at in range(taken))
            return self._outlook(hand + spread, top, own, 0, turn)
        worth = 0.0
        for number in dict.fromkeys(NUMBER[card] for card in pool):
            alike = [card for card in pool if NUMBER[card] == number]
            more = (*hand, alike[number % len(alike)])
            if view.by not in (None, view.seat) and total(more) == NUMBER[top]:
                value = _CALL
            else:
                value = self._outlook(more, top, own, 0, turn)
                if number == NUMBER[top]:
                    value = max(value, self._after_play(more, more[-1:]))
            worth += value * len(alike) / len(pool)
        return worth

    def worth(self, move: Move | None) -> float:
        """`None` is waiting out of turn."""
        view = self.view
        if move == PASS:
            return -1.0 if view.hit == view.seat else 0.0
        if move is None:
            return self._outlook(view.hand, view.top, view.by == view.seat, view.owed, view.turn or 0)
        if move == DRAW:
            return self._after_draw()
        if move.action == "dobon":
            return 1 - 2 * self.risk(move.cards[0])
        return self._after_play(view.hand, move.cards)

    def best(self) -> Thinking[Move | None]:
        """Only a call that is more likely than not to be countered is ever passed up."""
        view = self.view
        options: list[Move | None] = [*sorted(view.moves)]
        calls = [move for move in view.moves if move.action == "dobon"]
        if any(self.risk(call.cards[0]) <= 0.5 for call in calls):
            options = [*sorted(calls)]
        elif view.turn not in (None, view.seat):
            options.append(None)
        worths = {}
        for move in options:
            yield
            worths[move] = self.worth(move) - (_impatience(view) if move == DRAW else 0)
        return max(options, key=worths.__getitem__)
