"""What a page's scripts need: the modules that they import, and the words that they say."""

import fnmatch
import re
from collections.abc import Callable, Iterable, Mapping

from asobikata.words import LANGUAGES, wordings

from ..data import SITE, TEMPLATES
from ..runtime import bundle, bundle_alone

_WORKER = "js/python/worker.js"
_KEY = re.compile(r'"([a-z-]+\.[\w-]+)"')


class Scripts:
    def __init__(self, vendor: Mapping[str, bytes]) -> None:
        sources = {path.relative_to(SITE).as_posix(): path.read_bytes() for path in sorted(SITE.glob("js/**/*.js"))}
        sources |= {f"js/vendor/{name}": code for name, code in vendor.items()}
        self._sources = sources
        self._code = {name: code.decode() for name, code in sources.items()}
        pages = "".join(path.read_text("utf-8") for path in TEMPLATES.glob("*.html"))
        games = fnmatch.filter(sources, "js/games/*/index.js")
        entries = sorted({*re.findall(r"js/[\w/-]+\.js", pages), *games, _WORKER})
        self.files, self._imports, self._source_imports = bundle(sources, entries, say=lambda _: None)
        self._keys: dict[tuple[str, ...], list[str]] = {}

    def service_worker(self) -> str:
        """Return its code, as one plain script: Firefox cannot run a service worker that is a module."""
        sources = {name: code for name, code in self._sources.items() if name.startswith(("js/offline/", "js/vendor/"))}
        return bundle_alone(sources, "js/offline/worker/service-worker.js", say=lambda _: None).decode()

    def imported(self, entries: list[str]) -> list[str]:
        """All that these scripts import at once, so that a page can ask for it together and not in a chain."""
        return _reached(entries, self._imports.__getitem__)[len(entries) :]

    def keys(self, entries: list[str]) -> list[str]:
        """The keys of the words that are written in these scripts, or in any that they import now or later."""
        if tuple(entries) not in self._keys:
            reached = _reached(entries, self._source_imports.__getitem__)
            found = (key for name in reached for key in _KEY.findall(self._code[name]))
            self._keys[tuple(entries)] = sorted(wordings(LANGUAGES[0]).keys() & found)
        return self._keys[tuple(entries)]


def _reached(entries: Iterable[str], imports_of: Callable[[str], list[str]]) -> list[str]:
    found = list(entries)
    for name in found:
        found += [imported for imported in dict.fromkeys(imports_of(name)) if imported not in found]
    return found
