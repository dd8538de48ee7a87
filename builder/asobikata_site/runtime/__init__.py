"""What the site ships to run Python in the browser, as files by name. `say` announces the slow steps."""

import json
from importlib.util import find_spec
from pathlib import Path

from ..errors import BuildError
from . import archive, compilers, editor, trim
from .archive import Files, cut, pack, unpack, xz
from .bundler import bundle, bundle_alone
from .cache import Say, cached, fingerprint
from .credits import Licence, licences
from .docstrings import without_docstrings
from .packages import CODEMIRROR, FFLATE, FSRS, LEAN_QR, MORPHDOM, PYODIDE, XZ_DECOMPRESS, fetch
from .stand_ins import STAND_INS

__all__ = [
    "Licence",
    "bundle",
    "bundle_alone",
    "compressed",
    "editor_files",
    "engine_files",
    "engine_fingerprint",
    "engine_folder",
    "licences",
    "published",
    "runtime_files",
    "stock_files",
    "texts_for_editor",
    "vendor_files",
    "wording_files",
]

_LIBRARY = "python_stdlib.zip"
_LOCK = "pyodide-lock.json"
# That package is written for `require`, and asks it only for Node's streams.
_AS_A_MODULE = (
    b"const module = {}, exports = {}, require = () => ({});\n%b\nexport const { XzReadableStream } = module.exports;"
)


def stock_files(say: Say) -> Files:
    """Pyodide as its makers publish it."""
    return fetch(PYODIDE, say)


def runtime_files(say: Say) -> Files:
    """Pyodide, with only the part of the standard library that the engine needs, as bytecode."""
    stock = stock_files(say)
    lock = {"info": json.loads(stock[_LOCK])["info"], "packages": {}}
    return {**stock, _LIBRARY: _library(stock[_LIBRARY], say), _LOCK: json.dumps(lock).encode()}


def engine_files(say: Say) -> Files:
    """The whole `asobikata` package as one zip: its bytecode, and its wordings."""
    compiler, sources = compilers.choose(), _engine_sources()

    def make() -> Files:
        say(f"Compiling the engine with {compiler.name}")
        # Unoptimised, so that the browser runs the very code that the tests do, assertions included.
        code = {name: without_docstrings(source) for name, source in sources.items()}
        return {"engine.zip": compilers.bytecode_zip(compiler, code, optimize=0, pyodide=lambda: runtime_files(say))}

    bytecode = cached("engine", (_recipe(), compiler, fingerprint(sources)), make, say)["engine.zip"]
    return {"engine.zip": pack(unpack(bytecode) | _wordings(), deflate=False)}


def editor_files(say: Say) -> Files:
    """What the editor needs besides the engine, as one zip: a part of the builder, and the libraries of that."""
    compiler, recipe = compilers.choose(), _recipe()
    own = {f"asobikata_site/{name}": code for name, code in _read(Path(__file__).parents[1], "**/*.py").items()}
    installed = editor.library_sources()

    def library() -> Files:
        return unpack(stock_files(say)[_LIBRARY]) | STAND_INS | installed | editor.STAND_INS

    def select() -> Files:
        shipped = _shipped_modules(stock_files(say)[_LIBRARY], say)
        needed = trim.needed(library() | own, ["asobikata_site.editor"], trim.LEFT_OUT.union(editor.LEFT_OUT))
        paths = [path for path in needed if path not in shipped]
        return {"paths": "\n".join(paths).encode()}

    def compiled(what: str, sources: Files, optimize: int) -> Files:
        say(f"Compiling {what} for the editor with {compiler.name}")
        return unpack(compilers.bytecode_zip(compiler, sources, optimize=optimize, pyodide=lambda: stock_files(say)))

    inputs = recipe, compiler, fingerprint(installed)
    imports = fingerprint(own), trim.outside_imports(_engine_sources())
    paths = cached("editor-modules", (inputs, imports), select, say)["paths"].decode().split("\n")
    ours, theirs = {path: own[path] for path in paths if path in own}, [path for path in paths if path not in own]

    def libraries() -> Files:
        return compiled("libraries", {path: code for path, code in library().items() if path in theirs}, optimize=2)

    def builder() -> Files:
        return compiled("the builder", {path: without_docstrings(code) for path, code in ours.items()}, optimize=0)

    files = cached("editor-libraries", (inputs, theirs), libraries, say)
    files |= cached("editor-builder", (inputs, fingerprint(ours)), builder, say)
    messages = {f"asobikata_site/{name}": text for name, text in _read(Path(__file__).parents[1], "**/*.json").items()}
    return {"editor-code.zip": pack(files | messages | editor.library_data(), deflate=False)}


def texts_for_editor(files: Files, say: Say) -> bytes:
    """Return them as a host gets them. They change with any lesson, so they are compressed more quickly."""
    return compressed("editor-texts", pack(files, deflate=False), say, preset=3)


