"""Which style sheet may say what. A rule for a game is in that game's own sheets, and a colour is a token."""

import re

import pytest

from asobikata.games import NAMES, all_games
from asobikata.render.markup import plain
from asobikata.words import LANGUAGES, Voice
from asobikata_site import pages
from asobikata_site.pages.site import fetch_python
from support import ROOT

STYLES = ROOT / "site/css"


def words_of(game):
    """Its names in every language, and its themes and options as a selector would quote them."""
    names = [game.name, *game.spellings.names, *(plain(Voice(code).text(game.describe().NAME)) for code in LANGUAGES)]
    themes = game.puzzles().THEMES if game.has("puzzles") else ()
    return [*names, *(f'data-theme="{theme}"' for theme in themes), *(f'"{header}"' for header in game.options.HEADERS)]


WORDS = [word for game in all_games() for word in words_of(game) if not word[0].isdigit()]  # "5s" is also a duration.
A_GAME = re.compile("|".join(map(re.escape, WORDS)), re.IGNORECASE)


def owner_of(sheet):
    first, *rest = sheet.relative_to(STYLES).with_suffix("").parts
    return rest[0] if first == "games" and rest[0] in NAMES else None


def lines_with(pattern, sheets):
    assert sheets
    return [
        f"{sheet.relative_to(ROOT)}:{number}: {line.strip()}"
        for sheet in sheets
        for number, line in enumerate(sheet.read_text("utf-8").splitlines(), 1)
        if pattern.search(line)
    ]


def test_shared_styles_name_no_game():
    assert lines_with(A_GAME, [sheet for sheet in STYLES.rglob("*.css") if not owner_of(sheet)]) == []


@pytest.mark.parametrize("name", NAMES)
def test_no_game_styles_another(name):
    others = [sheet for sheet in STYLES.rglob("*.css") if owner_of(sheet) not in (None, name)]
    assert lines_with(re.compile(name, re.IGNORECASE), others) == []


@pytest.mark.parametrize("name", [game.name for game in all_games() if game.has("helper")])
def test_a_helper_has_the_sheet_that_its_page_links_to(name):
    assert (STYLES / f"games/{name}/helper.css").is_file()


@pytest.mark.parametrize(
    "line", [".in-page.fives > .middle {", '[data-move^="dobon"] {', "/* ドボン */", '[data-theme="endgame"] .news {']
)
def test_a_line_that_names_one_is_found(line):
    assert A_GAME.search(line)


SHEETS = sorted(STYLES.rglob("*.css"))
A_COLOUR = re.compile(r"[ (,]#[0-9a-f]{3,8}\b(?!.*[{,]$)|(rgb|hsl|oklch)a?\(|: (white|black|red|green|blue|gr[ae]y);")


def test_every_colour_is_a_token():
    assert lines_with(A_COLOUR, [sheet for sheet in SHEETS if sheet.name != "tokens.css"]) == []
    assert all(map(A_COLOUR.search, ["  color: #fff;", "  box-shadow: 0 1px rgb(0 0 0);", "  fill: white;"]))


def test_there_are_at_most_20_different_media_queries():
    assert 0 < len({query for sheet in SHEETS for query in re.findall("@media.*", sheet.read_text("utf-8"))}) <= 20


def test_no_page_styles_the_table():
    assert lines_with(re.compile(r"\.table\b"), [sheet for sheet in SHEETS if "pages" in sheet.parts]) == []


def test_the_page_of_components_is_for_contributors_only(our_content):
    python = fetch_python(print)
    assert "en/fives/components/index.html" not in pages.make(our_content, python)
    shown = pages.make(our_content, python, live="1")["en/fives/components/index.html"].decode()
    assert all(f"{name}.css" in shown for name in ("tokens", "button", "options", "speech", "table", "seat"))
