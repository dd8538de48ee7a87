"""Every question and puzzle theme, set on odd positions: it works, or it is refused in words."""

import html
import re
from random import Random

import pytest

from asobikata.core.errors import Refusal
from asobikata.games import NAMES, game_named
from asobikata.learn.judge import judge, written_answers
from asobikata.learn.puzzles import set_puzzle
from asobikata.learn.questions import known, pose
from asobikata.learn.task_view import TaskView
from asobikata.record import RecordError, read, write
from asobikata.words import LANGUAGES, Voice
from asobikata_site.cli import main
from support import ROOT, random_play, scaled

PLAYERS = ("You", "Ben", "Chie", "Dai")
LARGEST = "999999999"  # That a record or an answer can have.
SEEDS = scaled(50)
MOST_TRIES = 3  # Of the answers that a page offers to one task.

# Corners that chance seldom reaches.
CORNERS = {
    "dobon": [
        "house: family\nposition: 7H by Ben\nhand You: 3S 4D\nYou: dobon",
        "position: 2H by Ben, owed 16\nhand You: 2S 5C 7D",
        "position: 2H by Ben, owed 16\nhand You: 2S 5C 7D\nYou: 2S",
        "twos: add\nposition: 2H by Ben, owed 6\nhand You: 2S 2C 2D 9D\nstock: none",
        "position: 8S by Ben\nhand You: 5H 3C\nhand Ben: ?",
        "position: 8S by You\nhand You: 3D\nhand Ben: 5H 3C\nBen: dobon 3C",
        "last-card: out\nposition: 8S by Ben\nhand You: 8H\nYou: 8H",
        "position: 8S by Ben\nhand You: 8H 8C KH QC 4H\nhand Ben: ? ?",
        "position: 8S by Ben\nhand Ben: 8H\nhand You: " + "? " * 48,
        "position: 2S\nhand You: 2H 9C 9D\nhand Ben: 2C 5D 6D\nYou: 2H\nBen: 2C",
    ],
    "fives": [
        "position: 5-5, 5-0 left, 5-3 right\nhand You: 0-2 3-6 4-4\nhand Ben: 4-1 6-4",
        "position: 6-6\nhand You: 1-0\nhand Ben: 2-0\nstock: none",
        "position: 6-6\nhand You: 6-3\nYou: 6-3 left",
        "rules: portable\nposition: 6-6, 6-3 right\nhand You: 3-3",
    ],
}


def written(game, pieces):
    return " ".join(map(game.write_piece, pieces))


def dobon_opening(rng, names):
    """Headers and a `position:` line, and the pieces that they leave."""
    game = game_named("dobon")
    twos = rng.choice(["double", "add"])
    lines = [f"twos: {twos}", f"last-card: {rng.choice(['keep', 'out'])}", f"rounds: {rng.choice([1, 3])}"]
    lines.append("deal-sizes: " + " ".join(rng.choice(["4", "12"]) for _ in names))
    lines.append("laps: " + " ".join(rng.choice(["0", "1", LARGEST]) for _ in names))
    cards = list(game.pieces[: rng.choice([16, 24, 52, 52])])  # Low cards alone make for calls, counters and 2s.
    rng.shuffle(cards)
    pile = [cards.pop() for _ in range(rng.choice([1, 1, 3, len(cards) - 2 * len(names)]))]
    position = written(game, pile)
    if rng.random() < 0.8:
        position += f" by {rng.choice(names)}"
        if game.write_piece(pile[-1]).startswith("2"):
            position += f", owed {rng.choice([2, 4, 8, 16] if twos == 'double' else [2, 4, 6, 8])}"
    return [*lines, f"position: {position}"], cards


def fives_opening(rng, names):
    game = game_named("fives")
    lines = [f"rules: {rng.choice(['portable', 'all-fives', 'muggins'])}", f"target: {rng.choice([5, 30, 250])}"]
    match = read("\n".join(["game: fives", f"players: {', '.join(names)}", *lines]))
    match.deal_shuffled(rng)
    play_on(match, rng, rng.choice([0, 1, 3, 10, 40]))
    laid = [move for move in (game.write_move(event.move) for event in match.events) if move not in ("draw", "pass")]
    used = {tile for move in laid for tile in game.read_pieces(move.split()[0])}
    tiles = [tile for tile in game.pieces if tile not in used]
    rng.shuffle(tiles)
    return [*lines, f"position: {', '.join(laid)}"], tiles


