"""A host that behaves like GitHub Pages, or worse, and the means to watch a page save the site from it."""

import gzip
import hashlib
import mimetypes
import threading
import time
from functools import cache
from urllib.parse import unquote

from playwright.sync_api import expect

BASE = "/some/where/"
WAIT = 60_000
zipped = cache(lambda body: gzip.compress(body, 1))


class Host:
    """Gzip, ten minutes in the HTTP cache, and nothing left of an earlier deployment."""

    def __init__(self, files):
        self.files, self.faults, self.sent, self.refused = files, {}, [], []
        self.holding, self.release = threading.Event(), threading.Event()

    def count(self, end):
        return sum(name.endswith(end) for name in self.sent)

    def bytes_sent(self):
        """With gzip as GitHub Pages has it, which is better and slower than what this host sends."""
        return sum(len(gzip.compress(self.files[name], 6)) for name in self.sent)

    def _fault_of(self, name):
        return next((fault for end, fault in dict(self.faults).items() if name.endswith(end)), None)

    def __call__(self, request):
        path = unquote(request.path.partition("?")[0])
        name = path.removeprefix(BASE) + ("index.html" if path.endswith("/") else "")
        fault = self._fault_of(name)
        request.close_connection = bool(fault)
        files = self.files  # A held answer is from the deployment that was asked.
        if fault == "held":
            self.holding.set()
            self.release.wait()
            fault = self._fault_of(name)  # It may be another by now.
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


def state(page, name, value):
    expect(page.locator("html")).to_have_attribute(f"data-{name}", value, timeout=WAIT)


def go_offline(page, host):
    host.faults[""] = "blocked"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def kept(page):
    script = "async name => (await (await caches.open(name)).keys()).map(request => request.url)"
    return page.evaluate(script, f"asobikata:{BASE}:saved")


def bytes_stored(page):
    """By the browser's own account, which is what counts against the quota."""
    return page.evaluate("async () => (await navigator.storage.estimate()).usage")


def set_quota(page, host, size):
    quota = {"origin": host.url.removesuffix(BASE), "quotaSize": size}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)


def is_a_failed_request(trouble):
    return any(words in trouble for words in ("Failed to load", "fetching the script"))
