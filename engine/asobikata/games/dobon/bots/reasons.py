"""True things to say about a move. Odds count every hand that the hidden cards could make as equally likely."""

from typing import NamedTuple

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.coach import Teaching

from ..rules.odds import OF_NUMBER, PACK, odds_of_total
from ..rules.pieces import NUMBER, READY, SUIT, show_card, suit_called, total
from ..rules.play import DRAW, PASS, Move, debt
from ..rules.sums import show_all, show_making
from ..rules.turns import after_play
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
    """Return why a computer would make that move. `None` is waiting."""
    if not view.live:
        return say("dobon-coach.no-hand")
    calls = move is not None and move.action == "dobon"
    if not calls and view.moves_that("dobon"):
        danger, safest = min((_danger(view, call), call) for call in view.moves_that("dobon"))
        if danger.share:
            passes = say("dobon-coach.passes" if safest.cards else "dobon-coach.passes-plainly")
            return sentences(passes, _safety(view, safest), _price(view, move))
    if move is None or move in (DRAW, PASS):
        return sentences(_holding_back(view, waits=move is None), _price(view, move))
    safety = _safety(view, move)
    if calls:
        return sentences(say("dobon-coach.calls", sum=_making(view), top=show_card(view.top)), safety)
    return sentences(say("dobon-coach.jumps") if view.turn != view.seat else None, _gain(view, move), safety)


def sure_wins(view: View) -> list[Move]:
    """Return the calls and last cards that no hand of the hidden cards could answer."""
    ends = [move for move in view.moves if move.action == "dobon" or (move.cards and not _left(view, move))]
    return [move for move in ends if not _danger(view, move).share]


def for_slip(view: View, played: Move, better: Move) -> tuple[Phrase, Teaching] | None:
    """Return what can be counted against the move that was played, if anything."""
    if better.action == "dobon" and played.action != "dobon":
        missed = say("dobon-coach.missed-call", sum=_making(view), top=show_card(view.top))
        return missed, Teaching("calling-dobon", "spot-dobon")
    if better.action == "play" and not _left(view, better) and view.kept_after(played) and played.action != "dobon":
        return say("dobon-coach.missed-out"), Teaching("house-rules", "lightest")
    is_sure = better in sure_wins(view)
    if (played.cards or is_sure) and (risky := _riskier(view, played, better, by=0 if is_sure else _RISKIER)):
        if played.action == "dobon":
            return risky, Teaching("safe-calls", "safest-top")
        return risky, Teaching("counting-cards" if better.cards else "when-to-draw", "safest-discard")
    if better.action != "play" or played.action == "dobon":
        return None
    left, kept = _left(view, better), _left(view, played)
    if played == DRAW and view.owed:
        return say("dobon-coach.paid", n=view.owed), Teaching("holding-twos", "owed")
    if _awaits_twin(view, better) and not _awaits_twin(view, played):
        return say("dobon-coach.missed-same", n=left), Teaching("waiting", "best-wait")
    if played == DRAW:
        drew = say("dobon-coach.drew", before=kept, after=left)
        return sentences(drew, _safety(view, better)), Teaching("when-to-draw", "lightest")
    if 0 < left <= READY and not view.rules.makes(view.kept_after(played)) and kept:
        return say("dobon-coach.missed-ready", kept=kept, n=left), Teaching("getting-ready", "get-ready")
    if len(better.cards) > max(1, len(played.cards)) and left < kept:
        return say("dobon-coach.missed-set", n=len(better.cards), kept=kept, after=left), Teaching("sets", "chain")
    return None


def _making(view: View) -> str:
    return show_making(view.hand, NUMBER[view.top])


def _gain(view: View, play: Move) -> Phrase:
    """Return the best thing that a play does."""
    left = _left(view, play)
    if not left:
        return say("dobon-coach.plays-out")
    if _awaits_twin(view, play):
        return say("dobon-coach.ready-same", n=left)
    rules, kept, number = view.rules, view.kept_after(play), NUMBER[play.cards[-1]]
    if rules.any_sums and len(kept) == 2:
        return say("dobon-coach.ready-on-any", sums=show_all(rules, kept))
    if play.suit is not None and (held := sum(SUIT[card] == play.suit for card in kept)):
        return say("dobon-coach.names", suit=suit_called(play.suit), n=held)
    if left <= READY:
        return say("dobon-coach.ready", n=left)
    if number == 2 and (owed := debt(rules, view.owed, len(play.cards))):
        return say("dobon-coach.two", who=Seat(view.next_seat), n=owed)
    if number == rules.skip:
        return say("dobon-coach.skips", who=Seat(view.next_seat))
    if number == rules.reverse and view.players > 2:
        return say(
            "dobon-coach.reverses", who=Seat(after_play(rules, number, view.seat, view.players, view.direction)[0])
        )
    return say("dobon-coach.sheds", before=total(view.hand), after=left)


