"""The buttons that write the notation: whatever she taps, the lesson stays sound."""

import html
import re
from random import Random

import pytest

from asobikata.games import NAMES, game_named
from asobikata.worker.position.edited import EditedPosition
from support import ROOT, scaled
from support.editing import ask, checked, refusal, started

EXAMPLE = (ROOT / "site/examples/fives.en.md").read_text("utf-8")


class Author:
    def __init__(self, text, game="fives", on=None):
        self.text, self.game = text, game
        self.line = next(at for at, line in enumerate(text.splitlines(), 1) if on in line) if on else 1

    def ask(self, op, tool, value="", **details):
        at = {"text": self.text, "text_language": "en", "line": self.line}
        return ask(op, self.game, tool=tool, value=value, **at, **details)

    def offer(self, tool, **details):
        return self.ask("editor.offer", tool, **details)

    def write(self, tool, value="", **details):
        written = self.ask("editor.write", tool, value, **details)
        self.text, self.line = written["text"], written["line"]
        line = self.text.splitlines()[self.line - 1]
        return line[len(line) - written["selected"] :]

    def tap_position(self, *taps):
        offered = self.offer("position")
        link = offered["position"]
        for place, tap in taps:
            course = {"defaults": offered["defaults"], "names": offered["names"]}
            link = ask("position.show", self.game, link=link, tap=tap, place=place, chance="", **course)["link"]
        self.write("position", link)

    def block(self, step):
        return re.findall("(?s)```play\n(.*?)```", self.text)[step - 1].splitlines()

    @property
    def errors(self):
        return [fault for fault in checked({"en": self.text}, self.game)["faults"] if not fault["warning"]]


def values(markup, name):
    return [html.unescape(value) for value in re.findall(f'data-{name}="([^"]*)"', markup)]


def test_a_lesson_is_written_from_a_blank_page_by_tapping():
    author = Author(started("blank")["en"])
    assert "First lay one out" in refusal(author.offer("task"))
    author.tap_position((-1, "add 5-5"), (-1, "lay 5-0 left"), (0, "add 5-3"), (0, "add 2-0"), (1, "add 6-2"))
    assert author.write("say") == "Write here what the teacher says."
    author.write("move", "5-3 right", seat=0)
    assert author.write("step") == "The next step"
    assert "count" in values(author.offer("task")["choices"], "ask")
    assert author.write("task", "count") == "Well done!"
    assert author.block(1) == [
        "position: 5-5, 5-0 left",
        "hand You: 5-3 2-0",
        "hand Ben: 6-2",
        "first: You",
        "say: Write here what the teacher says.",
        "You: 5-3 right",
    ]
    assert (author.block(2), author.errors) == (["task: count"], [])


def test_a_move_task_brings_the_answer_that_the_lesson_goes_on_with():
    author = Author(EXAMPLE.replace("task: score\nYou: 4-3 right\n", ""), on="Ben: 6-2 left")
    offered = values(author.offer("task")["choices"], "ask")
    assert {"score", "play 4-3 right"} <= set(offered) and not {"bonus", "winner"} & set(offered)
    author.write("task", "score")
    assert author.text == EXAMPLE


def test_any_player_can_be_given_the_turn_and_a_call_is_not_held_to_one_top_card():
    author = Author(started("blank", "dobon")["en"], "dobon")
    author.tap_position((-1, "add 6S"), (0, "add 4H"), (0, "add 5D"), (1, "add 9S"), (1, "add KD"))
    author.write("task", "total")
    author.write("step")
    assert values(author.offer("move")["choices"], "turn") == ["1"]
    author.write("turn", "1")
    author.write("move", "9S", seat=author.offer("move")["seat"])
    assert values(author.offer("move")["choices"], "turn") == []
    author.write("task", "dobon")
    assert (author.block(2)[-3:], author.errors) == (["first: Ben", "Ben: 9S", "task: dobon"], [])


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        (" We score when", "\nWe score when", "stays on one line"),
        ("task: score", "task: What do the ends make?", "choose one with “Task”"),
        ("task: score", "task: 合計はいくつ", "under the step's heading"),
    ],
)
def test_her_own_words_in_the_wrong_place_are_shown_the_right_one(old, new, mend):
    [error] = Author(EXAMPLE.replace(old, new)).errors
    assert mend in error["message"]


def test_a_line_goes_below_the_cursor_but_never_into_a_deal():
    author = Author(EXAMPLE, on="position:")
    author.write("task", "score")
    assert author.block(1)[2:5] == ["hand Ben: 6-2 ? ?", "task: score", EXAMPLE.splitlines()[11]]


