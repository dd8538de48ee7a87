"""What makes the site installable, and lets it work offline."""

import base64
import hashlib
import json

from asobikata.render.markup import plain
from asobikata.words import Voice

from ..data import SITE
from .site import Site, digest

_WORKER = "service-worker.js"
_GAMES = ("runtime-", "engine-", "puzzles-")  # Folders that are of no use without the engine.
_ICONS = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
_PAPER = "#faf6ec"


def add_offline(site: Site) -> None:
    """All the files that the site has by now are kept offline."""
    for language in site.course.languages:
        site.files[f"{language}/manifest.webmanifest"] = _manifest(site, language)
    if not site.live:
        site.files[_WORKER] = _worker(site)


def _manifest(site: Site, language: str) -> bytes:
    """One a language, for its name. All start at the root, which makes them one app."""
    icons = f"../{site.folders['assets']}icons"
    manifest = {
        "name": plain(site.course.title(language)),
        "description": plain(site.course.about(language)) or Voice(language).text("site.about"),
        "lang": language,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": f"{icons}/{name}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()


def _worker(site: Site) -> bytes:
    pages: dict[str, str] = {}
    games: dict[str, str] = {}
    for name, data in sorted(site.files.items()):
        path = name.removesuffix("index.html") if f"/{name}".endswith("/index.html") else name
        (games if name.startswith(_GAMES) else pages)[path] = _hash(data)
    hashes = {path: hashed.encode() for path, hashed in (pages | games).items()}
    version = json.dumps({"name": digest(hashes), "pages": pages, "games": games}, separators=(",", ":"))
    return (SITE / "js" / "offline" / _WORKER).read_bytes().replace(b'JSON.parse("VERSION")', version.encode(), 1)


def _hash(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()[:12]).decode()
