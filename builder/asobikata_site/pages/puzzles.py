"""The pages that show puzzles, and the files from which they do."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from asobikata.games import game_named
from asobikata.render.markup import Html
from asobikata.worker.protocol import DrawListedPuzzle, DrawnPuzzle
from asobikata.worker.puzzles import draw_listed

from ..course.puzzles.bank import Entry
from ..runtime import engine_fingerprint
from ..runtime.cache import cached
from . import path
from .site import Files, Site


def add_puzzles(site: Site, paths: Mapping[str, path.Path]) -> None:
    """Puzzles are published as records, which Python draws in the browser.

    Only each theme's easiest is drawn here, for the screen, so that a visit has something to show while Python starts.
    """
    for name, game in site.games.items():
        entries = tuple(entry for entry in site.content.puzzles if entry.game == name)
        by_theme = {theme: list(group) for theme, group in groupby(entries, lambda entry: entry.theme)}
        lessons, needed = site.content.lessons[name], _lessons_needed(entries)
        slugs = [lesson.slug for lesson in lessons]
        places = {entry.id: [at for at, slug in enumerate(slugs) if slug in needed[entry.id]] for entry in entries}
        easiest = [
            min(group, key=lambda entry: (len(places[entry.id]), entry.difficulty)) for group in by_theme.values()
        ]
        skills = game.puzzles().SKILLS if game.has("puzzles") else {}
        index = {
            "recordsFile": site.add_data(
                "puzzles/", name, {entry.id: [entry.player, entry.record] for entry in entries}
            ),
            "easiest": [entry.id for entry in easiest],
            "lessons": slugs,
            "skillOf": {theme: key for key, skill in skills.items() for theme in skill.themes},
            "themes": {
                theme: [
                    [entry.id.removeprefix(f"{theme}-"), entry.tier, entry.difficulty, *places[entry.id]]
                    for entry in group
                ]
                for theme, group in by_theme.items()
            },
        }
        themes = {theme: game.puzzles().THEMES[theme].name for theme in by_theme}
        emblems = {theme: game.miniatures().emblem(*game.puzzles().THEMES[theme].emblem).draw() for theme in by_theme}
        offered = {
            key: skill._replace(themes=tuple(theme for theme in skill.themes if theme in by_theme))
            for key, skill in skills.items()
            if by_theme.keys() & skill.themes
        }
        for language in site.course.languages:
            names = site.course.renamings(language)
            pictures = {entry.id: {**drawn(entry, language, names), "printed": ""} for entry in easiest}
            own = {"drawnFile": site.add_data(f"{language}/{name}/", "easiest-puzzles", pictures), "names": names}
            listing = json.dumps(index | own, ensure_ascii=False, separators=(",", ":"))
            script = f'document.querySelector("main").dataset.bank = {json.dumps(listing, ensure_ascii=False)};'
            bank = site.add_file(f"{language}/{name}/", "puzzle-list", ".js", script.encode())
            shared = {"game": game, "bank": bank, "themes": themes}
            shared |= {"emblems": emblems, "path": paths[name], "skills": offered}
            site.add_page("progress.html", language, f"{name}/progress/", **shared)
            if game.has("puzzles"):
                site.add_page("puzzles.html", language, f"{name}/puzzles/", **shared)
                site.add_page("worksheet.html", language, f"{name}/puzzles/worksheet/", inked_sprite=_inked, **shared)
            site.add_page("work.html", language, f"{name}/work/", lessons=lessons, **shared)
            site.add_page("work-new.html", language, f"{name}/work/new/", lessons=lessons, **shared)


@lru_cache(maxsize=8)
def _lessons_needed(entries: tuple[Entry, ...]) -> dict[str, list[str]]:
    """Return, by id, what a learner should have finished before practice brings each puzzle up.

    That takes solving the puzzles, so it is done once for each engine.
    """

    def needed_for(entry: Entry) -> list[str]:
        puzzle = entry.posed()
        themes = puzzle.match.game.puzzles()
        return sorted({themes.THEMES[entry.theme].lesson, *themes.lessons_for(puzzle.match.view(puzzle.seat))})

    def make() -> Files:
        return {"needed": json.dumps({entry.id: needed_for(entry) for entry in entries}).encode()}

    inputs = entries, engine_fingerprint(), Path(__file__).read_bytes()
    return dict(json.loads(cached("puzzles", inputs, make, print)["needed"]))


def drawn(entry: Entry, language: str, names: dict[str, str]) -> DrawnPuzzle:
    request: DrawListedPuzzle = {
        "op": "puzzles.draw-listed",
        "language": language,
        "game": entry.game,
        "theme": entry.theme,
        "record": entry.record,
        "player": entry.player,
        "names": names,
    }
    return draw_listed(request)


@lru_cache
def _inked(game: str) -> Html:
    """Return the game's shapes in pure black and white."""

    def ink(colour: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(colour[1])
        return '"#fff"' if 3 * red + 6 * green + blue > 1950 else '"#000"'

    # A stylesheet could colour a shape by its class.
    unstyled = re.sub(r'(<g [^>]*?) class="[^"]*"', r"\1", game_named(game).piece_art().sprite())
    return Html(re.sub('"#([0-9a-f]{6})"', ink, unstyled))
