"""`asobikata lesson`: any game gives a short lesson that passes `check --strict`, is true, and keeps its secrets."""

import os
import re
from random import Random

import pytest

from asobikata.core.match import Match
from asobikata.games import NAMES as GAMES
from asobikata.games import game_named
from asobikata.record import read, write
from asobikata_site.cli import main
from asobikata_site.course.load import load
from asobikata_site.drafting.markdown import draft
from asobikata_site.drafting.steps import Beat, steps_for
from claims.drafts import READERS
from claims.reader import Findings, sentences_of
from support import NAMES, random_headers, random_house_rules, scaled

# `DRAFTS=250 pytest tests/builder/test_drafting.py` takes that many records of each game.
RECORDS = int(os.environ.get("DRAFTS") or scaled(20))


def random_game(game, seed, most_moves=None):
    """Returns a match, which may be unfinished, and a seat. Players mostly shed, so that hands end."""
    rng = Random(seed)
    players, headers = random_house_rules(game, rng)
    match = Match(game_named(game), NAMES[:players], headers if seed % 3 else random_headers(game, players, rng))
    for _ in range(most_moves or rng.choice([1, 15, 80, 300])):
        if match.state.live:
            legal = [(seat, move) for seat in match.seats for move in match.moves(seat)]
            calls, plays = ([each for each in legal if each[1].action == kind] for kind in ("dobon", "play"))
            match.play(*rng.choice((rng.random() < 0.7 and (calls or plays)) or legal), rng)
        elif not match.state.over:
            match.deal_shuffled(rng)
    return read(write(match)), rng.randrange(players)


def checked(folder, game, texts, defaults=""):
    """Returns the lesson as it is read in a course of its own, which must have no fault and no warning."""
    (folder / "lessons" / game).mkdir(parents=True)
    (folder / "course.txt").write_text(f"title: Ours\nlanguages: {', '.join(texts)}\npuzzles: own\n{defaults}", "utf-8")
    for language, text in texts.items():
        (folder / "lessons" / game / f"draft.{language}.md").write_text(text, "utf-8")
    content = load(folder)
    assert [(fault.line, fault.message) for fault in content.faults] == [], texts
    return content.lessons[game][0]


def in_both(match, seat, original):
    return {code: draft(match, seat, code, is_translation=code != original) for code in ("en", "ja")}


@pytest.mark.parametrize("game", GAMES)
def test_any_game_gives_a_sound_lesson_that_shows_the_real_game(game, tmp_path):
    for seed in range(RECORDS):
        match, seat = random_game(game, seed)
        real = [beat.real.state for beat in beats_of(match, seat)]
        lesson = checked(tmp_path / str(seed), game, in_both(match, seat, "ja" if seed % 2 else "en"))
        beats = [beat.at for step in lesson.played for run in step.beats.values() for beat in run]
        for shown, state in zip(beats, real, strict=True):
            assert (shown.seat, shown.open_hands) == (seat, False)
            assert [*map(sorted, shown.match.state.hands)] == [*map(sorted, state.hands)], seed
            assert (shown.match.state.stock, shown.match.state.turn) == (state.stock, state.turn), seed
        assert all(any(step.questions) for step in lesson.played[1:])


@pytest.mark.parametrize("game", GAMES)
def test_its_sentences_are_true_and_name_no_hidden_piece(game):
    findings = Findings()
    for seed in range(RECORDS):
        match, seat = random_game(game, seed)
        for words, beat in zip(
            re.findall("(?m)^say: .*", draft(match, seat, "en")), beats_of(match, seat), strict=True
        ):
            said = [each for each in sentences_of(beat.says) if not each.key.startswith("draft.")]
            READERS[game](findings, beat.real, seat, f"seed {seed}").read(*said)
            named = {
                upright(piece) for each in re.findall(r"\[(.*?)\]", words) for piece in match.game.read_pieces(each)
            }
            assert not beat.real.state.live or named <= in_sight(beat.real, seat), (seed, words)
    assert findings.faults == [] and findings.met[f"{game}-table.played"]


