"""The committed bank, as `asobikata puzzles --json` lists it, and the command that mines it."""

import io
import json
import re
from collections import Counter
from contextlib import redirect_stdout
from hashlib import sha256
from itertools import chain, pairwise, permutations
from random import Random
from statistics import mean

import pytest

from asobikata import replay
from asobikata.core.redeal import shuffle_unseen
from asobikata.games import NAMES, game_named
from asobikata.learn.mining import fingerprints
from asobikata.learn.puzzles import set_puzzle
from asobikata.record import read
from asobikata.words import Voice
from asobikata_site.cli import main
from asobikata_site.course.puzzles.bank import BANK, entry_of, read_theme
from support import brute_force

THEMES = [(game, theme) for game in NAMES for theme in game_named(game).puzzles().THEMES]


@pytest.fixture(scope="module")
def bank():
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["puzzles", "--json"]) == 0
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def test_the_bank_is_large_and_varied(bank):
    assert len({puzzle["id"] for puzzle in bank}) == len(bank) >= 1000 and len(THEMES) >= 24
    keys = ("id", "game", "theme", "tier", "difficulty", "record", "player", "answers", "skill")
    assert {tuple(puzzle) for puzzle in bank} == {keys}
    sizes = Counter((puzzle["game"], puzzle["theme"]) for puzzle in bank)
    assert list(sizes) == THEMES and min(sizes.values()) >= 30
    assert 4 * sum(puzzle["tier"] == 3 for puzzle in bank) >= len(bank)
    for game in NAMES:
        own = [puzzle for puzzle in bank if puzzle["game"] == game]
        assert {puzzle["tier"] for puzzle in own} == {1, 2, 3}
        assert {len(read(puzzle["record"]).players) for puzzle in own} == {2, 3, 4}


def difficulties(bank, **wanted):
    return sorted(puzzle["difficulty"] for puzzle in bank if wanted.items() <= puzzle.items())


@pytest.mark.parametrize("game", NAMES)
def test_difficulties_run_from_about_0_to_about_7_with_no_gap(bank, game):
    tenths = [round(10 * difficulty) for difficulty in difficulties(bank, game=game)]
    assert tenths[0] <= 2 and 67 <= tenths[-1] <= 75
    assert max(harder - easier for easier, harder in pairwise(tenths)) <= 3


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_a_theme_spreads_over_a_unit_of_difficulty(bank, game, theme):
    easiest, *_, hardest = difficulties(bank, theme=theme)
    assert round(hardest - easiest, 1) >= 1


@pytest.mark.parametrize("game", NAMES)
def test_no_theme_is_more_than_40_percent_of_the_hardest_sixth(bank, game):
    every = difficulties(bank, game=game)
    sixth = len(every) // 6
    # With all that tie for the last place, so that it holds however those are ordered.
    hardest = Counter(each["theme"] for each in bank if each["game"] == game and each["difficulty"] >= every[-sixth])
    assert max(hardest.values()) <= 0.4 * sixth


@pytest.mark.parametrize("game", NAMES)
def test_each_theme_is_in_one_skill_which_lists_the_easiest_first(bank, game):
    skills, themes = game_named(game).puzzles().SKILLS, game_named(game).puzzles().THEMES
    assert sorted(theme for skill in skills.values() for theme in skill.themes) == sorted(themes)
    assert skills.keys().isdisjoint(themes)  # An address may name either.
    for key, skill in skills.items():
        assert {puzzle["skill"] for puzzle in bank if puzzle["theme"] in skill.themes} == {key}
        assert list(skill.themes) == sorted(skill.themes, key=lambda theme: mean(difficulties(bank, theme=theme)))


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_brute_force_finds_the_same_answers(bank, game, theme):
    for puzzle in (puzzle for puzzle in bank if puzzle["theme"] == theme):
        assert brute_force.answers(puzzle) == sorted(puzzle["answers"]), puzzle["id"]


def test_every_record_is_a_played_game_that_ends_at_a_real_choice(bank):
    for puzzle in bank:
        assert "position:" not in puzzle["record"]
        legal = replay(puzzle["record"])["legal"][puzzle["player"]]
        assert isinstance(puzzle["answers"][0], int) or set(puzzle["answers"]) < set(legal), puzzle["id"]


def test_hidden_pieces_change_no_id_tier_difficulty_or_answer(bank):
    for puzzle in bank[::3]:
        match = read(puzzle["record"])
        seat = match.players.index(puzzle["player"])
        other = entry_of(set_puzzle(shuffle_unseen(match, seat, Random(1)), seat, puzzle["theme"]), "")
        assert (other.id, other.tier, set(other.answers)) == (puzzle["id"], puzzle["tier"], set(puzzle["answers"]))
        assert other.difficulty == puzzle["difficulty"]


