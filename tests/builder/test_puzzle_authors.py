"""Puzzles that an author adds to a course."""

import json
import re
from collections import Counter
from itertools import product

import pytest

from asobikata.core.errors import Refusal
from asobikata.games import NAMES, game_named
from asobikata.learn.puzzles import set_puzzle
from asobikata.words import LANGUAGES, Voice
from asobikata_site.cli import main
from asobikata_site.course.load import load
from support import ROOT, random_play

# The example in the manual.
GOOD = re.search(r"```\n(puzzle: .*?)```", (ROOT / "docs/puzzles.md").read_text("utf-8"), re.DOTALL)[1]
FIVES = "game: fives\nplayers: Aki, Ben\nposition: 5-5, 5-0 left\n"
DOBON = "game: dobon\nplayers: Aki, Ben\n"


def course(folder, puzzles, settings="fives: spinner-example\ndobon: hideki-and-naoki\npuzzles: own"):
    (folder / "puzzles").mkdir()
    (folder / "course.txt").write_text(f"title: Club\nlanguages: en\n{settings}\n", "utf-8")
    (folder / "puzzles/week-1.txt").write_bytes(puzzles if isinstance(puzzles, bytes) else puzzles.encode())
    return folder


def listed(folder, capsys):
    assert main(["puzzles", "--json", "--content", str(folder)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
def test_the_engine_works_out_an_authors_answers(tmp_path, capsys, encoding):
    best, ready = listed(course(tmp_path, GOOD.encode(encoding)), capsys)
    assert (best["theme"], best["player"], best["answers"], best["tier"]) == ("best-score", "Aki", ["6-0 left"], 2)
    assert (ready["theme"], ready["player"], ready["answers"]) == ("get-ready", "Ben", ["8H 8S"])


def test_our_bank_comes_too_but_only_for_the_courses_games(tmp_path, capsys):
    puzzles = listed(course(tmp_path, GOOD.partition("puzzle: get-ready")[0], "fives: spinner-example"), capsys)
    assert {puzzle["game"] for puzzle in puzzles} == {"fives"} and len(puzzles) > 300
    assert sum("position:" in puzzle["record"] for puzzle in puzzles) == 1


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (FIVES, 1, "Start each puzzle"),
        ("", None, "Start each puzzle"),
        ("puzzle: count", 1, "game"),
        (f"puzzle: best\n{FIVES}", 1, "no theme called “best”"),
        (f"puzzle: count\n{FIVES}hand Aki: 7-2", 5, "7-2"),
        (f"puzzle: count\nsolver: Zed\n{FIVES}", 2, "Zed"),
        (f"puzzle: best-score\n{FIVES}hand Aki: 5-1 2-1", 1, "no right answer"),
        (f"puzzle: best-score\n{FIVES}hand Aki: 0-0 2-1", 1, "needs a wrong one"),
        (f"puzzle: endgame\n{FIVES}", 1, "an empty boneyard"),
        (f"puzzle: draw-tells\n{FIVES}", 1, "on which Ben drew"),
        (f"puzzle: get-ready\n{DOBON}position: 7H by Ben\nhand Aki: 3H 4S", 1, "can win at once"),
        (f"puzzle: owed\n{DOBON}position: 7H 2H by Ben, owed 2", 1, "moves that laid"),
        (f"puzzle: count\n{FIVES}puzzle: count\n{FIVES}", 5, "same theme and position"),
    ],
)
def test_a_faulty_puzzle_is_reported_on_its_line(tmp_path, text, line, says):
    (fault,) = load(course(tmp_path, text)).faults
    assert (fault.path.name, fault.line) == ("week-1.txt", line)
    assert says in fault.message


def test_every_fault_is_listed_and_sound_puzzles_are_kept(tmp_path):
    content = load(course(tmp_path, f"puzzle: nope\n{FIVES}{GOOD}", "fives: spinner-example\npuzzles: some"))
    assert [fault.line for fault in content.faults][:2] == [4, 1]
    assert "no pages for dobon" in content.faults[2].message
    assert sum("position:" in entry.record for entry in content.puzzles) == 1


@pytest.mark.parametrize("game", NAMES)
def test_any_theme_on_any_position_is_a_puzzle_or_a_clear_refusal(game):
    outcomes = Counter()
    for seed in range(6):
        for match in random_play(game, seed, moves=50):
            for seat, theme in product(range(len(match.players)), game_named(game).puzzles().THEMES):
                voice = Voice(LANGUAGES[seed % 2], match.players, seat)
                try:
                    puzzle = set_puzzle(match, seat, theme)
                except Refusal as refusal:
                    outcomes["refused"] += bool(voice.text(refusal.phrase))
                else:
                    outcomes["posed"] += bool(puzzle.solution(voice))
                    assert 0 <= puzzle.difficulty < 12
    assert min(outcomes["refused"], outcomes["posed"]) > 100