def published(files: Files, say: Say) -> Files:
    """Return the runtime's or the engine's files as a host gets them.

    The large ones are xz, since GitHub Pages has nothing better than gzip. The engine's zip is cut in two, which the
    browser joins again, so that a change to a wording does not send all the code a second time.
    """
    found: Files = {}
    for name, content in files.items():
        if name.endswith((".mjs", ".json")):
            found[name] = content
        else:
            found |= {f"{part}.xz": compressed(part, data, say) for part, data in _parts(name, content).items()}
    return found


def _parts(name: str, content: bytes) -> Files:
    """Return what is compressed of that file. A zip's members are stored, so that they are compressed together."""
    if name == "engine.zip":
        return dict(zip((f"{name}.1", f"{name}.2"), cut(unpack(content), second="*.json"), strict=True))
    return {name: pack(unpack(content), deflate=False) if name.endswith(".zip") else content}


def compressed(kind: str, content: bytes, say: Say, preset: int = archive.SMALLEST) -> bytes:
    """Return the content as xz, which is slow to make and so is cached under that kind."""
    inputs = preset, fingerprint({"content": content, "recipe": Path(archive.__file__).read_bytes()})
    return cached(f"{kind}-xz", inputs, lambda: {"xz": xz(content, preset)}, say)["xz"]


def vendor_files(say: Say) -> Files:
    """The third-party modules that the site's scripts import from `vendor/`."""
    xz = fetch(XZ_DECOMPRESS, say)[XZ_DECOMPRESS.members[0]]
    return {
        **{f"{each.name}.js": fetch(each, say)[each.members[0]] for each in (FSRS, FFLATE, *CODEMIRROR)},
        "morphdom.js": fetch(MORPHDOM, say)["dist/morphdom-esm.js"],
        "lean-qr.js": fetch(LEAN_QR, say)["index.mjs"],
        "xz-decompress.js": _AS_A_MODULE % xz,
    }


def _shipped_modules(stock: bytes, say: Say) -> list[str]:
    """Return the paths of the standard modules that every page with Python gets."""
    imported = trim.outside_imports(_engine_sources())
    if any(name.split(".")[0] == "asyncio" for name in imported):
        raise BuildError("The engine imports asyncio, which the browser's runtime leaves out.\nRemove that import.")

    def select() -> Files:
        return {"paths": "\n".join(trim.needed(unpack(stock) | STAND_INS, imported)).encode()}

    return cached("modules", (_recipe(), imported), select, say)["paths"].decode().split("\n")


def _library(stock: bytes, say: Say) -> bytes:
    # Two steps, because most new imports in the engine bring in no new module.
    compiler, recipe, paths = compilers.choose(), _recipe(), _shipped_modules(stock, say)

    def make() -> Files:
        say(f"Compiling {len(paths)} modules of Python's standard library with {compiler.name} (some seconds, once)")
        library = unpack(stock) | STAND_INS
        sources = {path: library[path] for path in paths}
        return {_LIBRARY: compilers.bytecode_zip(compiler, sources, optimize=2, pyodide=lambda: stock_files(say))}

    return cached("library", (recipe, compiler, paths), make, say)[_LIBRARY]


def engine_folder() -> Path:
    spec = find_spec("asobikata")  # Not imported: it may be half edited.
    if not spec or not spec.origin:
        raise BuildError("The engine, `asobikata`, is not installed.\nRun `pip install .` in the project's folder.")
    return Path(spec.origin).parent


def engine_fingerprint() -> str:
    """Return a hash of the engine's code, for caching what it works out."""
    return fingerprint(_engine_sources())


def _engine_sources() -> Files:
    return {f"asobikata/{name}": code for name, code in _read(engine_folder(), "**/*.py").items()}


def wording_files() -> dict[str, dict[str, str]]:
    """Return the wordings by the file that holds them. Raises `BuildError` for a file that is not JSON."""
    found = {}
    for name, text in _read(engine_folder(), "**/words/*.json").items():
        try:
            found[name] = json.loads(text)
        except ValueError as error:
            raise BuildError(f"{engine_folder() / name} cannot be read: {error}.\nMend it, and save.") from None
    return found


def _wordings() -> Files:
    files = wording_files().items()
    return {f"asobikata/{name}": json.dumps(wordings, ensure_ascii=False).encode() for name, wordings in files}


def _recipe() -> str:
    """This package's own code, pins included: a change to it makes everything afresh."""
    here = Path(__file__).parent
    return fingerprint(_read(here, "*.py") | _read(here, "*.mjs"))


def _read(folder: Path, pattern: str) -> Files:
    try:
        return {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.glob(pattern)
            if not path.name.startswith(".")  # An editor's lock file.
        }
    except OSError as error:
        raise BuildError(f"Cannot read {error.filename}: {error.strerror}.\nRestore it, and build again.") from None
