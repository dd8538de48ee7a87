"""Small modules that make Pyodide start sooner. Most take the place of large ones that the site never uses."""

# The engine is synchronous. Pyodide's C code only takes a few names from asyncio, to call when Python awaits.
_ASYNCIO = """
def _absent(*args, **options):
    raise RuntimeError("This runtime has no event loop: use runPython, not runPythonAsync or await.")

get_event_loop = ensure_future = _absent
"""

_WEBLOOP = """
def _initialize_event_loop():
    pass
"""

# No package is ever installed. The real module imports shutil, tempfile, zipfile and every compressor.
_PACKAGE_LOADER = """
import sys

class _Folder:  # Not a str, which would reach JavaScript without the __str__ that it calls.
    def __init__(self, path):
        self.path = path

    def __str__(self):
        return self.path

SITE_PACKAGES = _Folder("/lib/python%d.%d/site-packages" % sys.version_info[:2])
DSO_DIR = _Folder("/usr/lib")

def init_loaded_packages():
    pass
"""

# The real module works out a signature for help() to show, for every method of a JavaScript proxy.
_DOCSTRING = """
def get_cmeth_docstring(func):
    return ""
"""

# Colours for tracebacks in a terminal. The real module builds its themes with dataclasses.
_COLORIZE = """
class _Plain(str):
    def __getattr__(self, name):
        return self

def can_colorize(**options):
    return False

def get_theme(**options):
    return _Plain()
"""

# Python runs this as it starts. Left to itself, zipimport inflates and loads each module twice: once only to learn
# its file name. And importing makes many objects that stay, so collecting garbage as often as usual finds nothing.
_SITECUSTOMIZE = """
import gc, zipimport

_load, _loaded = zipimport._get_module_code, {}

def _load_once(importer, name):
    if name in _loaded:
        return _loaded.pop(name)
    _loaded[name] = _load(importer, name)
    return _loaded[name]

zipimport._get_module_code = _load_once
gc.set_threshold(50_000)
"""

STAND_INS = {
    "sitecustomize.py": _SITECUSTOMIZE.encode(),
    "_colorize.py": _COLORIZE.encode(),
    "asyncio/__init__.py": _ASYNCIO.encode(),
    "pyodide/webloop.py": _WEBLOOP.encode(),
    "pyodide/_package_loader.py": _PACKAGE_LOADER.encode(),
    "_pyodide/docstring.py": _DOCSTRING.encode(),
}
