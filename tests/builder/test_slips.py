"""A teacher's slips. Each gives the site that she meant, or a message with the file, the line and the mend."""

import re
from random import Random

import pytest

from asobikata_site.cli import main
from asobikata_site.commands.serve import Preview
from asobikata_site.course.load import load
from asobikata_site.pages.site import fetch_python
from support import scaled
from support.authoring import EN, GOOD, JA, moved, outcome, save, typed
from support.released import V1, frozen


def fenced(opening, closing):
    return lambda files: typed(EN, "\n```\n", f"\n{closing}\n", typed(EN, "```play", opening, files))


def typing(*change):
    return lambda files: typed(*change, files)


def moving(*change):
    return lambda files: moved(*change, files)


UNDERSTOOD = [
    *(fenced(f"{mark}play", mark) for mark in ("'''", "``", "’’’", '"""', "´´´", "｀｀｀", "~~~", "`")),
    fenced("‘‘‘ Play", "```"),
    *(
        typing(EN, "[solved]", mark)
        for mark in ("【solved】", "(Solved)", "**[solved]**", "[sloved]", "## [solved]", "Solved:")
    ),
    typing(EN, "[solved]\n\nWell", "[solved] Well"),
    typing(JA, "[solved]\n\n", "［ｓｏｌｖｅｄ］"),
    *(
        typing(JA, "![写真](pictures/box.png)", link)
        for link in ("！［写真］（pictures/box.png）", "![写真] (pictures/box.png)")
    ),
    typing(JA, "pictures/box.png)", "pictures/box.png）"),
    typing(EN, "the 5-3 tile", "the [5-3] tile"),
    typing(EN, "[2-0]", "【2-0】"),
    typing(EN, "make 3", "make {{count}}"),
    *(
        typing(JA, "**大事《だいじ》**", bold)
        for bold in ("__大事《だいじ》__", "＊＊大事《だいじ》＊＊", "** 大事《だいじ》 **")
    ),
    *(
        typing(JA, "手札《てふだ》を", text)
        for text in ("手札《てふだ》\nを", "\n手札《てふだ》を", "手札<<てふだ>>を")
    ),
    typing(JA, "**です", "**\nです"),
    typing(EN, ")\n\n- Look", ")\n- Look"),
    typing(EN, "\n- Look\n- Add", "・Look\n・Add"),
    *(
        typing(EN, "[solved]", f"{comment}\n[solved]")
        for comment in ("<!-- It is [2-0]. -->", "<!--\n## Old\n\n```play\n-->", "<!— 2-0 —>", "[//]: # (It is 2-0)")
    ),
    typing(EN, "task: score", "task: score <!-- or make 5 -->"),
    typing(EN, "---\ntitle: Ben’s turn", '<!-- Draft -->\n---\ntitle: "Ben\\u2019s turn"'),
    typing(EN, "## The ends make 3", "## The ends make 3 ##"),
    typing(JA, "手札《てふだ》を", "|手札《てふだ》を"),
    typing("course.txt", "mine, tiles", "mine tiles"),
    lambda files: {**files, EN: files[EN].encode("cp1252")},
    lambda files: {**files, JA: files[JA].encode("cp932")},
    *(
        moving(JA, f"lessons/fives/mine{ending}")
        for ending in (".ja.txt", ".ja.md.txt", ".md", ".jp.md", ".JA.markdown")
    ),
    moving("puzzles/mine.txt", "puzzles/fives/mine.txt"),
    moving("course.txt", "course.txt.txt"),
    moving("course.txt", "Course.TXT"),
]
# Each with the file, the line and part of the message.
REPORTED = [
    (fenced("", ""), EN, 13, "Put a line ```play above the moves"),
    (fenced("play", ""), EN, 13, "Put a line ```play above the moves"),
    (typing(EN, "task: score", "```\ntask: score\n"), EN, 17, "belongs in a block"),
    (typing(EN, "[solved]\n\nWell", "Then [solved] Well"), EN, 20, "at the start of a line"),
    (typing(JA, "[solved]", "【正解】"), JA, 9, "write “[solved]”"),
    (typing(EN, "[6-3]", "[4-7]"), EN, 7, "“[4-7]” shows as it was typed. It is no piece"),
    (typing(EN, "[6-3]", "[7H]"), EN, 7, "no piece of this game"),
    (typing(EN, "**easy**", "** easy **"), EN, 7, "at both its ends"),
    (typing(EN, "- Look\n- Add", "| a | b |\n|---|"), EN, 10, "as many cells as its first"),
    (typing(EN, "title:", "print: 1\ntitle:"), EN, 2, "no effect on a lesson"),
    (typing("rules/fives.en.md", "title:", "learnt: All\ntitle:"), "rules/fives.en.md", 2, "no effect on a rules page"),
    (typing(JA, "よく見", "お金《おかね》見"), JA, 7, "write ｜お金《おかね》"),
    (typing(JA, "よく見", "﨑を見"), JA, 7, "No reading is given for “﨑”"),
    (typing(EN, "{{count}}", "{count}"), EN, 22, "is written {{count}}"),
    (typing(EN, "{{count}}", "{{count}"), EN, 22, "is written {{count}}"),
    (typing(EN, "Ben’s turn", "{{count}}"), EN, 2, "in a step's heading or prose"),
    (typing(EN, "**easy**", "**easy"), EN, 7, "at both its ends"),
    (typing(EN, "box.png)", "box.png"), EN, 7, "Write a picture as"),
    (typing(JA, "見《み》", "見《み"), JA, 7, "Give each 《 its 》"),
    (typing(JA, "## 手札《てふだ》", "## 手札てふだ》"), JA, 5, "Give each 《 its 》"),
    (typing(JA, "番《ばん》", "番《ばん"), JA, 2, "Give each 《 its 》"),
    (typing(JA, "よく見", "2つ《ふたつ》見"), JA, 7, "mark its start"),
    (typing(EN, "position:", "game: dobon\nposition:"), EN, 13, "Move it to lessons/dobon/"),
    (typing(EN, "position: 5-5, 5-0 left, 5-3 right", "position: 7H by Ben"), EN, 13, "Move it to lessons/dobon/"),
    (typing(EN, "title: Ben’s turn", "title: x\ngame: dobon"), EN, 3, "Move it to lessons/dobon/"),
    (typing(EN, "position:", "positon:"), EN, 13, "Did you mean “position”?"),
    (typing(EN, "hand You", "hand あなた"), EN, 14, "Add “players: あなた, Ben” between"),
    (lambda files: {name: files[name] for name in files if name != EN}, JA, 5, "bring that file back"),
    (moving(EN, "mine.en.md"), "mine.en.md", None, "Move this lesson into lessons/fives/"),
    (moving(EN, "lessons/Fives 1/mine.en.txt"), "lessons/Fives 1/mine.en.txt", None, "Move this lesson"),
    (moving(EN, "lessons/fives/mine.en.docx"), "lessons/fives/mine.en.docx", None, "Save it as plain text"),
    (moving("rules/fives.en.md", "rules/five.en.md"), "rules/five.en.md", None, "Did you mean “fives”?"),
    (moving("rules/fives.en.md", "rule/fives.en.md"), "rule/fives.en.md", None, "rules/GAME.LANG.md"),
    (moving("rules/fives.en.md", "rules/dobon.en.md"), "rules/dobon.en.md", None, "Add “dobon: all”"),
    (moving("puzzles/mine.txt", "puzzle/mine.txt"), "puzzle/mine.txt", None, "Move them into puzzles/"),
    (lambda files: {**files, "pictures/class.csv": "Hana"}, "pictures/class.csv", None, "it is not published"),
    (lambda files: {**files, "notes/plan.pdf": "x"}, "notes/plan.pdf", None, "not part of the site"),
    (typing("course.txt", "target: 100", "target: 100\ntarget: 50"), "course.txt", 4, "overruled by line 5"),
    (typing("course.txt", "Year 3", "Year 3\ntitle en: A\ntitle ja: あ"), "course.txt", 1, "line 2 and line 3"),
    (typing("course.txt", "mine, tiles", "mine, twos"), "course.txt", 3, "Name it on a “dobon:” line"),
    (
        lambda files: moved(JA, "lessons/dobon/mine.ja.md", moved(EN, "lessons/dobon/mine.en.md", files)),
        "course.txt",
        3,
        "It is in lessons/dobon/",
    ),
]

