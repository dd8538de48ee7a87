"""The site as it is being built: files by path, and the means to add a page."""

import hashlib
import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import escape

from asobikata.games import game_named

from .. import runtime
from ..content.links import pages_of
from ..course.load import Content
from ..templating import render, root_from
from .assets import icons, scripts_of, sheets_of, stylesheets
from .scripts import Scripts

Files = dict[str, bytes]
Say = Callable[[str], None]


class Python(NamedTuple):
    """The files that come from packages and the compiler. In `serve` they change only with the wordings."""

    runtime: Files
    engine: Files
    editor: Files  # Its code.
    vendor: Files
    licences: list[runtime.Licence]


def fetch_python(say: Say) -> Python:
    parts = runtime.runtime_files, runtime.engine_files, runtime.editor_files
    pyodide, engine, editor = (runtime.published(files(say), say) for files in parts)
    return Python(pyodide, engine, editor, runtime.vendor_files(say), runtime.licences(say))


@lru_cache(maxsize=512)  # `serve` meets the same large files at every rebuild.
def _sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def digest(files: Mapping[str, bytes]) -> str:
    hashed = hashlib.sha256()
    for name in sorted(files):
        hashed.update(f"{name}\0".encode() + _sha256(files[name]))
    return hashed.hexdigest()[:12]


class Site:
    def __init__(self, content: Content, python: Python, address: str | None, live: str = "") -> None:
        """`live` names a build of `serve`, whose pages reload themselves and keep nothing offline."""
        self.content = content
        self.course = content.course
        self.address = address
        self.live = live
        self.files: Files = {}
        self.pages: list[str] = []
        self.games = {name: game_named(name) for name in content.lessons}
        self.scripts = scripts = Scripts(python.vendor)
        # Each kind of file has a folder of its own, so that a change to one leaves the others' addresses as they are.
        self.folders = {
            "css": self.add_folder("styles", stylesheets()),
            "js": self.add_folder("scripts", scripts.files),
            "icons": self.add_folder("icons", icons()),
            **{f"font_{language}": f"font-{language}-to-come/" for language in self.course.languages},
        }
        self.python_files: list[str] = []
        for kind, files in [("runtime", python.runtime), *(("engine", dict([part])) for part in python.engine.items())]:
            folder = self.add_folder(kind, files)
            self.python_files += sorted(folder + name for name in files)
        self.python_sizes = self.sizes_of(self.python_files)
        self.editor_sizes = ""  # Those of a page that has the editor's Python too. editor.py sets them.
        self._shared = {
            "course": self.course,
            "address": address and quote(address, safe="/%:[]"),
            "live": live,
            "python_sizes": self.python_sizes,
            "games": self.games,
            "games_with_puzzles": {entry.game for entry in content.puzzles},
            "pages_of": pages_of,
            "sheets_of": lambda game: sheets_of([game.name] if game else self.games),
            "scripts_of": lambda game: scripts_of(game.name) if game else [],
            "places_of": lambda game: self._places(game.name),
            "imported_by": scripts.imported,
            "keys_in": scripts.keys,
        }

    def sizes_of(self, names: list[str]) -> str:
        """Return what site/js/python/boot.js is to load, as the value of an attribute."""
        return escape(json.dumps({name: len(self.files[name]) for name in names}))

    def _places(self, game: str) -> str:
        """Return the lessons and the themes that a review can link to."""
        themes = dict.fromkeys(f"#{entry.theme}" for entry in self.content.puzzles if entry.game == game)
        return " ".join([*(lesson.slug for lesson in self.content.lessons[game]), *themes])

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Add a folder, and return its name. That has a hash of its content, so an old file never meets a new page."""
        folder = f"{name}-{digest(files)}/"
        self.files |= {folder + path: data for path, data in files.items()}
        return folder

    def add_file(self, folder: str, name: str, suffix: str, content: bytes) -> str:
        """Add a file, and return its path. Its name too has a hash of its content."""
        path = f"{folder}{name}-{digest({name: content})}{suffix}"
        self.files[path] = content
        return path

    def add_data(self, folder: str, name: str, data: object) -> str:
        """Add a JSON file that a script fetches, and return its path."""
        content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
        return self.add_file(folder, name, ".json", content)

    def add_page(self, template: str, language: str, page: str, **context: object) -> None:
        """`page` is the path under the language, such as `GAME/play/`."""
        self.pages.append(f"{language}/{page}")
        root = root_from(page)
        self.files[f"{language}/{page}index.html"] = self.render(template, language, root, page=quote(page), **context)

    def render(self, template: str, language: str, root: str, **context: object) -> bytes:
        folders = {**self.folders, "font": self.folders[f"font_{language}"]}
        return render(template, language, root, **{**self._shared, **folders, **context}).encode()