def _holding_back(view: View, *, waits: bool) -> Phrase:
    """Return why no card is played: the seat waits, or else it draws or passes."""
    if view.turn is None:
        return say("dobon-coach.await-answers")
    plays = view.moves_that("play")
    if not plays:
        return say("dobon-coach.wait", who=Seat(view.turn)) if waits else _forced_draw(view)
    if waits and total(view.hand) <= READY:
        return say("dobon-coach.stays-ready", n=total(view.hand))
    shedding = max(plays, key=lambda play: play.cards[-1])  # Of the card that one would most like to shed.
    highest = shedding.cards[-1]
    card = show_card(highest)
    if _danger(view, shedding).share >= _SLIGHT:
        instead = "dobon-coach.pass-safer" if view.drew else "dobon-coach.draw-safer"
        return sentences(say("dobon-coach.wait-safer" if waits else instead, card=card), _safety(view, shedding))
    if NUMBER[highest] == view.rules.wild:
        return say("dobon-coach.saves-wild", card=card)
    if NUMBER[highest] == 2 and view.rules.twos != "none" and not view.owed:
        return say("dobon-coach.saves-two", card=card)
    if NUMBER[highest] <= _LOW_CARD:
        return say("dobon-coach.saves-low", card=card)
    return say("dobon-coach.saves", card=card)


def _price(view: View, move: Move | None) -> Phrase | None:
    """Return what a draw costs, if that is more than one card and has not been said."""
    holds_a_two = any(NUMBER[card] == 2 for card in view.hand)
    is_said = not holds_a_two and not view.moves_that("dobon") and len(view.hand) > view.rules.fewest_kept
    return say("dobon-coach.price", n=view.owed) if move == DRAW and view.owed and not is_said else None


def _forced_draw(view: View) -> Phrase:
    if view.drew:
        return say("dobon-coach.no-match", top=show_card(view.top))
    if len(view.hand) == 1 and view.rules.last_card == "keep":
        return say("dobon-coach.keeps-last")
    if view.owed:
        return say("dobon-coach.pays", n=view.owed)
    return say("dobon-coach.no-match", top=show_card(view.top))


def _riskier(view: View, played: Move, better: Move, by: float) -> Phrase | None:
    """Return that leaving this card on top was clearly riskier than the better move, if it was."""
    least = _danger(view, better).share if better.cards else 0
    if _danger(view, played).share <= least + by:
        return None
    if better.action == "draw":
        instead = say("dobon-coach.better-draw")
    elif better.action == "pass":
        instead = say("dobon-coach.better-pass")
    elif not better.cards:
        return None
    elif least:
        instead = say("dobon-coach.better-less", card=show_card(better.cards[-1]))
    else:
        instead = say("dobon-coach.better-safe", card=show_card(better.cards[-1]))
    return sentences(_safety(view, played), instead)


def _may_answer(view: View, move: Move) -> list[int]:
    return view.may_counter if move.action == "dobon" else view.rivals


def _danger(view: View, move: Move) -> _Danger:
    """Return the player who is likeliest to be able to call on the card that the move leaves on top."""
    hidden, dangers = hidden_bits(view), []
    for seat in _may_answer(view, move):
        odds = odds_of_total(hidden, view.sizes[seat], NUMBER[view.top_after(move)], view.rules.any_sums)
        dangers.append(_Danger(odds.hits / odds.hands, seat))
    return max(dangers, default=_Danger(0, view.seat))


def _safety(view: View, move: Move) -> Phrase | None:
    """Return who could call on that card, as the hands stand. `None` if nobody may."""
    if not (rivals := _may_answer(view, move)):
        return None
    (share, seat), top = _danger(view, move), view.top_after(move)
    who, size, card, number = Seat(seat), view.sizes[seat], show_card(top), NUMBER[top]
    if share > _HIGH:
        return say("dobon-coach.odds-high", who=who, card=card, tenths=round(10 * share))
    if share >= _SLIGHT:
        return say("dobon-coach.odds", who=who, card=card, one_in=round(1 / share))
    if share:
        return say("dobon-coach.odds-low", who=who, card=card)
    if len(rivals) > 1:
        return say("dobon-coach.nobody-makes", card=card, n=number)
    if odds_of_total(PACK, size, number, view.rules.any_sums).hits:
        return say("dobon-coach.unseen-cannot", who=who, card=card, size=size, n=number)
    return say("dobon-coach.cannot-make", who=who, card=card, size=size, n=number)


def _awaits_twin(view: View, move: Move) -> bool:
    """Return whether the move leaves the hand ready on its own top card's number, with another
    such card still to come.
    """
    if not move.cards:
        return False
    number = NUMBER[move.cards[-1]]
    return _left(view, move) == number and bool(hidden_bits(view) & OF_NUMBER[number])


def _left(view: View, move: Move) -> int:
    """Return the total of the cards that stay in hand, before any that are drawn."""
    return total(view.kept_after(move))
