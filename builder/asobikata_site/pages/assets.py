"""The styles and icons that pages share, and the files that a game adds to its pages."""

import posixpath
import re
from collections.abc import Iterable
from functools import lru_cache

from rcssmin import cssmin

from ..data import SITE

_IMPORT = re.compile(r'@import "([\w./-]+\.css)";')
_LAYERS = "@layer tokens,base,components,games,pages;"  # A later one wins, whatever its selectors.


def stylesheets() -> dict[str, bytes]:
    """Return the stylesheets, by their path from site/css/.

    A sheet that is imported is published only inside those that import it. Each sheet's own rules go into the cascade
    layer that is named after its folder, or after itself if it lies in none.
    """
    folder = SITE / "css"
    sheets = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in sorted(folder.rglob("*.css"))}
    parts: set[str] = set()

    def joined(name: str) -> str:
        beside = posixpath.dirname(name)
        imported = [posixpath.normpath(posixpath.join(beside, path)) for path in _IMPORT.findall(sheets[name])]
        parts.update(imported)
        own, layer = minified(_IMPORT.sub("", sheets[name]).encode()).decode(), re.split("[/.]", name)[0]
        return "".join(map(joined, imported)) + (own and f"@layer {layer}{{{own}}}")

    whole = {name: joined(name) for name in sheets}
    return {name: (_LAYERS + sheet).encode() for name, sheet in whole.items() if name not in parts}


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
