"""The mined puzzles: a file a theme, and a line a puzzle, as `id | tier | difficulty | player | answers | record`."""

import re
from collections.abc import Container
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from asobikata.core.errors import Refusal, Unreadable
from asobikata.games import game_named
from asobikata.learn.parts import skill_of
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
    difficulty: float
    record: str
    player: str
    answers: tuple[str | int, ...]

    @property
    def skill(self) -> str:
        return skill_of(game_named(self.game), self.theme)

    def posed(self) -> Puzzle:
        return _posed(self.record, self.player, self.theme)


@lru_cache(maxsize=4096)
def _posed(record: str, player: str, theme: str) -> Puzzle:
    match = read(record)
    if player not in match.players:
        raise Unreadable("record.no-player", name=player, players=match.players)
    return set_puzzle(match, match.players.index(player), theme)


def entry_of(puzzle: Puzzle, record: str) -> Entry:
    return Entry(
        id=puzzle.id,
        game=puzzle.match.game.name,
        theme=puzzle.theme,
        tier=puzzle.problem.tier,
        difficulty=puzzle.difficulty,
        record=record,
        player=puzzle.match.players[puzzle.seat],
        answers=tuple(puzzle.answers),
    )


def file_of(bank: Path, game: str, theme: str) -> Path:
    return bank / f"{game}-{theme}.txt"


def line_of(entry: Entry) -> str:
    record = "; ".join(filter(None, entry.record.splitlines()))
    answers = ", ".join(map(str, entry.answers))
    return f"{entry.id} | {entry.tier} | {entry.difficulty:.1f} | {entry.player} | {answers} | {record}\n"


@lru_cache(maxsize=4096)  # `serve` reads the bank again at every change.
def _entry_in(line: str, game: str, theme: str) -> Entry | None:
    fields = line.split(" | ")
    if len(fields) != 6 or fields[1] not in ("1", "2", "3") or not re.fullmatch(r"[0-9]+\.[0-9]", fields[2]):
        return None
    name, tier, difficulty, player, answers, record = fields
    written = tuple(int(answer) if answer.isdecimal() else answer for answer in answers.split(", "))
    return Entry(name, game, theme, int(tier), float(difficulty), record.replace("; ", "\n") + "\n", player, written)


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
    if found == entry._replace(difficulty=found.difficulty):
        return f"The difficulty of {entry.id} is now {found.difficulty}. Run `asobikata mine` to store it."
    return f"The engine disagrees about {entry.id}. It finds: {line_of(found).rpartition(' | ')[0]}"


def read_theme(
    bank: Path, game: str, theme: str, faults: list[Fault], verify: bool = True, confirmed: Container[Entry] = ()
) -> list[Entry]:
    """Return the bank's puzzles of one theme.

    To verify is to solve each puzzle again, unless it is among the `confirmed`, and compare all that its line has.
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


def update_difficulties(bank: Path, game: str, theme: str) -> int:
    """Store the difficulties that the engine finds now, and return how many changed. A faulty line is left as it is."""
    path = file_of(bank, game, theme)
    lines = (read_text(path, []) or "").splitlines(keepends=True) if path.exists() else []
    changed = 0
    for at, line in enumerate(lines):
        with suppress(RecordError, Refusal):
            if (entry := _entry_in(line.rstrip(), game, theme)) and entry.difficulty != (
                now := entry.posed().difficulty
            ):
                lines[at] = line_of(entry._replace(difficulty=now))
                changed += 1
    if changed:
        path.write_text("".join(lines), "utf-8", newline="\n")
    return changed
