"""The puzzle and worksheet pages, and the files from which they show a puzzle before Python has loaded."""

import json
import re
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from asobikata.core.text import normalise
from asobikata.games import game_named
from asobikata.render.markup import Html
from asobikata.worker import puzzles
from asobikata.worker.protocol import DrawnPuzzle, PuzzlePosition

from ..course.puzzles import bank
from ..course.puzzles.bank import Entry
from ..phrases import PageVoice
from ..runtime.cache import cached, fingerprint
from .site import Files, Site

BUNDLE = 16  # Puzzles to a file: small enough to come at once, and few enough files to keep offline.

Renamings = tuple[tuple[str, str], ...]


def add_puzzles(site: Site) -> None:
    course = site.course
    for name, game in site.games.items():
        entries = (entry for entry in site.content.puzzles if entry.game == name)
        by_theme = {theme: tuple(group) for theme, group in groupby(entries, lambda entry: entry.theme)}
        slugs = [lesson.slug for lesson in site.content.lessons[name]]
        index = {
            theme: [
                [entry.id, entry.tier, *(at for at, slug in enumerate(slugs) if slug in _lessons_for(entry))]
                for entry in group
            ]
            for theme, group in by_theme.items()
        }
        themes = {theme: game.puzzles().THEMES[theme].name for theme in by_theme}
        for language in course.languages:
            names = tuple(course.renamings(language).items())
            files = _bundles(tuple(by_theme.values()), language, names, site.folders["engine"])
            folder = site.add_folder(f"puzzles-{name}-{language}", files)
            listing = json.dumps(
                {"folder": folder, "bundle": BUNDLE, "lessons": slugs, "themes": index}, separators=(",", ":")
            )
            shared = {"game": game, "bank": listing, "themes": themes}
            if game.has("puzzles"):
                site.add_page("puzzles.html", language, f"{name}/puzzles/", **shared)
                site.add_page("worksheet.html", language, f"{name}/puzzles/worksheet/", sprite=_inked, **shared)
            lessons = site.content.lessons[name]
            site.add_page("work.html", language, f"{name}/work/", lessons=lessons, **shared)
            site.add_page("work-new.html", language, f"{name}/work/new/", lessons=lessons, **shared)


@lru_cache(maxsize=4096)
def _lessons_for(entry: Entry) -> set[str]:
    """Return what a learner should have finished before practice brings this puzzle up."""
    puzzle = entry.posed()
    themes = puzzle.match.game.puzzles()
    return {themes.THEMES[entry.theme].lesson, *themes.lessons_for(puzzle.match.view(puzzle.seat))}


@lru_cache(maxsize=8)
def _bundles(groups: tuple[tuple[Entry, ...], ...], language: str, names: Renamings, engine: str) -> Files:
    """Return the files of drawn puzzles.

    Drawing the whole bank takes seconds, so it is done once for each engine and each version of this package.
    """

    def make() -> Files:
        return {
            f"{group[0].theme}-{start // BUNDLE}.json": _bundle(group[start : start + BUNDLE], language, names, engine)
            for group in groups
            for start in range(0, len(group), BUNDLE)
        }

    recipe = fingerprint({path.name: path.read_bytes() for path in map(Path, (__file__, bank.__file__))})
    return cached(f"puzzles-{language}", (groups, names, engine, recipe), make, print)


@lru_cache(maxsize=256)
def _bundle(entries: tuple[Entry, ...], language: str, names: Renamings, engine: str) -> bytes:
    """Return one file of drawn puzzles. `engine` is only for the cache: it changes with the wordings."""
    sheets = {entry.id: drawn(entry, language, dict(names)) for entry in entries}
    return json.dumps(sheets, ensure_ascii=False, separators=(",", ":")).encode()


def drawn(entry: Entry, language: str, renamings: dict[str, str]) -> DrawnPuzzle:
    puzzle = entry.posed()
    names = [renamings.get(normalise(name), name) for name in puzzle.match.players]
    position: PuzzlePosition = {"theme": entry.theme, "record": entry.record, "seat": puzzle.seat, "names": names}
    return puzzles.drawn(puzzle, position, PageVoice(language, names, you=puzzle.seat))


@lru_cache
def _inked(game: str) -> Html:
    """Return the game's shapes in pure black and white."""

    def ink(colour: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(colour[1])
        return '"#fff"' if 3 * red + 6 * green + blue > 1950 else '"#000"'

    # A stylesheet could colour a shape by its class.
    unstyled = re.sub(r'(<g [^>]*?) class="[^"]*"', r"\1", game_named(game).piece_art().sprite())
    return Html(re.sub('"#([0-9a-f]{6})"', ink, unstyled))
