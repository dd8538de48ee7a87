"""The position page's requests, under any taps."""

import re
from html import unescape
from random import Random

import pytest

from asobikata.games import NAMES
from asobikata.learn.coach import finish
from asobikata.record import read
from asobikata.worker import answer
from asobikata_site.course.load import load
from support.authoring import save


def ask(game, op, **details):
    usual = {"game": game, "language": "en", "defaults": {}, "names": {}, "link": "", "tap": "", "place": -1}
    return finish(answer({**usual, "chance": "1", "op": op, **details}))


def tapped(game, rng, taps):
    screen = ask(game, "position.show")
    for _ in range(taps):
        offered = re.findall(r'data-tap="([^"]*)"(?![^>]*aria-disabled)', screen["says"] or screen["editor"])
        name, value = rng.choice(re.findall(r'type="radio" name="([^"]*)" value="([^"]*)"', screen["fields"]))
        setting = f"set {name} {value}"
        tap = unescape(rng.choice(offered)) if offered and rng.random() < 0.85 else setting
        screen = ask(game, "position.show", link=screen["link"], tap=tap, place=rng.choice([-1, -1, 0, 1]))
        assert "refused" not in screen, tap
    return screen


@pytest.mark.parametrize("game", NAMES)
def test_any_taps_give_a_position_whose_puzzles_and_blocks_work(game, tmp_path):
    blocks = {}
    for seed in range(8):
        screen = tapped(game, Random(seed), 8 + 8 * seed)
        assert not screen["record"] or read(screen["record"]).hands
        for question in ask(game, "position.ponder", link=screen["link"])["questions"]:
            assert ask(game, "puzzles.draw", puzzle=question["puzzle"])["prompt"] == question["prompt"]
            blocks[question["name"]] = question["block"]
    lesson = "---\ntitle: x\n---\n" + "".join(f"## x\n{block}\n" for block in blocks.values())
    content = load(save(tmp_path, {"course.txt": "title: x\nlanguages: en", f"lessons/{game}/x.en.md": lesson}))
    assert content.faults == [] and len(content.lessons[game][0].texts["en"].tasks) == len(blocks) > 8


def test_a_puzzles_link_holds_no_hand_but_the_solvers():
    link = ""
    for place, piece in ((-1, "5-5"), (0, "5-0"), (0, "2-1"), (1, "6-4")):
        link = ask("fives", "position.show", link=link, tap=f"add {piece}", place=place)["link"]
    questions = ask("fives", "position.ponder", link=link)["questions"]
    assert questions and all("6-4" in one["block"] and "6-4" not in one["puzzle"] for one in questions)


def test_a_link_of_the_other_game_is_refused():
    link = ask("fives", "position.show", tap="add 5-5")["link"]
    assert "damaged" in ask("dobon", "position.show", link=link)["refused"]
