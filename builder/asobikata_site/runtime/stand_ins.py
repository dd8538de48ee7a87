"""Small modules that take the place of large ones which Pyodide imports as it starts, and the site never uses."""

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

STAND_INS = {
    "_colorize.py": _COLORIZE.encode(),
    "asyncio/__init__.py": _ASYNCIO.encode(),
    "pyodide/webloop.py": _WEBLOOP.encode(),
    "pyodide/_package_loader.py": _PACKAGE_LOADER.encode(),
    "_pyodide/docstring.py": _DOCSTRING.encode(),
}
