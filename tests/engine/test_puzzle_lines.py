"""Puzzles of several moves: every line of the bank, played to its end beside brute force."""

import pytest

from asobikata.core.errors import Illegal
from asobikata.learn.coach import advise, finish
from asobikata.learn.puzzles import set_puzzle
from asobikata.record import read
from asobikata.words import Voice
from asobikata.worker import answer
from asobikata_site.course.puzzles.bank import BANK, read_theme
from claims.reader import Findings
from claims.sampling import check_bank
from support import brute_force

TRAP = """game: fives
players: Aki, Ben
rules: muggins
position: 4-0, 0-6 right, 6-4 right, 4-5 right, 5-3 right
hand Aki: 4-1 4-3 2-1
hand Ben: ? ? ?
"""
COUNTER = """game: dobon
players: Aki, Ben, Chie
position: 9H by Chie
hand Aki: 7H 5H 2C
hand Ben: ?
hand Chie: ? ? ?
"""


def stored(game, theme):
    return [entry.posed() for entry in read_theme(BANK, game, theme, [], verify=False)]


def lengths_of_lines(puzzle):
    """Tries every move at every point, and yields how many moves of the solver's each right line has."""
    match, seat, judge = puzzle.match, puzzle.seat, brute_force.LINES[puzzle.theme]
    right = (judge.later if puzzle.is_later else brute_force.SOLVERS[puzzle.theme])(match, seat)
    assert right and set(puzzle.problem.task.answers) == set(right)
    for move in match.moves(seat):
        reached, _, rest = puzzle.outcome(move) or (brute_force.after(match, seat, move), None, None)
        own, *replies = reached.events[len(match.events) :]
        assert (own.seat, own.move) == (seat, move)
        is_answered = judge.answers_later or not puzzle.is_later
        assert judge.is_best_answer(match, seat, move, replies) if is_answered else not replies
        if move not in right:
            assert not rest
        elif rest:
            yield from (1 + length for length in lengths_of_lines(rest))
        else:
            assert judge.is_reached(reached, seat)
            yield 1


@pytest.mark.parametrize(
    ("game", "theme", "usual"),
    [("fives", "endgame", None), ("fives", "trap", 2), ("dobon", "chain", None), ("dobon", "counter", 2)],
)
def test_every_line_that_works_is_accepted_and_reaches_the_goal(game, theme, usual):
    puzzles = stored(game, theme)
    assert len(puzzles) >= 30
    for puzzle in puzzles:
        lengths = set(lengths_of_lines(puzzle))
        assert min(lengths) >= 2, puzzle.id
        if theme != "endgame":  # The prompt tells how many moves there are.
            assert lengths == {usual or puzzle.problem.ahead}, puzzle.id


def test_the_expert_would_take_each_bait_too():
    for puzzle in stored("dobon", "counter"):
        for bait in puzzle.problem.task.answers:
            call = puzzle.outcome(bait).match.events[-1]
            before = brute_force.holding(brute_force.after(puzzle.match, puzzle.seat, bait), call.seat, call.laid)
            assert finish(advise(before.game, before.view(call.seat), "expert", 0)).move == call.move, puzzle.id


@pytest.mark.parametrize(
    ("game", "theme", "last_prompt"),
    [("fives", "trap", "fives-task.score"), ("dobon", "counter", "dobon-puzzle.counter-safely")],
)
def test_all_that_is_said_along_a_line_is_true(game, theme, last_prompt):
    check_bank(findings := Findings(), game, [puzzle.id for puzzle in stored(game, theme)])
    assert findings.faults == [] and findings.met[last_prompt]


def ask(record, theme, move, *line):
    position = {"record": record, "theme": theme, "seat": 0, "names": list(read(record).players)}
    return finish(
        answer({"op": "puzzles.answer", "language": "en", "position": position, "line": line, "answer": move})
    )


def test_a_trap_is_set_and_then_scored():
    assert set_puzzle(read(TRAP), 0, "trap").answers == ["4-3 right"]
    wrong = ask(TRAP, "trap", "4-1 left")
    assert (wrong["right"], wrong["prompt"]) == (False, None) and "none of your tiles can score" in wrong["says"]
    first = ask(TRAP, "trap", "4-3 right")
    assert (first["right"], first["prompt"]) == (True, "Make a move that scores.") and "Ben plays 4-2" in first["says"]
    assert not ask(TRAP, "trap", "4-1", "4-3 right")["right"]
    last = ask(TRAP, "trap", "2-1", "4-3 right")
    assert (last["right"], last["prompt"]) == (True, None)


def test_a_bait_is_taken_and_the_counter_needs_a_safe_top():
    assert set_puzzle(read(COUNTER), 0, "counter").answers == ["7H"]
    assert "you cannot call Dobon back" in ask(COUNTER, "counter", "5H")["says"]
    first = ask(COUNTER, "counter", "7H")
    assert (first["right"], first["prompt"]) == (True, "Call Dobon back, with a safe card on top.")
    replies = [ask(COUNTER, "counter", move, "7H") for move in ("pass", "dobon 5H", "dobon 2C")]
    assert [(reply["right"], reply["prompt"]) for reply in replies] == [(False, None), (False, None), (True, None)]
    assert "If Chie holds" in replies[1]["says"]


@pytest.mark.parametrize(
    ("theme", "record", "says"),
    [
        ("trap", TRAP.replace("rules:", "reserve: 2\nrules:"), "no reserve"),
        ("trap", TRAP.replace("rules:", "scores: 0, 195\nrules:"), "none may win the game"),
        ("counter", COUNTER.replace("Ben: ?", "Ben: ? ?"), "one other player with one card"),
        ("counter", COUNTER.replace("9H by", "5S 5D 5C 9H by"), "a hidden card of each number"),
        ("counter", COUNTER.replace("? ? ?", "? ?"), "whichever card goes on top"),
    ],
)
def test_a_position_in_which_the_line_is_not_sure_is_refused(theme, record, says):
    match = read(record)
    with pytest.raises(Illegal) as refused:
        set_puzzle(match, 0, theme)
    assert says in Voice("en", match.players).text(refused.value.phrase)
