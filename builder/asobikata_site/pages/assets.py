"""The styles, scripts and icons that pages share."""

from collections.abc import Mapping
from functools import lru_cache

from rcssmin import cssmin
from rjsmin import jsmin

from ..data import SITE


def read_assets(vendor: Mapping[str, bytes]) -> dict[str, bytes]:
    sources = [path for kind in ("css/*.css", "js/**/*.js", "icons/*") for path in sorted(SITE.glob(kind))]
    assets = {path.relative_to(SITE).as_posix(): path.read_bytes() for path in sources}
    return assets | {f"js/vendor/{name}": code for name, code in vendor.items()}


@lru_cache(maxsize=256)
def minified(name: str, source: bytes) -> bytes:
    """Without comments and spacing, which are a third of what a lesson would download."""
    if name.endswith(".css"):
        return bytes(cssmin(source))
    return bytes(jsmin(source)) if name.endswith(".js") else source
