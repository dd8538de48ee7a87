"""The hard level: it counts the hands that could hit each card, but reads nothing into the others' moves.

Worths are in hundredths of a win, rounded from the expert's weights.
"""

from random import Random

from ..rules.odds import OF_NUMBER, Bits, odds_of_total
from ..rules.pieces import NUMBER, READY, SUIT, total
from ..rules.play import DRAW, Move
from ..view import View
from .heuristics import draw_or_wait
from .inference import hidden_bits

_WIN = 100
_HIT = -110  # It also loses the chance of winning.
_CALL = 90  # One that is still to come may be countered.
_PLAY = 4
_DRAW = -3
_PER_PIP = 0.3
_READY = 3
_READY_ON_OWN_CARD = 12  # Besides.
_KEPT = {1: 6, 2: 9, 3: 2, 4: 2, 5: 2}  # Low cards are the safest to play later, and a 2 passes on a debt.
_KEPT_WILD = 8
_LONG_HAND = 150  # Moves. After so many it plays whenever it can, so that no hand goes on for ever.


def hard(view: View, rng: Random) -> Move | None:
    """Return a call, with the safest card on top; else the play that is worth most, unless holding back is better."""
    hidden = hidden_bits(view)

    def risk_of_counter(call: Move) -> float:
        return sum(_share(view, hidden, view.sizes[seat], NUMBER[view.top_after(call)]) for seat in view.may_counter)

    if calls := sorted(view.moves_that("dobon")):
        return min(calls, key=risk_of_counter)
    worths = {play: _worth_of_play(view, hidden, play) for play in sorted(view.moves_that("play"))}
    instead = draw_or_wait(view)
    if not worths:
        return instead

    def merit(play: Move) -> tuple[float, int, float]:
        return worths[play], sum(SUIT[card] == play.suit for card in view.kept_after(play)), rng.random()

    best = max(worths, key=merit)
    may_hold_back = instead is None or (instead in view.moves and not view.owed)
    if may_hold_back and len(view.history) < _LONG_HAND:
        return instead if worths[best] < (_worth_of_draw(view, hidden) if instead == DRAW else 0) else best
    return best


def _share(view: View, hidden: Bits, size: int, number: int) -> float:
    """Return the share of the hands of that size that make the number."""
    hits, hands = odds_of_total(hidden, size, number, view.rules.any_sums)
    return hits / hands if hits else 0


def _worth_of_play(view: View, hidden: Bits, play: Move) -> float:
    rules, number, left = view.rules, NUMBER[play.cards[-1]], total(view.kept_after(play))
    risk = sum(_share(view, hidden, view.sizes[seat], number) for seat in view.rivals)
    if not left:
        return _WIN + _HIT * risk
    # The next player may also draw the card that brings their total up to this number.
    size = view.sizes[view.next_seat]
    risk += (1 if size == rules.fewest_kept else 0.5) * _share(view, hidden, size + 1, number)
    spent = _KEPT_WILD if number == rules.wild else _KEPT.get(number, 0)
    worth = _PLAY + _PER_PIP * total(play.cards) - spent * len(play.cards) + _HIT * risk
    if left <= READY:
        worth += _READY
    if left == number and hidden & OF_NUMBER[number] and (rules.jump_in or rules.counter == "same"):
        worth += _READY_ON_OWN_CARD
    return worth


def _worth_of_draw(view: View, hidden: Bits) -> float:
    """Return its cost, less the chance of drawing the very card that makes a call."""
    missing = NUMBER[view.top] - total(view.hand)
    if missing <= 0 or view.by in (None, view.seat):
        return _DRAW
    return _DRAW + _CALL * (hidden & OF_NUMBER[missing]).bit_count() / hidden.bit_count()
