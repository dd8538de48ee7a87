"""The service worker and the engine's download, against a host that behaves like GitHub Pages, or worse."""

import gzip
import hashlib
import json
import lzma
import mimetypes
import re
import threading
import time
from functools import cache
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from asobikata_site import pages
from asobikata_site.commands.new import new
from asobikata_site.course.load import load
from asobikata_site.pages.site import fetch_python
from asobikata_site.runtime.archive import pack, unpack
from support.browsing import assert_accessible, make_move

BASE = "/some/where/"
LESSON = "en/fives/learn/first-score/"
PLAY = "en/fives/play/"
WASM = "pyodide.asm.wasm.xz"
WAIT = 60_000
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
zipped = cache(lambda body: gzip.compress(body, 1))


class Host:
    """Gzip, ten minutes in the HTTP cache, and nothing left of an earlier deployment."""

    def __init__(self, files):
        self.files, self.faults, self.sent, self.refused = files, {}, [], []
        self.holding, self.release = threading.Event(), threading.Event()

    def count(self, end):
        return sum(name.endswith(end) for name in self.sent)

    def __call__(self, request):
        path = unquote(request.path.partition("?")[0])
        name = path.removeprefix(BASE) + ("index.html" if path.endswith("/") else "")
        fault = next((fault for end, fault in dict(self.faults).items() if name.endswith(end)), None)
        request.close_connection = bool(fault)
        files = self.files  # A held answer is from the deployment that was asked.
        if fault == "held":
            self.holding.set()
            self.release.wait()
        if fault == "slow":
            time.sleep(8)
        if fault in ("blocked", "slow"):
            return True
        if fault == "busy":
            self.refused.append(name)
            request.send_error(429)
            return True
        status = 200 if name in files else 404
        body = files.get(name, files["404.html"])
        tag = f'"{hashlib.sha1(body).hexdigest()}"'
        if status == 200 and request.headers["If-None-Match"] == tag:
            status, body = 304, b""
        kind = mimetypes.guess_type(name if name in files else "404.html")[0] or "application/octet-stream"
        headers = {"Content-Type": "text/javascript" if name.endswith("js") else kind, "ETag": tag}
        if fault == "short":  # With no length, half a file looks like a whole one.
            body, headers["Cache-Control"] = body[: len(body) // 2], "no-store"
        elif status != 304:
            body = zipped(body)
            headers |= {"Content-Encoding": "gzip", "Content-Length": len(body)}
        request.send_response(status)
        for header, value in {"Cache-Control": "no-store" if status == 404 else "max-age=600", **headers}.items():
            request.send_header(header, value)
        request.end_headers()
        if status == 200:
            self.sent.append(name)
        request.wfile.write(body[: len(body) // 2] if fault == "cut" else body)
        return True


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Two deployments of a small course. They differ in the pages, a picture, the scripts and the engine."""
    course, python, made = tmp_path_factory.mktemp("course"), fetch_python(print), []
    new(course)
    (course / "pictures").mkdir()
    lesson = course / "lessons/fives/first-score.en.md"
    text = lesson.read_text("utf-8")
    for edition in (1, 2):
        picture = f'<svg xmlns="http://www.w3.org/2000/svg" width="{edition}0" height="10"/>'
        (course / "pictures/箱.svg").write_text(picture, "utf-8")
        heading = f"## Edition {edition}\n\n![The box](pictures/箱.svg)"
        lesson.write_text(text.replace("## Add the ends", heading), "utf-8")
        code = unpack(lzma.decompress(python.engine["engine.zip.xz"])) | {f"edition{edition}": b""}
        engine = lzma.compress(pack(code, deflate=False), check=lzma.CHECK_CRC32, preset=0)
        vendor = python.vendor | {"morphdom.js": python.vendor["morphdom.js"] + f"window.edition = {edition};".encode()}
        content = load(course)
        assert not content.faults
        changed = python._replace(engine={"engine.zip.xz": engine}, vendor=vendor)
        made.append(pages.make(content, changed, f"https://example.org{BASE}"))
    return made


@pytest.fixture
def host(builds, serve_folder, tmp_path):
    host = Host(builds[0])
    host.url = serve_folder(tmp_path, BASE, host)
    yield host
    host.release.set()


@pytest.fixture
def browser_context_args(browser_context_args):
    return {**browser_context_args, "service_workers": "allow"}


@pytest.fixture
def page(context, troubles):
    """Requests are meant to fail here. Nothing else is."""
    yield context.new_page()
    troubles[:] = [
        text for text in troubles if not any(word in text for word in ("Failed to load", "fetching the script"))
    ]


def state(page, name, value):
    expect(page.locator("html")).to_have_attribute(f"data-{name}", value, timeout=WAIT)


def go_offline(page, host):
    host.faults[""] = "blocked"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def kept(page):
    script = "async name => (await (await caches.open(name)).keys()).map(request => request.url)"
    return page.evaluate(script, f"asobikata:{BASE}:offline")


def has_waiting_worker(page):
    return page.evaluate("async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)")


def folder(files, kind):
    return next(name.split("/")[0] for name in files if name.startswith(f"{kind}-"))


def assert_edition(page, edition):
    expect(page.locator("#step-1 h2")).to_have_text(f"Edition {edition}")
    assert (
        page.locator("#step-1 img").evaluate("image => image.decode().then(() => image.naturalWidth)") == edition * 10
    )
    expect(page.locator(".lesson.ready")).to_be_visible()


def start_game(page):
    page.locator("[data-rival=easy]").click()
    assert_playing(page)


def assert_playing(page):
    expect(page.locator("#game .board button:visible").first).to_be_visible(timeout=WAIT)


def practise(page):
    page.locator("[data-practise]:visible").click()


def assert_practising(page):
    expect(page.locator("#practice .board button:visible").first).to_be_visible(timeout=WAIT)


def test_one_visit_keeps_every_page_but_not_the_runtime(page, host):
    page.goto(host.url + "ja/fives/")
    page.locator("footer").scroll_into_view_if_needed()
    page.evaluate("""async () => {
        await new Promise(painted => requestAnimationFrame(() => requestAnimationFrame(painted)));
        window.shifts = 0;
        new PerformanceObserver(list => shifts += list.getEntries().length).observe({type: "layout-shift"});
    }""")
    footer = page.locator("footer").bounding_box()
    state(page, "offline", "pages")
    assert page.locator("footer").bounding_box() == footer
    assert page.evaluate("shifts") == 0
    expect(page.locator("#offline p:visible")).to_have_attribute("data-state", "pages")
    assert_accessible(page)
    assert not [name for name in host.sent if name.startswith(("runtime-", "engine-", "puzzles-"))]
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    go_offline(page, host)
    page.reload()
    state(page, "offline", "pages")
    for name in host.files:
        if name.endswith("/index.html"):
            address = host.url + name.removesuffix("index.html")
            assert page.evaluate("async url => (await fetch(url)).text()", address) == host.files[name].decode()
    page.goto(host.url)
    page.wait_for_url(host.url + "en/")
    page.goto(host.url + LESSON.rstrip("/") + "?from=a-friend")
    assert_edition(page, 1)
    page.locator("#next").click()
    make_move(page.locator("#step-2 .board"), "2-0 left")
    expect(page.locator("#step-2 .reply")).to_contain_text("Well done")


def test_an_update_keeps_the_games_and_the_runtime_and_serves_an_old_tab(page, host, builds):
    page.goto(host.url + PLAY)
    page.evaluate(
        "caches.open('asobikata:/other/:offline').then(cache => cache.put('/other/', new Response('theirs')))"
    )
    state(page, "offline", "all")
    expect(page.locator("#offline p:visible")).to_have_text("Everything works offline.")
    expect(page.locator("#announcer")).to_contain_text("Everything works offline.")
    start_game(page)
    game = page.url
    old_tab = page.context.new_page()
    old_tab.goto(host.url + LESSON)
    assert_edition(old_tab, 1)
    old_tab.locator("#next").click()
    make_move(old_tab.locator("#step-2 .board"), "2-0 left")
    page.goto(host.url + LESSON + "#step-1")
    assert_edition(page, 1)

    host.files = builds[1]
    page.goto(host.url + "en/")
    page.goto(host.url + LESSON + "#step-1")  # Not a reload, which would pass over the HTTP cache anyway.
    assert_edition(page, 2)
    state(page, "offline", "all")
    assert host.count(WASM) == 1
    assert host.count("engine.zip.xz") == 2

    go_offline(page, host)
    old_tab.locator("#next").click()
    practise(old_tab)
    assert_practising(old_tab)
    old_tab.close()
    page.reload()
    assert_edition(page, 2)
    assert '"solved":["' in page.evaluate("JSON.stringify(Object.values(localStorage).map(JSON.parse))")
    page.goto(game)
    assert_playing(page)
    state(page, "offline", "all")
    assert {host.url + name for name in builds[1] if name.startswith("puzzles-")} < set(kept(page))
    assert not [key for key in kept(page) if folder(builds[0], "assets") in key or folder(builds[0], "engine") in key]
    assert page.evaluate("async () => (await caches.match('/other/')).text()") == "theirs"


def test_an_update_is_saved_while_the_old_worker_is_busy(page, host, builds):
    """A browser does not replace a worker that has a request to answer, so saving must not wait for that."""
    page.goto(host.url + "en/")
    state(page, "offline", "pages")
    host.faults["held.json"] = "held"
    page.evaluate("url => { fetch(url) }", f"{host.url}{folder(host.files, 'assets')}/held.json")
    assert host.holding.wait(WAIT / 1000)

    host.files = builds[1]
    new_tab = page.context.new_page()
    new_tab.goto(host.url + LESSON)
    state(new_tab, "offline", "pages")
    go_offline(new_tab, host)
    new_tab.reload()
    assert_edition(new_tab, 2)


def test_a_new_worker_takes_over_only_when_no_tab_is_open(page, host, builds):
    """Chromium can lose a navigation that starts during a takeover."""
    page.goto(host.url + "en/")
    state(page, "offline", "pages")
    host.files = builds[1]
    page.goto(host.url + LESSON)
    state(page, "offline", "pages")
    assert has_waiting_worker(page)

    page.goto(host.url.removesuffix(BASE) + "/elsewhere")
    page.evaluate(
        """async base => {
            const {waiting} = await navigator.serviceWorker.getRegistration(base);
            if (waiting) await new Promise(changed => waiting.onstatechange = changed);
        }""",
        BASE,
    )
    go_offline(page, host)
    page.goto(host.url + LESSON)
    assert_edition(page, 2)
    state(page, "offline", "pages")
    assert not has_waiting_worker(page)


def test_the_old_worker_serves_a_language_that_an_update_adds(page, host, builds):
    english_only = re.sub(rb'"ja/[^"]*":"[^"]*",', b"", builds[0]["service-worker.js"])
    host.files = builds[0] | {"service-worker.js": english_only}
    page.goto(host.url + "en/")
    state(page, "offline", "pages")
    assert not [key for key in kept(page) if key.startswith(f"{host.url}ja/")]
    host.files = builds[1]
    page.goto(host.url + LESSON)
    state(page, "offline", "pages")
    assert page.goto(host.url + "nowhere").status == 404
    go_offline(page, host)
    page.goto(host.url + "ja/")
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def test_a_new_worker_lets_the_old_one_finish_saving(page, host, builds):
    """Or else the old one would finish last, and put the old version back."""
    host.faults["pictures/箱.svg"] = "held"
    page.goto(host.url + "en/")
    state(page, "offline", "saving")
    assert host.holding.wait(WAIT / 1000)

    host.files, host.faults = builds[1], {}
    page.goto(host.url + "en/fives/")
    deadline = time.monotonic() + WAIT / 1000
    while not page.evaluate("async () => (await navigator.locks.query()).pending.length"):
        assert time.monotonic() < deadline, "The new worker did not wait for its turn."
        page.wait_for_timeout(50)
    host.release.set()
    state(page, "offline", "pages")
    go_offline(page, host)
    page.goto(host.url + LESSON)
    assert_edition(page, 2)


@pytest.mark.parametrize("trouble", ["engine missing", "page out of date"])
def test_half_an_update_leaves_the_old_version_whole_and_goes_on_later(page, host, builds, trouble):
    page.goto(host.url + "en/")
    page.get_by_role("button", name="Save all").click()
    state(page, "offline", "all")
    if trouble == "engine missing":
        host.files = {name: data for name, data in builds[1].items() if not name.startswith("engine-")}
    else:
        stale = builds[0]["ja/index.html"]
        packs = {name: json.loads(data) for name, data in builds[1].items() if name.startswith("offline-")}
        host.files = builds[1] | {"ja/index.html": stale}
        host.files |= {name: json.dumps(texts | {"ja/": stale.decode()}).encode() for name, texts in packs.items()}
    page.goto(host.url + "en/fives/")
    state(page, "offline", "old")

    go_offline(page, host)
    page.goto(host.url + LESSON)
    assert_edition(page, 1)
    if trouble == "engine missing":
        page.goto(host.url + PLAY)
        state(page, "engine", "ready")

    host.files, host.faults, host.sent = builds[1], {}, []
    page.goto(host.url + "en/")
    state(page, "offline", "all")
    assert host.count(f"{LESSON}index.html") == host.count(WASM) == host.count("/0.json") == 0
    host.faults[""] = "slow"
    page.goto(host.url + LESSON, timeout=WAIT)
    assert_edition(page, 2)


def test_an_old_tab_whose_engine_is_gone_is_led_to_the_new_site(page, host, builds):
    page.goto(host.url + LESSON + "#step-3")
    state(page, "offline", "pages")
    host.files = builds[1]
    practise(page)
    expect(page.locator("#practice .failure")).to_contain_text("The site has been updated", timeout=WAIT)
    with page.expect_navigation():
        page.locator("#practice .failure button").click()
    practise(page)
    assert_practising(page)


def test_so_is_one_whose_puzzles_are_gone(page, host):
    page.add_init_script(SAVE_DATA)
    page.goto(host.url + "en/fives/puzzles/#count", wait_until="networkidle")
    gone = folder(host.files, "puzzles-fives-en")
    renamed = "puzzles-fives-en-" + "0" * 12
    host.files = {
        name.replace(gone, renamed): data.replace(gone.encode(), renamed.encode()) for name, data in host.files.items()
    }
    page.goto(host.url + "en/fives/puzzles/#endgame")
    expect(page.locator("#notice")).to_contain_text("The site has been updated", timeout=WAIT)


def test_save_data_keeps_nothing_until_asked(page, host, builds):
    page.add_init_script(SAVE_DATA)
    page.goto(host.url + "en/")
    state(page, "offline", "none")
    assert host.count("service-worker.js") == host.count(f"{LESSON}index.html") == 0
    page.get_by_role("button", name="Save all").click()
    state(page, "offline", "all")
    host.files, host.sent = builds[1], []
    page.goto(host.url + "en/fives/")
    state(page, "offline", "old")
    assert host.count("engine.zip.xz") == host.count(f"{LESSON}index.html") == 0


@pytest.mark.parametrize("fault", ["blocked", "cut"])
def test_the_play_page_recovers_from_a_bad_download(page, host, fault):
    host.faults[WASM] = fault
    page.goto(host.url + PLAY)
    page.locator("[data-rival=easy]").click()
    state(page, "engine", "failed")
    expect(page.locator("main .failure:visible")).to_contain_text("could not be loaded")
    state(page, "offline", "pages")
    host.faults.clear()
    page.locator("main .failure button").click()
    assert_playing(page)
    state(page, "offline", "all")


def test_a_lesson_works_through_bad_downloads_and_none_of_them_is_kept(page, host):
    page.goto(host.url + LESSON + "#step-3")
    state(page, "offline", "pages")
    host.faults[WASM] = "blocked"
    practise(page)
    state(page, "engine", "failed")
    for fault in ("cut", "short"):
        host.faults[WASM], before = fault, host.count(WASM)
        page.locator("#practice .failure button").click()
        state(page, "engine", "failed")
        assert host.count(WASM) == before + 1
    page.keyboard.press("Escape")
    page.locator("#back").click()
    make_move(page.locator("#step-2 .board"), "2-0 left")
    expect(page.locator("#step-2 .reply")).to_contain_text("Well done")

    host.faults, host.sent = {}, []
    page.locator("#next").click()
    practise(page)
    assert_practising(page)
    state(page, "offline", "all")
    assert host.count(WASM) == 1


def test_with_storage_refused_everything_works_and_the_site_says_so(page, host):
    page.add_init_script("""
        const refuse = () => { throw new DOMException("Refused", "SecurityError") };
        Object.defineProperty(window, "localStorage", {get: refuse});
        Object.defineProperty(navigator, "serviceWorker", {get: refuse});
    """)
    page.goto(host.url + PLAY)
    expect(page.locator("#notice")).to_contain_text("does not let the site save")
    page.locator("#notice button").click()
    start_game(page)
    page.locator("#game .back").click()  # A game fills the window.
    state(page, "offline", "refused")
    expect(page.locator("#offline p:visible")).to_contain_text("cannot save")


def test_with_storage_full_the_site_does_not_claim_to_work_offline(page, host):
    page.goto(host.url + "nowhere")
    quota = {"origin": host.url.removesuffix(BASE), "quotaSize": 200_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(host.url + LESSON)
    state(page, "offline", "refused")
    page.reload()
    assert_edition(page, 1)


def test_the_404_page_works_at_any_depth(page, host):
    for path in ("nowhere", "en/fives/learn/no/such/page/"):
        assert page.goto(host.url + path).status == 404
        assert page.locator(".brand img").evaluate("image => image.naturalWidth")
        expect(page.locator(".primary").first).to_have_css("min-height", "44px")
    assert_accessible(page)
    page.get_by_role("link", name="Home page").click()
    page.wait_for_url(host.url + "en/")


def test_offline_a_mistyped_address_gets_our_404(page, host):
    page.goto(host.url + "en/")
    state(page, "offline", "pages")
    go_offline(page, host)
    for path in ("nowhere", "en/fives/learn/no/such/page/"):
        assert page.goto(host.url + path).status == 404
        assert page.locator(".brand img").evaluate("image => image.naturalWidth")
    page.get_by_role("link", name="Home page").click()
    expect(page.locator(".game-card").first).to_be_visible()


def test_a_host_that_has_had_too_many_requests_is_waited_for_and_its_error_never_shows(page, host):
    host.faults["/0.json"] = "busy"
    page.goto(host.url + "en/")
    state(page, "offline", "saving")
    while not host.refused:
        page.wait_for_timeout(50)
    host.faults.clear()
    state(page, "offline", "pages")
    assert len(host.refused) <= 2
    host.faults[""] = "busy"
    assert page.goto(host.url + LESSON).status == 200
    assert_edition(page, 1)


def test_the_whole_site_is_saved_in_few_requests(page, site_folder, serve_folder):
    asked = []
    page.goto(serve_folder(site_folder, intercept=lambda request: asked.append(request.path)) + "en/")
    for_the_page = len(asked)
    page.get_by_role("button", name="Save all").click()
    expect(page.locator("html")).to_have_attribute("data-offline", "all", timeout=3 * WAIT)
    assert len(asked) - for_the_page < 40


def test_save_all_says_when_it_has_failed(page, host):
    page.goto(host.url + "en/")
    state(page, "offline", "pages")
    host.faults[WASM] = "blocked"
    page.get_by_role("button", name="Save all").click()
    expect(page.locator("#notice")).to_contain_text("Not everything could be saved")
    page.locator("#notice button").click()
    host.faults.clear()
    page.get_by_role("button", name="Save all").click()
    state(page, "offline", "all")
    expect(page.locator("#notice")).to_be_hidden()


def test_the_pages_for_a_class_work_offline(page, host):
    page.goto(host.url + PLAY)
    state(page, "offline", "all")
    go_offline(page, host)
    page.goto(host.url + "en/teachers/")
    page.locator("[href='../fives/position/']").click()
    for control in (
        "[data-tap='add 6-6']",
        "[data-place='0']",
        "[data-tap='add 1-0']",
        "#ask summary",
        "[value=count]",
    ):
        page.locator(control).click()
    page.locator("#to-work").click()
    page.locator("#add-lesson").click()
    page.goto(page.locator(".share-box input").input_value())
    page.locator("[name=name]").fill("Hana")
    page.locator("#go").click()
    page.locator("#puzzle input").fill("12")
    page.keyboard.press("Enter")
    page.locator("#puzzle .onward").click()
    page.locator(".up[href*='#work=']").click()
    page.locator("#to-card").click()
    result = page.locator("#result-card input").input_value()
    page.goto(host.url + "en/teachers/results/")
    page.locator("#links").fill(result)
    expect(page.locator("tbody th")).to_have_text("Hana")
