"""Fit the weights of the Dobon expert, starting from those in `dobon/bots/prospects.py`, and print better ones.

python benchmarks/dobon_weights.py two|more|out [--hands 1500] [--rounds 3]

Each round plays with the latest weights, then solves for new ones by least-squares temporal differences.
"""

import argparse
from random import Random

from asobikata.coach import finish
from asobikata.dobon.bots import thumb
from asobikata.dobon.bots.chances import Table
from asobikata.dobon.bots.prospects import WEIGHTS, Marks
from asobikata.dobon.rules import Move, can_call
from asobikata.game import game_named
from asobikata.match import Match

PLAYERS = {"two": (2,), "more": (3, 3, 4), "out": (2, 3, 4)}
TRACE = 0.6  # How much of what follows later is credited to a position.
IMPATIENCE = 0.008  # The cost of a move, which keeps hands short.
CAUTION = 5  # How strongly a weight is drawn to the one before it.
SIZE = len(Marks._fields)


def play(kind: str, weights: Marks, rng: Random) -> tuple[list[tuple[float, ...]], int]:
    """One hand against `normal` and `easy`: the marks after each of the expert's moves, and 1, 0 or -1."""
    players = rng.choice(PLAYERS[kind])
    sizes = tuple(rng.choice((4, 4, 4, 4, 6, 8)) for _ in range(players))
    match = Match(
        game_named("dobon"), "ABCD"[:players], {"last-card": "out" if kind == "out" else "keep", "deal-sizes": sizes}
    )
    match.deal_shuffled(rng, rng.randrange(players))
    rivals = [rng.choice((thumb.normal, thumb.normal, thumb.easy)) for _ in range(players)]
    seen = []
    while match.state.live:
        wanted: list[tuple[int, Move]] = []
        for seat in filter(match.moves, range(players)):
            if not seat:
                table = Table(match.view(seat), weights)
            if move := rivals[seat](match.view(seat), rng) if seat else finish(table.best()):
                wanted.append((seat, move))
        seat, move = min(wanted, key=lambda want: (want[1].action != "dobon", want[0] == match.state.turn))
        match.play(seat, move, rng)
        state = match.state
        if not seat and state.turn and not any(can_call(state, other) for other in range(players)):
            seen.append(table.marks(state.hands[0], state.pile[-1], state.by == 0, state.owed, state.turn))
    return seen, (match.state.result.winner == 0) - (match.state.result.loser == 0)


def learn(equations: list[list[float]], seen: list[tuple[float, ...]], outcome: int) -> None:
    """Add that each position should be worth what the next one is, and the last what the hand came to."""
    trace = [0.0] * SIZE
    for at, marks in enumerate(seen, 1):
        after, gain = (seen[at], 0) if at < len(seen) else ((0.0,) * SIZE, outcome)
        trace = [TRACE * old + mark for old, mark in zip(trace, marks, strict=True)]
        change = [*(one - other for one, other in zip(marks, after, strict=True)), 100 * (gain - IMPATIENCE)]
        for row, share in enumerate(trace):
            equations[row] = [old + share * new for old, new in zip(equations[row], change, strict=True)]


def solve(equations: list[list[float]]) -> Marks:
    rows = list(equations)
    for at in range(SIZE):
        rows[at:] = sorted(rows[at:], key=lambda row: -abs(row[at]))
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[value - row[at] * unit for value, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return Marks(*(round(row[-1], 1) for row in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=WEIGHTS)
    parser.add_argument("--hands", type=int, default=1500)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    weights, rng = WEIGHTS[args.kind], Random("fitting")
    for _ in range(args.rounds):
        equations = [[*(CAUTION * (at == row) for at in range(SIZE)), CAUTION * weights[row]] for row in range(SIZE)]
        outcomes, moves = [], 0
        for _ in range(args.hands):
            seen, outcome = play(args.kind, weights, rng)
            learn(equations, seen, outcome)
            outcomes.append(outcome)
            moves += len(seen)
        weights = solve(equations)
        print(f"won {outcomes.count(1)}, lost {outcomes.count(-1)}, {moves} moves: Marks{tuple(weights)}", flush=True)


if __name__ == "__main__":
    main()
