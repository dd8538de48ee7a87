"""Every question and every theme can be answered from the words alone, which give nothing away."""

import re
from collections import Counter
from random import Random

import pytest

from asobikata.core.errors import Refusal
from asobikata.core.match import Match
from asobikata.games import NAMES, game_named
from asobikata.learn.ask import Ask
from asobikata.learn.questions import known, pose
from asobikata.learn.task_view import TaskView
from asobikata.record import read
from asobikata.render.components import LiveContext, Look, news
from asobikata.render.summary import summary
from asobikata.words import Voice
from claims.reader import Findings
from claims.sampling import read_question
from support import random_play, sampled
from support.listening import LISTENERS, cards_in, heard, laid_tiles, tiles_in, top_cards

VOICE = Voice("en", ["P0", "P1", "P2", "P3"])
GUESSES = 3
# What may follow each question's name. One that is not listed takes nothing.
ARGUMENTS = {
    "{move}": "play legal count-after points scores which-way total-after owed",
    "{name}": "pieces score to-target pips total ready can-dobon deal-size laps place",
    "{number}": "make unseen with leave hands",
    "{piece}": "pips value",
}


def answers(task):
    return VOICE.text(task.prompt), sorted(task.answers, key=repr)


def by_ear(shown, set_task, edit=str):
    """The answers that a listener gives, with other guesses each time at what the words leave out."""
    match = shown.match
    words = edit(f"{VOICE.text(shown.task.prompt)}\n{heard(shown.board(VOICE))}")
    found = []
    for seed in range(GUESSES):
        rebuilt = Match(match.game, match.players)
        listen = LISTENERS[match.game.name]
        rebuilt.state, rebuilt.events = listen(words, match.state.rules, shown.seat, shown.look.hide, Random(seed))
        rebuilt.hands = [None]  # Dealt, though nobody has said how.
        found.append(answers(set_task(rebuilt)))
    return found, words


def check_question(shown, question):
    found, words = by_ear(shown, lambda match: pose(match, shown.seat, question, shown.open_hands))
    assert found == [answers(shown.task)] * GUESSES, f"{question}\n{words}"


def tasks_of(our_content):
    for lessons in our_content.lessons.values():
        for played in (played for lesson in lessons for played in lesson.played if not played.game):
            yield from (each for each in zip(played.shown, played.questions, strict=False) if each[0].task)


def test_every_task_of_the_lessons(our_content):
    tasks = list(tasks_of(our_content))
    assert len(tasks) >= 120
    for shown, question in tasks:
        if shown.diagram in (None, "standings"):
            check_question(shown, question)
        elif shown.diagram == "fives":
            assert f"{shown.task.pointer.details['sum']}. In groups of five" in shown.board(VOICE)
        else:  # These rest on the prompt and the rules, whatever the position.
            assert re.fullmatch(r"pips \d-\d|hand-size \d|value \w+", question)


def puzzle_by_ear(puzzle, edit=str):
    def set_task(match):
        if puzzle.theme == "owed":  # Its theme also checks the record, of which a listener has none.
            return pose(match, puzzle.seat, "owed")
        return match.game.puzzles().THEMES[puzzle.theme].pose(Ask(match, puzzle.seat)).task

    return by_ear(puzzle.task_view, set_task, edit)


def test_all_that_the_tasks_of_the_course_say_is_true(our_content):
    findings = Findings()
    for shown, question in tasks_of(our_content):
        assert read_question(findings, shown.match, shown.seat, question, Random(0), question, shown.open_hands), (
            question
        )
    assert findings.faults == [] and findings.met.total() > 3000


def test_every_puzzle_of_the_bank(our_content):
    for entry in sampled(our_content.puzzles):
        found, words = puzzle_by_ear(entry.posed())
        assert found == [answers(entry.posed().problem.task)] * GUESSES, f"{entry.id}\n{words}"
    every_theme = {(name, theme) for name in NAMES for theme in game_named(name).puzzles().THEMES}
    assert {(entry.game, entry.theme) for entry in our_content.puzzles} == every_theme


def questions_for(match, seat, name, rng):
    game, moves = match.game, match.moves(seat)
    fillings = {
        "move": game.write_move(rng.choice(moves)) if moves else "",
        "name": rng.choice(match.players),
        "number": rng.choice([rng.randrange(7), rng.randrange(14), rng.randrange(30)]),
        "piece": game.write_piece(rng.choice(game.pieces)),
    }
    return [name, *(f"{name} {form.format(**fillings)}" for form, names in ARGUMENTS.items() if name in names.split())]


def rests_on_a_hidden_draw(match, question):
    """Before the lead, a player who draws a double keeps the turn. Nobody else can know that, with sight or without."""
    return match.game.name == "fives" and question == "whose-turn" and not match.state.laid


@pytest.mark.parametrize("game", NAMES)
def test_every_question_in_random_positions(game):
    rng, asked, names = Random(1), Counter(), list(known(game_named(game)))
    house = {"fives": {"teams": "yes", "reserve": "1"}, "dobon": {"house": "family", "points": (5, 5, 5, 5)}}[game]
    for seed in range(52):
        for match in random_play(game, seed, 70, *((4, house) if seed >= 40 else ())):
            callers = [seat for seat in match.seats if any(move.action == "dobon" for move in match.moves(seat))]
            is_rare = callers or not match.events or match.state.turn is None
            if not is_rare and rng.random() > 0.1:
                continue
            on_turn = match.state.turn is not None and not callers and rng.random() < 0.8
            seat = match.state.turn if on_turn else rng.choice(callers or match.seats)
            open_hands = rng.random() < 0.3
            for name in (name for name in names if rng.random() < 0.85 ** asked[name]):  # Rare ones get their share.
                for question in questions_for(match, seat, name, rng):
                    try:
                        task = pose(match, seat, question, open_hands)
                    except Refusal:
                        continue
                    if not rests_on_a_hidden_draw(match, question):
                        check_question(TaskView(match, seat, task, open_hands=open_hands), question)
                        asked[name] += 1
    assert [name for name in names if asked[name] < 3] == []