def test_a_position_opens_as_it_is_and_keeps_what_no_tap_can_set():
    top = "---\ntitle: T\nplayers: Aki, Bo\nrules: muggins\n---\n## One\n```play\n"
    block = (
        "scores: 5, 10\nposition: 6-1, 6-4 left\nhand Aki: 1-1\nhand Bo: 4-4 ?\nstock: 0-0\nhide: sum\ntask: count\n"
    )
    author = Author(f"{top}{block}```\n", on="task:")
    assert author.offer("position")["names"] == {"you": "Aki", "ben": "Bo"}
    author.tap_position((0, "add 3-3"), (0, "set players 3"))
    assert author.block(1) == [
        "players: Aki, Bo, Ben",
        "scores: 5, 10",
        "position: 6-1, 6-4 left",
        "hand Aki: 1-1 3-3",
        "hand Bo: 4-4 ?",
        "hand Ben: ? ? ? ?",
        "first: Aki",
        "stock: 0-0",
        "hide: sum",
        "task: count",
    ]


def test_a_step_that_goes_on_from_the_last_offers_that_table_to_change():
    author = Author(EXAMPLE.replace("? ?", "0-0"), on="Now you")
    author.tap_position((1, "add 6-1"))
    assert author.block(2)[:5] == [
        "position: 5-5, 5-0 left, 5-3 right, 2-0 left",
        "hand You: 4-3 1-1",
        "hand Ben: 6-2 0-0 6-1",
        "first: Ben",
        "Ben: 6-2 left",
    ]
    assert author.errors == []


def test_after_a_move_is_shown_the_learner_can_have_the_turn_again_with_her_points():
    author = Author(started("blank")["en"])
    author.tap_position((-1, "add 2-2"), (0, "add 2-1"), (0, "add 4-2"), (0, "add 3-2"))
    author.write("move", "2-1 right", seat=0)
    author.write("step")
    choices = author.offer("task")["choices"]
    assert "It is Ben’s turn. Before the learner can" in choices and "score" not in values(choices, "ask")
    author.write("turn", "0")
    assert author.block(2) == [
        "scores: 5, 0",
        "position: 2-2, 2-1 right",
        "hand You: 4-2 3-2",
        "hand Ben: ? ? ? ?",
        "first: You",
    ]
    choices = author.offer("task")["choices"]
    assert "Ben’s turn" not in choices and "score" in values(choices, "ask") and author.errors == []


def test_a_move_that_is_not_allowed_is_refused_with_its_reason_and_an_error_above_is_named():
    assert "1-1" in refusal(Author(EXAMPLE, on="hand Ben").ask("editor.write", "move", "1-1 left", seat=0))
    assert "line 13" in refusal(Author(EXAMPLE.replace("You: 2-0", "You: 6-6"), on="Now you").offer("move"))


@pytest.mark.parametrize("game", NAMES)
def test_the_position_of_each_of_our_steps_comes_back_as_the_same_table(game, our_content):
    tried = 0
    for lesson in our_content.lessons[game][::3]:
        text = started("copy", game, value=lesson.slug)["en"]
        for line in [at for at, each in enumerate(text.splitlines(), 1) if each.startswith("position: ")][:2]:
            author = Author(text, game)
            author.line = line
            before = author.offer("position")["position"]
            author.write("position", before)
            assert EditedPosition.unpacked(game_named(game), before).match
            assert author.offer("position")["position"] == before
            tried += 1
    assert tried > 10


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("seed", range(scaled(15)))
def test_whatever_is_offered_leaves_the_lesson_sound(game, seed):
    rng, author = Random(seed), Author(started("blank", game)["en"], game)
    pieces = rng.sample(list(map(game_named(game).write_piece, game_named(game).pieces)), 9)
    first = "4-4" if game == "fives" else pieces.pop()
    author.tap_position((-1, f"add {first}"), *((at % 2, f"add {piece}") for at, piece in enumerate(pieces)))
    for tool in rng.choices(["step", "say", "move", "move", "task"], k=12):
        if tool == "task":
            author.write(tool, rng.choice(values(author.offer(tool)["choices"], "ask")))
        elif tool == "move":
            offered = author.offer(tool)
            tappable = values(offered["board"], "move") + values(offered["board"], "pick")
            rng.shuffle(tappable)
            replies = ((move, author.ask("editor.write", tool, move, seat=offered["seat"])) for move in tappable)
            move = next((move for move, reply in replies if "text" in reply), None)
            assert move or "round is over" in offered["choices"]
            if move:
                author.write(tool, move, seat=offered["seat"])
        else:
            author.write(tool)
        assert author.errors == [], author.text