# These would lose words or give an answer away, so they stop the build.
ERRORS = [
    (typing(EN, "You: 0-2 left", "position: 1-1, 1-6 left"), EN, 17, "Move the task below it"),
    (typing(EN, "You: 0-2 left", "hand You: 1-1"), EN, 17, "Move the task below it"),
    *(
        (typing(EN, "[solved]", mark), EN, 20, "write “[solved]”")
        for mark in ("[done]", "[Done] Good.", "**[correct]**", "[well done]", "【できた】")
    ),
    (typing(JA, "[solved]", "【正解《せいかい》】"), JA, 9, "write “[solved]”"),
    (
        typing("rules/fives.en.md", "begin.", "begin.\n```play\nposition: 5-5\ntask: count\n```"),
        "rules/fives.en.md",
        9,
        "sets no tasks",
    ),
    (typing(EN, "{{count}}.", "{{count}}.\n\n### Next\n\nMore."), EN, 24, "To begin one, write “##”"),
    (typing(EN, "[solved]", "###Next\n[solved]"), EN, 20, "To begin one, write “##”"),
    (typing(EN, "- Add\n", "- Add\n### Your turn"), EN, 11, "To begin one, write “##”"),
    (typing(EN, "You: 0-2 left", "hint: Look at the 0."), EN, 17, "A block has no “hint:” line"),
    (typing(EN, "You: 0-2 left", "answer: 0-2 left"), EN, 17, "A block has no “answer:” line"),
    (typing(EN, "You: 0-2 left", "note: easy"), EN, 17, "A block has no “note:” line"),
    (typing(EN, "- Look\n- Add", "| a | b |\n|-|-|\n| 1 | 2 | 3 |"), EN, 11, "more cells than the 2"),
    (typing(EN, "- Look", "<!-- Look"), EN, 9, "never closed"),
    (typing(EN, "- Look", "<details>Look"), EN, 9, "close it with </details>"),
    (typing(EN, "- Look", "So <details>Look</details>"), EN, 9, "begin a line with <details>"),
    (typing(EN, "- Look\n", "".join(f"{'  ' * n}- Level {n}\n" for n in range(900))), EN, 19, "at most 10"),
    (typing(EN, "- Look", f"{'> ' * 900}Look"), EN, 9, "at most 10"),
    (
        lambda files: {**files, "lessons/fives/#2-more.en.md": GOOD[EN]},
        "lessons/fives/#2-more.en.md",
        None,
        "Name it like",
    ),
]


