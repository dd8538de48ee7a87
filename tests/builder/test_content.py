"""An author's files: what builds, and what `check` says about the rest."""

import re
from random import Random

import pytest

from asobikata_site.cli import main
from asobikata_site.course.load import Kept, load
from support import ROOT, a_picture, scaled

COURSE = "title: Year 3\nlanguages: en\nfives: mine\n"
LESSON = """---
title: Mine
---

## Add the ends

The ends make {{sum count}}. Try [2-0].
```play
position: 5-5, 5-0 left, 5-3 right
hand You: 0-2 3-6 4-4
hand Ben: 4-1 6-4
task: score
You: 0-2 left
expect count: 5
```

[solved]

Now {{count}}.

## Ben answers

See [the rules](/fives/rules/).

```play
Ben: draw
```
"""
JAPANESE = """---
title: 得点《とくてん》
names: Ben = けんた
---
## 足《た》す
{{count}}です。
[solved]
できた
## けんの番《ばん》
引《ひ》く
"""


@pytest.fixture
def course(tmp_path):
    def write(lesson=LESSON, settings=COURSE, **others):
        for name, text in {"course.txt": settings, "lessons/fives/mine.en.md": lesson, **others}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path

    return write


def faults(folder):
    return sorted({(fault.path.name, fault.line or 0, fault.message) for fault in load(folder).faults})


def text(folder, language="en"):
    content = load(folder)
    assert content.sound, content.faults
    return content.lessons["fives"][0].texts[language]


def test_figures_and_pictures_come_from_the_engine(course):
    first, second = text(course()).steps
    assert "0\u00a0+\u00a03\u00a0=\u00a03" in first.prose and 'aria-label="2-0"' in first.prose
    assert first.solved == "<p>Now 5.</p>"
    assert 'href="../../../fives/rules/"' in second.prose
    assert "Ben drew a tile." in second.boards[0].html


def test_the_example_in_the_manual_builds(course):
    example = re.search("````markdown\n(.*?)````", (ROOT / "docs/lessons.md").read_text("utf-8"), re.DOTALL)[1]
    assert len(text(course(example)).tasks) == 1


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("You: 0-2 left", "You: 0-2 right", 13, "Legal moves for you: 2-0 left, 6-3 right"),
        ("You: 0-2 left\nexpect count: 5", "You: 3-6 right\nundo: 1\nYou: 0-2 left", 13, "Right answers: 2-0 left"),
        ("count: 5", "count: 15", 14, "You state 15, but “count” is 5 here. The count is 2 + 3 = 5"),
        ("count: 5", "score: 5", 14, "is not answered with a number"),
        ("task: score", "task: make 20", 12, "no right answer"),
        ("task: score", "task: scroe", 12, "Did you mean “score”?"),
        ("task: score", "task: best-score now", 12, "Remove “now”"),
        ("expect count", "expcet count", 14, "Did you mean “expect”?"),
        ("{{count}}", "{{cuont}}", 19, "no question called “cuont”"),
        ("/fives/rules/", "mien.md", 23, "Did you mean “mine.md”?"),
        ("/fives/rules/", "mine.md#step-9", 23, "#step-1 to #step-2"),
        ("/fives/rules/", "javascript:alert(1)", 23, "leads nowhere"),
        ("[the rules](/fives/rules/)", "![box](pictures/box.png)", 23, "no picture"),
        ("[the rules](/fives/rules/)", "![box](https://example.org/box.png)", 23, "pictures folder"),
        ("title: Mine", "title: Mine\nrulse: muggins", 3, "Did you mean “rules”?"),
        ("title: Mine", "title: Mine\nrules: french", 3, "all-fives or muggins"),
        ("title: Mine", "summary: Mine", 1, "no title"),
        ("Ben: draw\n```", "Ben: draw", 25, "never closed"),
        ("```play\nBen", "```\nBen", 25, "```play"),
        ("Ben: draw", "hide: sums", 26, "Did you mean “sum”?"),
        ("Ben: draw", "seat: Bob", 26, "ben, you"),
        ("Ben: draw", "undo: 5", 26, "not 5 moves"),
        ("task: score\n", "\n", 5, "no task"),
        ("## Add", "Hello\n## Add", 5, "above the first step"),
    ],
)
def test_a_mistake_gets_its_line_and_the_mend(course, old, new, line, says):
    [(name, at, message)] = faults(course(LESSON.replace(old, new)))
    assert (name, at) == ("mine.en.md", line)
    assert says in message


