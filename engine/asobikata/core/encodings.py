"""From a file's bytes to its text, however an editor has saved it."""

import codecs
import re

from .errors import Unreadable

_SAMPLE = 20_000  # Characters that are weighed, from the first that is not ASCII.
_JAPANESE = "\u3400-\u9fff\uff61-\uff9f"
_ACCENTED = "À-ÖØ-öø-ÿŒœ"
_ODD_IN_JAPANESE = (
    f"(?<=[A-Za-z])[{_JAPANESE}]|[{_JAPANESE}](?=[A-Za-z])"
    "|(?<![\uff61-\uff9f])[\uff61-\uff9f](?![\uff61-\uff9f])"  # One half-width character alone.
    "|[\x80-\x9f\ue000-\uf8ff]"
)
_ODD_IN_WESTERN = (
    f"[^\0-\x7f{_ACCENTED}‘’“”–—…•€£°½×÷©«»¡¿·\xa0]"
    f"|[{_ACCENTED}](?=[^\0-\x7f{_ACCENTED}’”…»–—\xa0])|[{_ACCENTED}]{{3}}|Ã"
    f"|(?<![A-Za-z{_ACCENTED}])[{_ACCENTED}](?![A-Za-z{_ACCENTED} ])"
    "|(?<=[A-Za-z])’(?!(?:[stmd]|ll|re|ve)\\b|[A-Zaeiouh])(?=[!-~])(?![.,!?;:)])|(?<![!-~À-ÿ])[’”]"
    "|“(?![^\n]*”)|‘(?![^\n]*’)|[“‘](?![\\w[({])|(?<=\\w)[“‘•]|•(?![ \t])"
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with its byte-order mark, or Windows' "ANSI": Shift_JIS in Japan, cp1252 in the West."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = _try(data, "utf-16")
    elif (text := _try(data, "utf-8-sig")) is None and not _is_damaged_utf8(data):
        text = _likelier(_try(data, "cp932"), _try(data, "cp1252"))
    if text is None:
        raise Unreadable("record.encoding")
    return text


def _try(data: bytes, encoding: str) -> str | None:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text


def _likelier(japanese: str | None, western: str | None) -> str | None:
    """Many files are valid as both: “It’s” is also “It痴”. The reading with fewer oddities wins."""
    if western is None:
        return japanese
    sample = _sample(western)
    oddities = len(re.findall(_ODD_IN_WESTERN, sample))
    if japanese is None:  # Nearly any bytes are valid cp1252, those of a damaged file too.
        return western if 4 * oddities <= len(re.findall("[^\0-\x7f]", sample)) else None
    return western if oddities < len(re.findall(_ODD_IN_JAPANESE, _sample(japanese))) else japanese


def _is_damaged_utf8(data: bytes) -> bool:
    """Read in another encoding, all that is still sound in it would turn to nonsense."""
    beyond_ascii = re.findall("[^\0-\x7f]", _sample(data.decode(errors="replace")))
    return len(beyond_ascii) > 5 * beyond_ascii.count("\ufffd")


def _sample(text: str) -> str:
    first = re.search("[^\0-\x7f]", text)
    start = max(first.start() - 1, 0) if first else 0
    return text[start : start + _SAMPLE]
