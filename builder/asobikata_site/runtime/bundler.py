"""The site's scripts, joined into few files and made small by esbuild."""

import json
import re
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
    *("--bundle", "--minify", "--charset=utf8", "--log-level=error"),
    "--target=safari15.4,chrome108,firefox114",
    *("--outbase=source/js", "--outdir=js", "--metafile=imports.json"),
)
# A shared file lies as deep as any other script, so that relative addresses hold.
_AS_MODULES = ("--format=esm", "--splitting", "--chunk-names=shared/[name]-[hash]")
_VENDOR = re.compile(r"js/vendor/(.+)\.js")


class Bundle(NamedTuple):
    files: Files
    imports: Mapping[str, list[str]]  # For each file, those that it imports at once.
    source_imports: Mapping[str, list[str]]  # For each source, those that it imports, at once or later.


def bundle(sources: Mapping[str, bytes], entries: Sequence[str], say: Say) -> Bundle:
    """The entries keep their paths. What several of them need, and what any imports later, goes into `js/shared/`."""
    files = _named_by_source(_joined("scripts", sources, entries, _AS_MODULES, say))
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


def bundle_alone(sources: Mapping[str, bytes], entry: str, say: Say) -> bytes:
    """Return one plain script that holds the entry and all that it imports."""
    return _joined("script", sources, [entry], ["--format=iife"], say)[entry]


def _joined(kind: str, sources: Mapping[str, bytes], entries: Sequence[str], options: Sequence[str], say: Say) -> Files:
    # A package may be imported by its name, as other packages do, and as Node needs for the tests.
    aliases = [f"--alias:{found[1]}=./source/{found[0]}" for found in map(_VENDOR.fullmatch, sources) if found]
    arguments = [*(f"source/{name}" for name in entries), *_OPTIONS, *aliases, *options]
    return cached(kind, (ESBUILD, arguments, fingerprint(sources)), lambda: _run(sources, arguments, say), say)


def _named_by_source(files: Files) -> Files:
    """Return the files with each shared one named after its last source, such as `js/shared/ui-dom.js`.

    esbuild names them by their content. Then an edit to a script would change every page that lists it.
    """
    renamed = {}
    for name, output in json.loads(files["imports.json"])["outputs"].items():
        if name.startswith("js/shared/"):
            source = [*output["inputs"]][-1] if output["inputs"] else output.get("entryPoint", "esbuild.js")
            stand_in = "" if output["inputs"] else "to-"  # It only hands on what other files hold.
            renamed[Path(name).name] = stand_in + source.removeprefix("source/js/").replace("/", "-")
    any_name = re.compile(r"[\w-]+-[A-Z0-9]{8}\.js")

    def rename(text: str) -> str:
        return any_name.sub(lambda found: renamed.get(found[0], found[0]), text)

    return {rename(name): rename(code.decode()).encode() for name, code in files.items()}


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _run(sources: Mapping[str, bytes], arguments: Sequence[str], say: Say) -> Files:
    esbuild, node = fetch(ESBUILD, say), shutil.which("node")
    if not node:
        raise BuildError("`node` is not on PATH.\nInstall Node.js 18 or newer (https://nodejs.org), and build again.")
    with scratch() as work:
        _write(work / "esbuild", {**esbuild, "package.json": b"{}"})
        _write(work / "source", sources)
        command = [node, "esbuild/bin/esbuild", *arguments]
        done = subprocess.run(command, cwd=work, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            raise BuildError(f"The site's scripts could not be joined.\n{done.stderr.decode(errors='replace')}")
        made = [work / "imports.json", *sorted(work.glob("js/**/*.js"))]
        return {path.relative_to(work).as_posix(): path.read_bytes() for path in made}
