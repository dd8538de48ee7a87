"""Earlier releases, to measure against. They come from this repository's history."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

FIRST, LAST = "5ce938b", "4021372"

# Its package has our name, so it runs in a process of its own.
_ADVISER = """
import json, sys
from asobikata.coach import advise, finish
from asobikata.record import read

for line in sys.stdin:
    game, record, seat, seed = json.loads(line)
    match = read(record)
    move = finish(advise(game, match.view(seat), "expert", seed)).move
    print(json.dumps(move and match.game.write_move(move)), flush=True)
"""


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as tree:
        subprocess.run(["git", "clone", "--quiet", Path(__file__).parents[1], tree], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=tree, check=True)
        yield Path(tree)


@cache
def _adviser(tree: Path) -> "subprocess.Popen[str]":
    """It ends when this process does."""
    command = [sys.executable, "-S", "-c", _ADVISER]
    return subprocess.Popen(command, cwd=tree / "engine", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def experts_move(tree: Path, game: str, record: str, seat: int, seed: int) -> str | None:
    """In the notation. `None` is waiting out of turn."""
    adviser = _adviser(tree)
    assert adviser.stdin and adviser.stdout
    print(json.dumps([game, record, seat, seed]), file=adviser.stdin, flush=True)
    move: str | None = json.loads(adviser.stdout.readline())
    return move
