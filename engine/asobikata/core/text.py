"""Text as people really type it."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from .errors import Unreadable

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f"))
_DASH = re.compile("[‐‑‒–—―−]|(?<![^0-9a-z ])ー")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_UNIT = r"(?<=[0-9]) ?(?:points?|pts?|hands?|rounds?|cards?|tiles?|点|てん|回戦?|枚|セット)\.?"
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text.removeprefix("\ufeff"))


@lru_cache(maxsize=4096)
def normalise(text: str) -> str:
    """Return one spelling for all that differs only by case, width, spacing or the kind of dash."""
    if not text.isascii():
        text = _DASH.sub("-", unicodedata.normalize("NFKC", text).translate(_INVISIBLE).casefold())
    return " ".join(text.lower().split())


def in_hiragana(text: str) -> str:
    """Return the text with its katakana as hiragana, since people write パス and ぱす alike."""
    return text if text.isascii() else text.translate(_TO_HIRAGANA)


def squash(text: str) -> str:
    """Return only the letters and digits of the normalised text, without accents, and in one kind of kana."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", normalise(text)))
    return re.sub(r"[\W_ʼ]", "", in_hiragana(unicodedata.normalize("NFC", bare)))


def excerpt(text: str) -> str:
    """Return enough of someone's text to recognise it in a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in text.strip()[:61])
    return text if len(text) <= 60 else text[:60] + "…"


def numbers(text: str, count: int, least: int = 0) -> tuple[int, ...]:
    """Return the whole numbers in the text, which has commas or spaces between them. Refuses any but `count`."""
    bare = re.sub(_UNIT, " ", normalise(text))
    if count == 1:
        bare = re.sub("(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "", bare)
    words = re.sub("[,、]", " ", bare).split()
    if len(words) != count or not all(re.fullmatch("[0-9]{1,9}", word) and int(word) >= least for word in words):
        raise Unreadable("record.number" if count == 1 else "record.numbers", text=excerpt(text), n=count, least=least)
    return tuple(map(int, words))


def one_of(text: str, choices: tuple[str, ...], also: Mapping[str, str] = {}) -> str:
    """Return the choice that the text means, or refuse it. `also` has other names for some of the choices."""
    if normalise(text) in choices:
        return normalise(text)
    for name, meant in (*zip(choices, choices, strict=True), *also.items()):
        if meant in choices and (
            normalise(name) == normalise(text) or (squash(name) == squash(text) and not name.isdigit())
        ):
            return meant
    raise Unreadable("record.choice", text=excerpt(text), choices=choices)
