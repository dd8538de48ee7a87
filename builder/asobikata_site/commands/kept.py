"""Lets `build` play only the lessons that have changed since its last run, as `serve` does between its own."""

import pickle
import sys
from dataclasses import replace
from importlib.metadata import distributions
from pathlib import Path

from .. import runtime
from ..course.load import Content, Kept, load
from ..data import SITE
from ..runtime import cache


def load_with_cache(folder: Path | None, say: cache.Say) -> Content:
    # Our own course has a kind to itself, so that many small ones do not push it out of the cache.
    kind, inputs = "course" if folder else "own-course", ((folder or SITE).resolve(), _code())
    entry = cache.read(kind, inputs, say)
    kept: Kept = pickle.loads(entry["kept"]) if entry else Kept()
    before = dict(kept.lessons), kept.puzzles
    content = load(folder, kept)
    if (kept.lessons, kept.puzzles) != before:
        # A game in progress cannot be pickled, and the pages have no need of it.
        lessons = {page: (depends, replace(lesson, played=[])) for page, (depends, lesson) in kept.lessons.items()}
        cache.write(kind, inputs, lambda: {"kept": pickle.dumps(Kept(lessons, kept.puzzles))})
    return content


def _code() -> object:
    """Return all that a lesson's pages depend on, besides the course."""
    builder = Path(__file__).parents[1]
    own = {str(path): path.read_bytes() for path in builder.rglob("[!.]*.py")}
    libraries = sorted((each.name or "", each.version or "") for each in distributions())
    return cache.fingerprint(own), runtime.engine_fingerprint(), runtime.wording_files(), libraries, sys.version