def odd_record(name, rng):
    """A record that starts in mid-hand, with hands from one piece to all that are left, and perhaps no stock."""
    game, names = game_named(name), PLAYERS[: rng.randint(2, 4)]
    lines, pieces = (dobon_opening if name == "dobon" else fives_opening)(rng, names)
    for seat, player in enumerate(names):
        most = len(pieces) - (len(names) - seat - 1)
        size = min(most, rng.choice([1, 1, 2, 2, 3, 4, 5, most]))
        hand, pieces = pieces[:size], pieces[size:]
        lines.append(f"hand {player}: {written(game, hand)}")
    if rng.random() < 0.4:
        lines.append(f"stock: only {written(game, pieces[: rng.randint(0, 2)])}")
    if rng.random() < 0.4:
        lines.append(f"first: {rng.choice(names)}")
    return "\n".join([f"game: {name}", f"players: {', '.join(names)}", *lines])


def play_on(match, rng, moves):
    """Random moves, with a leaning to calls."""
    out_of_turn = match.game.out_of_turn
    for _ in range(moves):
        legal = [(seat, move) for seat in match.seats for move in match.moves(seat)]
        if not legal:
            return
        calls = [(seat, move) for seat, move in legal if out_of_turn and out_of_turn.is_call(move)]
        match.play(*rng.choice(calls if calls and rng.random() < 0.7 else legal), rng)


def position(name, seed):
    """An odd record or a shuffled deal, played on a little or to its end. `None` if the record is refused."""
    rng = Random(f"{name}/{seed}")
    if seed % 3:
        try:
            match = read(odd_record(name, rng))
        except RecordError:
            return None
    else:
        match = read(f"game: {name}\nplayers: {', '.join(PLAYERS[: rng.randint(2, 4)])}")
        match.deal_shuffled(rng)
    play_on(match, rng, rng.choice([0, 0, 1, 2, 5, 20, 100]))
    return match


def mined(name, theme):
    """The first puzzle of that theme in the bank, as a match and a seat. Chance alone seldom suits some themes."""
    line = (ROOT / f"site/puzzles/mined/{name}-{theme}.txt").read_text("utf-8").splitlines()[0]
    _id, _tier, _difficulty, player, _answers, record = line.split(" | ")
    match = read(record.replace("; ", "\n"))
    return match, match.players.index(player)


def arguments(match, seat, rng):
    """What an author might write after a question's name: nothing, a number, a name, a piece or a move."""
    game, anyone = match.game, rng.choice(match.seats)
    name = match.players[anyone]
    found = ["", "or nobody", name, str(rng.randint(0, 14)), rng.choice(["0", "5", LARGEST])]
    found += [game.write_piece(rng.choice(game.pieces)), rng.choice(["draw", "pass"])]
    own = match.moves(seat)
    found += [game.write_move(move) for move in rng.sample(own, min(2, len(own)))]
    found += [f"{name}: {game.write_move(move)}" for move in match.moves(anyone)[-1:]]
    found += [game.write_piece(piece) for piece in match.state.hands[seat][:1]]
    return list(dict.fromkeys(found))


def answers_to_try(shown, board, rng):
    """One right answer, and a few of those that the page offers."""
    game, task, view = shown.match.game, shown.task, shown.match.view(shown.seat)
    offered = [html.unescape(move) for move in re.findall(' data-move="([^"]*)"', board)]
    if task.kind == "move":
        offered += game.table().selections(view).values()
    if task.kind == "number":
        offered += [*map(str, task.options), LARGEST, ""]
    if task.kind == "pick":
        offered += [*map(game.write_piece, view.hand), ""]
    return rng.choice(written_answers(game, task)), rng.sample(offered, min(MOST_TRIES, len(offered)))


def show(shown, voice):
    """Words all that a page can show before an answer, and returns the board."""
    assert voice.html(shown.task.prompt)
    assert all(hint["says"] for hint in shown.hints(voice))
    if shown.task.kind == "move":
        assert all(voice.html(shown.task.explain(move)) for move in shown.match.moves(shown.seat))
    return shown.board(voice)


def unless_refused(match, setting, *given):
    """What `setting` returns, or `None` for a refusal that every language can word."""
    try:
        return setting(match, *given)
    except Refusal as refusal:
        assert all(Voice(language, match.players).text(refusal.phrase) for language in LANGUAGES)
        return None


def try_question(match, seat, words, open_hands, voice, rng):
    task = unless_refused(match, pose, seat, words, open_hands)
    if task is None:
        return False
    shown = TaskView(match, seat, task, open_hands=open_hands)
    right, others = answers_to_try(shown, show(shown, voice), rng)
    too_long_to_type = task.kind == "number" and len(right) > len(LARGEST)  # It can still be a number in the prose.
    assert shown.reply(judge(match, seat, task, right), voice)["right"] or too_long_to_type
    assert all(shown.reply(judge(match, seat, task, answer), voice)["says"] for answer in others)
    return True


