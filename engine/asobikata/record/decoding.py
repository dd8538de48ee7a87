"""From a file's bytes to its text. A page does this with the browser's decoder, in site/js/ui/text-file.js."""

import codecs
import re

from asobikata.core.errors import Unreadable

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it begins with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# The least confidence that is believed. chardet's is low for a few words even when it is right, but not to be
# trusted where it puts a kanji among Latin letters: “Seán” in Windows-1252 is also “Se疣” in Shift_JIS.
_SURE, _SURE_OF_WORDS = 0.05, 0.003
_MIXED_WORD = "[A-Za-z][\u3400-\uffff]|[\u3400-\uffff][A-Za-z]"  # Not compiled, which would slow every start.


def decode(data: bytes) -> str:
    """Return the text of a file in Unicode, Shift_JIS or Windows-1252. Raises `Unreadable` rather than guess."""
    marked = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    text = _strictly(data, marked or "utf-8")
    if text is None and not marked and (encoding := _detected(data)) and not _is_damaged_utf8(data, encoding):
        text = _strictly(data, encoding)
    if "\0" in (text or "") or (b"\0" in data and not marked):
        raise Unreadable("record.not-text")
    if text is None:
        raise Unreadable("record.encoding")
    return text


def _detected(data: bytes) -> str | None:
    """Return "cp932" or "cp1252", or None where chardet is unsure."""
    import chardet  # Only here, so that Unicode needs nothing but the standard library.

    if _strictly(data, "cp1252") is None:
        return "cp932"
    # First each telling word once, since chardet is misled by a record's moves and by a name on every line.
    words = b" ".join(dict.fromkeys(word for word in re.split(rb"[\s,:]+", data) if not word.isascii()))
    for sample, sure in ((words + b"\n", _SURE_OF_WORDS), (data, _SURE)):
        found = chardet.detect(
            sample,
            include_encodings=("cp932", "cp1252"),
            no_match_encoding=None,
            empty_input_encoding=None,
            compat_names=False,
        )
        text = found["encoding"] and _strictly(data, found["encoding"])
        if text and found["confidence"] >= (_SURE if re.search(_MIXED_WORD, text) else sure):
            return found["encoding"]
    return None


def _strictly(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _is_damaged_utf8(data: bytes, encoding: str) -> bool:
    """Return whether more of it is sound UTF-8 than a file in that encoding would be by chance."""
    beyond_ascii = re.findall("[^\0-\x7f]", data.decode(errors="replace"))
    unsound = beyond_ascii.count("\ufffd")
    return len(beyond_ascii) - unsound > (unsound if encoding == "cp932" else 0)
