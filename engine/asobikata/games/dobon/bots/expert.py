"""Score each move by the chances of hitting and of being hit before the next turn, and by the hand that it leaves."""

from typing import NamedTuple

from asobikata.learn.coach import Thinking

from ..rules.odds import OF_NUMBER, bits, by_number
from ..rules.pieces import CARDS, NUMBER, READY, SUIT, Card, total
from ..rules.play import DRAW, PASS, Move, debt, plays, suits_after
from ..rules.turns import CLOCKWISE, after_play, seats_before
from ..view import View
from .inference import goes_on, guesses, hidden_bits
from .weights import WEIGHTS, Features, Setting, hand_features

_CALL = 0.9  # What a call that is still to come is worth: it may be countered.
_FITS = 0.3  # The chance that a card goes on a top card that is not yet known.
_PER_CARD_OWED = 0.12  # Beyond two. The weights were fitted on small debts, and make too light of a large one.


class Situation(NamedTuple):
    """All that matters about a position besides the hands."""

    top: Card
    own: bool  # Whether the expert laid the top card, and so can be hit on it.
    owed: int
    turn: int
    direction: int = CLOCKWISE
    suits: tuple[int, ...] = ()


def _setting(view: View) -> Setting:
    if not view.rules.jump_in:
        return "family" if view.rules.last_card == "out" else "in-turn"
    if view.rules.last_card == "out":
        return "out"
    return "two" if view.players == 2 else "more"


def _impatience(view: View) -> float:
    """Return a price on drawing that grows with the cards held and the moves made, so that no hand goes on for ever."""
    return 0.02 * max(0, len(view.hand) - 6) + 0.002 * max(0, len(view.history) - 40)


