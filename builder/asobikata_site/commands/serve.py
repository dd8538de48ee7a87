"""The `serve` command: the site from memory, on loopback, under a sub-path as on GitHub Pages."""

import mimetypes
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from traceback import format_exc
from typing import Any
from urllib.parse import unquote, urlsplit

from jinja2 import TemplateError
from watchfiles import watch

from asobikata.words import wordings

from .. import pages, runtime
from ..content.faults import report
from ..course.load import Kept, load
from ..data import SITE, TEMPLATES
from ..errors import BuildError
from ..pages.site import Files, Python, fetch_python
from .build import say, tally, whose

BASE = "/asobikata/"
# Windows takes its types from the registry, where .js can be text/plain.
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}


class Preview:
    """The latest sound build, and the errors and warnings of the latest attempt."""

    def __init__(self, folder: Path | None, python: Python, address: str) -> None:
        self._folder, self._python, self._address = folder, python, address
        self._kept = Kept()
        self._wordings = runtime.wording_files()
        self.files: Files = {}
        self.version = ""
        self.faults = ""

    def rebuild(self) -> None:
        started = time.perf_counter()
        try:
            self._follow_wordings()
            content = load(self._folder, self._kept)
            if not self.version:
                print(whose(content.course))
            report(content.faults)
            if content.sound:
                version = str(time.time_ns())
                self.files, self.version = pages.make(content, self._python, self._address, live=version), version
            self.faults = "\n".join(dict.fromkeys(map(str, sorted(content.faults, key=lambda fault: fault.warning))))
            print(f"{tally(content)} ({time.perf_counter() - started:.2f} s)")
        except (BuildError, OSError, TemplateError) as error:  # A file that is half saved must not end the preview.
            self.faults = str(error)
            print(error)
        except Exception:  # Nor may a fault of our own.
            self.faults = f"Asobikata failed on your last change. Undo it, and please report this:\n{format_exc()}"
            print(self.faults)

    def _follow_wordings(self) -> None:
        """A wording can be anywhere in the lessons and in the browser's engine, so those are made afresh."""
        if (latest := runtime.wording_files()) != self._wordings:
            wordings.cache_clear()
            self._kept, self._python, self._wordings = Kept(), fetch_python(say), latest


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, *args: Any, preview: Preview) -> None:
        self._preview = preview
        with suppress(ConnectionError):  # The browser left the page.
            super().__init__(*args)

    def do_GET(self) -> None:
        preview, asked = self._preview, urlsplit(self.path).path
        files, name = preview.files, unquote(asked).removeprefix(BASE)
        name += "index.html" if name.endswith("/") or not name else ""
        if asked in ("/", BASE.rstrip("/")):
            self._send(302, b"", Location=BASE)
        elif name == "live.txt":
            self._send(200, f"{preview.version}\n{preview.faults}".encode(), "text/plain")
        elif not files:
            self._send(503, f"Mend these, and save:\n\n{preview.faults}".encode(), "text/plain", Refresh="1")
        elif name in files:
            kind = _TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
            self._send(200, files[name], kind or "application/octet-stream")
        elif f"{name}/index.html" in files:
            self._send(302, b"", Location=f"{asked}/")
        else:
            self._send(404, files["404.html"])

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send(self, status: int, body: bytes, kind: str = "text/html", **headers: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind + ("; charset=utf-8" if kind.startswith("text/") else ""))
        for name, value in {"Content-Length": str(len(body)), "Cache-Control": "no-cache", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would bury the faults."""


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        self.allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.
        super().server_bind()


def _listen(port: int | None) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", 8000 if port is None else port), BaseHTTPRequestHandler)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(0)
        raise BuildError(f"Cannot listen on port {port}: {error}.\nGive --port another number.") from None


def serve(folder: Path | None, port: int | None) -> None:
    if folder and not folder.is_dir():
        raise BuildError(f"There is no folder {folder}.\nName a course's folder, or start one with `asobikata new`.")
    with _listen(port) as server:
        address = f"http://127.0.0.1:{server.server_port}{BASE}"
        preview = Preview(folder, fetch_python(say), address)
        say("Building the pages")
        preview.rebuild()
        server.RequestHandlerClass = partial(_Handler, preview=preview)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        watched = [SITE, TEMPLATES, *runtime.engine_folder().glob("**/words"), *([folder] if folder else [])]
        announced = False
        for changes in watch(
            *watched, debounce=200, step=30, rust_timeout=200, yield_on_timeout=True, raise_interrupt=False
        ):
            if not announced:  # Only now is it certain that no change will be missed.
                print(f"Serving at {address} (Ctrl+C stops it)")
                announced = True
            if changes:
                preview.rebuild()
        server.shutdown()