def test_no_two_differ_only_by_suits_arms_or_order(bank):
    def plainest(puzzle):
        match = read(puzzle["record"])
        state = match.state
        hand = state.hands[match.players.index(puzzle["player"])]
        if puzzle["game"] == "fives":
            return tuple(sorted(state.tips)), tuple(sorted(hand))
        recoloured = (
            tuple(card // 4 * 4 + suits[card % 4] for card in (state.pile[-1], *hand))
            for suits in permutations(range(4))
        )
        cards = min((top, *sorted(rest)) for top, *rest in recoloured)
        return cards, state.result and tuple(sorted(zip(*state.standings[:2], strict=True)))

    assert len({(puzzle["game"], plainest(puzzle)) for puzzle in bank}) == len(bank)


def test_no_published_puzzle_is_lost_or_renamed(bank):
    """Learners' progress and printed links name these ids."""
    published = {
        "count": 36,
        "best-score": 50,
        "which-way": 32,
        "bonus": 36,
        "no-score": 40,
        "draw-tells": 32,
        "endgame": 90,
        "playable": 36,
        "owed": 32,
        "get-ready": 50,
        "spot-dobon": 36,
        "safest-discard": 36,
        "safest-top": 32,
        "chain": 90,
        "deal-size": 30,
        "ranking": 30,
    }
    ids = [[puzzle["id"] for puzzle in bank if puzzle["theme"] == theme][:size] for theme, size in published.items()]
    assert sha256(" ".join(chain(*ids)).encode()).hexdigest()[:16] == "4b539c5c4f356668"


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_the_seed_mines_the_first_puzzle_of_a_theme_again(tmp_path, game, theme):
    assert main(["mine", theme, "--more", "1", "--bank", str(tmp_path)]) == 0
    name = f"{game}-{theme}.txt"
    assert (tmp_path / name).read_text("utf-8").splitlines() == (BANK / name).read_text("utf-8").splitlines()[:1]


def test_mining_more_only_adds_new_lines(tmp_path):
    def mine(*options):
        assert main(["mine", "best-score", "--more", "3", "--bank", str(tmp_path), *options]) == 0
        return (tmp_path / "fives-best-score.txt").read_text("utf-8")

    first, same_seed, other_seed = mine(), mine(), mine("--seed", "2")
    assert other_seed.startswith(same_seed) and same_seed.startswith(first)
    entries = read_theme(tmp_path, "fives", "best-score", [])
    assert (
        len({mark for entry in entries for mark in fingerprints(game_named(entry.game), entry.posed())})
        == len(entries)
        == 9
    )


def test_mining_brings_a_stored_difficulty_up_to_date(tmp_path):
    lines = (BANK / "fives-count.txt").read_text("utf-8")
    (tmp_path / "fives-count.txt").write_text(re.sub(r"\| \d\.\d \|", "| 9.9 |", lines, count=2), "utf-8")
    assert main(["mine", "count", "--bank", str(tmp_path)]) == 0
    assert (tmp_path / "fives-count.txt").read_text("utf-8") == lines


def test_an_unknown_theme_is_refused_before_anything_is_written(tmp_path, capsys):
    assert main(["mine", "best-scor", "--bank", str(tmp_path / "new")]) == 1
    assert "Did you mean “best-score”?" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("field", "value", "complaint"),
    [
        (0, "count-00000000", "disagrees"),
        (1, "3", "disagrees"),
        (1, "easy", "not as `asobikata mine` wrote it"),
        (2, "9.9", "Run `asobikata mine`"),
        (2, "nan", "not as `asobikata mine` wrote it"),
        (3, "Zed", "no longer a puzzle"),
        (4, "99", "disagrees"),
        (5, "game: chess", "does not replay"),
    ],
)
def test_a_changed_line_of_the_bank_is_a_fault(tmp_path, field, value, complaint):
    good, line = (BANK / "fives-count.txt").read_text("utf-8").splitlines()[:2]
    fields = line.split(" | ")
    fields[field] = value
    (tmp_path / "fives-count.txt").write_text(f"{good}\n{' | '.join(fields)}\n", "utf-8")
    faults = []
    (kept,) = read_theme(tmp_path, "fives", "count", faults)
    assert good.startswith(kept.id)
    assert [(fault.line, complaint in fault.message) for fault in faults] == [(2, True)]


def test_a_key_has_every_chain_and_no_two_numbers_run_together():
    voice = Voice("en", ["Aki", "Ben", "Chie", "Dai"])
    for game, theme in THEMES:
        for entry in read_theme(BANK, game, theme, [], verify=False):
            solution = re.sub("<.*?>", "", entry.posed().solution(voice))
            assert not re.search(r"^Answer: \d+\. \d", solution), entry.id
            if entry.id == "chain-fae9c869":
                assert all(cards in solution for cards in ("♥5 → ♥8 → ♥K", "Also right"))
