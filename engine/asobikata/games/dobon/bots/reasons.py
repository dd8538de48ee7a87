"""True things to say about a move. Odds count every hand that the hidden cards could make as equally likely."""

from typing import NamedTuple

from asobikata.core.phrase import Phrase, Seat, say, sentences

from ..rules.odds import OF_NUMBER, PACK, odds_of_total
from ..rules.pieces import NUMBER, READY, Card, show_card, show_sum, total
from ..rules.play import DRAW, Move, debt
from ..view import View
from .inference import hidden_bits

# Shares of the hands that a player could hold.
_SLIGHT = 0.01  # Below this, a risk is no reason to hold a card back.
_HIGH = 0.4  # Above this, "1 time in n" would be too rough.
_RISKIER = 0.03  # The least difference that a review speaks of.

_LOW_CARD = 5


class _Danger(NamedTuple):
    share: float  # Of the hands that this player could hold, those that make the number.
    seat: int


def for_move(view: View, move: Move | None) -> Phrase:
    """Why a computer would make that move. `None` is waiting."""
    if not view.live:
        return say("dobon-coach.no-hand")
    calls = move is not None and move.action == "dobon"
    if not calls and view.moves_that("dobon"):
        danger, safest = min((_danger(view, card), card) for card in view.hand)
        if danger.share:
            return sentences(say("dobon-coach.passes"), _safety(view, safest))
    if move is None or not move.cards:
        return _holding_back(view, waits=move is None)
    safety = _safety(view, move.cards[-1])
    if calls:
        return sentences(say("dobon-coach.calls", sum=show_sum(view.hand), top=show_card(view.top)), safety)
    return sentences(say("dobon-coach.jumps") if view.turn != view.seat else None, _gain(view, move), safety)


def for_slip(view: View, played: Move, better: Move) -> Phrase | None:
    """What can be counted against the move that was played, if anything."""
    if better.action == "dobon" and played.action != "dobon":
        return say("dobon-coach.missed-call", sum=show_sum(view.hand), top=show_card(view.top))
    if played.cards and (risky := _riskier(view, played.cards[-1], better)):
        return risky
    if better.action != "play" or played.action == "dobon":
        return None
    left, kept = _left(view, better), _left(view, played)
    if not left:
        return say("dobon-coach.missed-out")
    if played == DRAW and view.owed:
        return say("dobon-coach.paid", n=view.owed)
    if _awaits_twin(view, better) and not _awaits_twin(view, played):
        return say("dobon-coach.missed-same", n=left)
    if played == DRAW:
        return sentences(say("dobon-coach.drew", before=kept, after=left), _safety(view, better.cards[-1]))
    if left <= READY < kept:
        return say("dobon-coach.missed-ready", kept=kept, n=left)
    if len(better.cards) > len(played.cards) and left < kept:
        return say("dobon-coach.missed-set", n=len(better.cards), kept=kept, after=left)
    return None


def _gain(view: View, play: Move) -> Phrase:
    """The best thing that a play does."""
    left = _left(view, play)
    if not left:
        return say("dobon-coach.plays-out")
    if _awaits_twin(view, play):
        return say("dobon-coach.ready-same", n=left)
    if left <= READY:
        return say("dobon-coach.ready", n=left)
    if NUMBER[play.cards[-1]] == 2:
        return say("dobon-coach.two", who=Seat(view.next_seat), n=debt(view.rules, view.owed, len(play.cards)))
    return say("dobon-coach.sheds", before=total(view.hand), after=left)


def _holding_back(view: View, *, waits: bool) -> Phrase:
    """Why no card is played: the seat waits, or else it draws or passes."""
    if view.turn is None:
        return say("dobon-coach.await-answers")
    plays = view.moves_that("play")
    if not plays:
        return say("dobon-coach.wait", who=Seat(view.turn)) if waits else _forced_draw(view)
    if waits and total(view.hand) <= READY:
        return say("dobon-coach.stays-ready", n=total(view.hand))
    highest = max(play.cards[-1] for play in plays)  # The card that one would most like to shed.
    card = show_card(highest)
    if _danger(view, highest).share >= _SLIGHT:
        safer = say("dobon-coach.wait-safer", card=card) if waits else say("dobon-coach.draw-safer", card=card)
        return sentences(safer, _safety(view, highest))
    if NUMBER[highest] == 2:
        return say("dobon-coach.saves-two", card=card)
    if NUMBER[highest] <= _LOW_CARD:
        return say("dobon-coach.saves-low", card=card)
    return say("dobon-coach.saves", card=card)


def _forced_draw(view: View) -> Phrase:
    if len(view.hand) == 1 and view.rules.last_card == "keep":
        return say("dobon-coach.keeps-last")
    if view.owed:
        return say("dobon-coach.pays", n=view.owed)
    return say("dobon-coach.no-match", top=show_card(view.top))


def _riskier(view: View, top: Card, better: Move) -> Phrase | None:
    """That leaving this card on top was clearly riskier than the better move, if it was."""
    least = _danger(view, better.cards[-1]).share if better.cards else 0
    if _danger(view, top).share < least + _RISKIER:
        return None
    if better.action == "draw":
        instead = say("dobon-coach.better-draw")
    elif better.action == "pass":
        instead = say("dobon-coach.better-pass")
    elif least:
        instead = say("dobon-coach.better-less", card=show_card(better.cards[-1]))
    else:
        instead = say("dobon-coach.better-safe", card=show_card(better.cards[-1]))
    return sentences(_safety(view, top), instead)


def _danger(view: View, top: Card) -> _Danger:
    """The player who is likeliest to be able to call on that card."""
    hidden, dangers = hidden_bits(view), []
    for seat in view.rivals:
        odds = odds_of_total(hidden, view.sizes[seat], NUMBER[top])
        dangers.append(_Danger(odds.hits / odds.hands, seat))
    return max(dangers, default=_Danger(0, view.seat))


def _safety(view: View, top: Card) -> Phrase | None:
    """Who could call on that card, as the hands stand. `None` if nobody else holds cards."""
    if not view.rivals:
        return None
    share, seat = _danger(view, top)
    who, size, card, number = Seat(seat), view.sizes[seat], show_card(top), NUMBER[top]
    if share > _HIGH:
        return say("dobon-coach.odds-high", who=who, card=card, tenths=round(10 * share))
    if share >= _SLIGHT:
        return say("dobon-coach.odds", who=who, card=card, one_in=round(1 / share))
    if share:
        return say("dobon-coach.odds-low", who=who, card=card)
    if len(view.rivals) > 1:
        return say("dobon-coach.nobody-makes", card=card, n=number)
    if odds_of_total(PACK, size, number).hits:
        return say("dobon-coach.unseen-cannot", who=who, card=card, size=size, n=number)
    return say("dobon-coach.cannot-make", who=who, card=card, size=size, n=number)


def _awaits_twin(view: View, move: Move) -> bool:
    """Whether the move leaves the hand ready on its own top card's number, with another such card still to come."""
    if not move.cards:
        return False
    number = NUMBER[move.cards[-1]]
    return _left(view, move) == number and bool(hidden_bits(view) & OF_NUMBER[number])


def _left(view: View, move: Move) -> int:
    """The total of the cards that stay in hand, before any that are drawn."""
    return total(view.kept_after(move))
