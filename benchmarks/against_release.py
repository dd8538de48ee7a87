"""The build and Python's start, against the last release's in the same run.

Usage: python benchmarks/against_release.py
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from browser import FLAGS, PROBES, chromium_path
from hosts import Line, hosted
from playwright.sync_api import BrowserType, Page, ViewportSize, sync_playwright

import release
from asobikata_site.pages.site import Files

ROOT = Path(__file__).parents[1]
PLAY = "en/fives/play/"


def compare(what: str, measure: Callable[[int], float], times: int = 5) -> None:
    """`measure(0)` is ours and `measure(1)` the release's. They take turns, so that both meet the same machine."""
    runs = [(measure(0), measure(1)) for _ in range(times)]
    ours, theirs = map(statistics.median, zip(*runs, strict=True))
    print(f"{what}: {ours:.2f} s against {theirs:.2f}, {ours / theirs:.2f}× (median of {times} each)", flush=True)


def build(tree: Path) -> float:
    path = os.pathsep.join(str(tree / name) for name in ("engine", "builder"))
    command = [sys.executable, "-c", "import asobikata_site.cli as cli; exit(cli.main())", "build"]
    started = time.perf_counter()
    subprocess.run(command, cwd=tree, env={**os.environ, "PYTHONPATH": path}, check=True, capture_output=True)
    return time.perf_counter() - started


def build_after_an_edit(tree: Path) -> float:
    with (tree / "site/lessons/dobon/hideki-and-naoki.en.md").open("a", encoding="utf-8") as lesson:
        lesson.write(f"\nEdited at {time.time()}.\n")
    return build(tree)


def site_of(tree: Path) -> Files:
    built = tree / "_site"
    return {path.relative_to(built).as_posix(): path.read_bytes() for path in built.rglob("*") if path.is_file()}


@contextmanager
def visit(chromium: BrowserType, profile: Path, address: str) -> Iterator[Page]:
    """Start a browser that has what its earlier runs have left in that folder."""
    size: ViewportSize = {"width": 360, "height": 640}
    with chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), args=FLAGS, viewport=size
    ) as browser:
        page = browser.new_page()
        page.set_default_timeout(300_000)
        page.add_init_script(PROBES)
        page.goto(address + PLAY)
        yield page


def compare_starts(chromium: BrowserType, sites: list[Files], scratch: Path) -> None:
    def seconds(address: str, probe: str, profile: str | None = None) -> float:
        with visit(chromium, scratch / (profile or f"new-{time.time_ns()}"), address) as page:
            return float(page.evaluate(probe)) / 1000

    with hosted(sites[0]) as ours, hosted(sites[1]) as theirs:
        addresses = ours, theirs
        for side, address in enumerate(addresses):
            with visit(chromium, scratch / str(side), address) as page:
                page.wait_for_selector("html:is([data-offline=games], [data-offline=all])", state="attached")
        compare("A returning visitor's start", lambda side: seconds(addresses[side], "probes.ready", str(side)), 21)
        compare("A first start, on loopback", lambda side: seconds(addresses[side], "probes.ready"))

    line = Line(10e6, 0.08)
    with hosted(sites[0], line) as ours, hosted(sites[1], line) as theirs:
        addresses, first_game = (ours, theirs), "probes.firstGame().then(([_, playing]) => playing)"
        compare("To a first game, at 10 Mbit/s and 80 ms", lambda side: seconds(addresses[side], first_game))
        for whose, address in zip(("Ours", "The release"), addresses, strict=True):
            line.sent = 0
            seconds(address, first_game)
            print(f"{whose} sends {line.sent / 1e6:.3f} MB for it")


def main() -> None:
    with release.checked_out(release.LAST) as released, tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        trees = scratch / "ours", released
        for part in ("engine", "builder", "templates", "site"):
            shutil.copytree(ROOT / part, trees[0] / part)
        shutil.copy(ROOT / "LICENSE", trees[0])
        for tree in trees:
            build(tree)
        sites = [site_of(tree) for tree in trees]
        compare("A build with a warm cache", lambda side: build(trees[side]))
        compare("The same after an edit to the longest lesson", lambda side: build_after_an_edit(trees[side]))
        with sync_playwright() as playwright:
            compare_starts(playwright.chromium, sites, scratch)


if __name__ == "__main__":
    main()
