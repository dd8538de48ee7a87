"""What several test folders share: the record cases, and games played at random."""

import io
import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

from PIL import Image

from asobikata.core.errors import Refusal
from asobikata.core.match import Match
from asobikata.core.options import read_form
from asobikata.games import game_named
from asobikata.learn.coach import finish
from asobikata.learn.review import Review
from asobikata.words import wordings

ROOT = Path(__file__).parents[2]
CASES = sorted((ROOT / "tests/cases").glob("*.txt"))
NAMES = ("Aki", "Ben", "なおき", "Di Lu", "Emi", "Fumi", "ごろう", "H")
# `make test` takes a sample of the longest sweeps. CI and `make test FULL=1` run them whole.
IS_FULL = bool(os.environ.get("FULL"))
_ONE_IN = 1 if IS_FULL else 5


def scaled(count):
    """So many runs, or findings, of a whole sweep; or as many as its sample has."""
    return max(1, count // _ONE_IN)


def sampled(things, start=0):
    """All of them, or their sample. Sweeps of the same things start apart, and so cover more between them."""
    return list(things)[start % _ONE_IN :: _ONE_IN]


def expected(case):
    return json.loads(case.with_suffix(".json").read_text("utf-8"))


def same_move(move):
    """A tile may be either way round, and the middle cards of a set in any order."""
    first, *rest = move.split()
    if "-" in first:
        return ("-".join(sorted(first.split("-"))), *rest)
    return (first, *sorted(rest[:-1]), *rest[-1:])


def assert_report(got, want):
    if "error" in want:
        assert {key: got["error"][key] for key in want["error"]} == want["error"]
        assert got["error"]["message"]
        return
    assert "error" not in got
    assert len(got["moves"]) == len(want["moves"])
    for move, wanted in zip(got["moves"], want["moves"], strict=True):
        assert {key: move[key] for key in wanted} == wanted
    for name in want["hands"]:
        assert sorted(got["hands"][name]) == sorted(want["hands"][name])
        assert sorted(map(same_move, got["legal"][name])) == sorted(map(same_move, want["legal"][name]))
    for key in want.keys() - {"moves", "hands", "legal"}:
        assert got[key] == want[key]


def random_headers(game, players, rng):
    if game == "fives":
        return {"rules": rng.choice(["portable", "all-fives", "muggins"]), "target": rng.choice([30, 100, 250])}
    return {
        "twos": rng.choice(["double", "add"]),
        "last-card": rng.choice(["keep", "out"]),
        "rounds": rng.randint(1, 3),
        "deal-sizes": tuple(rng.choice([4, 4, 4, 6, 12]) for _ in range(players)),
    }


def random_house_rules(game, rng, players=None):
    """Any number of players, and options that go together, as a form gives them."""
    options = game_named(game).options
    while True:
        count = players or rng.choice(options.PLAYERS)
        typed = {
            header: rng.choice(list(option.choices)) for header, option in options.HEADERS.items() if option.choices
        }
        typed = {header: value for header, value in typed.items() if rng.random() < 0.6}
        with suppress(Refusal):
            return count, read_form(options, typed, count).headers


def random_play(game, seed, moves=120, players=None, headers=None, house=False):
    """One match under random rules, yielded again after each deal and each random move."""
    rng = Random(seed)
    if house:
        players, headers = random_house_rules(game, rng)
    players = players or rng.randint(2, 4)
    match = Match(game_named(game), NAMES[:players], random_headers(game, players, rng) if headers is None else headers)
    for _ in range(moves):
        if match.state.over:
            return
        if match.state.live:
            seat = rng.choice([seat for seat in range(players) if match.moves(seat)])
            match.play(seat, rng.choice(match.moves(seat)), rng)
        else:
            match.deal_shuffled(rng)
        yield match


def a_picture(kind="PNG", size=(8, 6), **options):
    """Red, with a blue top left quarter."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (0, 0, size[0] // 2, size[1] // 2))
    image.save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


def review(match, seat):
    """That seat's slips in the latest hand."""
    found = Review(match, [seat], most_hands=1)
    finish(found.work())
    return found.findings


def wordings_on(language, topic):
    """The wordings whose keys begin with that topic."""
    return {key: wording for key, wording in wordings(language).items() if key.startswith(f"{topic}.")}
