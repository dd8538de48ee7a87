"""What an author's prose becomes."""

import re
import time

import pytest

from asobikata_site.course.load import load
from asobikata_site.phrases import in_kana, in_kanji, title
from support.authoring import save


def text_of(tmp_path, prose, game="fives", language="en", settings="title: x", heading="x"):
    files = {
        "course.txt": f"title: x\nlanguages: {language}\npuzzles: own",
        f"lessons/{game}/x.{language}.md": f"---\n{settings}\n---\n## {heading}\n{prose}\n",
    }
    content = load(save(tmp_path, files))
    assert content.faults == []
    return content.lessons[game][0].texts[language]


def prose_of(*given, **named):
    return text_of(*given, **named).steps[0].prose.replace("\n", "")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Do:\n1) One\n  - Inner\n2) Two", "<p>Do:</p><ol><li>One<ul><li>Inner</li></ul></li><li>Two</li></ol>"),
        ("It makes\n15. Then stop.", "<p>It makes15. Then stop.</p>"),
        (
            "See:\n| a |\n|---|\n| b |",
            "<p>See:</p><table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>",
        ),
        ("~~no~~ snake_case_name", "<p><del>no</del> snake_case_name</p>"),
        ("At https://example.org/a_b.", '<p>At <a href="https://example.org/a_b">https://example.org/a_b</a>.</p>'),
        ("[1], [12] and `[4-7]`", "<p>[1], [12] and <code>[4-7]</code></p>"),
        ("Task: count the ends first.", "<p>Task: count the ends first.</p>"),
        ("**a** and **b**", "<p><strong>a</strong> and <strong>b</strong></p>"),
        ("[Hint]: left", "<p>[Hint]: left</p>"),
        ("[Rules]: x.md", "<p>[Rules]: x.md</p>"),
        ("[Go][1]\n\n## Later\n\n[1]: https://example.org/", '<p><a href="https://example.org/">Go</a></p>'),
        ("#1 rule: match the ends.", "<p>#1 rule: match the ends.</p>"),
        ("2 ** 3 ** 4, 2*3*4, 2**3**4", "<p>2 ** 3 ** 4, 2*3*4, 2**3**4</p>"),
        ("Which? <!-- The 2-0.\n## Old\n-->\n`<!-- x -->`", "<p>Which?<code>&lt;!-- x --&gt;</code></p>"),
        (
            "<details><summary>**Answer**</summary>\n\nThe two-blank.\n\n</details>\nGo on.",
            "<details><summary><strong>Answer</strong></summary><p>The two-blank.</p></details><p>Go on.</p>",
        ),
        (
            "- Ends\n  - left\n\n    By the window.\n  - right",
            "<ul><li>Ends<ul><li><p>left</p><p>By the window.</p></li><li><p>right</p></li></ul></li></ul>",
        ),
        ("1. Turn.\n\n   Mix.\n\n2. Take.", "<ol><li><p>Turn.</p><p>Mix.</p></li><li><p>Take.</p></li></ol>"),
        (
            "> [!NOTE]\n> Twice.",
            '<div class="admonition note"><p class="admonition-title">Note</p><p>Twice.</p></div>',
        ),
    ],
)
def test_prose_as_on_github(tmp_path, text, html):
    assert prose_of(tmp_path, text) == html


@pytest.mark.parametrize("space", [" ", "\t", "\u00a0", "　"])
def test_spaces_that_nobody_sees_change_nothing(tmp_path, space):
    text = "### Up\n\nOne\ntwo.\n\n- a\n- b\n\n1. c\n\n> d\n\n| e |\n|---|\n| f |"
    plain = text_of(tmp_path, text).steps[0].prose
    for typed in (text.replace("\n", f"{space}\n") + space, re.sub("(?m)^(###|-|1.) ", rf"\1{space}", text)):
        assert text_of(tmp_path, typed).steps[0].prose == plain


def test_two_spaces_break_a_line_but_add_nothing_at_the_end(tmp_path):
    assert prose_of(tmp_path, "One  \ntwo.  \n\n- a  \n\nEnd") == "<p>One<br>two.</p><ul><li>a</li></ul><p>End</p>"


