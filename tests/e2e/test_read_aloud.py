"""The button that reads aloud, with a stand-in for the device's voices."""

import json
import re

import pytest
from playwright.sync_api import expect

from asobikata_site.cli import main
from support.browsing import assert_accessible, save_data

LOCAL = [{"lang": "ja_JP", "localService": True}, {"lang": "en-GB", "localService": True}]
REMOTE = [{"lang": lang, "localService": False, "default": True} for lang in ("ja-JP", "en-US")]
SPEECH = """
window.voices = VOICES;
window.queue = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  getVoices: () => voices,
  speak: (utterance) => queue.push(utterance),
  cancel() {
    sessionStorage.cancelled = queue.length;
    for (const utterance of queue.splice(0)) setTimeout(() => utterance.onerror({ error: "canceled" }));
  },
}) });
"""
LESSONS = {
    "fives/one.en.md": """---
title: One
---
## Add up

Lay [5-3], not 6-1.

- 2 + 3 − 1 = 4
- 10 ÷ 5 = 2

```play
position: 5-5, 5-0 left
hand You: 0-2 3-6
task: count
```

## Rest

That is all.
""",
    "fives/one.ja.md": """---
title: いち
---
## 足《た》そう

手札《てふだ》の [5-3] を｜2人《ふたり》で見《み》ます。

2 + 3 = 5

## おわり

おしまい。
""",
    "dobon/two.en.md": "---\ntitle: Two\n---\n## Cards\n\nA [QH] beats ♣10. An A is 1, and 6 + 7 = K.\n",
    "dobon/two.ja.md": "---\ntitle: に\n---\n## カード\n\n[QH] と ♣10。Aは1です。\n",
}


@pytest.fixture(scope="module")
def own(tmp_path_factory, serve_folder):
    folder = tmp_path_factory.mktemp("course")
    (folder / "course.txt").write_text("title: Ours\nlanguages: en, ja\n")
    for name, text in LESSONS.items():
        (folder / "lessons" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "lessons" / name).write_text(text, "utf-8")
    out = tmp_path_factory.mktemp("built") / "site"
    assert main(["build", "--content", str(folder), "--out", str(out)]) == 0
    return serve_folder(out)


def visit(page, address, voices=(*REMOTE, *LOCAL)):
    save_data(page)
    page.add_init_script(SPEECH.replace("VOICES", json.dumps(voices)))
    page.goto(address)
    return page.locator("#read-aloud")


def queued(page):
    return page.evaluate("() => queue.map(({ text }) => text)")


def test_it_reads_the_step_and_the_prompt_in_words_with_a_voice_on_the_device(page, own):
    button = visit(page, f"{own}en/fives/learn/one/")
    button.tap()
    words = ["Add up", "Lay 5 3, not 6 1.", "2 plus 3 minus 1 equals 4", "10 divided by 5 equals 2"]
    assert queued(page) == [*words, page.locator(".prompt p").text_content()]
    assert page.evaluate("() => queue.every(({ voice, lang }) => voice.localService && lang === 'en-GB')")
    assert_accessible(page)


@pytest.mark.parametrize("reading", ["kana", "ruby", "kanji"])
def test_japanese_is_read_by_the_readings_that_its_source_gives(page, own, reading):
    visit(page, f"{own}ja/fives/learn/one/?reading={reading}").tap()
    *prose, prompt = queued(page)
    assert prose == ["たそう", "てふだの5と3のドミノをふたりでみます。", "2たす3は5"]
    assert "ごうけい" in prompt and not re.search("[一-鿿 ]", prompt)


@pytest.mark.parametrize(
    ("language", "says"),
    [
        ("en", "A queen of hearts beats 10 of clubs. An ace is 1, and 6 plus 7 equals king."),
        ("ja", "ハートのクイーンとクラブの10。エースは1です。"),
    ],
)
def test_cards_are_named(page, own, language, says):
    visit(page, f"{own}{language}/dobon/learn/two/").tap()
    assert queued(page)[1] == says


def test_a_reply_stops_the_voice_for_the_live_region_and_is_read_first_on_request(page, own):
    button = visit(page, f"{own}en/fives/learn/one/")
    button.tap()
    for answer, first, has_step in (("7", "Not quite.", True), ("10", "Right!", False)):
        page.locator("input[name=answer]").fill(answer)
        page.keyboard.press("Enter")
        expect(page.locator("#announcer")).to_contain_text(first)
        assert queued(page) == []
        button.tap()
        expect(page.locator("#announcer")).to_be_empty()
        assert queued(page)[0].startswith(first) and ("Add up" in queued(page)) == has_step


def test_it_stops_on_a_second_press_at_its_end_on_a_new_step_and_on_leaving(page, own):
    button = visit(page, f"{own}en/fives/learn/one/")
    for stop in (
        button.tap,
        lambda: page.evaluate("() => { for (const utterance of queue.splice(0)) utterance.onend(); }"),
        lambda: page.keyboard.press("ArrowRight"),
        lambda: page.keyboard.press("ArrowRight"),
    ):
        button.tap()
        expect(button).to_have_attribute("aria-pressed", "true")
        stop()
        expect(button).to_have_attribute("aria-pressed", "false")
        assert queued(page) == []
    button.tap()
    heard = queued(page)
    assert heard[0] == "Your star is waiting" and "You did it!" not in heard
    page.evaluate("() => sessionStorage.removeItem('cancelled')")
    page.goto(f"{own}en/")
    assert page.evaluate("() => sessionStorage.cancelled") == str(len(heard))


@pytest.mark.parametrize("path", ["ja/fives/learn/one/", "ja/fives/puzzles/#count"])
def test_it_is_absent_until_the_device_has_a_voice_for_the_language_and_moves_nothing(page, own, path):
    button = visit(page, own + path, [*REMOTE, LOCAL[1]])
    parts = page.locator("h1, h2:visible, .prompt:visible, .board:visible, .top .sound")
    page.locator(".board .table").wait_for()
    page.wait_for_load_state("networkidle")
    expect(button).to_be_hidden()
    places = "parts => parts.map((part) => [part.offsetLeft, part.offsetTop, part.offsetHeight])"
    before = parts.evaluate_all(places)
    page.evaluate("late => { voices = late; speechSynthesis.dispatchEvent(new Event('voiceschanged')); }", LOCAL)
    button.tap()
    assert parts.evaluate_all(places) == before
    assert "ごうけい" in queued(page)[-1]


def test_a_browser_that_cannot_speak_has_no_button(page, own):
    page.add_init_script("delete window.speechSynthesis")
    page.goto(f"{own}en/fives/learn/one/")
    expect(page.locator(".lesson.ready")).to_be_visible()
    expect(page.locator("#read-aloud")).to_be_hidden()


def test_a_novelty_voice_never_reads_where_all_voices_are_marked_as_the_default(page, own):
    as_in_safari = [
        {"name": name, "voiceURI": f"com.apple.{uri}", "lang": lang, "localService": True, "default": True}
        for name, uri, lang in (
            ("Albert", "speech.synthesis.voice.Albert", "en-US"),
            ("ささやき声", "speech.synthesis.voice.Whisper", "en-US"),
            ("Eddy", "eloquence.en-US.Eddy", "en-US"),
            ("Karen", "voice.compact.en-AU.Karen", "en-AU"),
            ("Samantha", "voice.compact.en-US.Samantha", "en-US"),
        )
    ]
    visit(page, f"{own}en/fives/learn/one/", as_in_safari).tap()
    assert page.evaluate("() => queue[0].voice.name") == "Samantha"
