"""The `check` and `build` commands."""

import sys
from pathlib import Path
from urllib.parse import urlsplit

from asobikata.render.markup import plain

from .. import pages
from ..content.faults import report
from ..course.folder import entries, settings_in
from ..course.load import Content, load
from ..course.settings import Course
from ..data import SITE
from ..errors import BuildError
from ..pages.site import fetch_python
from . import output
from .kept import load_with_cache


def say(message: str) -> None:
    print(f"{message}…", file=sys.stderr, flush=True)


def tally(content: Content) -> str:
    lessons = [lesson for lessons in content.lessons.values() for lesson in lessons]
    tasks = sum(len(next(iter(lesson.texts.values())).tasks) for lesson in lessons)
    warnings = sum(fault.warning for fault in set(content.faults))
    counts = {"lesson": len(lessons), "task": tasks, "error": len(set(content.faults)) - warnings, "warning": warnings}
    return ", ".join(f"{count} {name}{'' if count == 1 else 's'}" for name, count in counts.items())


def whose(course: Course) -> str:
    if not course.is_ours:
        return f"Your course “{plain(course.title(course.languages[0]))}”, in {course.folder.resolve()}"
    below = [path.name for path in entries(Path()) if settings_in(path) and path.resolve() != SITE.resolve()]
    advice = f" For yours, go into {below[0]}, or give --content {below[0]}" if below else ""
    return f"Asobikata's own course, not one of yours.{advice}"


def check(folder: Path | None, strict: bool) -> bool:
    content = load(folder)
    print(whose(content.course))
    report(content.faults)
    print(tally(content))
    return not content.faults if strict else content.sound


def build(folder: Path | None, out: Path, address: str | None) -> None:
    address = _address(address) if address else None
    output.check_folder(out)
    say("Checking the lessons against the engine")
    content = load_with_cache(folder, say)
    print(whose(content.course))
    report(content.faults)
    if not content.sound:
        raise BuildError(f"{tally(content)}\nNothing was built. Mend the errors above, and build again.")
    python = fetch_python(say)
    say("Writing the pages")
    output.write(pages.make(content, python, address), out)
    print(f"Built {out}: {tally(content)}")


def _address(text: str) -> str:
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise BuildError(f"“{text}” is not the address of a site.\nGive --url one such as https://example.org/games/")
    return text.rstrip("/") + "/"
