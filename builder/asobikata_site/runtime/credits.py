"""The third-party software that a built site contains."""

import json
from typing import NamedTuple

from .cache import Say
from .packages import MORPHDOM, PYODIDE, fetch


class Licence(NamedTuple):
    name: str
    version: str  # Empty for a part of Pyodide whose version the package does not state.
    licence: str  # An SPDX expression.
    url: str  # The project, and its source.
    text: str  # The licence's text or, where the package ships none, a sentence that says where to read it.


# Compiled into pyodide.asm.wasm or bundled in Pyodide's scripts.
_INSIDE_PYODIDE = (
    ("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2/"),
    ("error-stack-parser", "MIT", "https://github.com/stacktracejs/error-stack-parser"),
    ("Expat", "MIT", "https://libexpat.github.io/"),
    ("HACL*", "MIT", "https://github.com/hacl-star/hacl-star"),
    ("hiwire", "MPL-2.0", "https://github.com/pyodide/hiwire"),
    ("libffi", "MIT", "https://github.com/libffi/libffi"),
    ("liblzma", "0BSD", "https://tukaani.org/xz/"),
    ("mpdecimal", "BSD-2-Clause", "https://www.bytereef.org/mpdecimal/"),
    ("musl", "MIT", "https://musl.libc.org/"),
    ("SQLite", "blessing", "https://sqlite.org/"),
    ("zlib", "Zlib", "https://zlib.net/"),
    ("Zstandard", "BSD-3-Clause", "https://github.com/facebook/zstd"),
)


def licences(say: Say) -> list[Licence]:
    info = json.loads(fetch(PYODIDE, say)["pyodide-lock.json"])["info"]
    return [
        Licence(
            "Pyodide",
            PYODIDE.version,
            "MPL-2.0",
            "https://github.com/pyodide/pyodide",
            "Pyodide is subject to the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/. "
            f"Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE.version}. "
            "This site ships a part of its Python modules, compiled to bytecode, with stand-ins for three.",
        ),
        Licence(
            "CPython",
            info["python"],
            "PSF-2.0",
            "https://www.python.org/",
            "Copyright (c) 2001 Python Software Foundation; All Rights Reserved. "
            "The licence is at https://docs.python.org/3/license.html. "
            "This site ships a part of the standard library, compiled to bytecode, with stand-ins for two modules.",
        ),
        Licence(
            "Emscripten",
            info["platform"].removeprefix("emscripten_").replace("_", "."),
            "MIT OR NCSA",
            "https://emscripten.org/",
            "The licence is at https://github.com/emscripten-core/emscripten/blob/main/LICENSE.",
        ),
        Licence(
            "morphdom",
            MORPHDOM.version,
            "MIT",
            "https://github.com/patrick-steele-idem/morphdom",
            fetch(MORPHDOM, say)["LICENSE"].decode(),
        ),
        *(
            Licence(name, "", licence, url, f"A part of Pyodide. The licence comes with its source, at {url}")
            for name, licence, url in _INSIDE_PYODIDE
        ),
    ]
