"""The `mine` command. It only ever adds lines to the bank."""

from collections.abc import Hashable, Sequence
from itertools import islice
from pathlib import Path

from asobikata.game import NAMES
from asobikata.match import Match
from asobikata.mining import PATIENCE, marks, mine, veins
from asobikata.record import write

from ..content.faults import Fault, suggest
from ..errors import BuildError
from .bank import BANK, entry_of, file_of, line_of, read_theme

_SPARE = 4  # Pieces of the stock that are written beyond those drawn, for a solver who draws.


def _short_record(match: Match) -> str:
    """The rest of the stock has no part in the puzzle, so it is left to the fixed order."""
    (hand,) = match.hands
    drawn = len(hand.deal.stock) - len(match.state.stock)
    short = Match(match.game, match.players, match.headers)
    short.hands = [hand._replace(deal=hand.deal._replace(stock=hand.deal.stock[: drawn + _SPARE]))]
    return write(short)


def grow(folder: Path | None, seed: int, more: int | None, chosen: Sequence[str]) -> bool:
    """Fills each theme up to its size, or adds `more` to it. Returns whether it found them all."""
    bank, whole = folder or BANK, True
    known = [theme for game in NAMES for theme in veins(game).VEINS]
    for theme in chosen:
        if theme not in known:
            raise BuildError(f"There is no theme “{theme}”. {suggest(theme, known)}")
    if more is not None and more < 1:
        raise BuildError("Give --more a number from 1 up.")
    try:
        bank.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BuildError(f"Cannot make the folder {bank}: {error.strerror}.") from None
    for game in NAMES:
        faults: list[Fault] = []
        stored = {theme: read_theme(bank, game, theme, faults) for theme in veins(game).VEINS}
        if faults:
            raise BuildError("\n".join(map(str, faults)))
        wanted = {theme: more or vein.size - len(stored[theme]) for theme, vein in veins(game).VEINS.items()}
        wanted = {theme: n for theme, n in wanted.items() if n > 0 and (theme in chosen or not chosen)}
        taken: set[Hashable] = set()
        for entries in stored.values() if wanted else ():
            taken.update(*(marks(entry.posed()) for entry in entries))
        for theme, number in wanted.items():
            found = 0
            with file_of(bank, game, theme).open("a", encoding="utf-8", newline="\n", buffering=1) as file:
                for puzzle in islice(mine(game, theme, seed, taken, len(stored[theme])), number):
                    file.write(line_of(entry_of(puzzle, _short_record(puzzle.match))))
                    found += 1
            dry = "" if found == number else f"; {PATIENCE:,} more games gave nothing new"
            print(f"{game} {theme}: {found} added, {len(stored[theme]) + found} in all{dry}")
            whole &= not dry
    return whole
