"""Solving the puzzle that is on the page, rightly or wrongly."""

import re

from playwright.sync_api import expect

from asobikata.words import Voice
from asobikata_site.course.puzzles.bank import BANK, read_theme
from support.browsing import make_move, pick

SLOW = 60_000  # For whatever waits on Python.


def stored(game, theme):
    return read_theme(BANK, game, theme, [], verify=False)


def give(page, kind, answer):
    board = page.locator("#puzzle .board")
    if kind == "number":
        board.locator("input").fill(str(answer))
        board.locator("form button").tap()
    else:
        (pick if kind == "pick" else make_move)(board, answer)


def a_wrong_answer(puzzle):
    game, task = puzzle.match.game, puzzle.problem.task
    if task.kind == "number":
        return task.answers[0] + 1
    if task.kind == "pick":
        return game.write_piece(next(card for card in puzzle.match.view(puzzle.seat).hand if card not in task.answers))
    wrong = [move for move in puzzle.match.moves(puzzle.seat) if move not in task.answers]
    return game.write_move(max(wrong, key=lambda move: move.action == task.answers[0].action))


def answer_wrongly(page, puzzle):
    give(page, puzzle.problem.task.kind, a_wrong_answer(puzzle))
    expect(page.locator(".reply")).to_have_attribute("data-tone", "wrong", timeout=SLOW)
    expect(page.locator(".reply")).to_be_visible(timeout=SLOW)


def solve(page, puzzle):
    """Returns how many moves it took."""
    voice, moves = Voice("en", puzzle.match.players, puzzle.seat), 0
    while puzzle:
        kind = puzzle.problem.task.kind
        answer = " ".join(puzzle.answers) if kind == "pick" else str(puzzle.answers[-1])
        give(page, kind, answer)
        puzzle, moves = puzzle.attempt(answer, voice)[1], moves + 1
        expect(page.locator("#puzzle:not([aria-busy]) .reply[data-tone=right]")).to_be_visible(timeout=SLOW)
        expect(page.locator("#puzzle")).to_have_attribute("data-state", "open" if puzzle else "solved")
    return moves


def shown_id(page, other_than=None):
    expect(page.locator("#puzzle")).to_have_attribute("data-id", re.compile(f"^(?!{other_than}$)."))
    return page.locator("#puzzle").get_attribute("data-id")


def finish_lessons(page, *lessons):
    """As the first learner, on an open page of the site."""
    page.evaluate(
        """(lessons) => {
          const finished = { step: 1, solved: [], finished: true, worked: 1 };
          const data = Object.fromEntries(lessons.map((id) => [id, finished]));
          const base = new URL(document.documentElement.dataset.root, location).pathname;
          localStorage[`asobikata:${base}:learner:1:lessons`] = JSON.stringify({ version: 1, data });
        }""",
        list(lessons),
    )
