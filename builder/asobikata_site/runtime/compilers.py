"""Python source to bytecode for Pyodide's Python, by pyodide-build or by Pyodide itself under Node."""

import json
import os
import shutil
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ..errors import BuildError
from .archive import Files, pack, unpack
from .cache import scratch
from .packages import MAGIC, PYODIDE, PYTHON

_PYTHON = "{}.{}".format(*PYTHON)
_MINUTES = 10
# "Hash-based, unchecked" where a time would stand: there is no source beside the bytecode to check it against.
_HEADER = MAGIC + (1).to_bytes(4, "little") + bytes(8)


class Compiler(NamedTuple):
    name: str
    version: str  # Everything about the toolchain that can change its output.


def choose() -> Compiler:
    """pyodide-build where it can run, else Node, unless ASOBIKATA_COMPILER names one."""
    forced = os.environ.get("ASOBIKATA_COMPILER", "")
    if forced not in ("", "node", "pyodide-build"):
        raise BuildError(f'ASOBIKATA_COMPILER is "{forced}". Set it to "node" or "pyodide-build", or unset it.')
    if forced != "node" and (version := _pyodide_build_version()):
        return Compiler("pyodide-build", f"{version} on {sys.version}")
    if forced == "pyodide-build":
        raise BuildError(
            f"ASOBIKATA_COMPILER asks for pyodide-build, which must be installed in a Python {_PYTHON}; "
            f"this is Python {sys.version.split()[0]}.\n"
            f'With Python {_PYTHON}, run `pip install ".[pyodide-build]"` in the project\'s folder; '
            "or unset ASOBIKATA_COMPILER to compile with Node."
        )
    return Compiler("node", PYODIDE.version)


def bytecode_zip(compiler: Compiler, sources: Files, *, optimize: int, pyodide: Callable[[], Files]) -> bytes:
    """A zip with a .pyc for each .py. `pyodide` gives the runtime folder, should Node need one."""
    with scratch() as work:
        if compiler.name == "node":
            compiled = _with_node(sources, work, optimize, pyodide)
        else:
            compiled = _with_pyodide_build(sources, work, optimize)
    packed = {}
    for name in sources:
        code = compiled.get(f"{name}c", b"")
        if not code.startswith(MAGIC):
            raise BuildError(
                f"{compiler.name} did not turn {name} into bytecode that Pyodide {PYODIDE.version} can load.\n"
                f"Use a final release of Python {_PYTHON}, or set ASOBIKATA_COMPILER=node."
            )
        packed[f"{name}c"] = _HEADER + code[len(_HEADER) :]
    return pack(packed, deflate=True)


def _pyodide_build_version() -> str | None:
    if sys.version_info[:2] != PYTHON:
        return None
    try:
        return metadata.version("pyodide-build")
    except metadata.PackageNotFoundError:
        return None


def _with_node(sources: Files, work: Path, optimize: int, pyodide: Callable[[], Files]) -> Files:
    advice = "Install Node.js 18 or newer (https://nodejs.org), and build again."
    node = shutil.which("node")
    if not node:
        raise BuildError(f"Node.js is needed to compile Python for the browser, and `node` is not on PATH.\n{advice}")
    for name, content in pyodide().items():
        (work / name).write_bytes(content)
    # Under Node, Pyodide imports the package `ws` for sockets. Compiling opens none, so an empty one does.
    (work / "node_modules/ws").mkdir(parents=True)
    (work / "node_modules/ws/index.js").touch()
    encoded = {name: b64encode(source).decode() for name, source in sorted(sources.items())}
    (work / "sources.json").write_text(json.dumps(encoded), "utf-8")
    _run("Node", [node, str(Path(__file__).with_name("compile.mjs")), str(optimize)], work, {}, advice)
    return {name: b64decode(code) for name, code in json.loads((work / "compiled.json").read_bytes()).items()}


def _with_pyodide_build(sources: Files, work: Path, optimize: int) -> Files:
    (work / "sources.zip").write_bytes(pack(sources, deflate=False))
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "--compression-level=0", "sources.zip"]
    settings = {"PYTHONOPTIMIZE": str(optimize), "PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}
    _run("pyodide-build", command, work, settings, "Install it again, or set ASOBIKATA_COMPILER=node.")
    return unpack((work / "sources.zip").read_bytes())


def _run(name: str, command: list[str], work: Path, settings: dict[str, str], advice: str) -> None:
    try:
        done = subprocess.run(
            command,
            cwd=work,
            env={**os.environ, **settings},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_MINUTES * 60,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildError(f"Cannot run {name}: {error}.\n{advice}") from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").strip().splitlines()[-6:]
        said = "".join(f"  {line[:200]}\n" for line in lines)
        if any(fault in said for fault in ("SyntaxError", "IndentationError", "TabError")) and ".py" in said:
            advice = "Correct that line, and build again."
        raise BuildError(f"{name} could not compile the Python for the browser.\n{said}{advice}")
