"""What a page's scripts need: the modules that they import, and the words that they say."""

import fnmatch
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping

from asobikata.words import LANGUAGES, wordings

from ..data import SITE, TEMPLATES
from ..runtime import bundle

_WORKER = "js/python/worker.js"
_LATE_IMPORT = re.compile(r'await import\("(\..+?)"\)')
_ANY_IMPORT = re.compile(rf'^import (?:[^;]* from )?"(\..+)";|{_LATE_IMPORT.pattern}', re.MULTILINE)
_KEY = re.compile(r'"([a-z-]+\.[\w-]+)"')


class Scripts:
    def __init__(self, vendor: Mapping[str, bytes]) -> None:
        sources = {path.relative_to(SITE).as_posix(): path.read_bytes() for path in sorted(SITE.glob("js/**/*.js"))}
        sources |= {f"js/vendor/{name}": code for name, code in vendor.items()}
        self._code = {name: code.decode() for name, code in sources.items()}
        pages = "".join(path.read_text("utf-8") for path in TEMPLATES.glob("*.html"))
        late = (target for name in self._code for target in self._named_in(name, _LATE_IMPORT))
        games = fnmatch.filter(sources, "js/games/*/index.js")
        entries = sorted({*re.findall(r"js/[\w/-]+\.js", pages), *games, *late, _WORKER})
        self.files, self._imports = bundle(sources, entries, say=lambda _: None)
        self._keys: dict[tuple[str, ...], list[str]] = {}

    def imported(self, entries: list[str]) -> list[str]:
        """All that these scripts import at once, so that a page can ask for it together and not in a chain."""
        return _reached(entries, self._imports.__getitem__)[len(entries) :]

    def keys(self, entries: list[str]) -> list[str]:
        """The keys of the words that are written in these scripts, or in any that they import now or later."""
        if tuple(entries) not in self._keys:
            reached = _reached(entries, lambda name: self._named_in(name, _ANY_IMPORT))
            found = (key for name in reached for key in _KEY.findall(self._code[name]))
            self._keys[tuple(entries)] = sorted(wordings(LANGUAGES[0]).keys() & found)
        return self._keys[tuple(entries)]

    def _named_in(self, name: str, imports: re.Pattern[str]) -> list[str]:
        relative = (match[match.lastindex or 0] for match in imports.finditer(self._code[name]))
        return [posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in relative]


def _reached(entries: Iterable[str], imports_of: Callable[[str], list[str]]) -> list[str]:
    found = list(entries)
    for name in found:
        found += [imported for imported in dict.fromkeys(imports_of(name)) if imported not in found]
    return found
