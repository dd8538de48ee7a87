"""The puzzle and worksheet pages, and the files from which they show a puzzle before Python has loaded."""

import json
import re
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from asobikata.markup import Html
from asobikata.puzzles import as_solver, themes
from asobikata.scene import art
from asobikata.typed import fold

from ..runtime.cache import cached, fingerprint
from ..website import Files, Site
from .bank import Entry

BUNDLE = 10  # Puzzles to a file: small enough to come at once, and few enough files to keep offline.

Renamings = tuple[tuple[str, str], ...]


def add_puzzles(site: Site) -> None:
    course, games = site.course, list(site.content.lessons)
    for game in games:
        entries = (entry for entry in site.content.puzzles if entry.game == game)
        by_theme = {theme: tuple(group) for theme, group in groupby(entries, lambda entry: entry.theme)}
        index = {theme: [[entry.id, entry.tier] for entry in group] for theme, group in by_theme.items()}
        for language in course.languages:
            names = tuple((course.names.get("", {}) | course.names.get(language, {})).items())
            files = _bundles(tuple(by_theme.values()), language, names, site.folders["engine"])
            folder = site.add_folder(f"puzzles-{game}-{language}", files)
            bank = json.dumps({"folder": folder, "bundle": BUNDLE, "themes": index}, separators=(",", ":"))
            shared = {"game": game, "bank": bank, "themes": list(by_theme)}
            site.add_page("puzzles.html", language, f"{game}/puzzles/", **shared)
            site.add_page(
                "worksheet.html", language, f"{game}/puzzles/worksheet/", games=games, sprite=_inked, **shared
            )


@lru_cache(maxsize=8)
def _bundles(groups: tuple[tuple[Entry, ...], ...], language: str, names: Renamings, engine: str) -> Files:
    """Drawing the whole bank takes seconds, so it is done once for each engine and each version of this package."""

    def make() -> Files:
        return {
            f"{group[0].theme}-{start // BUNDLE}.json": _bundle(group[start : start + BUNDLE], language, names)
            for group in groups
            for start in range(0, len(group), BUNDLE)
        }

    recipe = fingerprint({path.name: path.read_bytes() for path in Path(__file__).parent.glob("*.py")})
    return cached(f"puzzles-{language}", (groups, names, engine, recipe), make, print)


@lru_cache(maxsize=256)
def _bundle(entries: tuple[Entry, ...], language: str, names: Renamings) -> bytes:
    sheets = {entry.id: drawn(entry, language, dict(names)) for entry in entries}
    return json.dumps(sheets, ensure_ascii=False, separators=(",", ":")).encode()


def drawn(entry: Entry, language: str, renamings: dict[str, str]) -> dict[str, object]:
    """What bank.js calls a `Puzzle`."""
    puzzle = entry.posed()
    names = [renamings.get(fold(name), name) for name in puzzle.match.players]
    voice, task = as_solver(language, names, puzzle.seat), puzzle.problem.task
    return {
        "kind": task.kind,
        "prompt": voice.html(task.prompt),
        "board": puzzle.board(voice),
        "rules": voice.html(themes(entry.game).rules_in_force(puzzle.match.view(puzzle.seat))),
        "solution": puzzle.solution(voice),
        "position": {"theme": entry.theme, "record": entry.record, "seat": puzzle.seat, "names": names},
    }


@lru_cache
def _inked(game: str) -> Html:
    """The game's shapes in pure black and white."""

    def ink(colour: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(colour[1])
        return '"#fff"' if 3 * red + 6 * green + blue > 1950 else '"#000"'

    return Html(re.sub('"#([0-9a-f]{6})"', ink, art(game).sprite()))