def try_theme(match, seat, theme, voice, rng):
    puzzle = unless_refused(match, set_puzzle, seat, theme)
    if puzzle is None:
        return False
    assert match.game.puzzles().visible(match.view(seat), match.headers)
    assert voice.html(match.game.puzzles().rules_in_force(match.view(seat)))
    while puzzle:
        assert puzzle.printed(voice) and puzzle.solution(voice)
        right, others = answers_to_try(puzzle.task_view, show(puzzle.task_view, voice), rng)
        assert all(puzzle.attempt(answer, voice).reply["says"] for answer in others)
        attempt = puzzle.attempt(right, voice)
        assert attempt.reply["right"]
        puzzle = attempt.rest
    return True


def try_everything(match, seat, rng):
    """Returns the questions and themes that were not refused."""
    voice, open_hands = Voice.for_players(rng.choice(LANGUAGES), match.players), rng.random() < 0.5
    extras = arguments(match, seat, rng)
    accepted, trying = set(), None
    try:
        for question in known(match.game):
            for extra in extras:
                trying = f"task: {question} {extra}"
                if try_question(match, seat, f"{question} {extra}", open_hands, voice, rng):
                    accepted.add(("question", question))
        for theme in match.game.puzzles().THEMES:
            trying = f"theme: {theme}"
            if try_theme(match, seat, theme, voice, rng):
                accepted.add(("theme", theme))
    except Exception as error:
        error.add_note(f"{trying}\nseat {seat}, open hands {open_hands}\n{write(match)}")
        raise
    return accepted


def try_seed(name, seed):
    match, rng = position(name, seed), Random(seed)
    if match is None:
        return set()
    seats = [seat for seat in match.seats if match.moves(seat)]
    return try_everything(match, rng.choice(seats if seats and rng.random() < 0.7 else match.seats), rng)


@pytest.mark.parametrize("name", NAMES)
def test_every_question_and_theme_works_or_is_refused(name):
    game, accepted, rng = game_named(name), set(), Random(0)
    questions, themes = known(game), game.puzzles().THEMES
    for corner in CORNERS[name]:
        match = read(f"game: {name}\nplayers: You, Ben\n{corner}")
        for seat in match.seats:
            accepted |= try_everything(match, seat, rng)
    for seed in range(SEEDS):
        accepted |= try_seed(name, seed)
        *_, match = random_play(name, seed, 1 + seed % 40, house=True)
        accepted |= try_everything(match, match.state.turn or 0, rng)
    for theme in themes:
        accepted |= try_everything(*mined(name, theme), rng)
    assert accepted == {("question", each) for each in questions} | {("theme", each) for each in themes}


TOO_MANY_TWOS = "position: 2H by Ben, owed 16\nhand You: 2S 5C 7D"


@pytest.mark.parametrize("ending", ["task: owed 2S", "You: 2S\ntask: owed"])
def test_check_reports_a_debt_that_four_twos_cannot_reach(tmp_path, capsys, ending):
    lesson = f"---\ntitle: Mine\n---\n\n## Twos\n\nHow many?\n\n```play\n{TOO_MANY_TWOS}\n{ending}\n```\n"
    (tmp_path / "lessons/dobon").mkdir(parents=True)
    (tmp_path / "lessons/dobon/mine.en.md").write_text(lesson, "utf-8")
    (tmp_path / "course.txt").write_text("title: Year 3\nlanguages: en\ndobon: mine\n", "utf-8")
    line = lesson[: lesson.index("task:")].count("\n") + 1

    assert main(["check", "--content", str(tmp_path)]) == 1
    printed = "".join(capsys.readouterr())
    assert f"mine.en.md:{line}:" in printed
    assert "32 cards owed" in printed and "2, 4, 8 or 16" in printed


def test_a_record_may_still_have_such_a_debt():
    assert read(f"game: dobon\nplayers: You, Ben\n{TOO_MANY_TWOS}\nYou: 2S").state.owed == 32


@pytest.mark.parametrize(
    ("question", "picked", "reply"),
    [
        ("with 4", "4-0 4-1", "You found them all."),
        ("with 0", "4-0", "4-0 has a 0."),
        ("playable", "4-0 4-1 6-2", "4-0 fits the 4. 4-1 fits the 4. 6-2 fits the 2."),
    ],
)
def test_a_right_pick_is_not_answered_with_one_sentence_over_and_over(question, picked, reply):
    match = read(
        "game: fives\nplayers: You, Ben\nrules: muggins\nposition: 4-2\nhand You: 4-0 4-1 6-2\nhand Ben: ? ?\n"
    )
    verdict = judge(match, 0, pose(match, 0, question, False), picked)
    assert (verdict.right, Voice("en").text(verdict.says)) == (True, reply)
