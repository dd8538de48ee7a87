"""The Python libraries that the editor takes into the browser: the very ones that are installed for this build."""

from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from .archive import Files

# By the name that is imported: its distribution, licence and address.
LIBRARIES = {
    "budoux": ("budoux", "Apache-2.0", "https://github.com/google/budoux"),
    "jinja2": ("Jinja2", "BSD-3-Clause", "https://github.com/pallets/jinja"),
    "markdown": ("Markdown", "BSD-3-Clause", "https://github.com/Python-Markdown/markdown"),
    "markupsafe": ("MarkupSafe", "BSD-3-Clause", "https://github.com/pallets/markupsafe"),
    "pymdownx": ("pymdown-extensions", "MIT", "https://github.com/facelessuser/pymdown-extensions"),
    "yaml": ("PyYAML", "MIT", "https://github.com/yaml/pyyaml"),
}
_DATA = ("budoux/models/ja.json", "budoux/skip_nodes.json")

# The libraries import these as they start, for work that no lesson asks of them.
STAND_INS = {
    "urllib/request.py": b"pathname2url = url2pathname = None\n",  # With it would come all of HTTP and e-mail.
    "jinja2/bccache.py": b"BytecodeCache = FileSystemBytecodeCache = MemcachedBytecodeCache = None\n",  # And pickle.
}
LEFT_OUT = ("gettext", "jinja2.ext", "locale", "shutil", "zipfile")  # As in trim.py.


def library_sources() -> Files:
    return {
        f"{name}/{path.relative_to(_folder(name)).as_posix()}": path.read_bytes()
        for name in LIBRARIES
        for path in _folder(name).rglob("*.py")
    }


def library_data() -> Files:
    return {path: (_folder(path.partition("/")[0]).parent / path).read_bytes() for path in _DATA}


def version_and_terms(name: str) -> tuple[str, str]:
    """Return a distribution's version, and the text of its licence."""
    found = distribution(name)
    files = [file for file in found.files or () if file.name.upper().startswith("LICENSE")]
    return found.version, "\n\n".join(file.read_text("utf-8") for file in files)


def _folder(name: str) -> Path:
    spec = find_spec(name)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(name=name)
    return Path(spec.origin).parent
