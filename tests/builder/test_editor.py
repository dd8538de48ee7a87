"""The editor's Python: what it begins with, what it shows, and what it hands on."""

import json
import re
from random import Random

import pytest

from asobikata.games import NAMES
from asobikata.record import write
from asobikata.worker import links
from asobikata_site import runtime
from asobikata_site.cli import main
from asobikata_site.course.load import Kept, load
from asobikata_site.course.settings import our_course
from asobikata_site.pages.lessons import add_lessons
from asobikata_site.pages.path import Path, path_of
from asobikata_site.pages.site import Python, Site
from support import ROOT, random_play, sampled, scaled
from support.authoring import save
from support.editing import ask, checked, refusal, started

EXAMPLE = (ROOT / "site/examples/fives.en.md").read_text("utf-8")
TASK = re.compile(r'data-task="(\w+)"')


def course_of(folder, *lessons, kept=None, **details):
    """Returns the download, and the course that it is."""
    request = {"title": "Class 3", "with_ours": False, "address": "", **details}
    reply = ask("editor.course", drafts=[{"game": game, "texts": texts} for game, texts in lessons], **request)
    return reply, load(save(folder, reply["files"]), kept)


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_a_copy_of_each_of_our_lessons_shows_as_the_build_publishes_it(game, tmp_path, our_content):
    """Half are copied by a Japanese reader, whose text then has the moves."""
    python, kept = Python({}, {}, {}, runtime.vendor_files(print), []), Kept()
    for at, ours in enumerate(sampled(our_content.lessons[game])):
        texts = started("copy", game, ["en", "ja"][at % 2], ours.slug, with_translations=True)
        _, content = course_of(tmp_path / ours.slug, (game, texts), kept=kept)
        assert content.faults == [] and len(texts) == 2
        site, lesson = Site(content, python, None), content.lessons[game][0]
        for language in texts:
            add_lessons(site, language, game, Path(path_of(content, game).stops[:1]))
            reply, folder = checked(texts, game, shown=language), f"{language}/{lesson.page}"
            page, built = reply["page"], site.files[f"{folder}index.html"].decode()
            assert reply["faults"] == []
            assert page["steps"] == built[built.index('<section class="step') : built.index("</div>\n</main>")]
            assert page["contents"] in built and f'class="grow">{page["title"]}</h1>' in built
            [replies] = [data for name, data in site.files.items() if name.startswith(f"{folder}replies-")]
            assert page["replies"] == json.loads(replies)
            assert list(dict.fromkeys(TASK.findall(page["steps"]))) == ours.texts[language].tasks


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("source", ["example", "blank"])
def test_a_beginning_has_no_fault_and_is_in_her_language_alone(source, game, language):
    texts = started(source, game, language)
    reply = checked(texts, game, language)
    assert list(texts) == [language] and reply["faults"] == [] and reply["page"]["language"] == language


@pytest.mark.parametrize("game", NAMES)
def test_a_saved_game_gives_only_its_finished_rounds(game):
    headers = {"target": 500} if game == "fives" else {}
    moments = [match.copy() for match in random_play(game, 4, 300, headers=headers)]
    first = next(match for match in moments if not match.state.live)
    later = next(match for match in moments if len(match.hands) == 2 and match.events)
    assert started("saved-game", game, value=write(later), seat=1) == started(
        "link", game, value=links.pack(write(first)), seat=1
    )
    begun = ask("editor.start", game, source="saved-game", value=write(first.rewound(0, 2)))
    assert "Finish a round" in refusal(begun)


def test_a_position_becomes_a_question_and_the_move_that_teaches_most():
    position = ["fives", ["5-5", "5-0 left", "5-3 right"], [["2-0", "6-3"], ["?"]], {}]
    texts = started("position", value=links.pack(json.dumps(position)), question="playable")
    assert re.findall("task: .*", texts["en"]) == ["task: playable", "task: score"]
    assert checked(texts)["faults"] == []


