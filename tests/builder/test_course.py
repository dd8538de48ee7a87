"""Our own course: its size, and every task in it."""

import html
import json
import re

import pytest

from asobikata.learn.judge import judge, written_answers
from asobikata.render.markup import Html, ruby
from asobikata.words import Voice

WALKTHROUGHS = {"dobon/hideki-and-naoki": 16}
TACTICS = {"tactics", "counting-a-suit", "defence", "reading-draws", "blocking", "playing-to-the-score", "endgames"}
TACTICS |= {"waiting", "when-to-draw", "holding-twos", "counting-cards", "safe-calls"}
LONGEST_SENTENCE = {"en": 18, "ja": 45}  # In words, and in kana.
FIVES_TERMS = [
    ("pips?\\b", "目"),
    ("double", "ダブル"),
    ("the count\\b|^count$", "合計"),
    ("spinner", "スピナー"),
    ("crosswise", "横向き"),
    ("inline", "縦向き"),
    ("boneyard", "山"),
    ("\\bpass", "パス"),
    ("bonus", "ボーナス"),
    ("block", "行きどまり"),
    ("target", "ゲームスコア"),
    ("muggins", "マギンズ"),
]


@pytest.fixture(scope="module")
def lessons(our_content):
    return [lesson for lessons in our_content.lessons.values() for lesson in lessons]


def test_it_has_no_fault_or_warning(our_content):
    assert our_content.faults == []


def test_its_size(our_content, lessons):
    assert all(len(listed) >= 10 and listed[0].id.endswith("/tonight") for listed in our_content.lessons.values())
    assert sum(len(lesson.texts["en"].tasks) for lesson in lessons) >= 120
    for lesson in lessons:
        steps = len(lesson.played)
        fewest, most = (1, 2) if lesson.texts["en"].has_game else (3, 14 if lesson.id.endswith("/tonight") else 8)
        assert steps == WALKTHROUGHS[lesson.id] if lesson.id in WALKTHROUGHS else fewest <= steps <= most, lesson.id


def beats_of(step):
    return [beat for board in step.boards for beat in board.beats]


def test_every_lesson_shows_before_it_asks_and_a_tactic_has_six_tasks(lessons):
    for lesson in lessons:
        text = lesson.texts["en"]
        assert text.has_game or text.steps[0].boards[0].beats, lesson.id
        assert lesson.slug not in TACTICS or len(text.tasks) >= 6, lesson.id
    assert {lesson.slug for lesson in lessons} >= TACTICS


def as_read(markup):
    """In kana, with each small piece as one character."""
    markup = re.sub("<ruby>.*?<rt[^>]*>(.*?)</rt></ruby>", r"\1", markup)
    markup = re.sub('<svg.*?</svg>|<span class="piece-name.*?</span>', "□", markup)
    return html.unescape(re.sub("<[^>]*>", "", re.sub("</(p|li)>", "\n", markup)))


def too_much(markup, language):
    """The sentences that are too long for a child to read once."""
    parts = re.split(r"(?<=[.!?]) +|(?<=…) +(?=[A-Z])|(?<=[。！？])(?![」）])|\n", as_read(markup))
    sentences = [part.strip() for part in parts if part.strip()]
    length = (lambda sentence: len(sentence.split(" "))) if language == "en" else len
    return [one for one in sentences if length(one) > LONGEST_SENTENCE[language]]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_sentence_is_short(lessons, language):
    texts = [(lesson.id, lesson.texts[language]) for lesson in lessons]
    prose = [(name, step.prose) for name, text in texts for step in text.steps if not step.is_card]
    prose += [(name, step.solved) for name, text in texts for step in text.steps]
    prose += [(name, beat.words) for name, text in texts for step in text.steps for beat in beats_of(step)]
    prose += [(name, ruby(text.learnt)) for name, text in texts]
    assert [(name, found) for name, markup in prose if (found := too_much(markup, language))] == []


def test_a_long_sentence_is_found():
    assert too_much("word " * 19, "en") and too_much(ruby("合計《ごうけい》" * 12), "ja")
    assert not too_much(ruby("「ドボン！」と言《い》おう。いくつ？"), "ja")


def test_every_lesson_says_what_was_learnt(lessons):
    for lesson in lessons:
        assert all(source.setting("learnt") for source in lesson.sources.values()), lesson.id


def test_a_solved_task_keeps_back_what_the_next_one_asks(lessons):
    [example] = [lesson for lesson in lessons if lesson.id == "fives/spinner-example"]
    pips, bonus = (
        json.loads(board.replies)["replies"] for board in example.texts["en"].steps[7].boards if board.replies
    )
    assert "The bonus is 5" not in pips["26"]["board"] and "→\xa05 pts" not in pips["26"]["board"]
    assert "The bonus is 5" in bonus["5"]["board"] and "→\xa05 pts" in bonus["5"]["board"]


def test_every_step_but_a_card_has_a_picture(lessons):
    steps = [(lesson.id, step) for lesson in lessons for step in lesson.texts["en"].steps]
    assert [(name, step.heading) for name, step in steps if not step.boards and not step.is_card] == []


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("part", [slice(1), slice(1, None)], ids=["route", "course"])
def test_no_term_of_fives_comes_before_the_step_that_teaches_it(our_content, language, part):
    """A step teaches a term by having it in bold. Prompts, hints and replies must wait for that too."""
    untaught = {terms[language == "ja"] for terms in FIVES_TERMS}
    for lesson in our_content.lessons["fives"][part]:
        for step in lesson.texts[language].steps:
            said = [says for board in step.boards for says in all_it_says(board)]
            for markup in (step.prose, *said, step.solved):
                bold = as_written(" ".join(re.findall("<strong>.*?</strong>", markup)))
                untaught -= {term for term in untaught if re.search(term, bold)}
                early = [term for term in untaught if re.search(term, as_written(markup))]
                assert early == [], f"{lesson.id}: {as_written(markup)}"
    assert len(untaught) < len(FIVES_TERMS) / 2


