"""The site in Chromium: start-up, download, taps, the expert's thinking, reviews, and memory.

Usage: python benchmarks/browser.py [startup] [taps] [expert] [review] [memory]   (the last needs Linux)
"""

import gzip
import io
import os
import shutil
import statistics
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from hosts import hosted
from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

import asobikata
from asobikata.core.match import MatchOf
from asobikata.games import game_named
from asobikata.learn.coach import Level, advise, finish
from asobikata.record import read, write
from asobikata.worker.links import pack
from asobikata_site import pages, runtime
from asobikata_site.commands.build import say
from asobikata_site.course.load import load
from asobikata_site.pages.site import Files, fetch_python

PROBES = (Path(__file__).parent / "probes.js").read_text("utf-8")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--enable-blink-features=ForceEagerMeasureMemory",
]
ENDLESS = {"fives": {"target": "999999"}, "dobon": {"rounds": ""}}
TAPS = 250
REVIEWS = 8
READING_MS = 1000  # A look at who has won, before the review is asked for.
PRESS_MS = 70
BETWEEN_TAPS_MS = 400  # With the press, just too slow for a double tap.


@contextmanager
def fresh_page(launch: Callable[[], Browser], address: str) -> Iterator[Page]:
    browser = launch()
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, service_workers="block")
    page.set_default_timeout(900_000)
    page.add_init_script(PROBES)
    page.goto(address)
    yield page
    browser.close()


def start_game(page: Page, game: str, kind: str, players: int, pace: str = "quick") -> None:
    page.click("#new-game > details > summary")
    page.check(f"[name=players][value='{players}']")
    page.check(f"[name=pace][value={pace}]")
    for seat in range(players):
        page.check(f"[name=kind-{seat}][value={kind}]")
    if kind == "person":
        page.check("[name=secret][value=open]")
    page.click(".rules-chooser summary")
    for name, value in ENDLESS[game].items():
        page.fill(f"[name={name}]", value)
    page.locator("#new-game button").last.press("Enter")
    page.wait_for_selector("#game .table")


def spread(times: list[float], share: int) -> str:
    high = statistics.quantiles(times, n=100, method="inclusive")[share - 1]
    return f"median {statistics.median(times):.0f} ms, {share}th percentile {high:.0f} ms, of {len(times)}"


def stock_site() -> Files:
    """The same pages, with Pyodide as it is published and the engine as source."""
    package, zipped = Path(asobikata.__file__).parent, io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in [*package.rglob("*.py"), *package.rglob("*.json")]:
            archive.write(path, path.relative_to(package.parent))
    python = fetch_python(say)._replace(runtime=runtime.stock_files(say), engine={"engine.zip": zipped.getvalue()})
    return pages.make(load(None), python)


def startup(launch: Callable[[], Browser], site: str, files: Files) -> None:
    stock_files = stock_site()
    with hosted(stock_files, isolated=True) as stock:
        times: dict[str, list[float]] = {site: [], stock: []}
        for address in [site, stock] * 7:
            with fresh_page(launch, f"{address}en/fives/play/") as page:
                times[address].append(page.evaluate("() => probes.ready"))
    ours, theirs = map(statistics.median, times.values())
    print(f"Cold start: {ours:.0f} ms against {theirs:.0f} ms for stock, {ours / theirs:.2f}× (median of 7 each)")
    for name, built in (("ours", files), ("stock", stock_files)):
        sent = sum(
            len(gzip.compress(data, 6)) for path, data in built.items() if path.startswith(("runtime-", "engine-"))
        )
        print(f"Runtime and engine with gzip, {name}: {sent / 1e6:.2f} MB")
    sizes = []
    for path in (path for path in files if "/learn/" in path and path.endswith(".html")):
        assets = [name for name in files if name.endswith((".css", ".js", ".json")) and name.encode() in files[path]]
        sizes.append(sum(len(gzip.compress(files[name], 6)) for name in [path, *assets]))
    print(
        f"A lesson with its replies, CSS and JavaScript, with gzip: {min(sizes) / 1e3:.0f} to {max(sizes) / 1e3:.0f} KB"
    )


