"""The mined puzzles: a file a theme, and a line a puzzle, as `id | tier | player | answers | record`."""

import hashlib
from collections.abc import Container
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from asobikata.core.errors import Refusal, Unreadable
from asobikata.learn.puzzles import Puzzle, set_puzzle
from asobikata.record import RecordError, read
from asobikata.words import Voice

from ...content.faults import Fault
from ...data import SITE
from ..files import read_text

BANK = SITE / "puzzles" / "mined"


class Entry(NamedTuple):
    """A puzzle as it is stored and listed."""

    id: str
    game: str
    theme: str
    tier: int
    record: str
    player: str
    answers: tuple[str | int, ...]

    def posed(self) -> Puzzle:
        return _posed(self.record, self.player, self.theme)


@lru_cache(maxsize=4096)
def _posed(record: str, player: str, theme: str) -> Puzzle:
    match = read(record)
    if player not in match.players:
        raise Unreadable("record.no-player", name=player, players=match.players)
    return set_puzzle(match, match.players.index(player), theme)


def entry_of(puzzle: Puzzle, record: str) -> Entry:
    match, theme = puzzle.match, puzzle.theme
    seen = match.game.puzzles().visible(match.view(puzzle.seat), match.headers)
    name = f"{theme}-{hashlib.sha256(seen.encode()).hexdigest()[:8]}"
    player = match.players[puzzle.seat]
    return Entry(name, match.game.name, theme, puzzle.problem.tier, record, player, tuple(puzzle.answers))


def file_of(bank: Path, game: str, theme: str) -> Path:
    return bank / f"{game}-{theme}.txt"


def line_of(entry: Entry) -> str:
    record = "; ".join(filter(None, entry.record.splitlines()))
    return " | ".join([entry.id, str(entry.tier), entry.player, ", ".join(map(str, entry.answers)), record]) + "\n"


@lru_cache(maxsize=4096)  # `serve` reads the bank again at every change.
def _entry_in(line: str, game: str, theme: str) -> Entry | None:
    fields = line.split(" | ")
    if len(fields) != 5 or fields[1] not in ("1", "2", "3"):
        return None
    name, tier, player, answers, record = fields
    written = tuple(int(answer) if answer.isdecimal() else answer for answer in answers.split(", "))
    return Entry(name, game, theme, int(tier), record.replace("; ", "\n") + "\n", player, written)


@lru_cache(maxsize=4096)
def _complaint(entry: Entry) -> str | None:
    """Return how the stored puzzle differs from what the engine finds now, if it does."""
    try:
        found = entry_of(entry.posed(), entry.record)
    except RecordError as error:
        return f"The record of {entry.id} does not replay: {error}"
    except Refusal as refusal:
        why = Voice.for_record("en", read(entry.record).players).text(refusal.phrase)
        return f"{entry.id} is no longer a puzzle: {why}"
    if found == entry:
        return None
    return f"The engine disagrees about {entry.id}. It finds: {line_of(found).rpartition(' | ')[0]}"


def read_theme(
    bank: Path, game: str, theme: str, faults: list[Fault], verify: bool = True, confirmed: Container[Entry] = ()
) -> list[Entry]:
    """Return the bank's puzzles of one theme.

    To verify is to solve each puzzle again, unless it is among the `confirmed`, and compare its id, tier and answers.
    """
    path, entries = file_of(bank, game, theme), []
    lines = (read_text(path, faults) or "").splitlines() if path.exists() else []
    for number, line in enumerate(lines, 1):
        if not (entry := _entry_in(line, game, theme)):
            faults.append(Fault(path, number, "This line is not as `asobikata mine` wrote it. Restore the file."))
        elif verify and entry not in confirmed and (complaint := _complaint(entry)):
            faults.append(Fault(path, number, complaint))
        else:
            entries.append(entry)
    return entries
