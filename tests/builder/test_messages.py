"""Every fault that the editor can show is worded in each language."""

import ast
import pickle
from string import Formatter

import pytest

from asobikata.core.phrase import Seat, say
from asobikata.words import LANGUAGES
from asobikata_site.content.messages import Message, from_engine, translations
from support import ROOT

BUILDER = ROOT / "builder/asobikata_site"


def calls(paths, *names):
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in names:
                yield f"{path.name}:{node.lineno}", node


def gaps(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}


def written():
    found = set()
    for where, call in calls(BUILDER.rglob("*.py"), "Message", "Mistake"):
        if not where.startswith("faults.py") or not isinstance(call.args[0], ast.Name):  # `Mistake` hands its own on.
            assert isinstance(call.args[0], ast.Constant), where
            assert {name for name, _ in gaps(call.args[0].value)} == {each.arg for each in call.keywords}, where
            found.add(call.args[0].value)
    return found


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_each_message_has_a_translation_with_the_same_gaps(language):
    assert {english: gaps(text) for english, text in translations(language).items()} == {
        english: gaps(english) for english in written()
    }


def test_no_fault_of_a_lessons_text_is_a_plain_string():
    found = [*calls((BUILDER / "content").glob("*.py"), "Fault", "fault", "_fault", "_report")]
    assert len(found) > 30
    for where, call in found:
        texts = [each for each in call.args if isinstance(each, ast.JoinedStr | ast.Constant)]
        assert all(isinstance(each, ast.Constant) and not isinstance(each.value, str) for each in texts), where


def test_a_message_is_translated_with_all_that_it_holds():
    turn = from_engine(say("table.turn", who=Seat(1)), ["Aki", "Ben"])
    message = Message("There is no question called “{name}”. {mend}", name="{x}", mend=turn)
    assert message == "There is no question called “{x}”. It is Ben’s turn."
    assert message.in_language("ja").startswith("「{x}」という問題はありません。Ben")
    assert pickle.loads(pickle.dumps(message)) == message
