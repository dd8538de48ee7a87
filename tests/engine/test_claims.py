"""All that is said to a learner is true, by the checker in tests/claims."""

import re
from random import Random

import pytest

from asobikata.core.phrase import say
from asobikata.games import NAMES
from asobikata.record import read
from claims import sampling, sessions
from claims.no_claim import NO_CLAIM, NOT_SENTENCES
from claims.reader import Findings
from support import ROOT, wordings_on

TOPICS = ["task", "puzzle", *(f"{game}-{part}" for game in NAMES for part in ("task", "puzzle", "tutor", "house"))]


def assert_true(findings, *keys, kinds=0):
    """Nothing that was read was false or had no check, and these keys and so many kinds were read."""
    assert findings.faults == []
    assert findings.met.keys() >= {*keys} and len(findings.met) >= kinds


def test_every_wording_has_a_check_or_is_listed_as_having_no_claim():
    checked = {key for reader in sampling.READERS.values() for key in reader.CHECKS}
    cues = {key for game in NAMES for key in wordings_on("en", f"{game}-table") if ".cue-" in key}
    wordings = {key for topic in TOPICS for key in wordings_on("en", topic)} | cues
    assert wordings - checked - NO_CLAIM - NOT_SENTENCES == set()
    listed = checked | NO_CLAIM | NOT_SENTENCES | sessions.CUES.keys()
    assert [key for key in listed if key not in wordings_on("en", key.partition(".")[0])] == []
    assert not checked & (NO_CLAIM | NOT_SENTENCES)


@pytest.mark.parametrize("game", NAMES)
def test_tasks_and_puzzles_under_random_rules(game):
    sampling.check_tasks(findings := Findings(), game, sampling.TASKS)
    sampling.check_bank(findings, game, list(sampling.bank(game))[::12])
    assert_true(findings, kinds=170)


@pytest.mark.parametrize("game", NAMES)
def test_cards_and_tours_of_random_rules(game):
    sampling.check_tours(findings := Findings(), game, sampling.TOURS)
    assert_true(findings, kinds=40)


@pytest.mark.parametrize("game", NAMES)
def test_cues_and_the_coach_of_a_lesson_under_random_rules(game):
    sampling.check_tables(findings := Findings(), game, sampling.TABLES)
    assert_true(findings, f"{game}-table.cue-play", *["fives-table.end-button"] * (game == "fives"), kinds=25)


def test_the_cues_of_live_games_under_random_rules():
    sessions.check_sessions(findings := Findings(), sessions.GAMES)
    assert_true(findings, "play.may-jump", "play.may-call", "play.anyone", "play.call-on", "play.jump-on")


def dobon(*lines):
    return read("\n".join(["game: dobon", "players: Aki, Ben", *lines]))


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        (say("dobon-table.total-is", sum="3 + 4 = 7"), None),
        (say("dobon-table.total-is", sum="3 + 5 = 8"), "false"),
        (say("dobon-task.leaves", sum="3 + 4 = 8"), "false"),
        (say("dobon-task.standing-winner", who=0), "false"),
        (say("dobon-diagram.shuffle"), "no check"),
    ],
)
def test_the_checker_tells_true_from_false_and_unknown(sentence, kind):
    match = dobon("position: 9H by Ben", "hand Aki: 3S 4S")
    sampling.READERS["dobon"](findings := Findings(), match, 0).read(sentence)
    assert [fault.partition(":")[0] for fault in findings.faults] == [kind] * bool(kind)


def test_the_tour_of_family_dobon_explains_its_points_by_its_own_rule():
    sampling.check_tour(findings := Findings(), "dobon", 4, {"house": "family"})
    assert_true(findings, "dobon-task.points")


def test_a_hand_that_multiplies_is_not_said_to_add_up():
    ids = [name for name in sampling.bank("dobon") if name.startswith("four-ways")]
    sampling.check_bank(findings := Findings(), "dobon", ["four-ways-01e1eb5c", *ids])
    assert_true(findings, "dobon-task.call-wrong")


def test_a_key_names_the_end_of_a_bent_line_as_it_is_seen():
    sampling.check_bank(findings := Findings(), "fives", ["block-3b33d7c9"])
    assert_true(findings, "fives-table.play")


@pytest.mark.parametrize(
    "lines",
    [
        ("position: KS by Ben", "hand Aki: 4S"),
        ("position: KS by Ben", "hand Aki: 4H 5H"),
        ("position: KS by Ben", "hand Aki: 6H 7H"),
        ("position: 2S by Ben, owed 2", "hand Aki: 2H"),
        ("wild: 8", "position: KS by Ben", "hand Aki: 8H 5H"),
        ("after-draw: play", "position: KS by Ben", "hand Aki: 4H 5H", "stock: 6H", "Aki: draw"),
        ("last-card: out", "position: 7S by Aki", "hand Aki: 4H 5H", "hand Ben: 9S", "Ben: 9S"),
    ],
)
def test_a_cue_offers_only_what_this_hand_may_do(lines):
    sampling.read_table(findings := Findings(), dobon(*lines), 0, "")
    assert_true(findings, kinds=1)


def test_the_total_after_a_play_is_not_said_of_the_whole_hand():
    match = dobon("position: KS by Ben", "hand Aki: 9S AH")
    sampling.read_question(findings := Findings(), match, 0, "total-after 9S", Random(0), "")
    assert_true(findings, "dobon-task.total-after")


@pytest.mark.parametrize(
    ("words", "misread_as"),
    [
        ("みんなの目", "the reader's own pips among the others'"),
        ("縦[^。]*半分|半分だけ", "halve the sum"),
        ("同じ数を(足|た)[しそす]", "2, 4, 6"),
        ("目[はを、]+引[かきくけこい]", "draw, which is what 引く has meant until then"),
        ("目−", "a long vowel"),
        ("[0-9}]枚まで）", "at most so many, where it is at least"),
        ("手札に残った数", "how many cards are left"),
    ],
)
def test_japanese_avoids_what_a_child_misreads(words, misread_as):
    files = [*ROOT.glob("site/**/*.ja.md"), *ROOT.glob("engine/**/words/ja.json")]
    lines = [line for file in files for line in re.sub("《.*?》|[*]", "", file.read_text("utf-8")).splitlines()]
    assert len(lines) > 1000
    assert [line for line in lines if re.search(words, line)] == [], misread_as
