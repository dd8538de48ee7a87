"""Where Japanese phrases meet, and kanji that have no reading."""

import re

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from asobikata.core.phrase import Seat
from asobikata.render.markup import kana, plain, ruby, with_boundaries
from asobikata.words import Voice, wordings
from asobikata_site.cli import main
from asobikata_site.course.load import load
from asobikata_site.phrases import needs_guessing, phrased_markup, title
from support import ROOT
from support.authoring import save


@pytest.mark.parametrize(
    ("written", "in_kanji", "in_kana"),
    [
        ("少《すこ》しずつ おぼえます。", "少しずつおぼえます。", "すこしずつ おぼえます。"),
        ("{who}は {n}枚《まい》 引《ひ》く", "{who}は{n}枚引く", "{who}は {n}まい ひく"),
        ("{what} 置《お》く", "{what}置く", "{what} おく"),
        ("合計《ごうけい》は 2 + 3", "合計は2 + 3", "ごうけいは 2 + 3"),
        ("Tap a tile, then an end.", "Tap a tile, then an end.", "Tap a tile, then an end."),
    ],
)
def test_our_spaces_show_in_kana_alone(written, in_kanji, in_kana):
    assert (plain(with_boundaries(written)), kana(with_boundaries(written))) == (in_kanji, in_kana)


def faults_of_spacing(text):
    """Phrases that are too long for a line of a phone, and a space before a particle or a stop."""
    read = kana(with_boundaries(text))
    return re.findall("[ぁ-ヿ]{17,}| [をはがにへ](?![ぁ-ん])| [、。！？」）]", read)


def test_our_japanese_is_written_with_its_spaces():
    files = [*ROOT.glob("site/lessons/*/*.ja.md"), *ROOT.glob("site/rules/*.ja.md")]
    texts = {path.name: path.read_text("utf-8") for path in files}
    assert [name for name, text in texts.items() if needs_guessing(text)] == []
    assert {
        name: found for name, text in (texts | dict(wordings("ja"))).items() if (found := faults_of_spacing(text))
    } == {}
    assert faults_of_spacing("[5-3] を だす") and faults_of_spacing("どのはしにもつながらないのでひきます")


def test_no_space_is_guessed_in_our_titles(our_content):
    texts = [lesson.texts["ja"] for lessons in our_content.lessons.values() for lesson in lessons]
    titles = [each for text in texts for each in (text.title, text.summary, text.learnt)]
    titles += [chapter.title("ja") for chapters in our_content.course.chapters.values() for chapter in chapters]
    assert [each for each in titles if title(each) != ruby(each)] == []


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("きょうは天気《てんき》です。", "きょうは<wbr>天気です。"),
        ("そこの ドミノをだします。", "そこの ドミノをだします。"),
    ],
)
def test_an_authors_spaces_stay_and_only_a_text_with_none_gets_guesses(tmp_path, typed, shown):
    files = {
        "course.txt": "title: A\nlanguages: ja\n",
        "lessons/fives/a.ja.md": f"---\ntitle: あ\n---\n## い\n{typed}\n",
    }
    [lesson] = load(save(tmp_path, files)).lessons["fives"]
    assert re.sub("</?(p|ruby)>|<rt.*?</rt>", "", lesson.texts["ja"].steps[0].prose) == shown


PARTS = [
    "<strong>",
    "</strong>",
    '<a href="あ/は">',
    "</a>",
    "&amp;",
    "<code>あれをこれ</code>",
    ruby("手札《てふだ》"),
]


@seed(11)
@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*PARTS, *"をはがのー、。「」5枚ド \n", "もどる", "出します"])))
def test_a_boundary_never_falls_inside_a_tag_a_reading_or_code(parts):
    marked = phrased_markup("".join(parts))
    assert marked.replace("<wbr>", "") == "".join(parts)
    assert all(marked.count(part) == parts.count(part) for part in PARTS)


def test_prose_is_read_across_its_tags():
    marked = phrased_markup(f"<p>これが<strong>{ruby('手札《てふだ》')}</strong>です。</p>")
    assert re.sub("</?(p|ruby)>|<rt.*?</rt>", "", marked) == "これが<wbr><strong>手札</strong>です。"


def test_a_name_is_left_as_it_was_typed():
    voice, details = Voice("ja", ["はな を みる"]), {"who": Seat(0), "pieces": 3}
    assert voice.kana("table.holds", **details) == "はな を みるの てふだは 3。"
    assert voice.text("table.holds", **details) == "はな を みるの手札は3。"


def check(folder, capsys, lesson, title="くらす"):
    (folder / "lessons/fives").mkdir(parents=True)
    (folder / "course.txt").write_text(f"title: {title}\nlanguages: ja\n", "utf-8")
    (folder / "lessons/fives/mine.ja.md").write_text(lesson, "utf-8")
    assert main(["check", "--content", str(folder)]) == 0
    return re.findall(r"([\w.]+:\d+): warning: (.*)", capsys.readouterr().out)


def test_check_names_each_kanji_with_no_reading(tmp_path, capsys):
    lesson = (
        "---\ntitle: 最初の日《ひ》\n---\n## 端《はし》\n手札《てふだ》を出す。`例`\n"
        "[これ](https://example.org/漢字)\n```text\n見本\n```\n"
    )
    assert check(tmp_path, capsys, lesson, title="三年生") == [
        ("course.txt:1", "No reading is given for “三年生”. Write one straight after it: 三年生《よみ》."),
        ("mine.ja.md:2", "No reading is given for “最初”. Write one straight after it: 最初《よみ》."),
        ("mine.ja.md:5", "No reading is given for “出”. Write one straight after it: 出《よみ》."),
    ]


def test_a_lesson_with_no_readings_at_all_gets_a_short_list(tmp_path, capsys):
    warnings = check(tmp_path, capsys, "---\ntitle: あ\n---\n## い\n" + "山です。\n" * 40)
    assert len(warnings) == 11
    assert warnings[-1] == ("mine.ja.md:15", "From here on, 30 more lines have kanji with no reading.")
