"""How the builder and the record reader grow with their input, and how soon they refuse too much.

Usage, on Linux: python benchmarks/scaling.py
"""

import shutil
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from random import Random

from asobikata import RecordError, replay
from asobikata.core.match import MatchOf
from asobikata.games import NAMES, game_named
from asobikata.record import MAX_BYTES, read, write
from asobikata.worker import links
from asobikata_site import pages
from asobikata_site.commands.build import say
from asobikata_site.commands.serve import Preview
from asobikata_site.course.load import load
from asobikata_site.data import SITE
from asobikata_site.pages.site import Python, fetch_python

Work = Callable[[], object]


def seconds(work: Work, runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def peak(work: Work) -> int:
    tracemalloc.start()
    work()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def compare(what: str, small: Work, large: Work) -> None:
    small()  # Imports and caches are no part of the growth.
    one, ten = seconds(small, 5), seconds(large, 5)
    print(
        f"{what}: {one:.2f} s to {ten:.2f} s, {ten / one:.1f}× the time and {peak(large) / peak(small):.1f}× the memory"
    )


def record(game: str, moves: int) -> str:
    rng = Random(1)
    match = MatchOf(game_named(game), ("Aki", "Ben"), {"target": 999_999} if game == "fives" else {})
    while moves:
        if not match.state.live:
            match.deal_shuffled(rng)
        seat = rng.choice([seat for seat in (0, 1) if match.moves(seat)])
        match.play(seat, rng.choice(match.moves(seat)), rng)
        moves -= 1
    return write(match)


def course(folder: Path, copies: int) -> Path:
    """Our lessons, so many times over."""
    for path in SITE.glob("lessons/*/*.md"):
        (folder / "lessons" / path.parent.name).mkdir(parents=True, exist_ok=True)
        for copy in range(copies):
            shutil.copy(path, folder / "lessons" / path.parent.name / (f"copy{copy}-" * bool(copy) + path.name))
    (folder / "course.txt").write_text("title: Copies\n")
    return folder


def build(folder: Path) -> tuple[float, int]:
    """The time, and the most memory that the process held. Tracing each allocation would take too long here."""
    python = fetch_python(say)
    started = time.perf_counter()
    content = load(folder)
    assert content.sound
    pages.make(content, python)
    taken = time.perf_counter() - started
    # Not getrusage, whose figure a new process inherits from its parent.
    return taken, int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])


def compare_builds(one: Path, ten: Path) -> None:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        (short, little), (long, much) = fresh.map(build, [one, ten])
    growth = f"{long / short:.1f}× the time and {much / little:.1f}× the memory"
    print(f"Our lessons, once to ten times: {short:.1f} s to {long:.1f} s, {growth}")


def rebuild(folder: Path, python: Python) -> None:
    preview, lesson = Preview(folder, python, "http://127.0.0.1/site/"), folder / "lessons/dobon/hideki-and-naoki.en.md"

    def change() -> None:
        lesson.write_text(lesson.read_text("utf-8") + "\nMore.\n", "utf-8")
        preview.rebuild()

    with redirect_stdout(StringIO()):
        preview.rebuild()
        taken = seconds(change, 5)
    print(f"Rebuild in `serve` after the longest lesson changes: {taken:.2f} s")


def refusals(folder: Path) -> None:
    def refused(source: Callable[[], str | bytes]) -> None:
        with suppress(RecordError):
            read(source())
            raise AssertionError("It was not refused.")

    top, bomb = "game: dobon\nplayers: A, B\n", links.pack("#" * 100 * MAX_BYTES)
    texts = [top + "A: draw\n" * 20_001, top + "#" * MAX_BYTES, "x\n" * 500_000, top + "stock: " + "７ " * 250_000]
    times = [seconds(partial(refused, partial(str, text))) for text in texts]
    times.append(seconds(lambda: refused(lambda: links.unpack(bomb))))
    (folder / "lessons/fives").mkdir(parents=True)
    (folder / "course.txt").write_text("title: Too much\nlanguages: en\n")
    for text in ("x" * 2 * MAX_BYTES, "## x\n" * 4_000, "[" * 900_000):
        (folder / "lessons/fives/big.md").write_text(f"---\ntitle: Big\n---\n{text}")
        times.append(seconds(lambda: load(folder)))
    print(f"The slowest of {len(times)} refusals of records, links and lessons past the limits: {max(times):.2f} s")


def main() -> None:
    python = fetch_python(say)
    for game in NAMES:
        small, large = (partial(replay, record(game, moves)) for moves in (2_000, 20_000))
        compare(f"A record of {game}, 2,000 moves to 20,000", small, large)
    with tempfile.TemporaryDirectory() as scratch:
        refusals(Path(scratch, "big"))
        one, ten = course(Path(scratch, "one"), 1), course(Path(scratch, "ten"), 10)
        rebuild(one, python)
        compare_builds(one, ten)


if __name__ == "__main__":
    main()
