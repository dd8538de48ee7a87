"""The catalogues agree, and a child can read the Japanese."""

import pkgutil
import re
import tomllib

import pytest

from asobikata import words
from asobikata.markup import FURIGANA
from asobikata.phrase import Seat, say
from asobikata.words import Voice, catalogue
from support import ROOT

TOPICS = sorted(
    {module.name for code in words.LANGUAGES for module in pkgutil.iter_modules([f"{words.__path__[0]}/{code}"])}
)


def bare_kanji(text):
    return re.findall("[\u4e00-\u9fff]+|[《》]", FURIGANA.sub("", text))


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_every_wording_and_every_kanji_its_reading(topic):
    assert catalogue("en", topic).keys() == catalogue("ja", topic).keys()
    assert {code: bare_kanji(text) for code, text in catalogue("ja", topic).items() if bare_kanji(text)} == {}


@pytest.mark.parametrize("path", sorted(ROOT.glob("site/text/*.toml")), ids=lambda path: path.stem)
def test_so_does_the_text_of_the_pages(path):
    for key, wordings in tomllib.loads(path.read_text("utf-8")).items():
        assert wordings.keys() == set(words.LANGUAGES), key
        assert bare_kanji(wordings["ja"]) == [], key


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("site/**/*.ja.md")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_and_so_do_our_lessons(path):
    assert bare_kanji(path.read_text("utf-8")) == []


def test_a_name_stays_text():
    name = "<b>山《やま》{who}&"
    assert Voice("ja", [name]).html("table.passed", who=Seat(0)).startswith("&lt;b&gt;山《やま》{who}&amp;")


def test_english_agrees_with_its_subject():
    voice = Voice("en", ["You", "Ben"])
    one, two = say("fives-table.tiles", n=1), say("fives-table.tiles", n=2)
    assert voice.text("table.holds", who=Seat(0), pieces=one) == "You have 1 tile."
    assert voice.text("table.holds", who=Seat(1), pieces=two) == "Ben has 2 tiles."
    assert [voice.text("table.turn", who=Seat(seat)) for seat in (0, 1)] == ["It is your turn.", "It is Ben’s turn."]