@pytest.fixture(scope="module")
def good_site(tmp_path_factory):
    site, messages = outcome(tmp_path_factory.mktemp("good"), GOOD)
    assert messages == [] and all(site)
    return site


@pytest.mark.parametrize("slip", UNDERSTOOD)
def test_a_slip_with_one_meaning_gives_the_same_site(tmp_path, good_site, slip):
    assert outcome(tmp_path, slip(GOOD)) == (good_site, [])


@pytest.mark.parametrize(("slip", "name", "line", "mend"), REPORTED)
def test_any_other_gets_its_file_its_line_and_the_mend(tmp_path, slip, name, line, mend):
    _, messages = outcome(tmp_path, slip(GOOD))
    assert [found for found in messages if found[:2] == (name, line) and mend in found[2]], messages


@pytest.mark.parametrize(("slip", "name", "line", "mend"), ERRORS)
def test_one_that_would_lose_words_or_show_an_answer_is_an_error(tmp_path, slip, name, line, mend):
    faults = load(save(tmp_path, slip({**GOOD, "course.txt": GOOD["course.txt"] + "puzzles: own"}))).faults
    found = [fault for fault in faults if (fault.path, fault.line, fault.warning) == (tmp_path / name, line, False)]
    assert [fault for fault in found if mend in fault.message], faults


