"""How often each computer level beats another: both seatings of the same deals, on all cores.

python benchmarks/strength.py [--games 1000] [--seed 0] [fives:expert:baseline family:expert:normal ...]

A game of Dobon is five hands, won on the standings; `dobon-hand` is a single one, and `family` is ten, won on their
points. At a table of four, each level has two opposite seats. Other players are `learner` (who misses half her scores
and calls), `baseline`, `release` (the expert of 5ce938b) and `all-seeing` (ours, with open hands).
"""

import argparse
import os
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from itertools import pairwise
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time
from typing import Literal, NamedTuple

from all_seeing import sight

import release
from asobikata.core.game import Move, View
from asobikata.core.match import MatchOf
from asobikata.core.options import Headers
from asobikata.games import NAMES, SomeMatch, game_named
from asobikata.games.dobon.rules.pieces import NUMBER, total
from asobikata.games.dobon.rules.play import Move as DobonMove
from asobikata.games.dobon.view import View as DobonView
from asobikata.games.fives.rules.ends import points
from asobikata.games.fives.rules.play import Move as FivesMove
from asobikata.games.fives.rules.play import tips_after
from asobikata.games.fives.view import View as FivesView
from asobikata.learn.coach import LEVELS, Level, advise, finish
from asobikata.record import write

Player = Level | Literal["learner", "baseline", "release", "all-seeing"]
PLAYERS: tuple[Player, ...] = (*LEVELS, "learner", "baseline", "release", "all-seeing")
TABLES: dict[str, tuple[str, int, Headers]] = {  # The game, the number of seats and the rules.
    "fives": ("fives", 2, {"rules": "portable", "target": 100}),
    "dobon": ("dobon", 2, {"rounds": 5}),
    "dobon-hand": ("dobon", 2, {"rounds": 1}),
    "partners": ("fives", 4, {"teams": "yes", "target": 100}),
    "family": ("dobon", 4, {"house": "family", "rounds": 10}),
}
PAIRINGS = [
    *(f"{game}:{above}:{below}" for game in NAMES for below, above in pairwise(LEVELS)),
    *(f"{game}:learner:beginner" for game in NAMES),
    *(f"fives:{pair}" for pair in ("expert:baseline", "all-seeing:hard", "all-seeing:baseline")),
    *(f"dobon-hand:{pair}" for pair in ("expert:baseline", "all-seeing:normal", "all-seeing:baseline")),
    *(f"{table}:expert:normal" for table in ("dobon-hand", "family")),
    *(f"partners:{pair}" for pair in ("hard:easy", "expert:hard")),
    "fives:expert:release",
]
LONGEST = 20_000  # Moves. A game that goes on longer is a fault.


def most_points(view: View, rng: Random) -> Move:
    """Take the most points now, ties at random."""

    assert isinstance(view, FivesView)

    def gain(move: FivesMove) -> int:
        return points(tips_after(view.rules.preset, view.tips, move)) if move.action == "play" else 0

    return max(view.moves, key=lambda move: (gain(move), rng.random()))


def most_pips(view: View, rng: Random) -> Move | None:
    """Always call, with the lowest card on top; else shed the most pips whenever possible."""
    assert isinstance(view, DobonView)
    if calls := [move for move in view.moves if move.action == "dobon"]:
        return min(calls, key=lambda move: NUMBER[move.cards[0]])
    return max(view.moves, key=lambda move: (total(move.cards), rng.random()))


BASELINES = {"fives": most_points, "dobon": most_pips}


def learner(view: View, rng: Random) -> Move | None:
    """Take any score or call half the time that there is one. Otherwise make any other legal move, all alike.

    In Dobon that may be a needless draw, or waiting out of turn. She misses nothing when she has no other move.
    """

    def gains(move: Move | None) -> bool:
        if isinstance(move, FivesMove):
            assert isinstance(view, FivesView)
            return view.gain(move) > 0
        return isinstance(move, DobonMove) and move.action == "dobon"

    moves: list[Move | None] = [*view.moves] if view.turn in (None, view.seat) else [*view.moves, None]
    gaining, others = [move for move in moves if gains(move)], [move for move in moves if not gains(move)]
    return rng.choice(gaining if gaining and (not others or rng.random() < 0.5) else others)


class Played(NamedTuple):
    won: float  # By the first seat's side. A tie is a half.
    moves: int
    seconds: list[list[float]]  # What each seat's real choices took.


