"""The service worker and the engine's download, against a host that behaves like GitHub Pages, or worse."""

import lzma
import re
import time
from urllib.parse import unquote

import pytest
from playwright.sync_api import Error, expect

from asobikata_site import pages
from asobikata_site.commands.new import new
from asobikata_site.course.load import load
from asobikata_site.pages.site import fetch_python
from asobikata_site.runtime.archive import cut, unpack, xz
from support.browsing import assert_accessible, make_move
from support.offline import BASE, WAIT, Host, go_offline, kept, set_quota, state

pytestmark = pytest.mark.offline

LESSON = "en/fives/learn/first-score/"
PLAY = "en/fives/play/"
EDITOR = "js/pages/write.js"  # It is saved with the editor's Python.
WASM = "pyodide.asm.wasm.xz"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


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
        code = unpack(b"".join(map(lzma.decompress, python.engine.values()))) | {f"edition{edition}": b""}
        engine = {name: xz(part, 0) for name, part in zip(python.engine, cut(code, second="*.json"), strict=True)}
        vendor = python.vendor | {"morphdom.js": python.vendor["morphdom.js"] + f"window.edition = {edition};".encode()}
        content = load(course)
        assert not content.faults
        changed = python._replace(engine=engine, vendor=vendor)
        made.append(pages.make(content, changed, f"https://example.org{BASE}"))
    return made


@pytest.fixture
def host(builds, serve_folder, tmp_path):
    host = Host(builds[0])
    host.url = serve_folder(tmp_path, BASE, host)
    yield host
    host.release.set()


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


def test_one_visit_keeps_every_page_of_its_language_but_not_the_runtime(page, host):
    page.goto(host.url + "en/fives/")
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
    later = ("runtime-", "engine-", "editor-", "puzzles/", "offline/ja")
    assert not [name for name in host.sent if name.startswith(later) or name.endswith(EDITOR)]
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    go_offline(page, host)
    page.reload()
    state(page, "offline", "pages")
    for name in host.files:
        if name.startswith(("en/", "styles-", "scripts-")) and not name.endswith(EDITOR):
            address = host.url + name.removesuffix("index.html")
            assert page.evaluate("async url => (await fetch(url)).text()", address) == host.files[name].decode()
    page.goto(host.url)
    page.wait_for_url(host.url + "en/")
    page.goto(host.url + LESSON.rstrip("/") + "?from=a-friend")
    assert_edition(page, 1)
    page.locator("#next").click()
    make_move(page.locator("#step-2 .board"), "2-0 left")
    expect(page.locator("#step-2 .reply")).to_contain_text("Well done")
    with pytest.raises(Error, match="ERR_FAILED"):  # The browser says that it is offline, which is truer than our 404.
        page.goto(host.url + "ja/")


def test_the_other_language_is_saved_when_she_opens_it(page, host):
    page.goto(host.url + "ja/fives/play/")
    state(page, "offline", "games")
    assert not [name for name in host.sent if name.startswith("offline/en")]
    expect(page.locator("#offline p:visible")).to_contain_text("日本語")
    page.goto(host.url + "en/")
    state(page, "offline", "games")
    page.goto(host.url + "ja/fives/write/")
    state(page, "offline", "all")
    go_offline(page, host)
    for language in ("ja", "en"):
        page.goto(f"{host.url}{language}/fives/")
        expect(page.locator("#offline p:visible")).to_have_attribute("data-state", "all")


def test_an_update_keeps_the_games_and_the_runtime_and_serves_an_old_tab(page, host, builds):
    page.goto(host.url + PLAY)
    page.evaluate(
        "caches.open('asobikata:/other/:offline').then(cache => cache.put('/other/', new Response('theirs')))"
    )
    state(page, "offline", "games")
    expect(page.locator("#offline p:visible span")).to_have_text("English lessons, games and puzzles work offline.")
    expect(page.locator("#announcer")).to_contain_text("English lessons, games and puzzles work offline.")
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
    state(page, "offline", "games")
    assert host.count(WASM) == 1
    assert host.count("engine.zip.1.xz") == 2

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
    state(page, "offline", "games")
    saved = {unquote(key.removeprefix(host.url).partition("?")[0]) for key in kept(page)} - {""}
    assert {name for name in builds[1] if name.startswith("puzzles/")} < saved <= builds[1].keys()
    assert page.evaluate("async () => (await caches.match('/other/')).text()") == "theirs"


