"""How many two-player endgames of Fives exceed the search's budget, in games between `hard` computers.

python benchmarks/endgames.py [GAMES]
"""

import sys
from collections.abc import Iterator
from random import Random
from statistics import quantiles
from time import process_time

from asobikata.core.match import MatchOf
from asobikata.games import game_named
from asobikata.games.fives.bots import endgame
from asobikata.games.fives.rules.presets import PRESETS
from asobikata.games.fives.search.bitboard import distinct_plays
from asobikata.games.fives.search.endgame import is_endgame
from asobikata.games.fives.view import View
from asobikata.learn.coach import advise, finish


def endgames(preset: str, games: int) -> Iterator[View]:
    """Each view in which both hands are known and there is a choice."""
    for seed in range(games):
        match, rng = MatchOf(game_named("fives"), "AB", {"rules": preset}), Random(seed)
        while not match.state.over:
            if not match.state.live:
                match.deal_shuffled(rng)
            view = match.view(match.state.turn or 0)
            assert isinstance(view, View)
            if is_endgame(view) and len(view.moves) > 1 and len(distinct_plays(view)) > 1:
                yield view
            move = finish(advise(match.game, view, "hard", seed)).move
            assert move
            match.play(view.seat, move, rng)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 400
    print("| Rules | Endgames | Over the budget | Fewest tiles in those | 99th percentile ms |")
    print("|---" * 5 + "|")
    for preset in PRESETS:
        times, unsolved = [], []
        for view in endgames(preset, games):
            started = process_time()
            if not finish(endgame.solve(view, list(distinct_plays(view)))):
                unsolved.append(sum(view.sizes))
            times.append(1000 * (process_time() - started))
        over, slow = f"{len(unsolved)} ({len(unsolved) / len(times):.1%})", quantiles(times, n=100)[-1]
        print(f"| `{preset}` | {len(times)} | {over} | {min(unsolved, default='')} | {slow:.0f} |", flush=True)


if __name__ == "__main__":
    main()
