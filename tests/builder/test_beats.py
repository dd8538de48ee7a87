"""Demonstrations, as an author writes them."""

import re

import pytest

from asobikata_site.course.load import load
from support import ROOT
from support.authoring import save

TABLE = "position: 5-5, 5-0 left, 5-3 right\nhand You: 2-0 4-4\nhand Ben: 2-6 ? ?\n"


def lesson(tmp_path, block, japanese=None, game="fives", settings=""):
    """Its texts, and its faults as (line, message). The block begins on line 6."""
    page = "---\ntitle: A\n{}---\n## B\n```play\n{}\n```\n"
    files = {
        "course.txt": f"title: A\nlanguages: en{', ja' if japanese else ''}\npuzzles: own\n",
        f"lessons/{game}/mine.en.md": page.format(settings, block),
    }
    if japanese:
        files[f"lessons/{game}/mine.ja.md"] = page.format("", japanese)
    content = load(save(tmp_path, files))
    return content.lessons[game][0].texts, [(fault.line, fault.message) for fault in content.faults]


def views(tmp_path, block, **how):
    texts, faults = lesson(tmp_path, block, **how)
    assert faults == []
    return texts["en"].steps[0].boards


def test_the_guides_demonstration_has_ten_lines_and_plays(tmp_path):
    [example] = re.findall("(?s)````markdown\n(## Watch me.*?)\n````", (ROOT / "docs/lessons.md").read_text("utf-8"))
    assert len(example.splitlines()) <= 10
    [shown] = views(tmp_path, "\n".join(example.splitlines()[2:-1]))
    before, after = shown.beats
    assert "The ends make 3" in before.words and "2\xa0+\xa03\xa0=\xa05" in after.words
    assert (before.lit, before.events) == ("[data-key='2-0']", [])
    assert (after.lit, [event["motion"] for event in after.events]) == (".counted,.sum", ["play", "score"])
    assert "You played 2-0" in after.news and after.mood == "happy"


def test_a_beat_that_only_points_shares_the_picture_before_it(tmp_path):
    [shown] = views(tmp_path, f"{TABLE}say: One.\nsay Pon: Tile #1 is [0-2]: look.\npoint: Ben, 5-5")
    assert [bool(beat.picture) for beat in shown.beats] == [True, False]
    assert shown.beats[1].words.startswith("Tile #1 is <svg") and shown.beats[1].teacher == "normal"
    assert shown.beats[1].lit == "[data-key='2-0'],[data-seat='1'],[data-key='5-5']"


def test_unseen_pieces_are_the_engines_and_open_hands_last_one_beat(tmp_path):
    block = f"{TABLE}say: These.\npoint: unseen 5\nsay: His.\npoint: hands, 2-6\nsay: Not now."
    unseen, opened, closed = (beat.picture for beat in views(tmp_path, block)[0].beats)
    assert len(re.findall('role="img"', re.search('laid-out">.*?</p>', unseen)[0])) == 4  # Of 7, 3 are on the table.
    assert ['data-key="6-2"' in picture for picture in (unseen, opened, closed)] == [False, True, False]


def test_a_guess_at_a_hand_is_not_passed_off_as_all_that_is_hidden(tmp_path):
    [shown] = views(tmp_path, f"{TABLE}say: All.\npoint: unseen 5\nsay: If.\npoint: suppose 5-1")
    labels = [re.search('laid-out">(.*?):', beat.picture)[1] for beat in shown.beats]
    assert labels == ["Still hidden", "Imagine this hand"]


def test_played_pieces_are_laid_out_beside_the_unseen_even_from_under_the_top_card(tmp_path):
    def rows(block, game):
        [beat] = views(tmp_path / game, block, game=game)[0].beats
        found = re.findall('laid-out">(.*?):(.*?)</p>', beat.picture)
        return {label: re.findall('data-laid-out="(.*?)"', row) for label, row in found}, beat.lit

    assert rows(f"{TABLE}say: Fives.\npoint: played 5, unseen 5", "fives")[0] == {
        "Already played": ["5-0", "5-3", "5-5"],
        "Still hidden": ["5-1", "5-2", "5-4", "6-5"],
    }
    pile = "position: 5S 9S 5H 2H by Ben\nhand You: 5C 8D\nsay: [5H] has gone.\npoint: played 5"
    assert rows(pile, "dobon") == ({"Already played": ["5S", "5H"]}, "[data-laid-out='5H']")


def test_the_teacher_is_glad_of_the_learners_points_alone(tmp_path):
    table = "position: 5-5, 5-2 left\nhand You: 2-0 1-1\nhand Ben: 2-6 0-5 3-3\n"
    ours, his = views(tmp_path, f"{table}You: 2-0 left\nsay: Ours.\nBen: 0-5 left\nsay: His.")[0].beats
    assert ours.mood == "happy" != his.mood


