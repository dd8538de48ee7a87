"""Dobon in words."""

from collections.abc import Iterable

from ..phrase import Phrase, Seat, say, sentences, written_sum
from .cards import NUMBER, RANKS, SUIT, SUITS, Card, show_card, show_cards
from .rules import Move
from .standings import Standings
from .view import Event, View


def piece(piece: Card) -> Phrase:
    rank = RANKS[NUMBER[piece] - 1]
    return say(
        "suit.card", rank=rank if rank.isdigit() else say(f"suit.{rank}"), suit=say(f"suit.{SUITS[SUIT[piece]]}")
    )


def adding(cards: Iterable[Card]) -> str:
    return written_sum([NUMBER[card] for card in sorted(cards)])


def move(move: Move) -> Phrase:
    code = "play-set" if len(move.cards) > 1 else move.action
    return say(f"dobon-table.{code}", cards=show_cards(move.cards))


def event(event: Event, hide: frozenset[str] = frozenset()) -> Phrase:
    who, action = Seat(event.seat), event.move.action
    if action == "pass":
        return say("table.passed", who=who)
    if action == "dobon":
        return say("dobon-table.called", who=who, sum=adding(event.laid), top=show_card(event.top))
    if action == "play":
        return say(
            "dobon-table.jumped" if event.jumped else "dobon-table.played", who=who, cards=show_cards(event.laid)
        )
    seen = 0 < len(event.drawn) <= 4
    return sentences(
        say("dobon-table.reshuffled") if event.reshuffled else None,
        say("table.drew-these", who=who, pieces=show_cards(event.drawn))
        if seen
        else say("dobon-table.drew" if event.took else "dobon-table.drew-none", who=who, n=event.took),
    )


def change(before: Standings, after: Standings, seat: int) -> Phrase:
    """What a hand did to one player's deal size."""
    was, now = before.deal_sizes[seat], after.deal_sizes[seat]
    code = "lapped" if after.laps[seat] > before.laps[seat] else "stays" if was == now else "becomes"
    return say(f"dobon-table.{code}", who=Seat(seat), was=was, now=now)


def leaders(standings: Standings) -> list[Seat]:
    return [Seat(seat) for seat, place in enumerate(standings.places) if place == 1]


def settling(view: View) -> Phrase:
    assert view.result
    winner, loser, _ = view.result
    if loser is None:
        return say("dobon-table.played-out", who=Seat(winner))
    return say("dobon-table.settled", who=Seat(winner), loser=Seat(loser))


def outcome(view: View, with_standings: bool = True) -> Phrase | None:
    if not view.result:
        return None
    winner, loser, before = view.result
    changes = [change(before, view.standings, seat) for seat in (loser, winner) if seat is not None and with_standings]
    ended = say("dobon-table.match-over", who=leaders(view.standings)) if view.over else None
    return sentences(settling(view), *changes, ended)


def sum_after(view: View) -> Phrase:
    return sentences(
        say("dobon-table.total-is", sum=adding(view.hand)) if view.hand else None,
        say("dobon-table.owed-is", n=view.owed) if view.owed else None,
    )


def goal(view: View) -> Phrase:
    return say("dobon-table.goal" if view.rules.rounds else "dobon-table.endless", n=view.rules.rounds)


def standings(view: View) -> Phrase:
    sizes, laps, _ = view.standings
    return sentences(*(say("dobon-task.mark", who=Seat(seat), laps=laps[seat], n=n) for seat, n in enumerate(sizes)))


def table(view: View, hide: frozenset[str]) -> Phrase:
    if "top" in hide:
        return say("dobon-table.stock-is", n=view.stock + 1)
    top = piece(view.top)
    return sentences(
        say("dobon-table.top-turned", top=top)
        if view.by is None
        else say("dobon-table.top-by", top=top, who=Seat(view.by)),
        say("dobon-table.owed-is", n=view.owed) if view.owed and "owed" not in hide else None,
        say("dobon-table.awaiting") if view.live and view.turn is None else None,
        say("dobon-table.total-is", sum=adding(view.hand)) if view.hand and not hide & {"total", "hand"} else None,
        say("dobon-table.stock-is", n=view.stock),
    )