def test_check_lists_every_fault_at_once_and_shows_them_on_github(course, capsys, monkeypatch):
    lesson = (
        LESSON.replace("count: 5", "count: 6").replace("/fives/rules/", "gone.md").replace("Ben: draw", "Ben: pass")
    )
    monkeypatch.chdir(course(lesson, COURSE.replace("en", "en, ja") + "dobon: nothing\ntarget: many"))
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    assert main(["check"]) == 1
    printed = capsys.readouterr().out
    places = re.findall(r"^(\S+): (error|warning):", printed, re.MULTILINE)
    mine = "lessons/fives/mine.en.md"
    assert places == [
        ("course.txt:4", "error"),
        ("course.txt:5", "error"),
        (mine, "warning"),
        *((f"{mine}:{line}", "error") for line in (14, 23, 26)),
    ]
    assert f"::error file={mine},line=26::The boneyard still has tiles" in printed


def test_a_missing_translation_is_a_warning_unless_strict(course):
    folder = course(settings=COURSE.replace("en", "en, ja"))
    assert main(["check", "--content", str(folder)]) == 0
    assert main(["check", "--content", str(folder), "--strict"]) == 1
    assert text(folder, "ja").language == "en"


def test_a_translation_repeats_no_moves(course):
    both = COURSE.replace("en", "en, ja")
    translated = text(course(settings=both, **{"lessons/fives/mine.ja.md": JAPANESE}), "ja")
    assert translated.steps[0].prose == "<p>3です。</p>"
    assert "けんたは1枚引きました" in translated.steps[1].boards[0].html
    [(_, _, message)] = faults(course(settings=both, **{"lessons/fives/mine.ja.md": JAPANESE + "## おまけ"}))
    assert "3 steps and mine.en.md has 2" in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_files_from_windows_and_japanese_editors_build_like_clean_ones(course, encoding):
    clean = LESSON.replace("Mine", "得点").replace("Ben answers", "けんの番")
    wide = str.maketrans("0123456789:-#`[]{} ", "０１２３４５６７８９：－＃｀［］｛｝　")
    prose = ("The ends", "Now", "See")
    typed = "\r\n".join(line if line.startswith(prose) else line.translate(wide) for line in clean.split("\n"))
    typed = (
        typed.replace("Add　the　ends", "Add the ends")
        .replace("{{count}}", "｛｛ｃｏｕｎｔ｝｝")
        .replace("[2-0]", "［２－０］")
    )
    wanted = text(course(clean))
    assert text(course(typed.encode(encoding), COURSE.translate(wide).replace("\n", "\r\n").encode(encoding))) == wanted


def test_an_authors_text_stays_text(course):
    hostile = "<script>alert(1)</script> <img src=x onerror=alert(1)> 山《<b>》"
    lesson = LESSON.replace("Try", hostile).replace("title: Mine", "title: Mine\nnames: Ben = <i>Ben")
    step = text(course(lesson)).steps[0]
    assert "&lt;script&gt;" in step.prose and "&lt;i&gt;Ben" in step.boards[0].html
    assert (
        not re.search("<(script|img|b>|i>)", step.prose) and "<i>" not in step.boards[0].html + step.boards[0].replies
    )


def test_her_course_reuses_ours_in_her_order_and_with_her_rules(course):
    settings = "title: Year 3\nlanguages: en\nfives: mine, spinner-example\nrules: muggins\n"
    content = load(
        course(
            LESSON.replace("Try [2-0].", "![box](pictures/箱 1.png)"), settings, **{"pictures/箱 1.png": a_picture()}
        )
    )
    assert content.faults == [] and list(content.lessons) == ["fives"]
    mine, ours = content.lessons["fives"]
    assert [lesson.played[0].start.match.state.rules.preset.name for lesson in (mine, ours)] == ["muggins", "portable"]
    assert 'src="../../../../pictures/%E7%AE%B1%201.png"' in mine.texts["en"].steps[0].prose