def test_files_open_as_lessons_with_their_translations_and_a_record_becomes_one():
    japanese = (ROOT / "site/examples/fives.ja.md").read_text("utf-8")
    record = "## Monday\n" + (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")
    files = {"Five.en.md": EXAMPLE, "notes.md.txt": japanese, "five.ja.md": japanese, "game.txt": record}
    both, alone, game = ask("editor.open", files=[{"name": name, "text": text} for name, text in files.items()])[
        "drafts"
    ]
    assert (both, alone) == ({"en": EXAMPLE, "ja": japanese}, {"ja": japanese})
    assert checked(game)["title"] == "A real game of Fives"
    assert "game of Fives" in refusal(ask("editor.open", "dobon", files=[{"name": "game.txt", "text": record}]))


@pytest.mark.parametrize(
    ("old", "new", "english", "japanese"),
    [
        ("task: score", "task: skore", "Did you mean “score”?", "「score」のことですか？"),
        ("Ben: 6-2 left", "Ben: 6-2 right", "6-2 left", "6-2 left"),
        ("Well done!", "![a box](box.jpg)", "written in a browser", "ブラウザーで書く"),
    ],
)
def test_a_fault_is_told_at_its_line_in_her_language(old, new, english, japanese):
    text = EXAMPLE.replace(old, new)
    line = next(number for number, each in enumerate(text.splitlines(), 1) if new in each)
    for language, mend in (("en", english), ("ja", japanese)):
        reply = checked({"en": text}, language=language)
        fault = reply["faults"][0]
        assert (fault["line"], reply["is_sound"]) == (line, False) and mend in fault["message"]
        assert bool(re.search("[ぁ-ん]", fault["message"])) == (language == "ja")


def test_each_line_leads_to_its_beat_or_task_in_a_translation_too():
    texts = started("example", with_translations=True)
    for language, text in texts.items():
        lines = text.splitlines()
        places = [
            (lines[each.pop("line") - 1][:3], *each.values()) for each in checked(texts, shown=language)["places"]
        ]
        task = [("tas", 2, 0)] if language == "en" else []
        assert places == [("## ", 1, 0), ("say", 1, 0, 0), ("say", 1, 0, 1), ("## ", 2, 0), *task]


def test_a_translation_begins_as_the_words_alone_and_fits():
    text = ask("editor.translate", texts={"en": EXAMPLE})["text"]
    assert "position:" not in text and text.count("say:") == 2
    reply = checked({"en": EXAMPLE, "ja": text}, shown="ja")
    assert reply["is_sound"] and reply["original"] == "en"
    assert reply["original_steps"][1].splitlines() == [
        "## Now you",
        "Ben has played [6-2]. Can you score again?",
        "Well done! The ends make {{count}}.",
    ]
    assert reply["original_steps"][0].count("say: ") == 2 and "position:" not in reply["original_steps"][0]


def test_pupils_get_the_same_lesson_without_her_comments():
    noted = EXAMPLE.replace("## Now you", "<!-- for Yui,\nwho is slow -->\n## Now you\n[card]")
    noted = noted.replace("task: score", "task: score  # Yui\n# Yui again")
    noted = noted.replace("Well done!", "See [the rules][r].\n\n```text\n# kept\n```\n\n[r]: /fives/rules/\n\n#1 is")
    given = ask("editor.give", texts={"en": noted})["lesson"]["en"]
    assert "Yui" not in given["text"] and given["title"] == "Make five"
    assert checked({"en": given["text"]})["page"] == checked({"en": noted})["page"]


def test_a_lesson_with_an_error_in_any_of_its_texts_is_not_given():
    reply = ask("editor.give", texts={"en": EXAMPLE, "ja": "---\ntitle: あ\n---\n## い\n"})
    assert "line 4 (日本語)" in refusal(reply)


def test_her_text_stays_text_and_nothing_is_loaded_from_elsewhere():
    attack = "<img src=x onerror=alert(1)></noscript><script>x</script>"
    text = EXAMPLE.replace("Make five", attack).replace("Well done!", attack).replace("The two ends", attack)
    page = checked({"en": text.replace("Now you", attack)})["page"]
    assert not re.search("<img|<script", json.dumps(page))
    for link in ("![x](https://example.org/x.png)", "[x](javascript:alert(1))", "[x](//example.org/)"):
        reply = checked({"en": EXAMPLE.replace("Well done!", link)})
        assert not reply["is_sound"] and not re.search("example.org|javascript", reply["page"]["steps"])


@pytest.mark.parametrize("game", NAMES)
def test_no_text_that_is_half_typed_breaks_the_check(game):
    texts, rng = started("example", game, with_translations=True), Random(1)
    for _ in range(scaled(150)):
        language = rng.choice(list(texts))
        start = rng.randrange(len(texts[language]))
        typed = rng.choice(["", "", "\n", "```", "\n## ", "{", "say: ", "\ntask: ", "---\n", "["])
        cut = {
            **texts,
            language: texts[language][:start] + typed + texts[language][start + rng.choice([0, 1, 9, 999]) :],
        }
        reply = checked(cut, game, "ja", shown=rng.choice(list(texts)))
        assert reply["page"] or not reply["is_sound"]
        assert all(re.search("[ぁ-ん]", fault["message"]) for fault in reply["faults"])
        for tool in ("step", "say"):
            line = rng.randint(1, cut["en"].count("\n") + 1)
            written = ask("editor.write", game, text=cut["en"], text_language="en", line=line, tool=tool, value="")
            assert "refused" in written or 0 < written["line"] <= written["text"].count("\n") + 1


def test_her_course_builds_with_what_it_links_to_and_this_sites_rules(tmp_path):
    linking = EXAMPLE.replace("Well done!", "[Match](matching.md#step-2), [cards](/dobon/play/).")
    facts = {"rules": {"fives": {"target": "100"}, "dobon": {}}, "names": {"en": {"ben": "Bo"}}}
    lessons = [{"en": linking}, {"en": EXAMPLE}, {"en": "---\ntitle: Broken\n---\n"}, started("blank", language="ja")]
    reply, content = course_of(
        tmp_path, *(("fives", texts) for texts in lessons), facts=facts, address="https://github.com/Me/asobikata/"
    )
    assert content.sound and reply["left_out"] == ["Broken"]
    assert [lesson.slug for lesson in content.lessons["fives"]] == ["make-five", "make-five-2", "lesson", "matching"]
    assert (content.course.rules["fives"], content.course.renamings("en")) == ({"target": "100"}, {"ben": "Bo"})
    assert reply["workflow"].splitlines()[7] == '  ASOBIKATA: "git+https://github.com/me/asobikata"'
    assert main(["check", "--content", str(tmp_path)]) == 0


def test_her_lesson_never_takes_the_name_of_one_of_ours(tmp_path):
    mine = {"en": EXAMPLE.replace("Make five", "Matching")}
    _, content = course_of(tmp_path, ("fives", mine), with_ours=True, facts={"origin": "git+https://example.org/a/b"})
    assert [lesson.slug for lesson in content.lessons["fives"]] == ["matching-2", *our_course().lessons["fives"]]
    assert 'ASOBIKATA: "git+https://example.org/a/b"' in (tmp_path / ".github/workflows/pages.yml").read_text()


@pytest.mark.parametrize("address", ['github.com/a/b"; rm', "asobikata", "github.com/a/$(b)"])
def test_an_address_that_is_none_is_refused(address):
    reply = ask("editor.course", drafts=[], title="", with_ours=False, address=address)
    assert "github.com/OWNER/REPO" in refusal(reply)
