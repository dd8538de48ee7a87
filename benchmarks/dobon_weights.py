"""Fit the weights of the Dobon expert, starting from those in `dobon/bots/weights.py`, and print better ones.

python benchmarks/dobon_weights.py two|more|out|family|in-turn [--hands 1500] [--rounds 3]

Each round plays with the latest weights, then solves for new ones by least-squares temporal differences.
"""

import argparse
from random import Random

from asobikata.core.match import Match
from asobikata.core.options import Headers
from asobikata.games.dobon.bots import heuristics
from asobikata.games.dobon.bots.expert import Expert, Situation
from asobikata.games.dobon.bots.weights import WEIGHTS, Features, Setting
from asobikata.games.dobon.game import GAME
from asobikata.games.dobon.rules.play import Move, Role, can_call
from asobikata.learn.coach import finish

PLAYERS: dict[Setting, tuple[int, ...]] = {
    "two": (2,),
    "more": (3, 3, 4),
    "out": (2, 3, 4),
    "family": (3, 4, 4, 5),
    "in-turn": (3, 4, 4, 5),
}
OUTCOMES: dict[Role, int] = {"winner": 1, "bystander": 0, "loser": -1}
EXPERT = 0  # Its seat.
TRACE = 0.6  # How much of what follows later is credited to a position.
IMPATIENCE = 0.008  # The cost of a move, which keeps hands short.
CAUTION = 5  # How strongly a weight is drawn to the one before it.
SIZE = len(Features._fields)

Equations = list[list[float]]  # A row for each weight: its coefficients, and then the right-hand side.


def play(setting: Setting, weights: Features, rng: Random) -> tuple[list[tuple[float, ...]], int]:
    """One hand against `normal` and `easy`: the features after each of the expert's moves, and its outcome."""
    players = rng.choice(PLAYERS[setting])
    sizes = tuple(rng.choice((4, 4, 4, 4, 6, 8)) for _ in range(players))
    headers: Headers = {"last-card": "out" if setting == "out" else "keep", "deal-sizes": sizes}
    if setting in ("family", "in-turn"):
        headers = {"house": "family", "last-card": "out" if setting == "family" else "keep"}
    match = Match(GAME, "ABCDE"[:players], headers)
    match.deal_shuffled(rng, rng.randrange(players))
    rivals = [rng.choice((heuristics.normal, heuristics.normal, heuristics.easy)) for _ in match.seats]
    seen = []
    while match.state.result is None:
        wanted: dict[int, Move] = {}
        for seat in filter(match.moves, match.seats):
            if seat == EXPERT:
                expert = Expert(match.view(seat), weights)
                move = finish(expert.best())
            else:
                move = rivals[seat](match.view(seat), rng)
            if move:
                wanted[seat] = move
        # Calls go first, and then jump-ins.
        mover = min(wanted, key=lambda seat: (wanted[seat].action != "dobon", seat == match.state.turn))
        match.play(mover, wanted[mover], rng)
        state = match.state
        if mover != EXPERT or state.turn is None or state.turn == EXPERT:
            continue
        if not any(can_call(state, seat) for seat in match.seats):
            situation = Situation(
                state.pile[-1], state.by == EXPERT, state.owed, state.turn, state.direction, state.suits
            )
            seen.append(expert.features(state.hands[EXPERT], situation))
    return seen, OUTCOMES[match.state.result.role(EXPERT)]


def staying_at(weights: Features) -> Equations:
    """Equations that these weights solve."""
    return [
        [*(CAUTION if column == row else 0 for column in range(SIZE)), CAUTION * weight]
        for row, weight in enumerate(weights)
    ]


def learn(equations: Equations, seen: list[tuple[float, ...]], outcome: int) -> None:
    """Add that each position should be worth what the next one is, and the last what the hand came to."""
    trace = [0.0] * SIZE
    for at, features in enumerate(seen, 1):
        after, gain = (seen[at], 0) if at < len(seen) else ((0.0,) * SIZE, outcome)
        trace = [TRACE * old + mark for old, mark in zip(trace, features, strict=True)]
        change = [*(one - other for one, other in zip(features, after, strict=True)), 100 * (gain - IMPATIENCE)]
        for row, share in enumerate(trace):
            equations[row] = [old + share * new for old, new in zip(equations[row], change, strict=True)]


def solve(equations: Equations) -> Features:
    """Gauss-Jordan elimination, with the largest pivot first."""
    rows = list(equations)
    for at in range(SIZE):
        rows[at:] = sorted(rows[at:], key=lambda row: -abs(row[at]))
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[value - row[at] * unit for value, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return Features(*(round(row[-1], 1) for row in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setting", choices=WEIGHTS)
    parser.add_argument("--hands", type=int, default=1500)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    weights, rng = WEIGHTS[args.setting], Random("fitting")
    for _ in range(args.rounds):
        equations = staying_at(weights)
        outcomes, moves = [], 0
        for _ in range(args.hands):
            seen, outcome = play(args.setting, weights, rng)
            learn(equations, seen, outcome)
            outcomes.append(outcome)
            moves += len(seen)
        weights = solve(equations)
        print(
            f"won {outcomes.count(1)}, lost {outcomes.count(-1)}, {moves} moves: Features{tuple(weights)}", flush=True
        )


if __name__ == "__main__":
    main()
