"""How often each computer level beats another: both seatings of the same deals, on all cores.

python benchmarks/strength.py [--games 1000] [--seed 0] [fives:expert:baseline ...]
"""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time
from typing import Any, NamedTuple

from asobikata.coach import LEVELS, advise, finish
from asobikata.dobon.cards import NUMBER, total
from asobikata.fives.rules import tips_after
from asobikata.fives.tips import points
from asobikata.game import NAMES, Move, game_named
from asobikata.match import Match

PAIRINGS = [f"{game}:{pair}" for game in NAMES for pair in ("normal:easy", "expert:normal", "expert:baseline")]
HEADERS: dict[str, dict[str, Any]] = {"fives": {"rules": "portable", "target": 100}, "dobon": {"rounds": 1}}
LONGEST = 5000  # Moves. A game that goes on longer is a fault.


def most_points(view: Any, rng: Random) -> Move:
    """Take the most points now, ties at random."""

    def gain(move: Move) -> int:
        return points(tips_after(view.rules.preset, view.tips, move)) if move.action == "play" else 0

    return max(view.moves, key=lambda move: (gain(move), rng.random()))


def most_pips(view: Any, rng: Random) -> Move | None:
    """Always call, with the lowest card on top; else shed the most pips whenever possible."""
    if calls := [move for move in view.moves if move.action == "dobon"]:
        return min(calls, key=lambda move: NUMBER[move.cards[0]])
    return max(view.moves, key=lambda move: (total(move.cards), rng.random()))


BASELINES = {"fives": most_points, "dobon": most_pips}


class Played(NamedTuple):
    winner: int
    moves: int
    seconds: list[list[float]]  # What each seat's real choices took.


def play(game: str, levels: Sequence[str], deals: int) -> Played:
    """One game of Fives or one hand of Dobon. A call goes first, then a jump-in, then the player on turn."""
    match = Match(game_named(game), "ABCD"[: len(levels)], HEADERS[game])
    dealer, chance = Random(f"deal {deals}"), Random(f"play {deals}")
    seconds: list[list[float]] = [[] for _ in levels]

    def choose(seat: int) -> Move | None:
        view, started = match.view(seat), process_time()
        if levels[seat] == "baseline":
            return BASELINES[game](view, chance)
        move = finish(advise(game, view, levels[seat], chance.getrandbits(30))).move
        if len(view.moves) > 1:
            seconds[seat].append(process_time() - started)
        return move

    for moves in range(LONGEST):
        state = match.state
        if state.over:
            return Played(
                state.scores.index(max(state.scores)) if game == "fives" else state.result.winner, moves, seconds
            )
        if not state.live:
            match.deal_shuffled(dealer)
        wanted = [(seat, move) for seat in range(len(levels)) if match.moves(seat) and (move := choose(seat))]
        seat, move = min(
            wanted, key=lambda want: (want[1].action != "dobon", want[0] == match.state.turn, chance.random())
        )
        match.play(seat, move, chance)
    raise RuntimeError(f"{game} between {levels} did not end on deals {deals}")


def both_seatings(game: str, one: str, other: str, deals: int) -> tuple[float, int, list[float]]:
    """The share of the two games that `one` won, their moves, and its thinking times."""
    first, second = play(game, (one, other), deals), play(game, (other, one), deals)
    won = (first.winner == 0) + (second.winner == 1)
    return won / 2, first.moves + second.moves, first.seconds[0] + second.seconds[1]


def pairing(text: str) -> tuple[str, str, str]:
    game, one, other = text.split(":")
    if game not in NAMES or one not in LEVELS or other not in (*LEVELS, "baseline"):
        raise ValueError(text)
    return game, one, other


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", type=pairing, default=list(map(pairing, PAIRINGS)))
    parser.add_argument("--games", type=int, default=1000, help="for each pairing; for Dobon, hands")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's number")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if args.games < 4 or args.games % 2:
        parser.error("--games must be even, and at least 4")
    print("| Game | Level | Against | Games | Won | 95% interval | Moves a game | Median ms | 99th percentile ms |")
    print("|---" * 9 + "|")
    with Pool(args.jobs) as pool:
        for game, one, other in args.pairings:
            results = pool.map(
                partial(both_seatings, game, one, other), range(args.seed, args.seed + args.games // 2), 5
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
