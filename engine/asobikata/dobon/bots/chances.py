"""Score each move by the chances of hitting and of being hit before the next turn, and by the hand that it leaves."""

from ...coach import Thinking
from ..cards import CARDS, NUMBER, READY, Card, total
from ..rules import DRAW, PASS, Move, debt
from ..view import View
from .odds import OF_NUMBER, by_number, hidden
from .prospects import prospects
from .tells import GOES_ON, guesses, holds

_CALL = 0.9  # What a call that is still to come is worth: it may be countered.


class Table:
    """One seat's reckoning of a position. A sure win is worth 1 and a sure loss -1."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.cards = hidden(view)
        self.others = guesses(view)
        count = self.cards.bit_count() or 1
        self.draws = [held / count for held in by_number(self.cards)]

    def risk(self, top: Card) -> float:
        """The chance that somebody's hand makes that card's number now."""
        safe = 1.0
        for other in self.others:
            safe *= 1 - other.totals[NUMBER[top]]
        return 1 - safe

    def chances(self, held: int, top: Card, own: bool, owed: int, turn: int) -> tuple[float, float]:
        """The chances of hitting with that total, and of being hit after a draw, before this seat's next turn."""
        view, number, cards = self.view, NUMBER[top], self.cards
        players, keep = len(view.sizes), view.rules.last_card == "keep"
        hit = late = 0.0
        stays = 1.0  # The chance that the top card is still the same.
        for other in self.others:
            may_play = len(other.likely) > keep
            if may_play and held == number:
                hit += holds(other, OF_NUMBER[number], cards)
            if (other.seat - turn) % players >= (view.seat - turn) % players:
                continue
            plays = holds(other, GOES_ON[top], cards) if may_play or owed else 0.0
            if held <= READY and (may_play or owed):
                wanted = OF_NUMBER[held]
                chosen = 1 - 0.5 * plays * (READY - held) / READY
                if held != number:
                    hit += stays * chosen * holds(other, wanted & GOES_ON[top], cards)
                    if owed:
                        hit += (
                            stays
                            * chosen
                            * owed
                            * (wanted & GOES_ON[top] & cards).bit_count()
                            / (cards.bit_count() or 1)
                        )
                hit += (1 - stays) * chosen * holds(other, wanted, cards) * 0.3
            if held == number:
                hit += stays * (1 - plays) * self.draws[number] * (owed or 1)
            if own and not owed:
                drawn = 0.0
                for part in range(1, number):
                    drawn += other.totals[part] * self.draws[number - part]
                late += stays * (1 - plays) * drawn
            stays *= 1 - plays
            owed = 0
        return min(hit, 1.0), late

    def outlook(self, hand: tuple[Card, ...], top: Card, own: bool, owed: int, turn: int) -> float:
        """The worth of a position in which nobody can call at once."""
        hit, late = self.chances(total(hand), top, own, owed, turn)
        return hit * _CALL - late + (1 - hit - late) * prospects(self, hand, top, owed)

    def after_play(self, hand: tuple[Card, ...], laid: tuple[Card, ...]) -> float:
        view, top = self.view, laid[-1]
        rest = tuple([card for card in hand if card not in laid])
        risk = self.risk(top)
        if not rest:
            return 1 - 2 * risk
        owed = debt(view.rules, view.owed, len(laid)) if NUMBER[top] == 2 else 0
        return -risk * _CALL + (1 - risk) * self.outlook(rest, top, True, owed, view.seat + 1)

    def after_draw(self) -> float:
        view = self.view
        hand, top, own = view.hand, view.top, view.by == view.seat
        pool = [card for card in CARDS if self.cards >> card & 1] or view.pile[:-1]
        if not pool or not (view.stock or len(view.pile) > 1):
            return self.outlook(hand, top, own, 0, view.seat + 1)
        if view.owed:
            spread = tuple(pool[(2 * at + 1) * len(pool) // (2 * view.owed)] for at in range(view.owed))
            return self.outlook(hand + spread, top, own, 0, view.seat + 1) + 0.03
        worth = 0.0
        for number in range(1, READY + 1):
            alike = [card for card in pool if NUMBER[card] == number]
            if not alike:
                continue
            more = (*hand, alike[number % len(alike)])
            if view.by not in (None, view.seat) and total(more) == NUMBER[top]:
                value = _CALL
            else:
                value = self.outlook(more, top, own, 0, view.seat + 1)
                if number == NUMBER[top]:
                    value = max(value, self.after_play(more, more[-1:]))
            worth += value * len(alike) / len(pool)
        return worth

    def worth(self, move: Move | None) -> float:
        view = self.view
        if move is None:
            assert view.turn is not None
            return self.outlook(view.hand, view.top, view.by == view.seat, view.owed, view.turn)
        if move == PASS:
            return -1.0 if view.hit == view.seat else 0.0
        if move == DRAW:
            return self.after_draw()
        if move.action == "dobon":
            return 1 - 2 * self.risk(move.cards[0])
        return self.after_play(view.hand, move.cards)


def options(view: View) -> list[Move | None]:
    """The seat's moves, and waiting if it may."""
    return [*sorted(view.moves), *([None] if view.turn not in (None, view.seat) else [])]


def worths(view: View) -> Thinking[dict[Move | None, float]]:
    table, found = Table(view), {}
    for move in options(view):
        yield
        found[move] = table.worth(move)
    return found