def test_a_lesson_that_cannot_be_read_brings_no_fault_on_its_translation(tmp_path):
    faults = load(save(tmp_path, {**GOOD, EN: b"\xff\xfe\x00"})).faults
    assert [fault.path for fault in faults if not fault.warning] == [tmp_path / EN]


def test_a_strict_check_fails_on_every_warning(tmp_path):
    command = ["check", "--content", str(save(tmp_path, {**GOOD, "notes.pdf": ""}))]
    assert (main(command), main([*command, "--strict"])) == (0, 1)


def test_lessons_named_by_number_come_in_its_order(tmp_path):
    slugs = ["1-start", "2-ends", "10-game", "part-9", "part-10"]
    lessons = {f"lessons/fives/{slug}.en.md": "---\ntitle: x\n---\n## x" for slug in slugs}
    content = load(save(tmp_path, {"course.txt": "title: x\nlanguages: en\npuzzles: own", **lessons}))
    assert [lesson.slug for lesson in content.lessons["fives"]] == slugs


@pytest.mark.parametrize("place", ["title:", "position:"])
def test_a_player_may_be_called_teaches(tmp_path, place):
    lesson = GOOD[EN].replace("You", "Teaches").replace(place, f"players: Teaches, Ben\n{place}")
    (texts, *_), messages = outcome(tmp_path, {**GOOD, EN: lesson})
    assert messages == [] and "Well done: 5." in texts["fives/learn/mine/"]["en"].steps[0].solved


def test_slips_together_give_the_same_site_or_a_message_about_a_file_that_they_touched(tmp_path, good_site):
    rng, slips, same = Random(1), [*UNDERSTOOD, *(slip for slip, *_ in REPORTED)], 0
    for attempt in range(scaled(120)):
        files = GOOD
        for slip in rng.sample(slips, 3):
            try:
                files = slip(files)
            except (AssertionError, KeyError, TypeError, AttributeError, UnicodeEncodeError):
                continue  # An earlier slip has taken away what this one changes.
        site, messages = outcome(tmp_path / str(attempt), files)
        touched = {name for name in files if files[name] != GOOD.get(name)} or files.keys()
        assert site == good_site or touched & {name for name, *_ in messages}, files
        same += site == good_site
    assert scaled(10) < same < scaled(110)


def test_a_japanese_lesson_with_no_language_in_its_name(tmp_path):
    lesson = "---\ntitle: にばんめ\n---\n## はじめ\n\nドミノをつなげます。\n"
    content = load(save(tmp_path, {"course.txt": "title: x\nlanguages: en, ja", "lessons/fives/にばんめ.md": lesson}))
    assert list(content.lessons["fives"][0].sources) == ["ja"]


def test_a_title_of_her_own_replaces_the_starters(tmp_path):
    assert main(["new", str(tmp_path)]) == 0
    with (tmp_path / "course.txt").open("a", encoding="utf-8") as settings:
        settings.write("title: Year 3\n")
    content = load(tmp_path)
    assert (content.course.title("en"), content.course.title("ja"), content.faults) == ("Year 3", "Year 3", [])


