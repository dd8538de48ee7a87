"""What makes the site installable, and lets it work offline."""

import base64
import hashlib
import json
from collections import defaultdict
from typing import NotRequired, TypedDict

from asobikata.render.markup import plain
from asobikata.words import Voice

from ..runtime import compressed
from .site import Files, Site, digest

_WORKER = "service-worker.js"
_ICONS = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
_PAPER = "#fbf6ea"


class SiteFile(TypedDict):
    """As site/js/offline/worker/version.js describes it."""

    path: str
    hash: str
    holds: NotRequired[list[str]]


def add_offline(site: Site) -> None:
    """All the files that the site has by now are kept offline."""
    for language in site.course.languages:
        site.files[f"{language}/manifest.webmanifest"] = _manifest(site, language)
    if not site.live:
        site.files[_WORKER] = _worker(site)


def _manifest(site: Site, language: str) -> bytes:
    """Return the manifest of one language. All start at the root, which makes them one app."""
    icons = f"../{site.folders['icons']}"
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
            {"src": f"{icons}{name}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()


def _worker(site: Site) -> bytes:
    """Return the service worker, with the list of what it saves. Adds the archives to the site."""
    # The lists of sizes first, since they hold the names of folders.
    blanks = {"python": str(site.python_sizes), "python_with_editor": str(site.editor_sizes), **site.folders}
    groups: dict[str, list[SiteFile]] = {name: [] for name in ("common", *site.course.languages, "games", "editor")}
    archives: dict[tuple[str, str], Files] = defaultdict(dict)
    for name, data in sorted(site.files.items()):
        group, archive = _place_of(name, site)
        if archive:
            archives[group, archive][name.removesuffix("index.html")] = data
        else:
            groups[group].append({"path": name, "hash": _hash(data)})
    for (group, archive), files in archives.items():
        data = _archive(archive, files, blanks)
        path = f"offline/{archive}-{digest({archive: data})}.json.xz"
        site.files[path] = data
        groups[group].append({"path": path, "hash": _hash(data), "holds": list(files)})
    contents = {"groups": groups, "blanks": blanks}
    version = {"name": digest({"": json.dumps(contents).encode()}), **contents}
    listing = json.dumps(version, separators=(",", ":"))
    return site.scripts.service_worker().replace('JSON.parse("VERSION")', listing, 1).encode()


def _place_of(name: str, site: Site) -> tuple[str, str | None]:
    """Return the group that a file is saved with, and the archive that it comes in, if any.

    A host limits the requests from one address, which a whole class shares. So the many small files come in archives.
    """
    top, _, rest = name.partition("/")
    if top in site.course.languages:
        game = rest.partition("/")[0]
        return top, f"{top}-{game}" if game in site.games else top
    for language in site.course.languages:
        if f"{top}/" == site.folders[f"font_{language}"]:
            return language, None
    if name in site.python_files or top == "puzzles":
        return "games", None
    if top.startswith("editor-") or name == f"{site.folders['js']}js/pages/write.js":
        return "editor", None
    archives = {site.folders["css"]: "styles", site.folders["js"]: "scripts"}
    return "common", archives.get(f"{top}/") if rest else "root"


def _archive(name: str, files: Files, blanks: dict[str, str]) -> bytes:
    """Return the files as one, with blanks where they name a hashed folder.

    The service worker fills those in. So an edit to a style or a script changes no page's archive.
    """

    def with_blanks(text: str) -> str:
        for blank, value in blanks.items():
            text = text.replace(value, f"\0{blank}\0")
        return text

    texts = json.dumps({path: with_blanks(data.decode()) for path, data in files.items()}, ensure_ascii=False).encode()
    return compressed(name, texts, print, preset=6)


def _hash(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()[:12]).decode()