@pytest.mark.parametrize(("question", "left_out"), [("unseen 6", "The arm.*"), ("loser", "The call was")])
def test_the_listener_goes_wrong_when_words_are_missing(our_content, question, left_out):
    def is_misled(shown):
        def set_task(match):
            return pose(match, shown.seat, question, shown.open_hands)

        found, _ = by_ear(shown, set_task, edit=lambda words: re.sub(left_out, "", words))
        return found != [answers(shown.task)] * GUESSES

    assert any(is_misled(shown) for shown, asked in tasks_of(our_content) if asked == question)


def test_and_so_in_puzzles_without_the_pile(our_content):
    def is_misled(puzzle):
        found, _ = puzzle_by_ear(puzzle, edit=lambda words: re.sub("Played before:.*", "", words))
        return found != [answers(puzzle.problem.task)] * GUESSES

    assert any(is_misled(entry.posed()) for entry in our_content.puzzles if entry.theme == "safest-discard")


def positions(game):
    for seed in range(6):
        for at, match in enumerate(random_play(game, seed, moves=60)):
            if at % 4 == 0 or match.state.turn is None:
                yield match, at % len(match.players)


def in_words(match, seat, look, voice=VOICE):
    return heard(summary(match.view(seat), voice, look, match.game.describe()))


@pytest.mark.parametrize("game", NAMES)
def test_the_words_name_the_pieces_that_are_drawn_and_no_others(game):
    for at, (match, seat) in enumerate(positions(game)):
        look = Look(hide=frozenset({"news", "hand"} if at % 2 else {"news"}))
        picture = match.game.table().draw(match.view(seat), VOICE, look)
        drawn = set(match.game.read_pieces(" ".join(re.findall(r'data-key="([\w-]+)"', picture))))
        words = in_words(match, seat, look)
        hands = words.partition("Hands, in turn order")[2]
        if game == "fives":
            assert {*tiles_in(hands), *(max(move.tile, move.tile[::-1]) for move in laid_tiles(words))} == drawn
            assert set(tiles_in(words)) == drawn
        else:
            assert {*cards_in(hands), *top_cards(words)} == set(cards_in(words)) == drawn


@pytest.mark.parametrize(
    ("game", "part", "telltale"),
    [
        ("fives", "sum", r"count is|scored|one of 5"),
        ("fives", "scores", r"Points|scored|one of 5"),
        ("fives", "stock", r"(?i)boneyard"),
        ("fives", "result", r"pips?\."),
        ("fives", "turn", r"’s turn"),
        ("fives", "news", r"played|drew|passed"),
        ("dobon", "total", r"adds up|ready"),
        ("dobon", "ready", r"ready"),
        ("dobon", "owed", r"owed"),
        ("dobon", "values", r"\w \(\d+\)"),
        ("dobon", "standings", r"deal size"),
        ("dobon", "top", r"(?i)top card"),
        ("dobon", "turn", r"’s turn"),
        ("dobon", "news", r"[♠♥♦♣]|drew|passed"),
    ],
)
def test_a_hidden_part_is_not_spoken(game, part, telltale):
    spoken = Counter(
        bool(hide)
        for match, seat in positions(game)
        for hide in (frozenset(), frozenset({part}))
        if re.search(telltale, in_words(match, seat, Look(hide=hide)))
    )
    assert spoken[False] > 0 == spoken[True]


@pytest.mark.parametrize("game", NAMES)
def test_japanese_has_the_same_numbers_in_each_section(game):
    def numbers(words):
        return [sorted(re.findall(r"\d+", line)) for line in words.splitlines()]

    for match, seat in positions(game):
        look = Look(hide=frozenset({"news"}))
        assert numbers(in_words(match, seat, look, Voice("ja", VOICE.names))) == numbers(in_words(match, seat, look))


DRAWS = """game: fives
players: Aki, Ben
position: 6-6
hand Aki: 6-5 1-1
hand Ben: 0-0 1-0
stock: 2-0 2-1 2-2 3-0 6-3 4-4
Aki: 6-5 left
Ben: draw
Ben: draw
Ben: draw
Ben: draw
Ben: draw
Ben: 6-3 right
"""
DEBT = """game: dobon
players: Aki, Ben
position: 9H by Ben
hand Aki: 2H KD QD
hand Ben: 5C 4C
Aki: 2H
Ben: draw
Ben: draw
"""


@pytest.mark.parametrize(
    ("record", "look", "told"),
    [
        (
            DRAWS,
            Look(live=LiveContext(("person", "easy"), since=1)),
            "P1 drew 5 tiles. P1 played 6-3 on the right of 6-6.",
        ),
        (DRAWS, Look(news=2), "P1 drew 5 tiles. P1 played 6-3 on the right of 6-6."),
        (DRAWS, Look(news=1), "P1 played 6-3 on the right of 6-6."),
        (DEBT, Look(news=3), "P0 played ♥2. P1 drew 3 cards: 2 for the 2s, then 1 more."),
    ],
)
def test_a_run_of_draws_is_added_up(record, look, told):
    match = read(record)
    assert VOICE.text(news(match.view(0).history, look, match.game.describe())) == told
    assert told in in_words(match, 0, look)