def test_beats_and_tasks_take_turns_and_no_beat_gives_a_task_away(tmp_path):
    first, task, last = views(tmp_path, f"{TABLE}say: Look.\ntask: count\nYou: 2-0 left\nsay: Five.")
    assert [len(each.beats) for each in (first, task, last)] == [1, 0, 1]
    assert '<p class="sum' not in first.beats[0].picture and '<p class="sum' in last.beats[0].picture
    assert task.id == views(tmp_path, f"{TABLE}task: count")[0].id


def test_a_plain_run_of_moves_is_told_one_by_one(tmp_path):
    [shown] = views(tmp_path, f"{TABLE}You: 2-0 left\nBen: 2-6 left")
    assert shown.opens_at_its_end
    assert [beat.words.partition(" on")[0] for beat in shown.beats] == ["You played 2-0", "Ben played 6-2"]


@pytest.mark.parametrize(
    ("lines", "at", "says"),
    [
        ("say: A.\npoint: 6-6", 10, "6-6 is not in this beat's picture"),
        ("say: A.\npoint: 2-6", 10, "6-2 is not in this beat's picture"),  # It is in a hidden hand.
        ("say: A.\npoint: end", 10, "Did you mean “ends”?"),
        ("say: A.\npoint: sum\ntask: count", 10, "what a task asks"),
        ("say: A.\npoint: unseen 4-4", 10, "has seen 4-4"),
        ("say: A.\npoint: played 4-4", 10, "4-4 has not been played"),
        ("say: A.\npoint: played 6", 10, "No such piece has been played"),
        ("say: A.\npoint: figure way", 10, "Did you mean “ways”?"),
        ("point: 5-5\nsay: A.", 9, "belongs to the “say:” line above it"),
        ("point: 5-5\ntask: count", 9, "belongs to the “say:” line above it"),
        ("say:", 9, "has no words"),
        ("say Pom: A.", 9, "Did you mean “pon”?"),
        ("say: {{cuont}}", 9, "count"),
        ("say: A.\n" * 21, 29, "limited to 20 beats"),
    ],
)
def test_a_slip_is_reported_at_its_line(tmp_path, lines, at, says):
    [(line, message)] = lesson(tmp_path, TABLE + lines)[1]
    assert line == at and says in message


def test_a_translation_gives_only_the_words(tmp_path):
    block = f"{TABLE}say: One.\nYou: 2-0 left\nsay: Two.\npoint: sum"
    texts, faults = lesson(tmp_path, block, "ｓａｙ：ひとつ め。\nsay: {{count}}に なった。")
    assert [message for _, message in faults if "read like" not in message] == []
    assert [(beat.words, beat.lit) for beat in texts["ja"].steps[0].boards[0].beats] == [
        ("ひとつ め。", ""),
        ("5に なった。", ".sum"),
    ]
    assert any("1 “say:” lines, and 2 in mine.en.md" in message for _, message in lesson(tmp_path, block, "say: あ")[1])


@pytest.mark.parametrize("name", ["Say", "Point"])
def test_a_player_keeps_a_name_that_is_now_a_word(tmp_path, name):
    [shown] = views(tmp_path, TABLE.replace("You", name) + f"{name}: 2-0 left", settings=f"players: {name}, Ben\n")
    assert f"{name} played 2-0" in shown.html and not shown.beats


def test_the_players_may_change_between_beats_and_a_piece_that_is_laid_out_lights_up(tmp_path):
    block = f"{TABLE}say: Two.\nplayers: Aki, Ben, Chie\n{TABLE.replace('You', 'Aki')}say: [5-1]?\npoint: unseen 5"
    two, three = views(tmp_path, block)[0].beats
    assert "Chie" in three.picture and "Chie" not in two.picture and three.lit == "[data-laid-out='5-1']"


def test_a_reply_hides_what_a_later_task_asks_only_in_its_own_game(tmp_path):
    def withheld(later):
        files = {
            "course.txt": "title: A\nlanguages: en\npuzzles: own\n",
            "lessons/fives/mine.en.md": f"---\ntitle: A\n---\n## B\n```play\n{TABLE}task: play\nYou: 2-0 left\n```\n"
            f"## C\n```play\n{later}task: count\n```\n",
        }
        return load(save(tmp_path, files)).lessons["fives"][0].played[0].shown[0].withheld

    assert "sum" in withheld("")
    assert not withheld("position: 4-4, 4-1 left\nhand You: 1-0\n")