def as_written(markup):
    return re.sub("<rt.*?</rt>|<[^>]*>", "", markup).lower()


def all_it_says(board):
    if not board.prompt:
        return [beat.words for beat in board.beats]
    tabulated = json.loads(board.replies)
    replies = [case["reply"] for case in tabulated.get("cases", [])] + list(tabulated.get("replies", {}).values())
    return [board.prompt + reply["says"] for reply in (*replies, *tabulated["hints"])]


def test_a_wrong_choice_in_fives_is_never_answered_with_advice_to_make_it(our_content):
    said = {
        (question, answer): as_written(reply["says"])
        for lesson in our_content.lessons["fives"]
        for played, step in zip(lesson.played, lesson.texts["en"].steps, strict=True)
        for question, shown, board in zip(played.questions, played.shown, step.boards, strict=False)
        if shown.task and shown.task.kind in ("choice", "pick")
        for tabulated in [json.loads(board.replies)]
        for answer, reply in tabulated.get("replies", {}).items()
        or [(case["piece"], case["reply"]) for case in tabulated["cases"]]
        if not reply["right"]
    }
    assert said["which-way 4-4 left", "crosswise"].endswith(
        "with 4-4 crosswise on the 4, the ends make 4 + 4 + 1 = 9. that scores nothing. now work out the other way."
    )
    assert [says for says in said.values() if re.search(r"[.!] (try|play|lay|put|choose|pick) \d", says)] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_task_takes_each_right_answer_and_explains_a_wrong_one(lessons, language):
    for lesson in lessons:
        for played, step in zip(lesson.played, lesson.texts[language].steps, strict=True):
            for shown, board in zip(played.shown, step.boards, strict=True):
                if shown.task:
                    check_task(shown, board, f"{lesson.id}: {step.heading}")


def check_task(shown, board, where):
    tabulated = json.loads(board.replies)
    is_pick = tabulated["kind"] == "pick"
    replies = [case["reply"] for case in tabulated["cases"]] if is_pick else tabulated["replies"].values()
    for answer in written_answers(shown.match.game, shown.task):
        assert judge(shown.match, shown.seat, shown.task, answer).right, where
        if is_pick:
            holding = [case for case in tabulated["cases"] if (case["piece"] in answer.split()) == case["picked"]]
            assert holding[0]["reply"]["right"], where
        else:
            assert tabulated["replies"][answer]["right"], where
    wrong = [reply["says"] for reply in replies if not reply["right"]]
    assert wrong and all(re.search(r"</strong> \S{1,}.{5,}", says) for says in wrong), where
    assert len({hint["says"] for hint in tabulated["hints"]}) == 3, where
    if tabulated["kind"] in ("move", "choice"):
        assert set(re.findall('data-move="([^"]+)"', board.html)) <= tabulated["replies"].keys(), where


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_position_has_a_summary_in_words(lessons, language):
    for lesson in lessons:
        for played, step in zip(lesson.played, lesson.texts[language].steps, strict=True):
            for shown, board in zip(played.shown, step.boards, strict=True):
                assert isinstance(board.html, Html)
                if board.is_game:  # An invitation, with no position.
                    continue
                if shown.diagram:
                    assert re.search(r'role="img" aria-label=".{10}|<caption>.|</p><p>.{10}', board.html), lesson.id
                else:
                    check_summary(shown, board.html, Voice(language), f"{lesson.id}: {step.heading}")


def check_summary(shown, markup, voice, where):
    """It says how many pieces everyone holds, and names each piece that the hand shows."""
    [block] = re.findall('<div class="summary spoken">(.*?)</div>', markup)
    sections = re.findall('<h3[^>]*>[^<]+</h3><p data-says="(.)"[^>]*>([^<]+)</p>', block)
    assert len(sections) == block.count("data-says"), where
    [summary] = [says for key, says in sections if key == "H"]
    describe, view = shown.match.game.describe(), shown.match.view(shown.seat)
    said = [describe.pieces(size) for size in view.sizes]
    if re.search('class="hand[" ]', markup):
        said += map(describe.piece, view.hand)
    assert [words for words in map(voice.text, said) if words not in summary] == [], where


def test_the_pictures_of_a_rules_page_add_no_headings_and_name_no_keys(our_content):
    boards = [
        board.html for page in our_content.rules.values() for step in page.texts["en"].steps for board in step.boards
    ]
    assert sum("data-says" in board for board in boards) > 10
    assert [board for board in boards if re.search(r'<h\d|class="keys', board)] == []


def test_the_example_of_dobon_follows_the_table_in_the_source(lessons):
    [example] = [lesson for lesson in lessons if lesson.id == "dobon/hideki-and-naoki"]
    ends = [played.end.match.state for played in example.played]
    assert [len(state.hands[0]) for state in ends] == [4, 4, 3, 3, 3, 3, 2, 2, 6, 5, 5, 5, 4, 4, 4, 6]
    assert [len(state.hands[1]) for state in ends] == [4, 4, 4, 5, 5, 3, 3, 2, 2, 2, 4, 2, 2, 0, 0, 4]
    assert [state.turn for state in ends[:13]] == [0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 1]
    assert "1 + 1 + 1 + 2 = 5. That hardly ever happens" in example.texts["en"].steps[13].boards[1].replies
