"""The styles and icons that pages share, and the files that a game adds to its pages."""

import posixpath
import re
from collections.abc import Iterable
from functools import lru_cache

from rcssmin import cssmin

from ..data import SITE

_IMPORT = re.compile(r'@import "([\w/-]+\.css)";')


def stylesheets() -> dict[str, bytes]:
    """Return the stylesheets, by their path from site/css/.

    A sheet that is imported is published only inside those that import it.
    """
    folder = SITE / "css"
    sheets = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in sorted(folder.rglob("*.css"))}
    parts: set[str] = set()

    def joined(name: str) -> str:
        def part(found: re.Match[str]) -> str:
            path = posixpath.join(posixpath.dirname(name), found[1])
            parts.add(path)
            return sheets[path]

        return _IMPORT.sub(part, sheets[name])

    whole = {name: joined(name) for name in sheets}
    return {name: minified(sheet.encode()) for name, sheet in whole.items() if name not in parts}


def icons() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(SITE.glob("icons/*"))}


def sheets_of(games: Iterable[str]) -> list[str]:
    """Return the names of these games' own style sheets. A game need not have one."""
    return [f"games/{game}" for game in games if (SITE / f"css/games/{game}.css").is_file()]


def scripts_of(game: str) -> list[str]:
    """Return the script that every page of this game runs, if it has one."""
    return [script for script in [f"js/games/{game}/index.js"] if (SITE / script).is_file()]


@lru_cache(maxsize=64)
def minified(sheet: bytes) -> bytes:
    return bytes(cssmin(sheet))
