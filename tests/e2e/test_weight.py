"""What our own site sends to a visitor and stores on her device, also when that is nearly full."""

import json
import re
from base64 import b64encode
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from asobikata.render.markup import Html
from asobikata.words import Voice
from asobikata_site import pages, runtime
from asobikata_site.commands.kept import load_with_cache
from asobikata_site.pages import site as site_module
from support.browsing import save_data
from support.offline import BASE, Host, bytes_stored, go_offline, set_quota, state
from support.released import V2, frozen

pytestmark = pytest.mark.offline

MB = 1_000_000
LATER = re.compile("<noscript>.*?</noscript>", re.DOTALL)
LESSON = "en/fives/learn/spinner-example/"


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def files(site_folder):
    return files_in(site_folder)


@pytest.fixture
def host(files, serve_folder, tmp_path):
    host = Host(files)
    host.url = serve_folder(tmp_path, BASE, host)
    return host


def save_all(page):
    page.locator("#offline p:visible button").click()


def test_no_lesson_opens_with_more_than_1500_elements(page, site, files):
    """Whichever step it opens at. A step's words and pictures are text, in `noscript`, until then."""

    def tags(markup):
        return len(re.findall("<[a-z]", markup))

    def opened(step):
        """Its words and its first task."""
        return tags("".join(re.findall(LATER, step)[:2]))

    def heaviest_opening(name):
        markup = files[name].decode()
        steps = [opened(step) for step in markup.split('<section class="step')[1:]]
        return tags(re.sub(LATER, "", markup)) + max(steps), f"{name}#step-{steps.index(max(steps)) + 1}"

    save_data(page)
    for _, address in sorted(heaviest_opening(name) for name in files if re.search("/learn/.*html", name))[-3:]:
        page.goto(site + address)
        page.locator(".lesson.ready").wait_for()
        assert page.evaluate("() => document.querySelectorAll('*').length") <= 1500, address


def test_a_first_visit_is_light_and_so_is_saving_all(page, host):
    page.goto(host.url + "ja/")
    for_the_page = len(host.sent)
    state(page, "offline", "pages")
    assert host.bytes_sent() <= 1.2 * MB
    assert bytes_stored(page) <= 4 * MB
    save_all(page)
    state(page, "offline", "all")
    assert len(host.sent) - for_the_page < 40  # A class shares one address, and a host limits its requests.
    page.goto(host.url + "ja/fives/play/")
    page.locator("[data-rival=easy]").click()
    expect(page.locator("#game .board button:visible").first).to_be_visible()
    assert bytes_stored(page) <= 12 * MB


def test_the_editor_is_sent_only_to_one_who_opens_it_and_then_works_offline(page, host):
    page.goto(host.url + "en/fives/play/")
    state(page, "offline", "games")
    assert not host.count("editor-code") and not host.count("pages/write.js")
    page.goto(host.url + "en/fives/write/")
    page.wait_for_function("() => document.documentElement.dataset.offline === 'saving'")
    state(page, "offline", "games")
    go_offline(page, host)
    page.reload()
    page.locator("[data-source=example]").click()
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("Make five")


def edit_a_style(patch):
    sheets = site_module.stylesheets()
    patch.setattr(site_module, "stylesheets", lambda: sheets | {"every-page.css": sheets["every-page.css"] + b"q{}"})
    return "styles-"


def edit_a_wording(patch):
    """One that is on every English page, and that Python has too."""
    files = runtime.wording_files()
    files["words/en.json"]["site.close"] = "Shut"
    patch.setattr(runtime, "wording_files", lambda: files)
    said = Voice.html
    patch.setattr(Voice, "html", lambda *what, **how: Html(re.sub("^Close$", "Shut", said(*what, **how))))
    return "offline/en-fives-"


@pytest.mark.parametrize(("edit", "most"), [(edit_a_style, 0.1 * MB), (edit_a_wording, 0.6 * MB)])
def test_an_edit_sends_little_to_one_who_has_saved_all(page, host, monkeypatch, edit, most):
    content = load_with_cache(None, print)
    changed = edit(monkeypatch)
    edited = pages.make(content, site_module.fetch_python(print))

    page.goto(host.url + "en/")
    save_all(page)
    state(page, "offline", "all")
    host.files, host.sent = edited, []
    page.goto(host.url + "en/fives/")
    state(page, "offline", "all")
    assert any(name.startswith(changed) for name in host.sent)
    assert host.bytes_sent() <= most


