"""Puzzles as the worker plays them out."""

import re

import pytest

from asobikata.games import NAMES, game_named
from asobikata.learn.coach import finish
from asobikata.learn.puzzles import set_puzzle
from asobikata.record import read
from asobikata.words import LANGUAGES, Voice
from asobikata.worker import answer
from asobikata_site.course.puzzles.bank import BANK, read_theme

THEMES = [(game, theme) for game in NAMES for theme in game_named(game).puzzles().THEMES]
CHAIN = """game: dobon
players: Aki, Ben
position: 9H by Ben
hand Aki: 9S 9D KD 5C 4C
"""


def stored(game, theme):
    return read_theme(BANK, game, theme, [], verify=False)


def wrong_moves(puzzle):
    return [move for move in puzzle.match.moves(puzzle.seat) if move not in puzzle.problem.task.answers]


def followed(puzzle, move, right):
    """What the theme makes of the move, and the match that it leads to."""
    follow, match = puzzle.match.game.puzzles().THEMES[puzzle.theme].follow, puzzle.match.copy()
    return follow(match, puzzle.seat, move, right), match


def ask(op, record, theme, **details):
    position = {"record": record, "theme": theme, "seat": 0, "names": ["Aki", "Ben"]}
    return finish(answer({"op": f"puzzles.{op}", "language": "en", "position": position, "line": [], **details}))


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_each_answer_is_judged_as_stored_and_explained_in_both_languages(game, theme):
    for at, entry in enumerate(stored(game, theme)[:12]):
        puzzle = entry.posed()
        voice = Voice(LANGUAGES[at // 2 % 2], puzzle.match.players, puzzle.seat)
        kind, right = puzzle.problem.task.kind, [str(answer) for answer in entry.answers]
        if kind == "pick":
            right, tries = [" ".join(right)], [*map(puzzle.match.game.write_piece, puzzle.match.view(puzzle.seat).hand)]
        elif kind == "number":
            tries = [str(entry.answers[0] + 1), *map(str, puzzle.problem.task.options)]
        else:
            tries = [puzzle.match.game.write_move(move) for move in wrong_moves(puzzle)]
        for tried in {*right, *tries, "nonsense"}:
            reply, _, _ = puzzle.attempt(tried, voice)
            assert reply["right"] == (tried in right), (entry.id, tried)
            assert ("board" in reply) == (tried in right or (kind == "move" and tried in tries))
            assert not re.search("[{《]", reply["says"])
        assert len({hint["says"] for hint in puzzle.task_view.hints(voice)}) == 3


@pytest.mark.parametrize(("game", "theme"), [("fives", "endgame"), ("dobon", "chain")])
def test_a_puzzle_of_several_moves_reaches_its_goal_from_every_right_start(game, theme):
    for entry in stored(game, theme):
        for first in entry.posed().problem.task.answers:
            puzzle, move, made = entry.posed(), first, 1
            while followed(puzzle, move, True)[0].more:
                voice = Voice("en", puzzle.match.players, puzzle.seat)
                puzzle = puzzle.attempt(puzzle.match.game.write_move(move), voice)[1]
                move, made = puzzle.problem.task.answers[-1], made + 1
            state = followed(puzzle, move, True)[1].state
            assert made >= 2, entry.id
            if game == "fives":
                assert state.result.winner == puzzle.seat
            else:
                assert sum(card // 4 + 1 for card in state.hands[puzzle.seat]) <= 13


@pytest.mark.parametrize(
    ("game", "theme", "hurts"),
    [
        ("fives", "no-score", lambda event: event.points > 0),
        ("fives", "draw-tells", lambda event: event.move.action == "play"),
        ("fives", "trap", lambda event: event.move.action == "play"),
        ("dobon", "counter", lambda event: event.move.action == "dobon"),
        ("dobon", "safest-discard", lambda event: event.move.action == "dobon"),
        ("dobon", "safest-top", lambda event: event.move.action == "dobon"),
    ],
)
def test_a_wrong_move_meets_the_reply_that_refutes_it(game, theme, hurts):
    for puzzle in (entry.posed() for entry in stored(game, theme)):
        for move in wrong_moves(puzzle):
            if move.action == puzzle.problem.task.answers[0].action:
                *_, own, reply = followed(puzzle, move, False)[1].events
                assert (own.move, reply.seat != puzzle.seat, hurts(reply)) == (move, True, True)


def test_the_order_of_a_set_decides_a_chain():
    puzzle = set_puzzle(read(CHAIN), 0, "chain")
    assert (puzzle.answers, puzzle.problem.tier) == (["9S 9D"], 3)
    wrong = ask("answer", CHAIN, "chain", answer="9D 9S")
    assert not wrong["right"] and "you have nothing to play on ♠9" in wrong["says"]
    first = ask("answer", CHAIN, "chain", answer="9S 9D")
    assert (first["right"], first["prompt"]) == (True, "Get down to 13 or less in 1 play.")
    assert ask("hints", CHAIN, "chain", line=["9S 9D"])["hints"][1]["marks"] == ["KD"]
    last = ask("answer", CHAIN, "chain", line=["9S 9D"], answer="KD")
    assert (last["right"], last["prompt"]) == (True, None)
    assert "do not belong" in ask("answer", CHAIN, "chain", line=["9D 9S"], answer="KD")["refused"]


@pytest.mark.parametrize(("hand", "tier"), [("KH 3H 5C", 1), ("8H 8S 3H 9C", 2)])
def test_the_second_tier_is_where_the_obvious_move_fails(hand, tier):
    match = read(f"game: dobon\nplayers: Aki, Ben\nposition: 7H by Ben\nhand Aki: {hand}")
    assert set_puzzle(match, 0, "get-ready").problem.tier == tier


@pytest.mark.parametrize(
    ("game", "theme", "easier", "harder"),
    [
        ("dobon", "hand-total", "position: 7H; hand Aki: 2S 3S", "position: 7H; hand Aki: 5S 4S"),
        ("dobon", "hand-total", "position: 7H; hand Aki: 5S 4S", "position: 7H; hand Aki: 8S 4S"),
        ("dobon", "hand-total", "position: 7H; hand Aki: 2S 3S", "position: 7H; hand Aki: 2S 3S 4S"),
        ("dobon", "hand-total", "position: 7H; hand Aki: 10S 3S", "position: 7H; hand Aki: JS 3S"),
        ("dobon", "get-ready", "position: 7H; hand Aki: KH 3H 5C", "position: 7H; hand Aki: 8H 8S 3H 9C"),
        ("dobon", "chain", "position: 9H; hand Aki: 9S KS 5C 4C", "position: 9H; hand Aki: 9S KS KD 5C QD 4C"),
        ("fives", "count", "position: 5-5, 5-1 left, 5-2 right", "position: 5-5, 5-6 left, 5-2 right, 6-6 left"),
        (
            "fives",
            "best-score",
            "position: 2-2, 2-1 left, 2-6 right; hand Aki: 4-1 3-1",
            "position: 2-2, 2-1 left, 2-6 right; hand Aki: 4-1 3-1 6-4 6-5",
        ),
    ],
)
def test_more_to_work_out_makes_a_puzzle_harder(game, theme, easier, harder):
    def difficulty(deal):
        return set_puzzle(read(f"game: {game}; players: Aki, Ben; {deal}".replace("; ", "\n")), 0, theme).difficulty

    assert difficulty(easier) < difficulty(harder)


def test_the_solver_is_shown_what_the_answer_rests_on():
    odds = stored("dobon", "safest-discard")[0].posed()
    assert sorted([*odds.problem.task.pieces, odds.match.view(odds.seat).top]) == sorted(odds.match.state.pile)
    assert "could hold any card that you cannot see" in Voice("en").text(odds.problem.rules)
    ending = stored("fives", "endgame")[0].posed()
    assert ending.board(Voice("en", ending.match.players, ending.seat)).count('class="shown"') == 1
    hidden = stored("fives", "no-score")[0].posed()
    assert 'class="shown"' not in hidden.board(Voice("en", hidden.match.players, hidden.seat))
