"""A host like GitHub Pages, on loopback or behind a slow line."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from asobikata_site.pages.site import Files

_PACKET = 8192


class Line:
    """All connections share it. An answer begins one round trip after its request; handshakes are left out."""

    def __init__(self, bits_a_second: float, round_trip: float) -> None:
        self.round_trip = round_trip
        self.sent = 0
        self._rate, self._free_at, self._turn = bits_a_second / 8, 0.0, threading.Lock()

    def carry(self, length: int) -> None:
        with self._turn:
            self.sent += length
            # A sleep that overran is made up for.
            self._free_at = arrival = max(self._free_at, time.monotonic() - 0.005) + length / self._rate
        time.sleep(max(0, arrival - time.monotonic()))


@contextmanager
def hosted(files: Files, line: Line | None = None, *, isolated: bool = False) -> Iterator[str]:
    """With gzip. Measuring memory needs `isolated`, under which the service worker's copies do not load."""
    packed = cache(lambda name: gzip.compress(files[name], 6))
    for name in files:
        if name.startswith(("runtime-", "engine-")):
            packed(name)

    class Host(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):  # The browser was closed.
                super().handle()

        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            name = path[1:] + "index.html" * path.endswith("/")
            time.sleep(line.round_trip if line else 0)
            self.send_response(200 if name in files else 404)
            body = packed(name if name in files else "404.html")
            kind = "text/javascript" if name.endswith("js") else mimetypes.guess_type(name)[0]
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            if isolated:
                self.send_header("Cross-Origin-Opener-Policy", "same-origin")
                self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
            self.end_headers()
            step = _PACKET if line else len(body)
            for start in range(0, len(body), step):
                if line:
                    line.carry(len(body[start : start + step]))
                self.wfile.write(body[start : start + step])

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
