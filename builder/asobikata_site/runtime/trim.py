"""Which modules of Pyodide's standard library the site needs."""

import re
from collections.abc import Iterable, Iterator, Mapping

# What no import statement shows: Pyodide's JavaScript and C ask for these, as do `bytes.decode` and big integers.
ALWAYS = (
    *("_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind", "_pylong", "numbers"),
    *("pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyodide.webloop"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape"),
    *("encodings.utf_8", "encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"),
    *("asyncio", "base64", "json", "random", "sitecustomize"),
)
# The library imports these only inside a function or a branch, for self-tests, command lines and jobs that a
# rules engine does not have. Following them would bring in nearly everything.
LEFT_OUT = frozenset(
    {
        *("_pydatetime", "_pyrepl", "_strptime", "argparse", "concurrent.futures.interpreter"),
        *("concurrent.futures.process", "ctypes", "decimal", "doctest", "email", "fractions", "getopt", "gzip"),
        *("http", "importlib.metadata", "importlib.readers", "importlib.resources", "mimetypes", "multiprocessing"),
        *("logging", "pdb", "pickle", "platform", "pprint", "py_compile", "pydoc", "pyodide.console", "pyodide.http"),
        *("_ast_unparse", "threading"),
        *("statistics", "subprocess", "sysconfig", "tarfile", "tracemalloc", "unittest", "urllib", "webbrowser", "xml"),
    }
)
# The interpreter holds these itself, and never looks for their files.
FROZEN = frozenset(
    {
        *("_collections_abc.py", "_sitebuiltins.py", "abc.py", "codecs.py", "genericpath.py", "io.py", "ntpath.py"),
        *("importlib/_bootstrap.py", "importlib/_bootstrap_external.py", "importlib/machinery.py", "importlib/util.py"),
        *("os.py", "posixpath.py", "site.py", "stat.py", "zipimport.py"),
    }
)
# Not `ast`: the library is written for a newer Python than the one that may be reading it. A line of a docstring
# that looks like an import does no harm beyond its weight.
_IMPORT = re.compile(
    r"^([ \t]*)(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\((?:[^)#]|#.*\n)*\)|(?:\\\r?\n|[^\n#;])+)", re.MULTILINE
)


def outside_imports(package: Mapping[str, bytes]) -> list[str]:
    """All that a package's files import from beyond it, in functions too."""
    own = {path.split("/")[0] for path in package}
    names = {name for path, source in package.items() for name, _ in _imports(path, source)}
    return sorted(name for name in names if name.split(".")[0] not in own)


def needed(library: Mapping[str, bytes], imported: Iterable[str], left_out: frozenset[str] = LEFT_OUT) -> list[str]:
    """The paths in `library` of the modules `imported`, those in `ALWAYS`, and all that they import in turn."""
    paths: set[str] = set()
    waiting = [*ALWAYS, *imported]
    while waiting:
        for module in _lineage(waiting.pop()):
            stem = module.replace(".", "/")
            path = next((path for path in (f"{stem}/__init__.py", f"{stem}.py") if path in library), None)
            if path and path not in paths:  # With no path it is built in, or a name inside a module.
                paths.add(path)
                waiting += (
                    name
                    for name, indented in _imports(path, library[path])
                    if not indented or left_out.isdisjoint(_lineage(name))
                )
    return sorted(paths - FROZEN)


def _lineage(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def _imports(path: str, source: bytes) -> Iterator[tuple[str, bool]]:
    """Each full name that a file imports, and whether the statement is indented."""
    if not path.endswith(".py"):
        return
    for indent, origin, listed in _IMPORT.findall(source.decode(errors="replace")):
        dots = len(origin) - len(origin.lstrip("."))
        parents = [*(path.split("/")[:-dots] if dots else ()), origin[dots:]]
        for name in re.findall(r"(?:^|,)[\s(\\]*([\w.*]+)", re.sub("#.*", "", listed)):
            yield ".".join(filter(None, [*parents, name])), bool(indent)