def test_an_update_is_saved_while_the_old_worker_is_busy(page, host, builds):
    """A browser does not replace a worker that has a request to answer, so saving must not wait for that."""
    page.goto(host.url + "en/")
    state(page, "offline", "pages")
    host.faults["held.json"] = "held"
    page.evaluate("url => { fetch(url) }", f"{host.url}{folder(host.files, 'scripts')}/held.json")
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
    english_only = re.sub(rb'"ja":\[.*?(?="games":)', b"", builds[0]["service-worker.js"])
    assert b'"ja/' not in english_only
    host.files = builds[0] | {"service-worker.js": english_only}
    page.goto(host.url + "en/")
    state(page, "offline", "pages")
    host.files = builds[1]
    page.goto(host.url + "ja/fives/")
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
    while not page.evaluate("async () => (await navigator.locks.query()).pending.some(({name}) => /saved/.test(name))"):
        assert time.monotonic() < deadline, "The new worker did not wait for its turn."
        page.wait_for_timeout(50)
    host.release.set()
    state(page, "offline", "pages")
    go_offline(page, host)
    page.goto(host.url + LESSON)
    assert_edition(page, 2)


@pytest.mark.parametrize("trouble", ["engine missing", "picture out of date"])
def test_half_an_update_leaves_the_old_version_whole_and_goes_on_later(page, host, builds, trouble):
    page.goto(host.url + "en/")
    page.get_by_role("button", name="Save all").click()
    state(page, "offline", "all")
    if trouble == "engine missing":
        host.files = {name: data for name, data in builds[1].items() if not name.startswith("engine-")}
    else:
        host.files = builds[1] | {"pictures/箱.svg": builds[0]["pictures/箱.svg"]}
    page.goto(host.url + "en/fives/")
    state(page, "offline", "old")
    arrived = {name for name in host.sent if name.endswith(".xz")}

    go_offline(page, host)
    page.goto(host.url + LESSON)
    assert_edition(page, 1)
    if trouble == "engine missing":
        page.goto(host.url + PLAY)
        state(page, "engine", "ready")

    host.files, host.faults, host.sent = builds[1], {}, []
    page.goto(host.url + "en/")
    state(page, "offline", "all")
    assert not set(host.sent) & arrived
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


@pytest.mark.parametrize(
    ("path", "file"),
    [("en/fives/puzzles/#count", "easiest-puzzles-"), (LESSON, "replies-")],
    ids=["puzzles", "replies"],
)
def test_so_is_one_whose_data_is_gone(page, host, path, file):
    page.add_init_script(SAVE_DATA)
    host.faults[".json"] = "held"
    page.goto(host.url + path)
    assert host.holding.wait(WAIT / 1000)
    old, new = re.compile(f"{file}[0-9a-f]{{12}}".encode()), f"{file}{'0' * 12}".encode()
    host.files = {old.sub(new, name.encode()).decode(): old.sub(new, data) for name, data in host.files.items()}
    host.faults[".json"] = "blocked"
    host.release.set()
    expect(page.locator("#notice")).to_contain_text("The site has been updated", timeout=WAIT)


def test_an_answer_whose_reply_cannot_be_loaded_is_not_marked_and_can_be_given_again(page, host):
    page.add_init_script(SAVE_DATA)
    host.faults[".json"] = "blocked"
    page.goto(host.url + LESSON + "#step-2")
    expect(page.locator("#notice")).to_contain_text("could not be loaded")
    page.locator("#notice button").click()
    make_move(page.locator("#step-2 .board"), "2-0 left")
    expect(page.locator("#notice")).to_contain_text("could not be loaded")
    expect(page.locator("#step-2 .task-view")).to_have_attribute("data-state", "open")
    page.locator("#notice button").click()
    host.faults.clear()
    make_move(page.locator("#step-2 .board"), "2-0 left")
    expect(page.locator("#step-2 .reply")).to_contain_text("Well done")


def test_save_data_keeps_nothing_until_asked(page, host, builds):
    page.add_init_script(SAVE_DATA)
    page.goto(host.url + "en/")
    state(page, "offline", "none")
    assert host.count("service-worker.js") == host.count(".xz") == 0
    page.get_by_role("button", name="Save all").click()
    state(page, "offline", "all")
    host.files, host.sent = builds[1], []
    page.goto(host.url + "en/fives/")
    state(page, "offline", "old")
    assert host.count(".xz") == 0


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
    state(page, "offline", "games")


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
    state(page, "offline", "games")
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
    set_quota(page, host, 200_000)
    page.goto(host.url + LESSON)
    state(page, "offline", "full")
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
    host.faults[".json.xz"] = "busy"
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
    state(page, "offline", "games")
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
    page.locator("#add-lesson summary").click()
    page.locator("#add-lesson button").first.click()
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
