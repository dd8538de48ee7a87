"""Lets the tests' own Python answer a page, in place of Pyodide, which takes a second of both cores to start.

The engine and the page's scripts are the same, and only site/js/python/worker.js is replaced.
"""

import json
import threading

from asobikata.learn.coach import finish
from asobikata_site.editor import answer

_WORKER = b"""
const name = crypto.randomUUID();
addEventListener("message", async ({ data }) => {
  if (data.boot) postMessage({ booted: true });
  if (!data.request) return;
  const response = await fetch(`ask?${name}`, { method: "POST", body: data.request });
  postMessage({ reply: await response.text() });
});
"""
_one_at_a_time = threading.Lock()


def answer_natively(request):
    """For `serve_folder`'s `intercept`."""
    path, _, worker = request.path.partition("?")
    if path.endswith("/python/worker.js"):
        body = _WORKER
    elif path.endswith("/python/ask"):
        asked = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        if "session" in asked:
            asked["session"] += worker  # Each real worker has its sessions to itself.
        with _one_at_a_time:
            body = json.dumps(finish(answer(asked))).encode()
    else:
        return False
    request.send_response(200)
    request.send_header("Content-Type", "text/javascript")
    request.send_header("Content-Length", len(body))
    request.end_headers()
    request.wfile.write(body)
    return True
