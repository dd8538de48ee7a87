"""Random moves a second, beside two libraries that play similar games. Dealing is timed too.

pip install dominoes rlcard
python benchmarks/playouts.py
"""

import sys
from collections.abc import Callable, Iterator
from importlib.metadata import version
from importlib.util import find_spec
from itertools import cycle
from random import Random
from statistics import median
from time import process_time

from asobikata.core.game import Deal
from asobikata.core.match import Match
from asobikata.games.dobon.rules import play as dobon
from asobikata.games.dobon.rules.pieces import CARDS
from asobikata.games.fives.bots.inference import deals
from asobikata.games.fives.bots.playouts import play_out
from asobikata.games.fives.game import GAME as FIVES
from asobikata.games.fives.search.bitboard import Node, Play, play_of
from asobikata.games.fives.view import View

ROUNDS = 9
SECONDS = 0.5

Hand = Callable[[], int]  # Deals and plays one hand, and says how many moves it had.


def fives_hand(rng: Random) -> Hand:
    """The search's own dealing and playout, from the lead of two-player hands. Only tiles laid count as moves."""
    starts: list[tuple[View, Iterator[tuple[list[int], list[int]]], Play]] = []
    while len(starts) < 200:
        match = Match(FIVES, "AB")
        match.deal_shuffled(rng)
        assert match.state.turn is not None
        view = match.view(match.state.turn)
        if view.moves[0].action == "play":
            starts.append((view, deals(view, rng), play_of(view, view.moves[0])))
    following, moves = cycle(starts), 0

    def any_play(node: Node, hand: int, _unseen: int, _next_size: int) -> Play:
        nonlocal moves
        moves += 1
        return rng.choice([play for play in node.expand() if play[0] & hand])

    def hand() -> int:
        nonlocal moves
        view, dealer, lead = next(following)
        moves = 1
        play_out(view.rules, [0, 0], *next(dealer), view.seat, lead, any_play)
        return moves

    return hand


def dominoes_hand(rng: Random) -> Hand:
    import dominoes

    def hand() -> int:
        game, moves = dominoes.Game.new(), 0
        while game.result is None:
            game.make_move(*rng.choice(game.valid_moves))
            moves += 1
        return moves

    return hand


def dobon_hand(rng: Random) -> Hand:
    """Two players, and each move is any of those open to either of them, jump-ins and calls included."""
    start = dobon.start(2, {})

    def hand() -> int:
        pack = tuple(rng.sample(CARDS, len(CARDS)))
        state, moves = dobon.deal(start, Deal((pack[:4], pack[4:8]), pack[8:])), 0
        while state.live:
            first = dobon.moves(state, 0)
            both = first + dobon.moves(state, 1)
            at = rng.randrange(len(both))
            pile = dobon.to_reshuffle(state, both[at])
            state = dobon.step(state, int(at >= len(first)), both[at], pile and tuple(rng.sample(pile, len(pile))))
            moves += 1
        return moves

    return hand


def uno_hand(rng: Random) -> Hand:
    """The game object alone, without RLCard's environment and its encoding of states."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()

    def hand() -> int:
        (state, _), moves = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            moves += 1
        return moves

    return hand


def rate(hand: Hand, seconds: float = SECONDS) -> float:
    moves, started = 0, process_time()
    while (spent := process_time() - started) < seconds:
        moves += sum(hand() for _ in range(20))
    return moves / spent


def main() -> None:
    if missing := [name for name in ("dominoes", "rlcard") if not find_spec(name)]:
        sys.exit(f"This compares with libraries that are not installed. Run: pip install {' '.join(missing)}")
    print("| Game | Moves a second | Against | Moves a second | Ratio | Least and most | First round |")
    print("|---" * 7 + "|")
    for name, ours, library, theirs in (
        ("Fives", fives_hand, "dominoes", dominoes_hand),
        ("Dobon", dobon_hand, "rlcard", uno_hand),
    ):
        one, other = ours(Random(0)), theirs(Random(0))
        rounds = [(rate(one), rate(other)) for _ in range(ROUNDS)]
        ratios = [own / compared for own, compared in rounds]
        own, compared = map(median, zip(*rounds, strict=True))
        print(
            f"| {name} | {own:,.0f} | {library} {version(library)} | {compared:,.0f} "
            f"| {median(ratios):.2f}× | {min(ratios):.2f} to {max(ratios):.2f} | {ratios[0]:.2f} |"
        )


if __name__ == "__main__":
    main()