class Expert:
    """One seat's reckoning of a position. A sure win is worth 1 and a sure loss -1."""

    def __init__(self, view: View, weights: Features | None = None) -> None:
        self._view = view
        self._weights = weights or WEIGHTS[_setting(view)]
        self._rules = view.rules
        self._others = guesses(view)
        self._hidden = hidden_bits(view)
        self._hidden_count = self._hidden.bit_count() or 1
        self._chance_of_drawing = [count / self._hidden_count for count in by_number(self._hidden)]  # By number.
        self._fewest_kept = view.rules.fewest_kept
        self._players = view.players
        self._next_seat = view.next_seat

    def best(self) -> Thinking[Move | None]:
        """Return the move that is worth most. Only a call that is more likely than not to be countered is passed up."""
        view = self._view
        calls = view.moves_that("dobon")
        candidates: list[Move | None]
        if any(self._risk_of_counter(call) <= 0.5 for call in calls):
            candidates = [*sorted(calls)]
        elif view.turn in (None, view.seat):
            candidates = [*sorted(view.moves)]
        else:
            candidates = [*sorted(view.moves), None]
        worths = {}
        for move in candidates:
            yield
            worths[move] = self.worth(move) - (_impatience(view) if move == DRAW else 0)
        return max(candidates, key=worths.__getitem__)

    def worth(self, move: Move | None) -> float:
        """Return what the position is worth after that move. `None` is waiting out of turn."""
        view = self._view
        if move is None:
            return self._outlook(view.hand, self._unplayed(view.owed, view.turn or 0))
        if move == PASS and view.drew and view.turn == view.seat:
            return self._outlook(view.hand, self._unplayed(0, self._next_seat))
        if move == PASS:
            return -1.0 if view.hit == view.seat else 0.0
        if move == DRAW:
            return self._after_draw()
        if move.action == "dobon":
            return 1 - 2 * self._risk_of_counter(move)
        return self._after_play(view.hand, move)

    def _unplayed(self, owed: int, turn: int) -> Situation:
        """Return the situation with the top card as it is."""
        view = self._view
        return Situation(view.top, view.by == view.seat, owed, turn, view.direction, view.suits)

    def _risk_of_counter(self, call: Move) -> float:
        if call.cards:
            return self.risk(call.cards[0])
        return sum(
            other.totals[NUMBER[self._view.top]] for other in self._others if other.seat in self._view.may_counter
        )

    def risk(self, top: Card) -> float:
        """Return the chance that somebody's hand makes that card's number now."""
        safe = 1.0
        for other in self._others:
            safe *= 1 - other.totals[NUMBER[top]]
        return 1 - safe

    def features(self, hand: tuple[Card, ...], situation: Situation) -> tuple[float, ...]:
        """Return the features of a position in which nobody can call at once, in the order of `Features`."""
        top, owed = situation.top, situation.owed
        fitting = goes_on(top, situation.suits, self._rules.wild)
        on_turn = (other for other in self._others if other.seat == situation.turn and self._rules.is_house)
        following = next(on_turn, self._others[0])
        may_play = following.size > self._fewest_kept and not owed
        plays = following.holds(fitting) if may_play else 0.0
        follows = 1 - plays if bits(hand) & fitting else 0
        far = min(6, following.size + owed + 1 - 2 * plays)  # One card more after a draw, and one fewer after a play.
        chances = [self._chances(held, situation, fitting) for held in self._rules.makes(hand) or [total(hand)]]
        hit, late = min(1.0, sum(hit for hit, _ in chances)), chances[0][1]
        wilds = sum(NUMBER[card] == self._rules.wild for card in hand)
        suited = sum(fitting >> card & 1 for card in hand) / len(hand) if self._rules.is_house else 0
        waits = len(seats_before(self._view.seat, situation.turn, self._players, situation.direction))
        sooner = self._players - 1 - waits if self._rules.is_house else 0
        return *hand_features(hand), follows, min(owed, 4), far, hit, late, wilds, suited, sooner, len(hand) == 1

    def _after_play(self, hand: tuple[Card, ...], play: Move) -> float:
        view, laid, top = self._view, play.cards, play.cards[-1]
        rest, risk = tuple([card for card in hand if card not in laid]), self.risk(top)
        if not rest:
            return 1 - 2 * risk
        owed = debt(view.rules, view.owed, len(laid)) if NUMBER[top] == 2 else 0
        turn, direction = after_play(view.rules, NUMBER[top], view.seat, self._players, view.direction)
        if NUMBER[top] in view.rules.makes(rest) and view.rules.counter == "same":
            return (1 - risk) * self._outlook(
                rest, Situation(top, False, owed, turn, direction, suits_after(view.rules, play))
            ) + risk
        return (1 - risk) * self._outlook(
            rest, Situation(top, True, owed, turn, direction, suits_after(view.rules, play))
        ) - risk

    def _after_draw(self) -> float:
        view = self._view
        hand, top = view.hand, view.top
        situation = self._unplayed(0, self._next_seat)
        pool = [card for card in CARDS if self._hidden >> card & 1] if view.stock else sorted(view.pile[:-1])
        if not pool:
            return self._outlook(hand, situation)
        if view.owed:
            # A fair spread stands for all that might be drawn, and the payer then gets to play one of them.
            taken = min(view.owed, len(pool)) - (view.rules.after_twos == "play")
            spread = tuple(pool[(2 * at + 1) * len(pool) // (2 * taken)] for at in range(taken))
            return self._outlook(hand + spread, situation) - _PER_CARD_OWED * (view.owed - 2)
        may_call = view.by not in (None, view.seat)
        worth = 0.0
        for number in dict.fromkeys(NUMBER[card] for card in pool):
            alike = [card for card in pool if NUMBER[card] == number]
            drawn = alike[number % len(alike)]  # One card stands for its number, in a suit that varies.
            more = (*hand, drawn)
            if may_call and NUMBER[top] in view.rules.makes(more):
                value = _CALL
            else:
                value = self._outlook(more, situation)
                # It could be played at once: in the same turn, or as a jump-in.
                keeps_turn = view.rules.after_draw != "end" and view.stock > 0
                if keeps_turn or (view.rules.jump_in and number == NUMBER[top]):
                    for play in plays(view.rules, more, top, keeps_turn, view.suits):
                        if play.cards == (drawn,) and play.suit in (None, SUIT[hand[0]]):
                            value = max(value, self._after_play(more, play))
            worth += value * len(alike) / len(pool)
        return worth

    def _outlook(self, hand: tuple[Card, ...], situation: Situation) -> float:
        """Return the weighted sum of the features, on the scale of a win."""
        hundredths = 0.0
        for weight, feature in zip(self._weights, self.features(hand, situation), strict=True):
            hundredths += weight * feature
        if hundredths > -50:
            return hundredths / 100
        return 25 / -hundredths - 1  # Very bad hands keep their order, but are never worse than a sure loss.

    def _chances(self, held: int, situation: Situation, fitting: int) -> tuple[float, float]:
        """Return the chances of hitting with that total, and of being hit after a draw, before
        this seat's next turn.
        """
        top, own, owed, turn, direction, _ = situation
        number, draws = NUMBER[top], self._chance_of_drawing
        moving_first = seats_before(self._view.seat, turn, self._players, direction)
        jumps = self._rules.jump_in
        hit = late = 0.0
        stays = 1.0  # The chance that the top card is still the same.
        for other in self._others:
            may_play = other.size + owed > self._fewest_kept
            if (
                may_play and held == number and (jumps or other.seat in moving_first)
            ):  # They may hold another card of this number, and play it at any time.
                hit += other.holds(OF_NUMBER[number])
            if other.seat not in moving_first:
                continue
            plays = other.holds(fitting) if may_play else 0.0
            if held == number and (jumps or self._rules.after_draw != "end"):  # They may draw one.
                hit += stays * (1 - plays) * draws[number] * (owed or 1)
            if held <= READY and may_play:  # They may play this hand's total, on a new top card or on this one.
                chosen = 1 - plays * (READY - held) / (2 * READY)  # People shed their high cards first.
                hit += (1 - stays) * chosen * other.holds(OF_NUMBER[held]) * _FITS
                if held != number:
                    wanted = OF_NUMBER[held] & fitting & self._hidden
                    hit += stays * chosen * (other.holds(wanted) + owed * wanted.bit_count() / self._hidden_count)
            if own and not owed:  # They may draw just the card that brings their total up to this number.
                for part in range(1, number):
                    late += stays * (1 - plays) * other.totals[part] * draws[number - part]
            stays *= 1 - plays
            owed = 0
        return min(hit, 1.0), late
