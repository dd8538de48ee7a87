"""A record compressed into a link: a version, a dot, and the deflated text in URL-safe Base64."""

import binascii
import zlib

from asobikata.core.errors import Unreadable
from asobikata.record import MAX_BYTES

_VERSION = "1"
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")


def pack(record: str) -> str:
    return f"{_VERSION}.{binascii.b2a_base64(zlib.compress(record.encode(), 9)).decode().translate(_TO_URL)}"


def unpack(link: str) -> bytes:
    """Return the link's data, cut off one byte past the size of the largest record."""
    version, dot, body = link.partition(".")
    if dot and version != _VERSION and version.isdigit():
        raise Unreadable("play.newer-link")
    if len(body) > 2 * MAX_BYTES:
        raise Unreadable("record.too-big")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(binascii.a2b_base64(body.translate(_FROM_URL) + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise Unreadable("play.damaged-link") from None
    if version != _VERSION or not (inflater.eof or len(data) > MAX_BYTES):
        raise Unreadable("play.damaged-link")
    return data


def unpack_text(link: str) -> str:
    """Return the record that `pack` made this link of."""
    data = unpack(link)
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise Unreadable("record.too-big" if len(data) > MAX_BYTES else "play.damaged-link") from None
