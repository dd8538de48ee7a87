"""Finds puzzles in games that it plays. The seed fixes the result."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import count
from random import Random
from typing import Any, NamedTuple, Protocol, cast

from .errors import Refusal
from .game import Move, game_named, part
from .match import Match
from .puzzles import Problem, Puzzle, set_puzzle

PLAYERS = ("Aki", "Ben", "Chie", "Dai")
PATIENCE = 20_000  # Games in a row without a find, after which a theme counts as worked out.
_MOST_ANSWERS = 8
_LONGEST = 70  # Moves.


def by_tier(_view: Any, problem: Problem) -> Hashable:
    return problem.tier


class Vein(NamedTuple):
    """What makes a position of one theme worth keeping."""

    size: int  # How many the bank should hold.
    kinds: tuple[Hashable, ...]  # Sought in turn, so that the theme has some of each.
    fits: Callable[[Any], bool]  # A quick look at the view.
    kind: Callable[[Any, Problem], Hashable] = by_tier  # `None` for a poor puzzle.
    essence: Callable[[Any], Hashable] | None = None  # What must differ within the theme, besides the shape.
    players: tuple[int, ...] = (2, 2, 3, 4)
    headers: Callable[[Random, int], dict[str, Any]] | None = None  # In place of the game's own choice.


class Veins(Protocol):
    """Each game's `themes.veins` module."""

    VEINS: Mapping[str, Vein]

    def headers(self, rng: Random, players: int) -> dict[str, Any]: ...
    def next_move(self, state: Any, rng: Random) -> tuple[int, Move]:
        """Plausible play. It is not a bot's, so that a better bot does not change what a seed finds."""

    def shape(self, view: Any) -> Hashable:
        """The same for positions that differ only by suits, arms or order."""


def veins(game: str) -> Veins:
    return cast(Veins, part(game, "themes.veins"))


def marks(puzzle: Puzzle) -> set[Hashable]:
    """No two puzzles of a bank share any of these."""
    game, view = veins(puzzle.match.game.name), puzzle.match.view(puzzle.seat)
    essence = game.VEINS[puzzle.theme].essence
    return {game.shape(view), *([(puzzle.theme, essence(view))] if essence else [])}


def mine(game: str, theme: str, seed: int, taken: set[Hashable], have: int = 0) -> Iterator[Puzzle]:
    """New puzzles to follow the `have` that the theme has, one a game at most. Adds their marks to `taken`."""
    vein, barren = veins(game).VEINS[theme], 0
    for number in count():
        wanted = vein.kinds[have % len(vein.kinds)]
        for puzzle in _finds(game, theme, wanted, Random(f"{seed}/{theme}/{number}")):
            if taken.isdisjoint(own := marks(puzzle)):
                taken |= own
                have, barren = have + 1, 0
                yield puzzle
                break
        if (barren := barren + 1) > PATIENCE:
            return


def _finds(game: str, theme: str, wanted: Hashable, rng: Random) -> Iterator[Puzzle]:
    vein = veins(game).VEINS[theme]
    players = rng.choice(vein.players)
    match = Match(game_named(game), PLAYERS[:players], (vein.headers or veins(game).headers)(rng, players))
    match.deal_shuffled(rng)
    earliest = rng.randint(1, 9)  # Or else most finds would be openings.
    while match.state.live and len(match.events) < _LONGEST:
        mover, move = veins(game).next_move(match.state, rng)
        if match.to_reshuffle(move) is not None:  # Which cards are gone could then not be shown simply.
            return
        match.play(mover, move)
        for seat in rng.sample(range(players), players) if len(match.events) >= earliest else ():
            if (match.moves(seat) or not match.state.live) and vein.fits(view := match.view(seat)):
                try:
                    puzzle = set_puzzle(match, seat, theme)
                except Refusal:
                    continue
                if len(puzzle.answers) <= _MOST_ANSWERS and vein.kind(view, puzzle.problem) == wanted:
                    yield puzzle
