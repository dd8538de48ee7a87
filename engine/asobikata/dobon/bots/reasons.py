"""True things to say about a move. Odds count every hand that the hidden cards could make as equally likely."""

from typing import NamedTuple

from ...phrase import Phrase, Seat, say, sentences, written_sum
from ..cards import NUMBER, READY, Card, show_card, total
from ..rules import DRAW, Move, debt
from ..view import View
from .odds import ALL, OF_NUMBER, hidden, making

_RISKIER = 0.03  # The least difference in the odds of being hit that a review speaks of.


class _Danger(NamedTuple):
    share: float  # Of the hands that this player could hold, those that make the number.
    seat: int


def _say(code: str, /, **details: object) -> Phrase:
    return say(f"dobon-coach.{code}", **details)


def _sum(cards: tuple[Card, ...]) -> str:
    return written_sum([NUMBER[card] for card in sorted(cards)])


def _others(view: View) -> list[int]:
    return [seat for seat, size in enumerate(view.sizes) if size and seat != view.seat]


def _danger(view: View, top: Card) -> _Danger:
    """The player who is likeliest to be able to call on that card."""
    shares = [(making(hidden(view), view.sizes[seat], NUMBER[top]), seat) for seat in _others(view)]
    return max((_Danger(some / every, seat) for (some, every), seat in shares), default=_Danger(0, view.seat))


def _safety(view: View, top: Card) -> Phrase | None:
    """Who could call on that card, as the hands stand."""
    others, number = _others(view), NUMBER[top]
    share, seat = _danger(view, top)
    who, card, size = Seat(seat), show_card(top), view.sizes[seat]
    if share > 0.4:
        return _say("odds-high", who=who, card=card, tenths=round(10 * share))
    if share >= 0.01:
        return _say("odds", who=who, card=card, one_in=round(1 / share))
    if share:
        return _say("odds-low", who=who, card=card)
    if len(others) != 1:
        return _say("nobody-makes", card=card, n=number) if others else None
    code = "unseen-cannot" if making(ALL, size, number)[0] else "cannot-make"
    return _say(code, who=who, card=card, size=size, n=number)


def _awaits_twin(view: View, move: Move) -> bool:
    """Whether the move leaves the hand ready on its own top card's number, with another such card still to come."""
    number = NUMBER[move.cards[-1]] if move.cards else 0
    return _left(view, move) == number and bool(hidden(view) & OF_NUMBER[number])


def _left(view: View, move: Move) -> int:
    """The total of the cards that stay in hand, before any that are drawn."""
    return total(view.hand) - total(move.cards)


def for_move(view: View, move: Move | None) -> Phrase:
    if not view.live:
        return _say("no-hand")
    if not (move and move.action == "dobon") and any(other.action == "dobon" for other in view.moves):
        danger, safest = min((_danger(view, card), card) for card in view.hand)
        if danger.share:
            return sentences(_say("passes"), _safety(view, safest))
    if move is None or not move.cards:
        return _holding_back(view, move)
    top, left = move.cards[-1], _left(view, move)
    if move.action == "dobon":
        return sentences(_say("calls", sum=_sum(view.hand), top=show_card(view.top)), _safety(view, top))
    if not left:
        gain = _say("plays-out")
    elif left <= READY:
        gain = _say("ready-same" if _awaits_twin(view, move) else "ready", n=left)
    elif NUMBER[top] == 2:
        gain = _say("two", who=Seat((view.seat + 1) % len(view.sizes)), n=debt(view.rules, view.owed, len(move.cards)))
    else:
        gain = _say("sheds", before=total(view.hand), after=left)
    return sentences(_say("jumps") if view.turn != view.seat else None, gain, _safety(view, top))


def _holding_back(view: View, move: Move | None) -> Phrase:
    tops = [play.cards[-1] for play in view.moves if play.action == "play"]
    if view.turn is None:
        return _say("await-answers")
    if not tops:
        if move is None:
            return _say("wait", who=Seat(view.turn))
        if len(view.hand) == 1 and view.rules.last_card == "keep":
            return _say("keeps-last")
        return _say("pays", n=view.owed) if view.owed else _say("no-match", top=show_card(view.top))
    if move is None and total(view.hand) <= READY:
        return _say("stays-ready", n=total(view.hand))
    # The card that one would most like to shed.
    top = max(tops)
    if _danger(view, top).share >= 0.01:
        return sentences(_say("draw-safer" if move else "wait-safer", card=show_card(top)), _safety(view, top))
    return _say("saves-two" if NUMBER[top] == 2 else "saves-low" if NUMBER[top] <= 5 else "saves", card=show_card(top))


def for_slip(view: View, played: Move, better: Move) -> Phrase | None:
    """What can be counted against the move that was played, if anything."""
    if better.action == "dobon" and played.action != "dobon":
        return _say("missed-call", sum=_sum(view.hand), top=show_card(view.top))
    if played.cards and (risky := _riskier(view, played.cards[-1], better)):
        return risky
    if better.action != "play" or played.action == "dobon":
        return None
    top, left, kept = better.cards[-1], _left(view, better), _left(view, played)
    if not left:
        return _say("missed-out")
    if played == DRAW and view.owed:
        return _say("paid", n=view.owed)
    if _awaits_twin(view, better) and not _awaits_twin(view, played):
        return _say("missed-same", n=left)
    if played == DRAW:
        return sentences(_say("drew", before=kept, after=left), _safety(view, top))
    if left <= READY < kept:
        return _say("missed-ready", kept=kept, n=left)
    if len(better.cards) > len(played.cards) and left < kept:
        return _say("missed-set", n=len(better.cards), kept=kept, after=left)
    return None


def _riskier(view: View, top: Card, better: Move) -> Phrase | None:
    least = _danger(view, better.cards[-1]).share if better.cards else 0
    if _danger(view, top).share < least + _RISKIER:
        return None
    if not better.cards:
        return sentences(_safety(view, top), _say(f"better-{better.action}"))
    return sentences(
        _safety(view, top), _say("better-less" if least else "better-safe", card=show_card(better.cards[-1]))
    )
