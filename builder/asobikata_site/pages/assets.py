"""The styles and icons that pages share."""

import re
from functools import lru_cache

from rcssmin import cssmin

from ..data import SITE

_IMPORT = re.compile(rb'@import "([\w-]+\.css)";')


def styles_and_icons() -> dict[str, bytes]:
    """A sheet that is imported is published only inside those that import it."""
    sheets = {path.name.encode(): path.read_bytes() for path in sorted(SITE.glob("css/*.css"))}
    parts = {name for sheet in sheets.values() for name in _IMPORT.findall(sheet)}
    styles = {
        f"css/{name.decode()}": minified(_IMPORT.sub(lambda found: sheets[found[1]], sheet))
        for name, sheet in sheets.items()
        if name not in parts
    }
    return styles | {f"icons/{path.name}": path.read_bytes() for path in sorted(SITE.glob("icons/*"))}


@lru_cache(maxsize=64)
def minified(sheet: bytes) -> bytes:
    return bytes(cssmin(sheet))
