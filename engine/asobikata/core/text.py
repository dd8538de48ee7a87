"""Text as people really save and type it."""

import codecs
import re
import unicodedata

from .errors import Unreadable

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f"))
_DASH = re.compile("[‐‑‒–—―−]|(?<![^0-9a-z ])ー")
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with its byte-order mark, or Shift_JIS as Windows writes it."""
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp932"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Unreadable("record.encoding")


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text.removeprefix("\ufeff"))


def fold(text: str) -> str:
    """One spelling for all that differs only by case, width, spacing or the kind of dash."""
    if not text.isascii():
        text = _DASH.sub("-", unicodedata.normalize("NFKC", text).translate(_INVISIBLE).casefold())
    return " ".join(text.lower().split())


def excerpt(text: str) -> str:
    """Enough of someone's text to recognise it in a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in text.strip()[:61])
    return text if len(text) <= 60 else text[:60] + "…"


def numbers(text: str, count: int, least: int = 0) -> tuple[int, ...]:
    """Exactly `count` whole numbers, with commas or spaces between them."""
    words = re.sub("[,、]", " ", fold(text)).split()
    if len(words) != count or not all(re.fullmatch("[0-9]{1,9}", word) and int(word) >= least for word in words):
        raise Unreadable("record.number" if count == 1 else "record.numbers", text=excerpt(text), n=count, least=least)
    return tuple(map(int, words))


def one_of(text: str, choices: tuple[str, ...]) -> str:
    if fold(text) not in choices:
        raise Unreadable("record.choice", text=excerpt(text), choices=choices)
    return fold(text)
