"""The editor, and the page that shows a lesson from it. All that they need of Python lies in folders of their own."""

import json
from collections.abc import Mapping

from asobikata.words import LANGUAGES

from .. import runtime
from ..content.lesson import Text
from ..course.starter import WORKFLOW
from ..data import SITE, TEMPLATES
from ..origin import origin
from .lessons import add_shapes
from .path import Path
from .site import Files, Site

# Those that editor/preview.py fills in, and all that they import.
_TEMPLATES = ("lesson-steps", "lesson-contents", "lesson-end", "parts", "task", "session")


def add_editor(site: Site, code: Files, paths: Mapping[str, Path]) -> None:
    course = site.course
    # As `Facts` in editor/protocol.py describes them.
    facts = {
        "languages": course.languages,
        "rules": course.rules,
        "names": course.names,
        "steps": site.content.targets.steps,
        "origin": origin() or "",
    }
    texts = {"editor-texts.zip.xz": runtime.texts_for_editor(_texts(), print)}
    code_folder = site.add_folder("editor", code)
    site.folders["editor"] = site.add_folder("editor", {**texts, "facts.json": json.dumps(facts).encode()})
    own = [*(code_folder + name for name in code), *(site.folders["editor"] + name for name in texts)]
    site.editor_sizes = site.sizes_of([*site.python_files, *own])
    for language in course.languages:
        for name, game in site.games.items():
            shared = {"game": game, "python_sizes": site.editor_sizes, "shapes": add_shapes(site, language, name)}
            ours = [stop for stop in paths[name].stops if stop.lesson.original.path.is_relative_to(SITE)]
            has_example = any((SITE / "examples").glob(f"{name}.*.md"))
            shown = {"ours": ours, "has_example": has_example, "all_languages": LANGUAGES, "workflow": WORKFLOW}
            site.add_page("write.html", language, f"{name}/write/", **shown, **shared)
            blank = Text(language, "", "", "", "", [], 0)
            site.add_page("written-lesson.html", language, f"{name}/write/lesson/", text=blank, **shared)


def _texts() -> Files:
    """Return the files that the editor reads, by their paths in an installed package."""
    templates = [*(TEMPLATES / f"{name}.html" for name in _TEMPLATES), *(TEMPLATES / "starter").rglob("[!.]*")]
    ours = [SITE / "course.txt", *SITE.glob("lessons/*/[!.]*.md"), *SITE.glob("examples/[!.]*.md")]
    return {
        f"asobikata_site/{folder.name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for folder, paths in ((TEMPLATES, templates), (SITE, ours))
        for path in paths
        if path.is_file()
    }
