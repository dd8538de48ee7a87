"""The styles, scripts and icons that pages share."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rcssmin import cssmin
from rjsmin import jsmin

from ..data import SITE

_IMPORT = re.compile(rb'@import "([\w-]+\.css)";')


def read_assets(vendor: Mapping[str, bytes]) -> dict[str, bytes]:
    sources = [path for kind in ("css/*.css", "js/**/*.js", "icons/*") for path in sorted(SITE.glob(kind))]
    assets = {path.relative_to(SITE).as_posix(): path.read_bytes() for path in sources}
    return _with_imports(assets) | {f"js/vendor/{name}": code for name, code in vendor.items()}


def _with_imports(assets: Mapping[str, bytes]) -> dict[str, bytes]:
    """A sheet that is imported is published only inside those that import it."""
    parts = {f"css/{name.decode()}" for data in assets.values() for name in _IMPORT.findall(data)}
    whole = {name: data for name, data in assets.items() if name not in parts}
    return {name: _IMPORT.sub(lambda found: assets[f"css/{found[1].decode()}"], data) for name, data in whole.items()}


@lru_cache(maxsize=256)
def minified(name: str, source: bytes) -> bytes:
    """Without comments and spacing, which are a third of what a lesson would download. lean-qr comes so already."""
    if name.endswith(".css"):
        return bytes(cssmin(source))
    return bytes(jsmin(source)) if name.endswith(".js") and name != "js/vendor/lean-qr.js" else source
