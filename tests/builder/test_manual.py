"""The README and the manual say what is so."""

import doctest
import re

import pytest

from asobikata.games import NAMES, game_named
from asobikata.learn.questions import known
from support import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_example_in_the_readme_runs():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 4)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file(page):
    prose = re.sub(r"(`+).*?\1", "", page.read_text("utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_file_that_the_notes_for_contributors_name_exists():
    folders = ("engine", "builder", "site", "templates", "tests", "benchmarks", "docs", ".ci")
    files = [f"/{path.as_posix()}" for folder in folders for path in (ROOT / folder).rglob("*.*")]
    notes = "".join(page.read_text("utf-8") for page in PAGES if "contributing" in page.as_posix().lower())
    named = set(re.findall(r"`((?:[a-z_.-]+/)*[a-z_-]+\.(?:py|js))`", notes))
    assert len(named) > 40
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


@pytest.mark.parametrize("game", NAMES)
def test_all_that_an_author_can_write_is_described(game):
    manual = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("lessons.md", "tasks.md"))
    rules = game_named(game)
    words = [*known(rules), *rules.diagrams().DIAGRAMS, *rules.table().PARTS]
    assert [word for word in words if not re.search(f"`{word}[` ]", manual)] == []