def test_a_task_keeps_its_id_when_prose_and_steps_change_round_it(course):
    before = text(course()).tasks
    assert text(course(LESSON.replace("## Add the ends", "## Hello\n\nNew.\n\n## Adding"))).tasks == before


@pytest.mark.parametrize(
    ("lesson", "says"),
    [(LESSON + " " * 2**20, "1 MB"), (LESSON + "\n" * 5000, "5,000 lines"), (LESSON + "## x\n" * 99, "100 steps")],
    ids=["bytes", "lines", "steps"],
)
def test_input_past_the_limits_is_refused(course, lesson, says):
    assert any(says in message for _, _, message in faults(course(lesson)))


def test_a_lesson_is_played_again_only_when_it_or_what_it_links_to_has_changed(course):
    kept, linking = (
        Kept(),
        LESSON.replace("[the rules](/fives/rules/)", "[it](other.md#step-2) ![box](pictures/box.png)"),
    )

    def loaded(steps, size):
        others = {"lessons/fives/other.en.md": "---\ntitle: x\n---\n" + "## x\n" * steps}
        folder = course(linking, COURSE + "fives: other", **others, **{"pictures/box.png": a_picture(size=size)})
        content = load(folder, kept)
        assert (content.faults, content.pictures) == (load(folder).faults, load(folder).pictures)
        return content

    first, longer = loaded(2, (8, 6)), loaded(3, (8, 6))
    assert first.sound and longer.lessons["fives"][0] is first.lessons["fives"][0]
    assert 'width="80"' in loaded(3, (80, 60)).lessons["fives"][0].texts["en"].steps[1].prose
    shorter = loaded(1, (80, 60))
    assert not shorter.sound and shorter.rules["fives"] is first.rules["fives"]


@pytest.mark.slow
def test_mangled_lessons_build_or_get_clear_faults(course):
    rng, kept, faulty = Random(1), Kept(), 0
    sources = [LESSON, *(path.read_text("utf-8") for path in sorted(ROOT.glob("site/lessons/*/[hs][ip][di]*-*.en.md")))]
    questions = re.findall(r"`([a-z-]+)", (ROOT / "docs/tasks.md").read_text("utf-8"))
    scraps = [
        "```",
        "##",
        "---",
        "[solved]",
        "{{",
        "}}",
        "undo: 1",
        "position:",
        "figure: deal",
        "show: hands",
        "](",
        "9",
    ]
    for attempt in range(scaled(240)):
        source = sources[attempt % 3]
        game, lines = "dobon" if "Naoki" in source else "fives", source.split("\n")[: rng.randint(25, 70)]
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(lines))
            asked = f"{rng.choice(questions)} {rng.choice(['', '', '5', 'Ben', 'draw', '5-3', '8H', 'pass'])}"
            lines[at] = rng.choice(
                [rng.choice(scraps), rng.choice(lines), lines[at][:-3], f"task: {asked}", f"{{{{{asked}}}}}"]
            )
        files = {
            f"lessons/{name}/mine.en.md": "\n".join(lines) if name == game else "---\ntitle: x\n---\n## x"
            for name in ("fives", "dobon")
        }
        faulty += not load(course(settings=COURSE + "dobon: mine", **files), kept).sound
    assert scaled(100) < faulty < scaled(240)


def test_a_link_to_the_other_games_lesson_is_told_the_way(course):
    folder = course(LESSON.replace("/fives/rules/", "jumping-in.md"), COURSE + "dobon: jumping-in")
    assert [message.partition(". ")[2] for _, _, message in faults(folder)] == [
        "Did you mean “../dobon/jumping-in.md”?"
    ]


def test_the_example_in_the_japanese_manual_builds(course):
    example = re.search("````markdown\n(.*?)````", (ROOT / "docs/lessons.ja.md").read_text("utf-8"), re.DOTALL)[1]
    folder = course(settings=COURSE.replace("en", "ja"), **{"lessons/fives/mine.ja.md": example})
    (folder / "lessons/fives/mine.en.md").unlink()
    assert faults(folder) == [] and len(text(folder, "ja").tasks) == 1
