"""The wordings agree with the code and with each other, and a child can read the Japanese."""

import ast
import json
import re
from typing import get_args, get_type_hints

import pytest

from asobikata.core.phrase import Seat, say, sentences
from asobikata.render.markup import FURIGANA
from asobikata.words import LANGUAGES, Voice, seat_called_you, wordings
from asobikata.words.voice import GAP
from asobikata.worker import protocol
from support import ROOT

ENGLISH = wordings("en")
TOPICS = {key.partition(".")[0] for key in ENGLISH}
OPS = {op for request in protocol.REPLIES for op in get_args(get_type_hints(request)["op"])}
SOURCES = [*ROOT.glob("engine/**/*.py"), *ROOT.glob("builder/**/*.py")]
PYTHON = [path for path in SOURCES if path.parent.name != "words"]
TEMPLATES = list(ROOT.glob("templates/*.html"))
SCRIPTS = list(ROOT.glob("site/js/**/*.js"))
WORDING_CALLS = {"say", "html", "text", "Illegal", "Unreadable", "Ambiguous"}


def gaps(wording):
    return {name for name, _ in GAP.findall(wording)}


def keys_in(paths):
    """Every quoted `topic.name`, but for the names of files and of the worker's requests."""
    quoted = re.findall(r"""["']([a-z-]+\.[\w-]+)["']""", "".join(path.read_text("utf-8") for path in paths))
    files = (".html", ".js", ".zip", ".txt", ".css", ".py")
    keys = {key for key in quoted if key.partition(".")[0] in TOPICS and not key.endswith(files)}
    return keys - (OPS - ENGLISH.keys())


def wording_calls():
    for path in PYTHON:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in WORDING_CALLS and ("engine" in path.relative_to(ROOT).parts or name != "say"):
                    yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def bare_kanji(text):
    return re.findall("[\u4e00-\u9fff]+|[《》]", FURIGANA.sub("", text))


def test_the_keys_in_use_are_the_keys_that_exist():
    """A key that is put together at run time shows here as one that nothing uses."""
    assert keys_in([*PYTHON, *TEMPLATES, *SCRIPTS]) == ENGLISH.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_given_twice(language):
    files = ROOT.glob(f"engine/**/words/{language}.json")
    keys = [key for file in files for key, _ in json.loads(file.read_bytes(), object_pairs_hook=list)]
    assert sorted(keys) == sorted(wordings(language))


def test_no_key_is_put_together_or_has_an_unknown_topic():
    for where, call in wording_calls():
        key = call.args[0]
        assert not isinstance(key, ast.JoinedStr | ast.BinOp), where
        assert not isinstance(key, ast.Constant) or key.value in ENGLISH, where
    pages = "".join(path.read_text("utf-8") for path in (*TEMPLATES, *SCRIPTS))
    assert set(re.findall(r"""\b(?:t|label|words)\(["'`]([^"'`]*)""", pages)) <= ENGLISH.keys()


def test_each_call_gives_the_details_that_its_wording_needs():
    checked = 0
    for where, call in wording_calls():
        given = {keyword.arg for keyword in call.keywords}
        key = call.args[0]
        for each in [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]:
            if isinstance(each, ast.Constant) and None not in given:
                assert gaps(ENGLISH[each.value]) <= given, where
                checked += 1
    assert checked > 400


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_key_with_the_same_gaps(language):
    assert {key: gaps(wording) for key, wording in wordings(language).items()} == {
        key: gaps(wording) for key, wording in ENGLISH.items()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_gap_that_a_script_fills_needs_no_grammar(language):
    words = wordings(language)
    assert [key for key in keys_in(SCRIPTS) - OPS if any(choice for _, choice in GAP.findall(words[key]))] == []


def test_every_kanji_has_its_reading():
    assert {key: bare_kanji(text) for key, text in wordings("ja").items() if bare_kanji(text)} == {}


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("site/**/*.ja.md")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_and_so_do_our_lessons(path):
    assert bare_kanji(path.read_text("utf-8")) == []


def test_a_name_stays_text():
    name = "<b>山《やま》{who}&"
    assert Voice("ja", [name]).html("table.passed", who=Seat(0)).startswith("&lt;b&gt;山《やま》{who}&amp;")


def test_english_agrees_with_its_subject():
    voice = Voice("en", ["Aki", "Ben"], you=0)
    one, two = say("fives-table.tiles", n=1), say("fives-table.tiles", n=2)
    assert voice.text("table.holds", who=Seat(0), pieces=one) == "You have 1 tile."
    assert voice.text("table.holds", who=Seat(1), pieces=two) == "Ben has 2 tiles."
    assert [voice.text("table.turn", who=Seat(seat)) for seat in (0, 1)] == ["It is your turn.", "It is Ben’s turn."]


def test_only_the_readers_seat_is_addressed():
    assert Voice("en", ["Aki", "You"], you=0).text("table.holds", who=Seat(1), pieces=2) == "You has 2."
    assert [seat_called_you(names) for names in (["Aki", "あなた"], ["You", "あなた"], ["Aki", "Yo"])] == [1, 0, None]


def test_each_language_joins_lists_and_sentences_in_its_own_way():
    both = sentences(say("common.yes"), None, say("fives-coach.draw", numbers=[1, 2, 3]))
    assert Voice("en").text(both) == "Yes None of your tiles has a 1, 2 or 3."
    assert re.match("はい[^ ]*1か2か3", Voice("ja").text(both))