@pytest.mark.parametrize(("settings", "inside"), [("course.txt", "lessons/fives"), ("course.txt.txt", ".")])
def test_the_commands_find_her_course_and_say_whose_it_is(tmp_path, monkeypatch, capsys, settings, inside):
    monkeypatch.chdir(save(tmp_path, moved("course.txt", settings)) / inside)
    assert main(["build"]) == main(["check", "--strict"]) == 0
    assert capsys.readouterr().out.count(f"Your course “Year 3”, in {tmp_path}") == 2
    assert (tmp_path / "_site/en/fives/learn/mine/index.html").is_file()


@pytest.mark.parametrize("settings", ["course.md", "course (1).txt", "corse.txt", "settings.ini"])
def test_with_no_settings_ours_is_not_checked_in_its_place(tmp_path, monkeypatch, capsys, settings):
    monkeypatch.chdir(save(tmp_path, moved("course.txt", settings)) / "lessons")
    assert main(["check"]) == 1
    assert "has no course.txt" in capsys.readouterr().err


def test_outside_her_folder_it_says_that_the_course_is_ours(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(save(tmp_path / "mine", GOOD).parent)
    assert main(["check"]) == 0
    assert "Asobikata's own course, not one of yours. For yours, go into mine" in capsys.readouterr().out


def test_the_preview_shows_warnings_and_outlives_the_wrong_game(tmp_path):
    preview = Preview(save(tmp_path, typed(EN, "[6-3]", "[4-7]")), fetch_python(print), "http://127.0.0.1/")
    preview.rebuild()
    assert preview.files and "mine.en.md:7: warning" in preview.faults
    save(tmp_path, typed(EN, "position:", "game: dobon\nposition:"))
    preview.rebuild()
    assert preview.files and "mine.en.md:13: error" in preview.faults


def ids(tmp_path, files):
    return load(save(tmp_path, files)).lessons["fives"][0].texts["en"].tasks


def test_a_tasks_id_depends_only_on_what_it_asks(tmp_path):
    before = ids(tmp_path, GOOD)
    assert ids(tmp_path, typed("course.txt", "100", "200")) == before
    assert ids(tmp_path, typed(EN, "title:", "target: 61\nscores: 5, 0\ntitle:")) == before
    assert (
        ids(tmp_path, typed(EN, "title:", "players: You, Mio\ntitle:", typed(EN, "hand Ben: 4-1", "hand Mio: 6-1")))
        == before
    )
    assert ids(tmp_path, typed(EN, "4-4", "4-3")) != before
    assert ids(tmp_path, typed(EN, "task: score", "task: make 5")) != before


@pytest.mark.parametrize("change", [["target: 120"], ["twos: double"], ["target: 120", "rules: muggins"]])
def test_the_releases_ids_still_count_after_she_changes_her_defaults(tmp_path, change):
    folder = V1 / "course"
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
    files["course.txt"] += "".join(f"\n{line}" for line in change).encode()
    for lesson in (lesson for lessons in load(save(tmp_path, files)).lessons.values() for lesson in lessons):
        was = frozen("course.json")["pages"].get(f"en/{lesson.page}", {"tasks": []})["tasks"]
        assert set(was) <= set(" ".join(lesson.texts["en"].ids_by_task).split())


def test_a_lesson_of_exactly_5000_lines(tmp_path):
    lesson = GOOD[EN] + "\n" * (5000 - GOOD[EN].count("\n"))
    assert outcome(tmp_path, {**GOOD, EN: lesson})[1] == []
    assert re.search("5,000 lines", str(outcome(tmp_path, {**GOOD, EN: lesson + "x"})[1]))


def test_the_next_build_clears_away_what_a_killed_one_left(tmp_path):
    left = {"._site-k1ll3d_x/new/index.html": "", "._site-notebook/mine.txt": ""}
    save(tmp_path, {**{f"course/{name}": text for name, text in GOOD.items()}, **left})
    assert main(["build", "--content", str(tmp_path / "course"), "--out", str(tmp_path / "_site")]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["._site-notebook", "_site", "course"]
