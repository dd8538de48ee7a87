"""The shipped runtime and engine, started by boot.js in a worker in Chromium."""

import json
import lzma
import pkgutil
import shutil
import threading
import time
from collections import Counter

import pytest

import asobikata
from asobikata.record.decoding import decode
from asobikata_site import runtime
from asobikata_site.runtime.archive import unpack
from support import CASES, ROOT, assert_report, expected

WORKER = """
import { boot } from "./js/python/boot.js";
let python;
const progress = [];
onmessage = async ({ data }) => {
  try {
    if (data.boot) python = await boot({ ...data.boot, onProgress: (fraction) => progress.push(fraction) });
    postMessage({ value: data.boot ? progress : python.runPython(data.code) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""
ASK = """(message) => new Promise((resolve) => {
  window.worker ??= new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => resolve({ crash: event.message });
  worker.postMessage(message);
})"""
REPLAY = """
import asobikata, json
try:
    report = asobikata.replay({record!r})
except asobikata.RecordError as error:
    report = {{"error": {{"kind": error.kind, "line": error.line, "message": error.message}}}}
json.dumps(report)
"""


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipped")
    for name, files in {"runtime": runtime.runtime_files(print), "engine": runtime.engine_files(print)}.items():
        (folder / name).mkdir()
        for file, content in runtime.published(files, print).items():
            (folder / name / file).write_bytes(content)
    (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')
    (folder / "worker.js").write_text(WORKER)
    shutil.copytree(ROOT / "site/js/python", folder / "js/python")
    (folder / "js/vendor").mkdir()
    (folder / "js/vendor/xz-decompress.js").write_bytes(runtime.vendor_files(print)["xz-decompress.js"])
    return folder


def boot(page, url, shipped, **limits):
    sizes = {f"{path.parent.name}/{path.name}": path.stat().st_size for path in sorted(shipped.glob("*/*.*"))}
    page.goto(url)
    return page.evaluate(ASK, {"boot": {"root": url, "sizes": sizes, **limits}})


class Python:
    def __init__(self, page, serve_folder, shipped):
        self.page, self.requests, self.console = page, [], []
        page.on("console", lambda message: self.console.append(message.text))
        url = serve_folder(shipped, intercept=lambda request: self.requests.append(request.path))
        self.started = boot(page, url, shipped)
        assert "value" in self.started, self.started

    def attempt(self, code):
        return self.page.evaluate(ASK, {"code": code})

    def run(self, code):
        reply = self.attempt(code)
        assert "value" in reply, reply["error"]
        return reply["value"]


@pytest.fixture(scope="module")
def python(browser, serve_folder, shipped):
    with browser.new_context() as context:
        yield Python(context.new_page(), serve_folder, shipped)


def test_start_is_quiet_and_fetches_each_file_once(python, shipped):
    fetched = Counter(path.split("/")[-1] for path in python.requests if "/runtime/" in path or "/engine/" in path)
    assert fetched == {path.name: 1 for path in shipped.glob("*/*.*")}
    assert python.console == []


def test_progress_rises_from_nothing_to_all(python):
    progress = python.started["value"]
    assert progress == sorted(set(progress))
    assert (progress[0], progress[-1]) == (0, 1)
    assert 4 < len(progress) <= 101


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(python, case):
    assert_report(json.loads(python.run(REPLAY.format(record=decode(case.read_bytes())))), expected(case))


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_japanese_editor(python, codec):
    text = (ROOT / "tests/cases/dobon-example.txt").read_text("utf-8")
    record = f"# ドボンの記録\n{text}".encode(codec, "replace")
    assert json.loads(python.run(REPLAY.format(record=record))) == json.loads(json.dumps(asobikata.replay(record)))


def test_every_engine_module_imports(python):
    modules = [module.name for module in pkgutil.walk_packages(asobikata.__path__, "asobikata.")]
    assert "asobikata.words.ja" in modules
    origins = python.run(f"import importlib; ' '.join(importlib.import_module(name).__file__ for name in {modules})")
    assert [origin.endswith(".pyc") for origin in origins.split()] == [True] * len(modules)


def test_every_library_module_finds_what_it_imports(python, shipped):
    library = unpack(lzma.decompress((shipped / "runtime/python_stdlib.zip.xz").read_bytes()))
    assert "json/decoder.pyc" in library
    for path in library:
        python.run(f"import {path.removesuffix('.pyc').removesuffix('/__init__').replace('/', '.')}")


@pytest.mark.parametrize(
    "expression",
    [
        "base64.urlsafe_b64encode(zlib.decompress(zlib.compress(b'dobon' * 9)))",
        "(random.Random(5).sample(range(52), 9), random.Random('五').random())",
        "unicodedata.normalize('NFKC', '５－５ ﾄﾞﾎﾞﾝ')",
        "(math.comb(28, 7), time.monotonic() > 0, binascii.crc32(b'fives'))",
        "json.loads(json.dumps({'手': [None, 2 ** 70]}))",
        "[re.findall(f'[{no}一-鿿々a-c]+', '山々のｂb手札') for no in ('', '^')]",
    ],
)
def test_the_library_answers_as_cpython_does(python, expression):
    imports = "import base64, binascii, json, math, random, re, time, unicodedata, zlib"
    names = {}
    exec(imports, names)
    assert python.run(f"{imports}\nrepr({expression})") == repr(eval(expression, names))


def test_a_python_error_reaches_javascript_with_its_traceback(python):
    error = python.attempt("import asobikata.record.report\nasobikata.record.report.report(None)")["error"]
    assert 'File "asobikata/record/report.py", line' in error
    assert "AttributeError: 'NoneType' object has no attribute" in error
    assert "Did you mean: 'replay'?" in python.attempt("asobikata.replai")["error"]
    assert "SyntaxError" in python.attempt("improt json")["error"]
    assert "No module named 'xml'" in python.attempt("import xml")["error"]
    assert python.run("2 + 3") == 5


def test_javascript_values_can_be_used_from_python(python):
    assert python.run("import js; repr(js.JSON.parse('{\"ends\": [2, 3]}').to_py())") == "{'ends': [2, 3]}"


def test_awaiting_says_that_there_is_no_event_loop(python):
    assert "no event loop" in python.attempt("import js; js.Promise.resolve(1).__await__()")["error"]


# What follows is boot.js against a bad network.


def meddle(name, answer):
    def intercept(request):
        if request.path.endswith(name):
            answer(request)
            return True
        return False

    return intercept


def send(request, parts, length, kind="application/octet-stream", pause=0):
    request.close_connection = True
    request.send_response(200)
    request.send_header("Content-Type", kind)
    if length:
        request.send_header("Content-Length", length)
    request.end_headers()
    for part in parts:
        request.wfile.write(part)
        time.sleep(pause)


@pytest.mark.parametrize(
    "name",
    [
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "asm.wasm.xz",
        "python_stdlib.zip.xz",
        "pyodide-lock.json",
        "engine.zip.1.xz",
        "engine.zip.2.xz",
    ],
)
def test_a_blocked_download_fails_by_name(page, serve_folder, shipped, name):
    url = serve_folder(shipped, intercept=meddle(name, lambda request: request.send_error(403)))
    assert name in boot(page, url, shipped)["error"]


@pytest.mark.parametrize("announced", [True, False], ids=["length announced", "no length"])
@pytest.mark.parametrize("path", ["runtime/pyodide.asm.wasm.xz", "runtime/python_stdlib.zip.xz"])
def test_a_cut_off_download_fails_by_name(page, serve_folder, shipped, path, announced):
    content = (shipped / path).read_bytes()
    cut = meddle(path, lambda request: send(request, [content[:50_000]], announced and len(content)))
    assert path in boot(page, serve_folder(shipped, intercept=cut), shipped)["error"]


@pytest.mark.parametrize("name", ["pyodide.asm.mjs", "pyodide.asm.wasm.xz"])
def test_a_stalled_download_fails(page, serve_folder, shipped, name):
    over = threading.Event()
    url = serve_folder(shipped, intercept=meddle(name, lambda request: over.wait(60)))
    try:
        assert "stalled" in boot(page, url, shipped, stallMs=500)["error"]
    finally:
        over.set()


def test_a_slow_download_of_the_wrong_type_is_waited_for(page, serve_folder, shipped):
    wasm = (shipped / "runtime/pyodide.asm.wasm.xz").read_bytes()
    step = len(wasm) // 40
    parts = [wasm[start : start + step] for start in range(0, len(wasm), step)]
    slow = meddle(".wasm.xz", lambda request: send(request, parts, len(wasm), pause=0.1))
    assert boot(page, serve_folder(shipped, intercept=slow), shipped, stallMs=3000)["value"][-1] == 1


def test_a_hanging_start_fails(page, serve_folder, shipped):
    script = b"export const loadPyodide = () => new Promise(() => {});"
    hang = meddle("/pyodide.mjs", lambda request: send(request, [script], len(script), "text/javascript"))
    assert "did not start" in boot(page, serve_folder(shipped, intercept=hang), shipped, startMs=200)["error"]
