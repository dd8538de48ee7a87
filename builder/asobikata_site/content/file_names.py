"""What the name of a lesson's file says."""

import re

from asobikata.core.text import normalise
from asobikata.words import LANGUAGES

ENDING = re.compile(r"(\.(md|markdown|txt|text))+$")
_LANGUAGE_NAMES = {"jp": "ja", "jpn": "ja", "japanese": "ja", "eng": "en", "english": "en"}


def slug_and_language(name: str) -> tuple[str, str | None]:
    """Return the slug and the language in a file's name: `Matching.ja.md` is the Japanese text of `matching`."""
    slug = ENDING.sub("", normalise(name))
    stem, _, language = slug.rpartition(".")
    language = _LANGUAGE_NAMES.get(language, language)
    return (ENDING.sub("", stem), language) if stem and language in LANGUAGES else (slug, None)
