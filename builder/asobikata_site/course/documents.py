"""The files of lessons and rules pages: which page each is, and in which language."""

import re
from collections.abc import Sequence
from pathlib import Path

from asobikata.core.text import normalise

from ..content.faults import Fault
from ..content.file_names import ENDING, slug_and_language
from .files import read_text
from .folder import entries

_NOT_WORDS = re.compile(
    r"(?ms)<!--.*?(?:-->|\Z)|^[ \t　]*[`｀~]{3}.*?^[ \t　]*[`｀~]{3}|^[a-z-]+:"
    r"|\]\([^()]*\)|\{\{[^{}]*\}\}|\[[a-z]+\]|《[^《》]*》"
)


def is_litter(path: Path) -> bool:
    """Return whether the file is one that editors and file managers leave about."""
    name = path.name.lower()
    return name.startswith((".", "~$")) or name.endswith(("~", "#", ".bak", ".swp", "thumbs.db", "desktop.ini"))


def reads_like_a_lesson(path: Path) -> bool:
    text = normalise((read_text(path, []) or "")[:20_000]) if ENDING.search(normalise(path.name)) else ""
    return "title:" in text[:300] and "##" in text


def language_of(text: str) -> str | None:
    """Return a lesson's language, as far as its words show.

    English may quote some Japanese, and Japanese has pieces and names in letters.
    """
    text = _NOT_WORDS.sub(" ", text[:20_000])
    japanese, english = len(re.findall("[ぁ-ヿ\u3400-\u9fff]", text)), len(re.findall("[A-Za-z]{3,}", text))
    if japanese > 2 * english:
        return "ja"
    return "en" if english > max(japanese, 2) else None


def documents(folder: Path, languages: Sequence[str], faults: list[Fault]) -> dict[str, dict[str, Path]]:
    """Return the folder's texts by slug, then by language. strays.py tells of the files that this passes over."""
    files = [path for path in entries(folder) if path.is_file() and not is_litter(path)]
    files = [path for path in files if path.suffix.lower() == ".md" or reads_like_a_lesson(path)]
    found: dict[str, dict[str, Path]] = {}
    for path in sorted(files, key=lambda path: (path.suffix.lower() != ".md", not slug_and_language(path.name)[1])):
        slug, named = slug_and_language(path.name)
        if not re.fullmatch(r"\w[\w-]*", slug):
            advice = "Name it like my-lesson.en.md or my-lesson.ja.md: letters, digits and hyphens, then the language."
            faults.append(Fault(path, None, f"This file's name cannot be part of a web address. {advice}"))
            continue
        texts, seems = found.setdefault(slug, {}), language_of(read_text(path, []) or "")
        language = named or (seems if seems and seems in languages and seems not in texts else languages[0])
        if (other := texts.setdefault(language, path)) != path:
            message = f"{other.name} is the same lesson in the same language, and is used in its place. Rename one."
            faults.append(Fault(path, None, message, warning=path.suffix.lower() != ".md"))
        elif seems and seems != language:
            mend = f"name it {slug}.{seems}.md" + ("" if seems in languages else f", and add {seems} to “languages:”")
            message = f"This is shown as the “{language}” text, but does not read like it. If that is wrong, {mend}."
            faults.append(Fault(path, None, message, warning=True))
    return {slug: found[slug] for slug in sorted(found, key=_by_number)}


def _by_number(slug: str) -> list[object]:
    """Return a key for sorting, so that 2 comes before 10."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"(\d+)", slug))]
