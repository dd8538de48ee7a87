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

# The real modules can check a call to JavaScript against a signature, for which they import inspect and dis.
_JSBIND = """
import _pyodide_core as core

no_default = object()
# Any arguments, converted in the usual way.
default_signature = core.JsFuncSignature(
    lambda: None, False, 0, (), (), core.py2js_default, (), (), (), core.py2js_default, core.js2py_default_call_result
)
"""

_CODE = """
from _pyodide._base import eval_code
"""

# What `runPython` and `pyimport` call. The real module has a console's conveniences, and imports ast and copy for them.
_BASE = """
import _ast
from importlib import import_module as pyimport_impl

def eval_code(source, globals=None, locals=None, **options):
    globals = {} if globals is None else globals
    code = compile(source, "<exec>", "exec", _ast.PyCF_ONLY_AST)
    result = code.body.pop().value if code.body and isinstance(code.body[-1], _ast.Expr) else None
    exec(compile(code, "<exec>", "exec"), globals, locals)
    return result and eval(compile(_ast.Expression(result), "<exec>", "eval"), globals, locals)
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
# Pyodide takes one function each from inspect and traceback, which are slow to import and wanted only after an error.
# And re makes a table of each character class, a character at a time, which for the kanji is a third of the engine's
# import. The ranges match as well without it.
_SITECUSTOMIZE = """
import gc, sys, zipimport

_load, _loaded = zipimport._get_module_code, {}

def _load_once(importer, name):
    if name in _loaded:
        return _loaded.pop(name)
    _loaded[name] = _load(importer, name)
    return _loaded[name]

zipimport._get_module_code = _load_once
gc.set_threshold(50_000)

import re

_tabulate = re._compiler._optimize_charset

def _tabulate_if_small(charset, iscased=None, fixup=None, fixes=None):
    is_large = any(kind is re._constants.RANGE and span[1] - span[0] > 255 for kind, span in charset)
    return (charset, False) if is_large and not fixup else _tabulate(charset, iscased, fixup, fixes)

re._compiler._optimize_charset = _tabulate_if_small

def _postpone(name, function):
    def find(attribute):
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    stand_in = sys.modules[name] = type(sys)(name)
    stand_in.__getattr__ = find
    setattr(stand_in, function, lambda *args, **options: find(function)(*args, **options))

_postpone("inspect", "iscoroutinefunction")
_postpone("traceback", "print_exception")
"""

STAND_INS = {
    "sitecustomize.py": _SITECUSTOMIZE.encode(),
    "_colorize.py": _COLORIZE.encode(),
    "asyncio/__init__.py": _ASYNCIO.encode(),
    "pyodide/webloop.py": _WEBLOOP.encode(),
    "pyodide/_package_loader.py": _PACKAGE_LOADER.encode(),
    "pyodide/code.py": _CODE.encode(),
    "_pyodide/_base.py": _BASE.encode(),
    "_pyodide/jsbind.py": _JSBIND.encode(),
    "_pyodide/docstring.py": _DOCSTRING.encode(),
}