@pytest.mark.parametrize(("quota", "fits"), [(40, "all"), (15, "all"), (3, "pages")])
def test_on_a_nearly_full_phone_what_fits_is_kept_and_not_sent_again(page, host, quota, fits):
    page.goto(host.url + "nowhere")
    set_quota(page, host, quota * MB)
    page.goto(host.url + "en/fives/play/")
    page.locator("[data-rival=easy]").click()
    expect(page.locator("#game .board button:visible").first).to_be_visible()
    game = page.url
    page.goto(host.url + "en/")
    save_all(page)
    if fits != "all":
        expect(page.locator("#notice")).to_contain_text("There was no room for everything")
    state(page, "offline", fits)
    assert bytes_stored(page) <= (quota - 0.5) * MB  # That much is left for her progress.

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(game)
    expect(page.locator("#game .board button:visible").first).to_be_visible()
    host.sent.clear()  # Where Python does not fit, a game has to download it.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    state(page, "offline", fits)
    assert not host.count(".xz")
    go_offline(page, host)
    page.goto(host.url + LESSON)
    page.locator(".lesson.ready").wait_for()


def released_site():
    """A site with 4021372's service worker, and 30 MB for it to save."""
    page = b'<!doctype html><link rel="icon" href="data:,"><title>Old</title>'
    pages = {"en/index.html": page, "404.html": page}
    games = {f"puzzles-{'0' * 12}/{at}.json": b"0" * 10 * MB for at in range(3)}

    def hashes(files):
        hashed = {name: b64encode(sha256(data).digest()[:12]).decode() for name, data in files.items()}
        return {name.removesuffix("index.html"): each for name, each in hashed.items()}

    version = json.dumps({"name": "old", "pages": hashes(pages), "games": hashes(games)})
    code = (V2 / "service-worker.js.txt").read_text("utf-8")
    worker = code.replace('JSON.parse("VERSION")', version).replace('JSON.parse("PACKS")', "{}")
    return {**pages, **games, "service-worker.js": worker.encode()}


SAVE_AS_RELEASED = """async (storage) => {
  Object.assign(localStorage, storage);
  await navigator.serviceWorker.register("../service-worker.js");
  (await navigator.serviceWorker.ready).active.postMessage({ keep: "games" });
  await new Promise((done) => (navigator.serviceWorker.onmessage = ({ data }) => data.offline === "all" && done()));
}"""


@pytest.mark.parametrize("quota", [1000, 32], ids=["room for both", "no room for both"])
def test_a_visitor_from_4021372_gets_the_new_site_with_her_progress_and_her_room_back(page, host, files, quota):
    host.files, storage = released_site(), frozen("storage.json", V2)
    page.goto(host.url + "en/")
    set_quota(page, host, quota * MB)
    page.evaluate(SAVE_AS_RELEASED, storage)
    assert bytes_stored(page) > 30 * MB

    host.files = files
    page.goto(host.url + "en/fives/")
    state(page, "offline", "all" if quota == 1000 else "pages")
    assert page.evaluate("() => caches.keys()") == [f"asobikata:{BASE}:saved"]
    assert page.evaluate("() => ({ ...localStorage })").items() >= storage.items()
    go_offline(page, host)
    page.goto(host.url + LESSON)
    page.locator(".lesson.ready").wait_for()
    assert bytes_stored(page) <= 12 * MB


def test_if_the_new_site_cannot_be_saved_she_keeps_the_old(page, host, files):
    host.files = released_site()
    page.goto(host.url + "en/")
    page.evaluate(SAVE_AS_RELEASED, {})
    host.files, host.faults[".wasm.xz"] = files, "blocked"
    page.goto(host.url + "en/fives/")
    state(page, "offline", "old")
    go_offline(page, host)
    page.goto(host.url + "en/")
    expect(page).to_have_title("Old")