def buttons_for(move: str) -> list[str]:
    """Selectors of the buttons that make a move. One that is not on show when its turn comes is not needed."""
    first = move.split()[0]
    made = f"[data-move='{move}']"
    if first == "dobon":
        return [".call", made]
    if "-" in first:
        return [f"[data-open='{first}']", f"[data-open='{move.removesuffix(' inline')}']", made]
    if first in ("draw", "pass"):
        return [made]
    return [*(f"[data-pick='{card}']" for card in move.split()), "[data-send]"]


def next_taps(page: Page, rng: Random) -> list[str]:
    match = read(page.evaluate("() => probes.record()"))
    if not match.state.live:
        return ["[data-op=next-hand]"]
    seat = match.state.turn
    if seat is None:
        seat = next(seat for seat in match.seats if match.moves(seat))
    return list(dict.fromkeys(buttons_for(match.game.write_move(rng.choice(match.moves(seat))))))


def tap(page: Page, finger: CDPSession, spot: list[float]) -> None:
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": spot[0], "y": spot[1]}]})
    page.wait_for_timeout(PRESS_MS)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def taps(launch: Callable[[], Browser], site: str, _files: Files) -> None:
    rng = Random(1)
    for game in ENDLESS:
        with fresh_page(launch, f"{site}ja/{game}/play/") as page:
            start_game(page, game, "person", 2, pace="calm")
            page.evaluate("() => probes.forgetTasks()")
            finger = page.context.new_cdp_session(page)
            timed: list[dict[str, float]] = []
            while len(timed) < TAPS:
                for selector in next_taps(page, rng):
                    page.wait_for_timeout(BETWEEN_TAPS_MS)
                    if spot := page.evaluate("selector => probes.aim(selector)", selector):
                        tap(page, finger, spot)
                        timed.append(page.evaluate("() => probes.timed"))
            tasks = page.evaluate("() => probes.longTasks")
        moves = [each for each in timed if each["isMove"]]
        print(f"Taps, {game}:")
        for what, among, field in (
            ("Touch to the pressed button, painted", timed, "pressed"),
            ("Release to the result, painted", timed, "painted"),
            ("The same for moves alone", moves, "painted"),
            ("Release to the updated table, for moves", moves, "updated"),
        ):
            print(f"  {what}: {spread([each[field] for each in among], 95)}")
        print(f"  {busy(tasks)}")


def busy(tasks: list[float]) -> str:
    return f"{len(tasks)} long tasks, of {max(tasks):.0f} ms at most" if tasks else "No task of 50 ms or more"


def expert(launch: Callable[[], Browser], site: str, _files: Files) -> None:
    for game, players, hands in (("fives", 2, 25), ("fives", 4, 15), ("dobon", 3, 15)):
        with fresh_page(launch, f"{site}en/{game}/play/") as page:
            start_game(page, game, "expert", players)
            page.evaluate("hands => probes.watch(hands)", hands)
            record, ticks, tasks = page.evaluate("() => [probes.record(), probes.ticks, probes.longTasks]")
        # Each tick made one move. Those that were forced took no thought, and are left out.
        choices = [
            max(len(now.moves(seat)) for seat in range(players)) for now in read(record).replayed() if now.state.live
        ]
        times = [time for time, moves in zip(ticks, choices, strict=True) if moves > 1]
        print(f"Expert move, {game} for {players}: {spread(times, 99)}. {busy(tasks)}")


def game_of_a_beginner(name: str, seed: int) -> str:
    """The record of a whole game between `easy`, in the first seat, and `normal`."""
    match, rng = MatchOf(game_named(name), ["Aki", "Ben"], {"rounds": 5} if name == "dobon" else {}), Random(seed)
    while not match.state.over:
        match.deal_shuffled(rng)
        while match.state.live:
            for seat in sorted(match.seats, key=lambda seat: seat == match.state.turn):
                level: Level = "normal" if seat else "easy"
                if move := finish(advise(match.game, match.view(seat), level, rng.getrandbits(30))).move:
                    match.play(seat, move, rng)
                    break
    return write(match)