@pytest.mark.parametrize(
    "prose",
    ["[a](" * 101, *(f"x{mark * (1900 // len(mark))}\n" * 40 for mark in ("[a](", "{{", "《", "*a ", "[", "a"))],
    ids=lambda prose: prose[:5],
)
def test_a_paragraph_past_the_limits_is_refused_at_once(tmp_path, prose):
    lesson = f"---\ntitle: x\n---\n## x\n{prose}"
    save(tmp_path, {"course.txt": "title: x\nlanguages: en\npuzzles: own", "lessons/fives/x.en.md": lesson})
    began = time.process_time()
    errors = [(fault.line, fault.message) for fault in load(tmp_path).faults if not fault.warning]
    assert errors == [(5, "A paragraph is limited to 5,000 characters and 100 links. Split it with a blank line.")]
    assert time.process_time() - began < 5


def test_the_limits_are_of_one_item_and_not_of_a_list(tmp_path):
    assert prose_of(tmp_path, f"- [a](https://example.org/) {'word ' * 10}\n" * 150).count("<a ") == 150


def test_a_list_of_tiles_with_their_pips_is_no_list_of_links(tmp_path):
    prose = prose_of(tmp_path, "- [2-0]: 2\n- [6-3]: 9")
    assert (prose.count("<svg"), in_kanji(prose)) == (2, ": 2: 9")


@pytest.mark.parametrize("text", ["[7H][7C]", "[7H] [7C]", "[7H 7C]"])
def test_pieces_side_by_side_are_all_drawn(tmp_path, text):
    assert prose_of(tmp_path, text, "dobon").count("piece-name") == 2


def test_titles_and_headings_keep_their_marks(tmp_path):
    settings = 'title: "Fives: the \\"big\\" one"\nsummary: \'It\'\'s easy\'\nlearnt: "Up" and "down"'
    text = text_of(tmp_path, "", settings=settings, heading="In C#")
    shown = (text.title, text.summary, text.learnt, text.steps[0].heading)
    assert shown == ('Fives: the "big" one', "It's easy", '"Up" and "down"', "In C#")


@pytest.mark.parametrize(
    ("typed", "kanji", "kana"),
    [
        ("あと2人《ふたり》です", "あと2人です", "あとふたりです"),
        ("あと|2人《ふたり》です", "あと2人です", "あとふたりです"),
        ("あと２人目《ふたりめ》", "あと２人目", "あとふたりめ"),
        ("あと4人《にん》と10点《てん》と5合《ごう》", "あと4人と10点と5合", "あと4にんと10てんと5ごう"),
        ("3カ月《さんかげつ》です", "3カ月です", "さんかげつです"),
        ("3カ月《かげつ》と3か月《げつ》", "3カ月と3か月", "3かげつと3かげつ"),
        ("三か所《さんかしょ》です", "三か所です", "さんかしょです"),
        ("5か考《かんが》える", "5か考える", "5かかんがえる"),
        ("𠮷田《よしだ》さんと山﨑《やまざき》さん", "𠮷田さんと山﨑さん", "よしださんとやまざきさん"),
        ("葛\U000e0100城《かつらぎ》さん", "葛\U000e0100城さん", "かつらぎさん"),
        ("A|Bの手札《てふだ》です", "A|Bの手札です", "A|Bのてふだです"),
        ("|出し方《だしかた》です", "出し方です", "だしかたです"),
    ],
)
def test_a_reading_lies_over_its_whole_word(tmp_path, typed, kanji, kana):
    text = text_of(tmp_path, typed, language="ja", settings=f"title: {typed}", heading=typed)
    for markup in (title(text.title), text.steps[0].heading, text.steps[0].prose):
        assert (in_kanji(markup), in_kana(markup).replace(" ", "")) == (kanji, kana)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("これは**「だいじ」**です", "これは<strong>「だいじ」</strong>です"),
        ("https://example.org/aをみて", '<a href="https://example.org/a">https://example.org/a</a>をみて'),
        ("> [!NOTE]\n> みてね", ">メモ<"),
        ("|手札《てふだ》|ば|\n|-|-|\n|あ|い|", "<th><ruby>手札<rt>てふだ</rt></ruby></th>"),
    ],
)
def test_japanese_needs_no_spaces_round_its_marks(tmp_path, text, html):
    assert html in prose_of(tmp_path, text, language="ja").replace("<wbr>", "")
