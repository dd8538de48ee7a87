"""Shared code and wordings name no game: all that knows one is in that game's own folders."""

import json
import re

import pytest

from asobikata.games import NAMES, all_games
from asobikata.render.markup import plain
from asobikata.words import LANGUAGES, Voice
from support import ROOT

SHARED = ("engine/**/*.py", "builder/**/*.py", "templates/*.html", "site/js/**/*.js")
REGISTRY_LINE = re.compile(r"NAMES = \(.*")


def words_of(game):
    """Its names in every language, and those of its options, questions and themes that are no ordinary words."""
    names = [game.name, *game.spellings.names, *(plain(Voice(code).text(game.describe().NAME)) for code in LANGUAGES)]
    values = [value for option in game.options.HEADERS.values() for value in option.choices]
    themes = game.puzzles().THEMES if game.has("puzzles") else ()
    terms = [*game.options.HEADERS, *values, *game.questions().QUESTIONS, *themes]
    return [*names, *game.authoring().patterns.move_words, *(f'"{term}"' for term in terms if "-" in term)]


WORDS = sorted({re.escape(word) for game in all_games() for word in words_of(game) if not word[0].isdigit()})
A_GAME = re.compile("|".join(WORDS), re.IGNORECASE)


def is_a_games_own(path):
    return any(f"/games/{name}{end}" in path.as_posix() for name in NAMES for end in "/.")


@pytest.mark.parametrize("pattern", SHARED)
def test_shared_code_names_no_game(pattern):
    paths = [path for path in ROOT.glob(pattern) if not is_a_games_own(path)]
    assert paths
    found = [
        f"{path.relative_to(ROOT)}:{number}: {line.strip()}"
        for path in paths
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if A_GAME.search(line) and not (path.match("games/__init__.py") and REGISTRY_LINE.match(line))
    ]
    assert found == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_shared_wordings_name_no_game(language):
    shared = json.loads((ROOT / f"engine/asobikata/words/{language}.json").read_bytes())
    assert len(shared) > 500
    assert {key: text for key, text in shared.items() if A_GAME.search(f"{key} {plain(text)}")} == {}


@pytest.mark.parametrize(
    "line", ['if game.name == "dobon":', "FIVES_ONLY = 1", "「ドボン！」", "# Dominoes only.", 'headers["last-card"]']
)
def test_a_line_that_names_one_is_found(line):
    assert A_GAME.search(line)
