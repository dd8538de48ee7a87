"""The web's picture formats, with all but the picture taken out of them. No pixel is decoded or changed."""

import re
import struct
import zlib
from collections.abc import Iterator

PNG = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = b"IHDR PLTE IDAT IEND tRNS acTL fcTL fdAT gAMA cHRM sRGB iCCP cICP sBIT".split()
_WEBP_KEPT = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_WEBP_HAS_METADATA = 0b1100
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JPEG_COLOUR = {0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_CUT_OFF = "it is cut off"


def stripped(kind: str, data: bytes) -> bytes:
    """Return the file with only its pixels, timing and colour. `kind` is Pillow's name of its format."""
    return {"GIF": _gif, "JPEG": _jpeg, "PNG": _png, "WEBP": _webp}[kind](data)


def png_chunks(data: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Yield each whole chunk's type, and where its contents start and end."""
    at, kind = len(PNG), b""
    while kind != b"IEND" and at + 12 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        if at + 12 + size <= len(data):
            yield kind, at + 8, at + 8 + size
        at += 12 + size


def png_chunk(kind: bytes, contents: bytes) -> bytes:
    return struct.pack(">I", len(contents)) + kind + contents + struct.pack(">I", zlib.crc32(kind + contents))


def _png(data: bytes) -> bytes:
    chunks = list(png_chunks(data))
    if chunks[-1][0] != b"IEND":
        raise ValueError(_CUT_OFF)
    return PNG + b"".join(data[start - 8 : end + 4] for kind, start, end in chunks if kind in _PNG_KEPT)


def _webp(data: bytes) -> bytes:
    kept, at = bytearray(b"WEBP"), 12
    while at + 8 <= min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        kind, size = struct.unpack_from("<4sI", data, at)
        chunk = bytearray(data[at : (at := at + 8 + size + size % 2)])
        if kind == b"VP8X":
            chunk[8] &= ~_WEBP_HAS_METADATA
        if kind in _WEBP_KEPT:
            kept += chunk
    return b"RIFF" + struct.pack("<I", len(kept)) + kept


def _jpeg(data: bytes) -> bytes:
    kept, at = [data[:2]], 2
    while (found := _JPEG_MARKER.search(data, at)) and (marker := found[0][1]) != 0xD9:
        at = found.end() + int.from_bytes(data[found.end() : found.end() + 2], "big")
        if marker == 0xDA:  # The pixels follow, up to the next marker.
            at = following.start() if (following := _JPEG_MARKER.search(data, at)) else len(data)
        is_colour = marker in _JPEG_COLOUR and data.startswith(_JPEG_COLOUR[marker], found.end() + 2)
        if marker < 0xE0 or is_colour:
            kept.append(data[found.start() : at])
    return b"".join(kept) + b"\xff\xd9"


def _gif(data: bytes) -> bytes:
    def after_palette(flags: int, end: int) -> int:
        return end + (3 << (data[flags] & 7) + 1 if data[flags] & 0x80 else 0)

    try:
        at = after_palette(10, 13)
        kept = [data[:at]]
        while data[at : at + 1] not in (b"", b";"):
            start = at
            if data[at] not in b",!":  # Padding, which some programs leave between blocks.
                at += 1
                continue
            at = after_palette(at + 9, at + 10) + 1 if data[at] == ord(",") else at + 2
            while data[at]:
                at += data[at] + 1
            at += 1
            if data.startswith((b",", b"!\xf9", b"!\xff\x0bNETSCAPE2.0", b"!\xff\x0bANIMEXTS1.0"), start):
                kept.append(data[start:at])  # A frame, its timing, or how often to loop.
    except IndexError:
        raise ValueError(_CUT_OFF) from None
    return b"".join(kept) + b";"
