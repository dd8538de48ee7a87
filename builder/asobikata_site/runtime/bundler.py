"""The site's scripts, joined into few files and made small by esbuild."""

import json
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import BuildError
from .archive import Files
from .cache import Say, cached, fingerprint, scratch
from .packages import ESBUILD, fetch

_OPTIONS = (
    *("--bundle", "--splitting", "--format=esm", "--minify", "--charset=utf8", "--log-level=error"),
    "--target=safari15.4,chrome108,firefox114",
    *("--outbase=source/js", "--outdir=js", "--metafile=imports.json"),
    "--chunk-names=shared/[name]-[hash]",  # As deep as any other script, so that relative addresses hold.
)


class Bundle(NamedTuple):
    files: Files
    imports: Mapping[str, list[str]]  # For each file, those that it imports at once.
    source_imports: Mapping[str, list[str]]  # For each source, those that it imports, at once or later.


def bundle(sources: Mapping[str, bytes], entries: Sequence[str], say: Say) -> Bundle:
    """The entries keep their paths. What several of them need, and what any imports later, goes into `js/shared/`."""
    inputs = ESBUILD, _OPTIONS, entries, fingerprint(sources)
    files = dict(cached("scripts", inputs, lambda: _run(sources, entries, say), say))
    found = json.loads(files.pop("imports.json"))
    imports = {
        name: [each["path"] for each in output["imports"] if each["kind"] == "import-statement"]
        for name, output in found["outputs"].items()
    }
    source_imports = {
        name.removeprefix("source/"): [
            each["path"].removeprefix("source/") for each in source["imports"] if not each.get("external")
        ]
        for name, source in found["inputs"].items()
    }
    return Bundle(files, imports, source_imports)


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _run(sources: Mapping[str, bytes], entries: Sequence[str], say: Say) -> Files:
    esbuild, node = fetch(ESBUILD, say), shutil.which("node")
    if not node:
        raise BuildError("`node` is not on PATH.\nInstall Node.js 18 or newer (https://nodejs.org), and build again.")
    with scratch() as work:
        _write(work / "esbuild", {**esbuild, "package.json": b"{}"})
        _write(work / "source", sources)
        command = [node, "esbuild/bin/esbuild", *(f"source/{name}" for name in entries), *_OPTIONS]
        done = subprocess.run(command, cwd=work, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            raise BuildError(f"The site's scripts could not be joined.\n{done.stderr.decode(errors='replace')}")
        made = [work / "imports.json", *sorted(work.glob("js/**/*.js"))]
        return {path.relative_to(work).as_posix(): path.read_bytes() for path in made}