def review(launch: Callable[[], Browser], site: str, _files: Files) -> None:
    for game in ENDLESS:
        times = []
        for seed in range(REVIEWS):
            address = f"{site}en/{game}/play/#record={pack(game_of_a_beginner(game, seed))}&seats=person,normal"
            with fresh_page(launch, address) as page:
                page.click("[data-op=play-on]", timeout=30_000)
                page.wait_for_selector("[data-op=review]", timeout=30_000)
                page.wait_for_timeout(READING_MS)
                times.append(page.evaluate("() => probes.review()"))
        for what in ("graph", "moment", "whole"):
            found = [each[what] for each in times if each[what]]
            print(f"Review, {game}, {what}: {spread(found, 99)}")


def held(page: Page) -> tuple[float, float]:
    """Megabytes after a garbage collection: JavaScript and the DOM, and the whole tab, Python's heap included."""
    script = page.evaluate("async () => (await performance.measureUserAgentSpecificMemory()).bytes")
    assert page.context.browser
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [Path(f"/proc/{found['id']}/status").read_text() for found in processes if found["type"] == "renderer"]
    return script / 1e6, max(int(status.partition("RssAnon:")[2].split()[0]) for status in statuses) / 1e3


def squeeze(page: Page) -> None:
    """As a phone that is short of memory does: the browser gives back the spare room that it keeps for speed."""
    tab = page.context.new_cdp_session(page)
    tab.send("HeapProfiler.collectGarbage")
    tab.send("Memory.simulatePressureNotification", {"level": "critical"})
    page.wait_for_timeout(5000)


def allocators(page: Page) -> dict[str, float]:
    """Megabytes in each of the tab's allocators, by Chromium's own account."""
    assert page.context.browser
    tracer, events, ended = page.context.browser.new_browser_cdp_session(), [], []
    tracer.on("Tracing.dataCollected", lambda found: events.extend(found["value"]))
    tracer.on("Tracing.tracingComplete", lambda found: ended.append(found))
    wanted = {"includedCategories": ["disabled-by-default-memory-infra"], "excludedCategories": ["*"]}
    tracer.send("Tracing.start", {"traceConfig": {**wanted, "memoryDumpConfig": {"triggers": []}}})
    tracer.send("Tracing.requestMemoryDump", {"levelOfDetail": "detailed"})
    tracer.send("Tracing.end")
    while not ended:
        page.wait_for_timeout(100)
    dumps = [event.get("args", {}).get("dumps", {}).get("allocators", {}) for event in events]
    tab = max((dump for dump in dumps if "blink_gc" in dump), key=len)
    sizes = {name: each.get("attrs", {}).get("size") for name, each in tab.items() if name.count("/") < 4}
    return {name: int(size["value"], 16) / 1e6 for name, size in sizes.items() if size}


def memory(launch: Callable[[], Browser], site: str, _files: Files) -> None:
    for game, players in (("fives", 2), ("dobon", 4)):
        with fresh_page(launch, f"{site}en/{game}/play/") as page:
            start_game(page, game, "normal", players)
            used, profiles = [], []
            for hands in (10, 200):
                page.evaluate("hands => probes.watch(hands)", hands)
                at_once = held(page)
                profiles.append(allocators(page))
                squeeze(page)
                used.append((*at_once, held(page)[1]))
        kinds = "JavaScript and DOM", "the whole tab", "the whole tab when memory is short"
        for what, early, late in zip(kinds, *used, strict=True):
            print(f"Memory, {game}, {what}: {early:.1f} MB after 10 hands, {late:.1f} after 200, {late / early:.2f}×")
        growth = sorted(((size - profiles[0].get(name, 0), name) for name, size in profiles[1].items()), reverse=True)
        print("  Grew most:", ", ".join(f"{name} {size:+.1f} MB" for size, name in growth[:12]), flush=True)


def chromium_path() -> str | None:
    return shutil.which(os.environ.get("ASOBIKATA_CHROMIUM", "chromium")) or shutil.which("chromium-headless-shell")


def main() -> None:
    known = {measure.__name__: measure for measure in (startup, taps, expert, review, memory)}
    if not set(sys.argv[1:]) <= known.keys():
        sys.exit(__doc__)
    files = pages.make(load(None), fetch_python(say))
    with sync_playwright() as playwright, hosted(files, isolated=True) as site:
        for name in sys.argv[1:] or known:
            known[name](lambda: playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS), site, files)


if __name__ == "__main__":
    main()
