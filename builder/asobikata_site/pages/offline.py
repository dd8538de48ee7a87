"""What makes the site installable, and lets it work offline."""

import base64
import hashlib
import json
from collections.abc import Iterator

from asobikata.render.markup import plain
from asobikata.words import Voice

from ..data import SITE
from .site import Site, digest

_WORKER = "service-worker.js"
_GAMES = ("runtime-", "engine-", "puzzles-")  # Folders that are of no use without the engine.
_ICONS = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
_TEXT = (".html", ".css", ".js", ".json", ".svg", ".webmanifest")
_PACK_LENGTH = 4_000_000
_PAPER = "#faf6ec"


def add_offline(site: Site) -> None:
    """All the files that the site has by now are kept offline."""
    for language in site.course.languages:
        site.files[f"{language}/manifest.webmanifest"] = _manifest(site, language)
    if not site.live:
        site.files[_WORKER] = _worker(site)


def _manifest(site: Site, language: str) -> bytes:
    """Return the manifest of one language. All start at the root, which makes them one app."""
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
    texts: dict[bool, dict[str, str]] = {False: {}, True: {}}  # By whether they are for games.
    for name, data in sorted(site.files.items()):
        path = name.removesuffix("index.html") if f"/{name}".endswith("/index.html") else name
        (games if name.startswith(_GAMES) else pages)[path] = _hash(data)
        if name.endswith(_TEXT) and not name.startswith(("runtime-", "pictures/")):
            texts[name.startswith(_GAMES)][path] = data.decode()
    packs = [pack for group in texts.values() for pack in _packs(group)]
    packed = {f"{at}.json": json.dumps(pack, ensure_ascii=False).encode() for at, pack in enumerate(packs)}
    folder = site.add_folder("offline", packed)
    contents = json.dumps({folder + name: list(pack) for name, pack in zip(packed, packs, strict=True)})
    hashes = {path: hashed.encode() for path, hashed in (pages | games).items()}
    version = json.dumps({"name": digest(hashes), "pages": pages, "games": games}, separators=(",", ":"))
    code = (SITE / "js" / "offline" / _WORKER).read_text("utf-8")
    return code.replace('JSON.parse("PACKS")', contents, 1).replace('JSON.parse("VERSION")', version, 1).encode()


def _packs(texts: dict[str, str]) -> Iterator[dict[str, str]]:
    """Yield many files in one, since a host limits the requests from one address, which a whole class shares."""
    pack: dict[str, str] = {}
    for path, text in texts.items():
        pack[path] = text
        if sum(map(len, pack.values())) > _PACK_LENGTH:
            yield pack
            pack = {}
    if pack:
        yield pack


def _hash(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()[:12]).decode()
