"""Where Japanese phrases meet, and kanji that have no reading."""

import re

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from asobikata.core.phrase import Seat
from asobikata.render.markup import BOUNDARY, kana, ruby
from asobikata.words import Voice, wordings
from asobikata.words.voice import GAP
from asobikata_site.cli import main
from asobikata_site.phrases import PageVoice, phrased, phrased_markup


@pytest.mark.parametrize(
    ("wording", "spaced"),
    [
        ("少《すこ》しずつおぼえます。", "すこしずつ おぼえます。"),
        ("{who}は{n}枚《まい》引《ひ》きました。", "{who}は {n}まい ひきました。"),
        ("｜2人《ふたり》で遊《あそ》ぼう", "ふたりで あそぼう"),
        ("どの端《はし》にもつながりません", "どの はしにも つながりません"),
        # BudouX alone splits each of these inside a word.
        ("マークがちがいます", "マークが ちがいます"),
        ("前《まえ》のページにもどる", "まえの ページに もどる"),
        ("100点《てん》にとどきました", "100てんに とどきました"),
        ("{who}がかんがえているよ", "{who}が かんがえているよ"),
        ("見《み》のがさないで", "みのがさないで"),
        ("声《こえ》に出《だ》して読《よ》もう", "こえに だして よもう"),
        ("左《ひだり》におきます", "ひだりに おきます"),
        ("わざでしょうぶ！", "わざで しょうぶ！"),
        ("はい", "はい"),
        ("ひらがな", "ひらがな"),
        ("合《あ》わせていくつ？", "あわせて いくつ？"),
        ("Tap a tile, then an end.", "Tap a tile, then an end."),
    ],
)
def test_kana_has_a_space_between_phrases_and_none_inside_a_word(wording, spaced):
    assert kana(phrased(wording)) == spaced


def test_marking_a_wording_changes_nothing_else():
    for key, wording in wordings("ja").items():
        marked = phrased(wording)
        assert marked.replace(BOUNDARY, "") == wording, key
        assert GAP.findall(marked) == GAP.findall(wording), key
        assert ruby(marked).replace("<wbr>", "") == ruby(wording), key
        assert not re.search(f"{BOUNDARY}[、。！？」）]|[「（]{BOUNDARY}", marked), key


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


def test_only_pages_get_the_boundaries_and_never_inside_a_name():
    details = {"who": Seat(0), "pieces": 3}
    page, terminal = (voice("ja", ["はなをみる"]) for voice in (PageVoice, Voice))
    assert page.kana("table.holds", **details) == "はなをみるの てふだは 3。"
    assert page.text("table.holds", **details) == terminal.text("table.holds", **details) == "はなをみるの手札は3。"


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
