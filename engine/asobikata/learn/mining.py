"""Finds puzzles in games that it plays. The seed fixes the result."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import count
from random import Random
from typing import Generic, NamedTuple, Protocol

from asobikata.core.errors import Refusal
from asobikata.core.game import Move, MoveOut, State, StateIn, View, ViewT
from asobikata.core.match import MatchOf
from asobikata.core.options import Headers

from .parts import Teachable
from .puzzles import Puzzle, set_puzzle
from .themes import Problem

PLAYERS = ("Aki", "Ben", "Chie", "Dai")
PATIENCE = 20_000  # Games in a row without a find, after which a theme counts as worked out.
_MOST_ANSWERS = 8
_MOST_MOVES = 70


def by_tier(_view: View, problem: Problem) -> Hashable:
    return problem.tier


class Recipe(NamedTuple, Generic[ViewT]):
    """What makes a position of one theme worth keeping."""

    size: int  # How many the bank should hold.
    kinds: tuple[Hashable, ...]  # Sought in turn, so that the theme has some of each.
    fits: Callable[[ViewT], bool]  # A quick look, before the puzzle is solved.
    kind: Callable[[ViewT, Problem], Hashable] = by_tier  # `None` for a poor puzzle.
    essence: Callable[[ViewT], Hashable] | None = None  # What must differ within the theme, besides the shape.
    players: tuple[int, ...] = (2, 2, 3, 4)  # One of these is chosen for each game.
    headers: Callable[[Random, int], Headers] | None = None  # In place of the game's own choice.


class Mining(Protocol[MoveOut, StateIn, ViewT]):
    """`puzzles.mining`: how to find puzzles."""

    @property
    def RECIPES(self) -> Mapping[str, Recipe[ViewT]]:
        """By theme."""

    def headers(self, rng: Random, players: int, /) -> Headers: ...
    def next_move(self, state: StateIn, rng: Random, /) -> tuple[int, MoveOut]:
        """Return a plausible seat and move.

        It is not a bot's, so that a better bot does not change what a seed finds.
        """

    def shape(self, view: ViewT, /) -> Hashable:
        """Return a value that is the same for positions that differ only by symmetry or order."""


class Minable(Teachable, Protocol):
    """A game whose puzzles can be found by playing it."""

    def mining(self) -> Mining[Move, State, View]: ...


def fingerprints(game: Minable, puzzle: Puzzle) -> set[Hashable]:
    """Return the puzzle's fingerprints. No two puzzles of a bank share one."""
    mining, view = game.mining(), puzzle.match.view(puzzle.seat)
    found = {mining.shape(view)}
    if essence := mining.RECIPES[puzzle.theme].essence:
        found.add((puzzle.theme, essence(view)))
    return found


def mine(game: Minable, theme: str, seed: int, taken: set[Hashable], have: int = 0) -> Iterator[Puzzle]:
    """Yield new puzzles to follow the `have` that the theme has, one a game at most.

    Adds their fingerprints to `taken`.
    """
    kinds = game.mining().RECIPES[theme].kinds
    games_without_a_find = 0
    for number in count():
        finds = _finds(game, theme, kinds[have % len(kinds)], Random(f"{seed}/{theme}/{number}"))
        if puzzle := next((found for found in finds if taken.isdisjoint(fingerprints(game, found))), None):
            taken |= fingerprints(game, puzzle)
            have += 1
            games_without_a_find = 0
            yield puzzle
        games_without_a_find += 1
        if games_without_a_find > PATIENCE:
            return


def _finds(game: Minable, theme: str, kind: Hashable, rng: Random) -> Iterator[Puzzle]:
    """Yield the puzzles of that kind in one game."""
    mining = game.mining()
    recipe = mining.RECIPES[theme]
    players = rng.choice(recipe.players)
    match = MatchOf(game, PLAYERS[:players], (recipe.headers or mining.headers)(rng, players))
    match.deal_shuffled(rng)
    earliest = rng.randint(1, 9)  # Or else most finds would be openings.
    while match.state.live and len(match.events) < _MOST_MOVES:
        mover, move = mining.next_move(match.state, rng)
        if match.to_reshuffle(move) is not None:  # Which cards are gone could then not be shown simply.
            return
        match.play(mover, move)
        if len(match.events) < earliest:
            continue
        for seat in rng.sample(match.seats, players):
            if puzzle := _puzzle_here(match, seat, theme, recipe, kind):
                yield puzzle


def _puzzle_here(
    match: MatchOf[Teachable], seat: int, theme: str, recipe: Recipe[View], kind: Hashable
) -> Puzzle | None:
    if match.state.live and not match.moves(seat):
        return None
    view = match.view(seat)
    if not recipe.fits(view):
        return None
    try:
        puzzle = set_puzzle(match, seat, theme)
    except Refusal:
        return None
    wanted = len(puzzle.answers) <= _MOST_ANSWERS and recipe.kind(view, puzzle.problem) == kind
    return puzzle if wanted else None
