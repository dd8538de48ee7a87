"""The `mine` command. It adds lines to the bank, and changes nothing in those that it has but their difficulty."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from asobikata.core.game import SomeRules
from asobikata.core.match import MatchOf
from asobikata.games import all_games, game_named
from asobikata.learn.mining import PATIENCE, fingerprints, mine
from asobikata.record import write

from ..content.faults import Fault, suggest
from ..course.puzzles.bank import BANK, entry_of, file_of, line_of, read_theme, update_difficulties
from ..errors import BuildError

_SPARE = 4  # Pieces of the stock that are written beyond those drawn, for a solver who draws.


def _short_record(match: MatchOf[SomeRules]) -> str:
    """Return the match's record, with only the top of its stock.

    The rest of the stock has no part in the puzzle, so it is left to the fixed order.
    """
    (hand,) = match.hands
    drawn = len(hand.deal.stock) - len(match.state.stock)
    short = MatchOf(match.game, match.players, match.headers)
    short.hands = [hand._replace(deal=hand.deal._replace(stock=hand.deal.stock[: drawn + _SPARE]))]
    return write(short)


def grow(folder: Path | None, seed: int, more: int | None, chosen: Sequence[str]) -> bool:
    """Fills each theme up to its size, or adds `more` to it. Returns whether it found them all."""
    bank = folder or BANK
    games = [game for game in all_games() if game.has("mining")]
    known = [theme for game in games for theme in game.mining().RECIPES]
    for theme in chosen:
        if theme not in known:
            raise BuildError(f"There is no theme “{theme}”. {suggest(theme, known)}")
    if more is not None and more < 1:
        raise BuildError("Give --more a number from 1 up.")
    try:
        bank.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BuildError(f"Cannot make the folder {bank}: {error.strerror}.") from None
    found_all = [_grow_game(bank, game.name, seed, more, chosen or known) for game in games]
    return all(found_all)


def _grow_game(bank: Path, game: str, seed: int, more: int | None, chosen: Sequence[str]) -> bool:
    recipes = game_named(game).mining().RECIPES
    if changed := sum(update_difficulties(bank, game, theme) for theme in recipes):
        print(f"{game}: {changed} with a new difficulty")
    faults: list[Fault] = []
    stored = {theme: read_theme(bank, game, theme, faults) for theme in recipes}
    if faults:
        raise BuildError("\n".join(map(str, faults)))
    lacking = {theme: more or recipe.size - len(stored[theme]) for theme, recipe in recipes.items()}
    wanted = {theme: number for theme, number in lacking.items() if number > 0 and theme in chosen}
    if not wanted:
        return True
    taken = {
        mark
        for entries in stored.values()
        for entry in entries
        for mark in fingerprints(game_named(entry.game), entry.posed())
    }
    found_all = True
    for theme, number in wanted.items():
        found = 0
        with file_of(bank, game, theme).open("a", encoding="utf-8", newline="\n", buffering=1) as file:
            for puzzle in islice(mine(game_named(game), theme, seed, taken, len(stored[theme])), number):
                file.write(line_of(entry_of(puzzle, _short_record(puzzle.match))))
                found += 1
        shortfall = "" if found == number else f"; {PATIENCE:,} more games gave nothing new"
        print(f"{game} {theme}: {found} added, {len(stored[theme]) + found} in all{shortfall}")
        found_all &= found == number
    return found_all