def share_won(view: View) -> float:
    if isinstance(view, FivesView):
        return view.scores.index(max(view.scores)) % 2 == 0
    assert isinstance(view, DobonView) and view.result
    points = view.standings.points or [-place for place in view.standings.places]
    lead = sum(points[::2]) - sum(points[1::2])
    return 0.5 if lead == 0 else lead > 0


def is_call(match: SomeMatch, move: Move) -> bool:
    return match.game.out_of_turn is not None and match.game.out_of_turn.is_call(move)


def move_of(player: Player, match: SomeMatch, seat: int, chance: Random, released: Path) -> Move | None:
    if player == "baseline":
        return BASELINES[match.game.name](match.view(seat), chance)
    if player == "learner":
        return learner(match.view(seat), chance)
    seed, moves = chance.getrandbits(30), match.moves(seat)
    if len(moves) == 1 and match.state.turn == seat:
        return moves[0]
    view = match.view(seat)
    if player == "release":
        written = release.experts_move(released, match.game.name, write(match), seat, seed)
        return match.game.read_move(match.state, seat, written) if written else None
    if player == "all-seeing":
        with sight(view):
            view = match.game.view(match.state, seat, match.events, match.seats)
            return finish(advise(match.game, view, "expert", seed)).move
    return finish(advise(match.game, view, player, seed)).move


def play(released: Path, table: str, levels: Sequence[Player], deals: int) -> Played:
    """One game. A call goes first, then a jump-in, then the player on turn."""
    game, _, headers = TABLES[table]
    match = MatchOf(game_named(game), "ABCD"[: len(levels)], headers)
    dealer, chance = Random(f"deal {deals}"), Random(f"play {deals}")
    seconds: list[list[float]] = [[] for _ in levels]

    def choose(seat: int) -> Move | None:
        started = process_time()
        move = move_of(levels[seat], match, seat, chance, released)
        if len(match.moves(seat)) > 1:
            seconds[seat].append(process_time() - started)
        return move

    for moves in range(LONGEST):
        state = match.state
        if state.over:
            return Played(share_won(match.view(0)), moves, seconds)
        if not state.live:
            match.deal_shuffled(dealer)
        wanted = [(seat, move) for seat in range(len(levels)) if match.moves(seat) and (move := choose(seat))]
        seat, move = min(
            wanted, key=lambda want: (not is_call(match, want[1]), want[0] == match.state.turn, chance.random())
        )
        match.play(seat, move, chance)
    raise RuntimeError(f"{game} between {levels} did not end on deals {deals}")


def both_seatings(released: Path, table: str, one: Player, other: Player, deals: int) -> tuple[float, int, list[float]]:
    """The share of the two games that `one` won, their moves, and its thinking times."""
    pairs = TABLES[table][1] // 2
    first, second = (play(released, table, seating * pairs, deals) for seating in ((one, other), (other, one)))
    won = first.won + 1 - second.won
    return won / 2, first.moves + second.moves, first.seconds[0] + second.seconds[1]


def pairing(text: str) -> tuple[str, Player, Player]:
    game, one, other = text.split(":")
    if game not in TABLES or one not in (*LEVELS, "learner", "all-seeing") or other not in PLAYERS:
        raise ValueError(text)
    named = {str(player): player for player in PLAYERS}
    return game, named[one], named[other]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", type=pairing, default=list(map(pairing, PAIRINGS)))
    parser.add_argument("--games", type=int, default=1000, help="for each pairing")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's number")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if args.games < 4 or args.games % 2:
        parser.error("--games must be even, and at least 4")
    print("| Game | Level | Against | Games | Won | 95% interval | Moves a game | Median ms | 99th percentile ms |")
    print("|---" * 9 + "|")
    has_release = any("release" in players for players in args.pairings)
    with (
        release.checked_out(release.FIRST) if has_release else nullcontext(Path()) as released,
        Pool(args.jobs) as pool,
    ):
        for game, one, other in args.pairings:
            results = pool.map(
                partial(both_seatings, released, game, one, other), range(args.seed, args.seed + args.games // 2), 5
            )
            shares, moves, timings = zip(*results, strict=True)
            # The two games of a deal are not independent, so the deal is the unit.
            won, margin = fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
            times = [1000 * seconds for some in timings for seconds in some]
            print(
                f"| {game} | {one} | {other} | {args.games} | {won:.1%} | {won - margin:.1%} to {won + margin:.1%} "
                f"| {sum(moves) / args.games:.0f} | {median(times):.1f} | {quantiles(times, n=100)[-1]:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
