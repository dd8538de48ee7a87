"""True things to say about a move. Odds count every hand that the hidden cards could make as equally likely."""

from ...phrase import Phrase, Seat, say, sentences, written_sum
from ..cards import NUMBER, READY, Card, show_card, total
from ..rules import DRAW, PASS, Move, debt
from ..view import View
from .odds import ALL, hidden, making


def _say(code: str, /, **details: object) -> Phrase:
    return say(f"dobon-coach.{code}", **details)


def _sum(cards: tuple[Card, ...]) -> str:
    return written_sum([NUMBER[card] for card in sorted(cards)])


def _others(view: View) -> list[int]:
    return [seat for seat, size in enumerate(view.sizes) if size and seat != view.seat]


def _danger(view: View, top: Card) -> tuple[float, int]:
    """The greatest share of any one player's possible hands that make the card's number, and whose it is."""
    shares = [(making(hidden(view), view.sizes[seat], NUMBER[top]), seat) for seat in _others(view)]
    return max(((some / every, seat) for (some, every), seat in shares), default=(0.0, view.seat))


def _safety(view: View, top: Card) -> Phrase | None:
    """Who could call on that card, as the hands stand."""
    others, number = _others(view), NUMBER[top]
    share, seat = _danger(view, top)
    if share:
        return _odds(view, top, share, seat)
    if len(others) != 1:
        return _say("nobody-makes", n=number) if others else None
    size = view.sizes[others[0]]
    code = "unseen-cannot" if making(ALL, size, number)[0] else "cannot-make"
    return _say(code, who=Seat(others[0]), size=size, n=number)


def _odds(view: View, top: Card, share: float, seat: int) -> Phrase:
    code = "odds" if share < 0.4 else "odds-high"
    return _say(
        code, who=Seat(seat), size=view.sizes[seat], n=NUMBER[top], one_in=round(1 / share), tenths=round(10 * share)
    )


def _left(view: View, move: Move) -> tuple[Card, ...]:
    return tuple(card for card in view.hand if card not in move.cards)


def for_move(view: View, move: Move | None) -> Phrase:
    if not view.live:
        return _say("no-hand")
    plays = [play for play in view.moves if play.action == "play"]
    if move is None or move == DRAW:
        return _holding_back(view, move, plays)
    if move == PASS:
        return sentences(_say("passes"), _safety(view, min(view.hand, key=lambda card: _danger(view, card))))
    top, left = move.cards[-1], _left(view, move)
    if move.action == "dobon":
        return sentences(_say("calls", sum=_sum(view.hand), top=show_card(view.top)), _safety(view, top))
    if not left:
        return sentences(_say("plays-out"), _safety(view, top))
    if total(left) <= READY:
        gain = _say("ready-same" if total(left) == NUMBER[top] else "ready", n=total(left))
    elif NUMBER[top] == 2:
        gain = _say("two", who=Seat((view.seat + 1) % len(view.sizes)), n=debt(view.rules, view.owed, len(move.cards)))
    else:
        gain = _say("sheds", before=total(view.hand), after=total(left))
    return sentences(_say("jumps") if view.turn != view.seat else None, gain, _safety(view, top))


def _holding_back(view: View, move: Move | None, plays: list[Move]) -> Phrase:
    if move is None and (view.turn is None or not plays):
        return _say("await-answers") if view.turn is None else _say("wait", who=Seat(view.turn))
    if not plays:
        if view.owed:
            return _say("pays" if all(NUMBER[card] != 2 for card in view.hand) else "pays-last", n=view.owed)
        return (
            _say("keeps-last")
            if len(view.hand) == 1 and view.rules.last_card == "keep"
            else _say("no-match", top=show_card(view.top))
        )
    (share, seat), top = min((_danger(view, play.cards[-1]), play.cards[-1]) for play in plays)
    if move is None and total(view.hand) <= READY:
        return _say("stays-ready", n=total(view.hand))
    if not share:
        return _say("saves", card=show_card(top))
    return sentences(_say("draws-safe" if move else "waits-safe", card=show_card(top)), _odds(view, top, share, seat))


def for_slip(view: View, played: Move, better: Move) -> Phrase:
    if better.action == "dobon" and played.action != "dobon":
        return _say("missed-call", sum=_sum(view.hand), top=show_card(view.top))
    return for_move(view, better)
