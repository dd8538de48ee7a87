"""The browser that the end-to-end tests drive, and a host for the folders that they build."""

import gzip
import lzma
import os
import re
import shutil
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar

import pytest
from playwright.sync_api import Keyboard, Locator, expect

from asobikata_site.cli import main
from support.browsing import unhurried, unhurried_key
from support.native_python import answer_natively
from support.offline import is_a_failed_request

expect.set_options(timeout=60_000)  # Python can be slow to start on a busy machine.
OWN = re.compile(r"(blob:)?http://127\.0\.0\.1:")

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# No test runs long enough to repay optimising Python's WebAssembly, or emulating a graphics card.
FRUGAL = ["--js-flags=--liftoff-only", "--disable-gpu"]
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # The first opens a page in half the time.


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_name):
    """The Chromium in ASOBIKATA_CHROMIUM or on PATH, else Playwright's own."""
    if browser_name != "chromium":
        return browser_type_launch_args
    path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if chosen := os.environ.get("ASOBIKATA_CHROMIUM"):
        path = shutil.which(chosen) or pytest.fail(f"ASOBIKATA_CHROMIUM is {chosen}, which is not a program.")
    return {**browser_type_launch_args, "args": QUIET + FRUGAL, **({"executable_path": path} if path else {})}


@pytest.fixture(scope="session", autouse=True)
def at_a_persons_pace():
    """The site takes two quick taps in one place for one, and Playwright is quicker than anybody."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("tap", "click"):
            patch.setattr(Locator, name, unhurried(getattr(Locator, name)))
        for kind in (Locator, Keyboard):
            patch.setattr(kind, "press", unhurried_key(kind.press))
        yield


class _Host(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Windows takes its types from the registry, where .js can be text/plain.
    extensions_map: ClassVar = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}

    def __init__(self, *args, base, intercept, **options):
        self.base, self.intercept = base, intercept
        super().__init__(*args, **options)

    def handle(self):
        with suppress(ConnectionError):  # The browser left the page.
            super().handle()

    def send_head(self):
        if self.intercept and self.intercept(self):
            return None
        return super().send_head() if self.path.startswith(self.base) else self.send_error(404)

    def do_POST(self):
        self.send_head()

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(self.base))

    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def serve_folder():
    """`serve_folder(folder)` serves it on loopback under a sub-path, and returns its URL, ending in "/".

    `intercept(request)` sees each request first, as an `http.server` handler, and returns true if it has answered.
    """
    with ExitStack() as servers:

        def serve(folder, base="/some/where/", intercept=None):
            host = partial(_Host, directory=str(folder), base=base, intercept=intercept)
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), host))
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}{base}"

        yield serve


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    assert main(["build", "--out", str(folder)]) == 0
    return folder


@pytest.fixture
def site(request, site_with_pyodide, site_with_native_python):
    """The URL of our own site, under a sub-path. It starts Pyodide in a test that is marked `pyodide`."""
    is_real = request.config.getoption("pyodide") or request.node.get_closest_marker("pyodide")
    return site_with_pyodide if is_real else site_with_native_python


@pytest.fixture(scope="session")
def site_with_native_python(site_folder, serve_folder):
    return serve_folder(site_folder, intercept=answer_natively)


@pytest.fixture(scope="session")
def site_with_pyodide(site_folder, serve_folder):
    """Python's files come as a returning visitor has them from the service worker, which saves a second at each start.
    The other hosts send them as they are published.
    """

    @cache
    def as_gzip(path):
        return gzip.compress(lzma.decompress((site_folder / path).read_bytes()), 1)

    def as_saved(request):
        if not (found := re.search(r"(runtime|engine)-\w+/[\w.]+\.xz$", request.path)):
            return False
        request.send_response(200)
        request.send_header("Content-Type", "application/gzip")
        request.send_header("Content-Length", len(as_gzip(found[0])))
        request.end_headers()
        request.wfile.write(as_gzip(found[0]))
        return True

    return serve_folder(site_folder, intercept=as_saved)


@pytest.fixture(scope="session")
def site_holding(site_folder, serve_folder):
    """`with site_holding(part) as site:` serves our own site, and holds back each path with that part until its end."""

    @contextmanager
    def holding(part):
        released = threading.Event()
        try:
            yield serve_folder(site_folder, intercept=lambda request: part in request.path and not released.wait())
        finally:
            released.set()

    return holding


@pytest.fixture
def browser_context_args(browser_context_args, request):
    """A phone. Only the tests that are marked `offline` let the service worker in."""
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "reduced_motion": "reduce"}
    service_workers = "allow" if request.node.get_closest_marker("offline") else "block"
    return {**browser_context_args, **phone, "service_workers": service_workers}


@pytest.fixture
def troubles(context, request):
    """Console errors and outside requests, of which none may be left when a test ends."""
    found = []
    context.set_default_timeout(60_000)
    context.on("console", lambda message: message.type == "error" and found.append(message.text))
    context.on("weberror", lambda error: found.append(str(error.error)))
    context.on("request", lambda request: OWN.match(request.url) or found.append(request.url))
    yield found
    may_fail = request.node.get_closest_marker("offline")
    assert [text for text in found if not (may_fail and is_a_failed_request(text))] == []


@pytest.fixture
def page(page, troubles):
    return page
