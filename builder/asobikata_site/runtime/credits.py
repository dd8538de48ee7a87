"""The third-party software that a built site contains."""

import json
import re
from typing import NamedTuple

from .cache import Say
from .editor import LIBRARIES, version_and_terms
from .packages import (
    CODEMIRROR,
    FFLATE,
    FSRS,
    LEAN_QR,
    LICENCE_TEXTS,
    MORPHDOM,
    PYODIDE,
    TYPEFACE,
    XZ_DECOMPRESS,
    Package,
    fetch,
)


class Licence(NamedTuple):
    name: str
    version: str  # Empty for a part of Pyodide whose version the package does not state.
    licence: str  # An SPDX identifier, or "public domain".
    url: str  # The project, and its source.
    text: str  # Its notice, and its terms in full.


_FREE = "public domain"
_GITHUB = "https://github.com/"
# Compiled into pyodide.asm.wasm or bundled in Pyodide's scripts: name, licence, address, copyright.
_INSIDE_PYODIDE = (
    ("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2/", ""),
    ("error-stack-parser, stackframe", "MIT", f"{_GITHUB}stacktracejs", "2017 Eric Wendelin and other contributors"),
    ("Expat", "MIT", "https://libexpat.github.io/", "1998-2000 Thai Open Source Software Center Ltd and Clark Cooper"),
    (
        "HACL*",
        "MIT",
        f"{_GITHUB}hacl-star/hacl-star",
        "2016-2022 INRIA, CMU and Microsoft Corporation; 2022-2023 HACL* Contributors",
    ),
    ("libffi", "MIT", f"{_GITHUB}libffi/libffi", "1996-2022 Anthony Green, Red Hat, Inc and others"),
    ("liblzma", _FREE, "https://tukaani.org/xz/", ""),  # Version 5.2.2. Later ones are 0BSD.
    ("mimalloc", "MIT", f"{_GITHUB}microsoft/mimalloc", "2018-2023 Microsoft Research, Daan Leijen"),
    ("MiniLZ4", "MIT", f"{_GITHUB}pierrec/node-lz4", "2012 Pierre Curto"),
    ("mpdecimal", "BSD-2-Clause", "https://www.bytereef.org/mpdecimal/", "2008-2020 Stefan Krah. All rights reserved."),
    ("musl", "MIT", "https://musl.libc.org/", "2005-2020 Rich Felker, et al."),
    ("SQLite", _FREE, "https://sqlite.org/", ""),
    ("Unicode Character Database", "Unicode-3.0", "https://www.unicode.org/ucd/", ""),
    ("zlib", "Zlib", "https://zlib.net/", "1995-2024 Jean-loup Gailly and Mark Adler"),
    (
        "Zstandard",
        "BSD-3-Clause",
        f"{_GITHUB}facebook/zstd",
        "Meta Platforms, Inc. and affiliates. All rights reserved.",
    ),
)


def _notice(package: Package, say: Say) -> str:
    return " ".join(re.findall("(?m)^Copyright.*", fetch(package, say)["LICENSE"].decode()))


def licences(say: Say) -> list[Licence]:
    info = json.loads(fetch(PYODIDE, say)["pyodide-lock.json"])["info"]
    texts = fetch(LICENCE_TEXTS, say)

    def entry(name: str, licence: str, url: str, holder: str = "", version: str = "", note: str = "") -> Licence:
        if licence == _FREE:
            terms = "Its authors have placed it in the public domain."
        else:
            terms = json.loads(texts[f"licenses/{licence}.json"])["licenseText"]
        terms = re.sub(r"Copyright \(c\) <year>.*\s*", "", terms)  # A blank for the notice that stands above it here.
        parts = (note, holder and f"Copyright (c) {holder}", terms.strip())
        return Licence(name, version, licence, url, "\n\n".join(filter(None, parts)))

    def installed(name: str, licence: str, url: str) -> Licence:
        version, terms = version_and_terms(name)
        return Licence(name, version, licence, url, f"The editor has a part of it, compiled to bytecode.\n\n{terms}")

    return [
        entry(
            "Pyodide",
            "MPL-2.0",
            f"{_GITHUB}pyodide/pyodide",
            version=PYODIDE.version,
            note=f"Its source is at {_GITHUB}pyodide/pyodide/tree/{PYODIDE.version}, and that of hiwire, a part of it, "
            f"at {_GITHUB}hoodmane/hiwire. "
            "This site ships a part of its Python modules, compiled to bytecode, with stand-ins for six.",
        ),
        entry(
            "CPython",
            "Python-2.0.1",
            "https://www.python.org/",
            "2001 Python Software Foundation; All Rights Reserved",
            info["python"],
            "This site ships a part of the standard library, compiled to bytecode, with stand-ins for two modules. "
            "The notices of the smaller works within CPython are at https://docs.python.org/3/license.html.",
        ),
        entry(
            "Emscripten",
            "MIT",
            "https://emscripten.org/",
            "2010-2014 Emscripten authors; Joyent, Inc. and other Node contributors",
            info["platform"].removeprefix("emscripten_").replace("_", "."),
        ),
        Licence(
            "morphdom",
            MORPHDOM.version,
            "MIT",
            f"{_GITHUB}patrick-steele-idem/morphdom",
            fetch(MORPHDOM, say)["LICENSE"].decode(),
        ),
        Licence(
            "lean-qr", LEAN_QR.version, "MIT", f"{_GITHUB}davidje13/lean-qr", fetch(LEAN_QR, say)["LICENSE"].decode()
        ),
        Licence(
            "ts-fsrs",
            FSRS.version,
            "MIT",
            f"{_GITHUB}open-spaced-repetition/ts-fsrs",
            fetch(FSRS, say)["LICENSE"].decode(),
        ),
        Licence(
            "Zen Maru Gothic",
            "",
            "OFL-1.1",
            f"{_GITHUB}googlefonts/zen-marugothic",
            "This site ships the characters that it uses.\n\n" + fetch(TYPEFACE, say)["LICENSE_FONT"].decode(),
        ),
        entry(
            "xz-decompress",
            "MIT",
            f"{_GITHUB}httptoolkit/xz-decompress",
            "Steve Sanderson (xzwasm); 2020 Igalia, S.L. (walloc)",
            XZ_DECOMPRESS.version,
            "It contains XZ Embedded, which Lasse Collin and Igor Pavlov have placed in the public domain.",
        ),
        Licence("fflate", FFLATE.version, "MIT", f"{_GITHUB}101arrowz/fflate", fetch(FFLATE, say)["LICENSE"].decode()),
        entry(
            "CodeMirror",
            "MIT",
            "https://codemirror.net/",
            version="6",
            note="\n".join(f"{part.name} {part.version}: {_notice(part, say)}" for part in CODEMIRROR),
        ),
        *(installed(*library) for library in LIBRARIES.values()),
        *(entry(*part, note="A part of Pyodide.") for part in _INSIDE_PYODIDE),
    ]