def beats_of(match, seat):
    return [line for step in steps_for(match, seat) for line in step.lines if isinstance(line, Beat)]


def upright(piece):
    return tuple(sorted(piece, reverse=True)) if isinstance(piece, tuple) else piece


def in_sight(match, seat):
    """Every piece that is neither in the stock nor in another's hand."""
    hidden = [*match.state.stock, *(piece for at, hand in enumerate(match.state.hands) if at != seat for piece in hand)]
    return {*map(upright, match.game.pieces)} - {*map(upright, hidden)}


@pytest.mark.parametrize("game", GAMES)
def test_a_long_game_gives_a_short_lesson(game):
    rng, match = Random(1), Match(game_named(game), NAMES[:2], {"target": 1000} if game == "fives" else {})
    while len(write(match).splitlines()) < 1000 and not match.state.over:
        match.deal_shuffled(rng)
        while match.state.live:
            match.play(*rng.choice([(seat, move) for seat in match.seats for move in match.moves(seat)]), rng)
    lesson = draft(match, 0, "en")
    assert 5 <= lesson.count("\n## ") <= 9 and lesson.count("\n") < 250 < write(match).count("\n") / 3


GAME = """game: fives
players: {0}, {1}
hand {0}: 5-5 5-3 6-5 1-0 2-1 3-0 3-1
hand {1}: 5-0 2-0 2-2 3-2 4-0 4-1 4-2
{0}: 5-5
{1}: 5-0 left
{0}: 5-3 right
{1}: 4-0 left
"""


def test_the_command_finds_a_score_and_a_missed_chance(tmp_path, capsys):
    (record := tmp_path / "game.txt").write_text(GAME.format("Aki", "Ben"), "utf-8")
    assert main(["lesson", str(record), "--player", "ben"]) == 0
    text = capsys.readouterr().out
    assert re.findall("(?m)^(?:## |task: )(.*)", text) == [
        "The game begins",
        "A score",
        "score",
        "A missed chance",
        "best-score",
    ]
    assert "say: Ben played [5-0] on the left of [5-5] and scored 10.\nsay: The count is 5 + 5 + 0 = 10." in text
    lesson = checked(tmp_path / "course", "fives", {"en": text}, defaults="rules: muggins\n")
    assert lesson.played[-1].end.match.state.scores == (10, 10)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("name", "is_kept"),
    [
        *((name, True) for name in ("You", "太郎", "a_b_c", "O'Neil", "5-3", "1.")),
        *((name, False) for name in ("Say", "task", "Target", "<b>x</b>", "{{count}}", "**a**")),
    ],
)
def test_a_name_stays_text_or_gives_way_to_a_number(tmp_path, language, name, is_kept):
    match = read(GAME.format("Aki", "Ben"))
    match.players = name, "Ben"
    lesson = checked(tmp_path, "fives", in_both(match, 0, language))
    assert (lesson.played[0].end.match.players[0] == name) == is_kept
    seats = lesson.texts["ja"].steps[0].boards[0].html
    assert (">Ben<" if is_kept else ">プレイヤー2<") in seats  # The site's own name for Ben is not in the sentences.


@pytest.mark.parametrize(
    ("text", "more", "message"),
    [
        ("game: fives\nplayers: A, B\n", [], "Nothing is dealt"),
        (GAME.format("Aki", "Ben"), ["--player", "Chie"], "Chie"),
        (GAME.format("Aki", "Ben") + "Aki: 6-6 left\n", [], "game.txt:9"),
    ],
)
def test_a_record_that_gives_no_lesson_prints_only_why(tmp_path, capsys, text, more, message):
    (record := tmp_path / "game.txt").write_text(text, "utf-8")
    assert main(["lesson", str(record), *more]) == 1
    printed = capsys.readouterr()
    assert printed.out == "" and message in printed.err
