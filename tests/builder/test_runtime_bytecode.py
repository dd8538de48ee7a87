"""The real Pyodide, compiled by whichever compiler this machine would use."""

import gzip
import json
import os
import shutil
import subprocess
import sys

import pytest

from asobikata_site import runtime
from asobikata_site.errors import BuildError
from asobikata_site.runtime import cache, compilers
from asobikata_site.runtime.archive import unpack
from asobikata_site.runtime.packages import MAGIC
from support import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shipped():
    return runtime.runtime_files(print) | runtime.engine_files(print)


@pytest.fixture
def engine(shipped, tmp_path, monkeypatch):
    """The engine's sources, to edit, over a copy of the cache."""
    shutil.copytree(
        cache.folder(),
        tmp_path / "cache",
        ignore=shutil.ignore_patterns("*.draft", "morphdom-*", "*-xz-*", "*course-*"),
    )
    monkeypatch.setenv("ASOBIKATA_CACHE", str(tmp_path / "cache"))
    sources = runtime._engine_sources()
    monkeypatch.setattr(runtime, "_engine_sources", lambda: sources)
    return sources


def test_the_engine_ships_whole_and_as_bytecode(shipped):
    engine = unpack(shipped["engine.zip"])
    sources = (ROOT / "engine").rglob("*.py")
    for name in (path.relative_to(ROOT / "engine").as_posix() for path in ROOT.glob("engine/**/words/*.json")):
        assert json.loads(engine.pop(name)).keys() == json.loads((ROOT / "engine" / name).read_bytes()).keys()
    assert engine.keys() == {f"{path.relative_to(ROOT / 'engine').as_posix()}c" for path in sources}
    assert all(code.startswith(MAGIC) for code in engine.values())


def test_the_library_is_trimmed(shipped):
    library = unpack(shipped["python_stdlib.zip"])
    assert {f"encodings/{codec}.pyc" for codec in ("utf_8", "utf_8_sig", "utf_16")} <= library.keys()
    assert not {"ssl.pyc", "pydoc.pyc", "email/__init__.pyc", "encodings/cp932.pyc"} & library.keys()
    assert all(code.startswith(MAGIC) for code in library.values())


def test_runtime_and_engine_fit_in_3_9_megabytes(shipped):
    assert sum(len(gzip.compress(content, 6)) for content in runtime.published(shipped, print).values()) <= 3_900_000


def test_an_unchanged_engine_needs_no_program(shipped, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert runtime.runtime_files(pytest.fail) | runtime.engine_files(pytest.fail) == shipped


def test_an_edit_recompiles_the_engine_but_not_the_library(shipped, engine):
    engine["asobikata/new.py"] = b"from json import JSONDecoder as Reader"
    said = []
    assert "asobikata/new.pyc" in unpack(runtime.engine_files(said.append)["engine.zip"])
    assert runtime.runtime_files(said.append)["python_stdlib.zip"] == shipped["python_stdlib.zip"]
    assert said == [f"Compiling the engine with {compilers.choose().name}"]


def test_a_new_import_brings_its_module(engine, monkeypatch):
    engine["asobikata/new.py"] = b"def later():\n    import colorsys"
    monkeypatch.setattr(compilers, "bytecode_zip", lambda compiler, sources, **options: " ".join(sources).encode())
    assert b"colorsys.py" in runtime.runtime_files(print)["python_stdlib.zip"].split()


def test_a_syntax_error_names_its_file_and_line(engine):
    engine["asobikata/broken.py"] = b"pips = 5\ndef (:\n"
    with pytest.raises(BuildError, match=r'(?s)asobikata/broken\.py", line 2.*SyntaxError.*Correct that line'):
        runtime.engine_files(print)


def test_an_engine_that_imports_asyncio_is_refused(engine):
    engine["asobikata/new.py"] = b"from asyncio import sleep"
    with pytest.raises(BuildError, match="imports asyncio"):
        runtime.runtime_files(print)


def test_no_node(engine, monkeypatch):
    engine["asobikata/new.py"] = b""
    monkeypatch.setenv("ASOBIKATA_COMPILER", "node")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"(?s)`node` is not on PATH.*Install Node\.js"):
        runtime.engine_files(print)


def test_bytecode_of_another_python_is_refused(monkeypatch):
    monkeypatch.setattr(compilers, "_with_pyodide_build", lambda *args: {"a.pyc": b"\xa7\r\r\n" + bytes(20)})
    with pytest.raises(BuildError, match=r"did not turn a\.py into bytecode"):
        compilers.bytecode_zip(compilers.Compiler("pyodide-build", ""), {"a.py": b""}, optimize=0, pyodide=dict)


@pytest.mark.parametrize(
    ("same_python", "installed", "forced", "chosen"),
    [
        (True, True, "", "pyodide-build"),
        (True, True, "node", "node"),
        (True, False, "", "node"),
        (False, True, "", "node"),
        (False, True, "pyodide-build", None),
        (True, False, "pyodide-build", None),
        (True, True, "gcc", None),
    ],
)
def test_choosing_a_compiler(monkeypatch, same_python, installed, forced, chosen):
    def version(name):
        if not installed:
            raise compilers.metadata.PackageNotFoundError(name)
        return "1.0"

    monkeypatch.setattr(compilers, "PYTHON", sys.version_info[:2] if same_python else (3, 0))
    monkeypatch.setattr(compilers.metadata, "version", version)
    monkeypatch.setenv("ASOBIKATA_COMPILER", forced)
    if chosen:
        assert compilers.choose().name == chosen
    else:
        with pytest.raises(BuildError, match="ASOBIKATA_COMPILER"):
            compilers.choose()


def test_compiling_afresh_in_another_folder_gives_the_same_bytes(shipped, tmp_path):
    elsewhere = tmp_path / "別の folder"
    for package in ("engine/asobikata", "builder/asobikata_site"):
        shutil.copytree(ROOT / package, elsewhere / package.split("/")[1], copy_function=shutil.copyfile)
    (elsewhere / "cache").mkdir()
    for download in cache.folder().glob("pyodide-*.entry"):  # Its hash is pinned, so it cannot differ.
        shutil.copy(download, elsewhere / "cache")
    script = (
        "from asobikata_site import runtime as r; print(r.fingerprint(r.runtime_files(print) | r.engine_files(print)))"
    )
    settings = {"ASOBIKATA_CACHE": "cache", "PYTHONHASHSEED": "7", "PYTHONOPTIMIZE": "1", "TZ": "Asia/Tokyo"}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=elsewhere, env=os.environ | settings, text=True)
    assert said.count("Compiling") == 2
    assert said.split()[-1] == cache.fingerprint(shipped)


def test_vendored_code_comes_with_its_licence():
    assert b"export default morphdom" in runtime.vendor_files(print)["morphdom.js"]
    licences = {licence.name: licence for licence in runtime.licences(print)}
    assert "Permission is hereby granted" in licences["morphdom"].text
    assert licences["Pyodide"].licence == "MPL-2.0"
    assert licences["CPython"].version.startswith("{}.{}.".format(*compilers.PYTHON))
