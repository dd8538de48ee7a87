"""What a page's scripts need: the modules that they import, and the words that they say."""

import pkgutil
import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module

from asobikata.words import LANGUAGES, catalogue

_STATIC_IMPORT = re.compile(r'^import (?:[^;]* from )?"(\..+)";', re.MULTILINE)
_ANY_IMPORT = re.compile(rf'{_STATIC_IMPORT.pattern}|await import\("(\..+?)"\)', re.MULTILINE)
_KEY = re.compile(r'"([a-z-]+\.[\w-]+)"')


@cache
def all_words(language: str) -> dict[str, str]:
    """Every wording of a language, by key."""
    modules = pkgutil.iter_modules(import_module(f"asobikata.words.{language}").__path__)
    topics = [module.name for module in modules if module.name != "grammar"]
    return {key: wording for topic in topics for key, wording in catalogue(language, topic).items()}


class Scripts:
    def __init__(self, assets: Mapping[str, bytes]) -> None:
        self._code = {name: code.decode() for name, code in assets.items() if name.endswith(".js")}

    def imported(self, entries: list[str]) -> list[str]:
        """All that these scripts import at once, so that a page can ask for it together and not in a chain."""
        return self._reached(entries, _STATIC_IMPORT)[len(entries) :]

    def keys(self, entries: list[str]) -> list[str]:
        """The keys of the words that are written in these scripts, or in any that they import now or later."""
        found = (key for name in self._reached(entries, _ANY_IMPORT) for key in _KEY.findall(self._code[name]))
        return sorted(all_words(LANGUAGES[0]).keys() & found)

    def _reached(self, entries: Iterable[str], imports: re.Pattern[str]) -> list[str]:
        found = list(entries)
        for name in found:
            for match in imports.finditer(self._code[name]):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[match.lastindex or 0]))
                if imported not in found:
                    found.append(imported)
        return found
