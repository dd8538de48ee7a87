"""The sentences that only a drafted lesson says: runs of draws, and how a whole game ends."""

from itertools import takewhile
from typing import ClassVar

from .dobon_checks import Dobon
from .dobon_reader import cards_in
from .fives_checks import Fives
from .fives_reader import tile_in
from .reader import Checks, result_of


def _run(at, who):
    """That player's latest draws in a row, in their order."""
    return [*takewhile(lambda event: event.seat == who and event.move.action == "draw", reversed(at.match.events))][
        ::-1
    ]


def _ends_with(drawn, said):
    return bool(said) and drawn[-len(said) :] == list(said)


def _has_won(at, seats, n, target):
    return at.state.over and all(at.state.scores[seat] == n == max(at.state.scores) for seat in seats) and n >= target


def _places(at):
    standings = at.state.standings
    ranks = [-points for points in standings.points] or list(zip(standings.laps, standings.deal_sizes, strict=True))
    return [1 + sorted(ranks).index(rank) for rank in ranks]


def _in_place(at, place, who):
    return at.state.over and who == [seat for seat, own in enumerate(_places(at)) if own == place]


def _took(at, who):
    return [event.took for event in _run(at, who)]


def _adds_to(amounts, n):
    """A run may have begun before the moves that are shown."""
    return n in [sum(amounts[start:]) for start in range(len(amounts))]


class FivesDraft(Fives):
    CHECKS: ClassVar[Checks] = {
        **Fives.CHECKS,
        "table.drew-these": lambda at, who, pieces: (
            who in at.shown
            and _ends_with(
                [event.drawn for event in _run(at, who)],
                [*map(tile_in, [pieces] if isinstance(pieces, str) else pieces)],
            )
        ),
        "fives-summary.drew": lambda at, who, n: 1 < n <= len(_run(at, who)),
        "fives-table.won": lambda at, who, n, target: _has_won(at, [who], n, target) and target == at.rules.target,
        "fives-table.team-won": lambda at, who, n, target: _has_won(at, who, n, target) and who[1] - who[0] == 2,
    }


class DobonDraft(Dobon):
    CHECKS: ClassVar[Checks] = {
        **Dobon.CHECKS,
        "table.drew-these": lambda at, who, pieces: (
            who in at.shown and _ends_with([card for event in _run(at, who) for card in event.drawn], cards_in(pieces))
        ),
        "dobon-table.drew": lambda at, who, n: _adds_to(_took(at, who), n),
        "dobon-summary.paid": lambda at, who, n: _run(at, who)[-1].paid and n == _took(at, who)[-1],
        "dobon-summary.paid-and-drew": lambda at, who, n, paid, more: (
            (n, paid, more) == (sum(_took(at, who)), _took(at, who)[0], sum(_took(at, who)[1:]))
        ),
        "dobon-table.owed-is": lambda at, n: n == at.state.owed,
        "dobon-table.makes": lambda at, sums: all(
            at.shows_making(each, at.hand, result_of(each)) for each in sums.split(", ")
        ),
        "dobon-table.points-become": lambda at, who, was, now: (
            (was, now) == (at.before.points[who], at.state.standings.points[who])
        ),
        "dobon-table.match-over": lambda at, who: _in_place(at, 1, who),
        "play.place-of": lambda at, place, who: _in_place(at, place.details.get("n") or int(place.key[-1]), who),
    }


READERS = {"fives": FivesDraft, "dobon": DobonDraft}
