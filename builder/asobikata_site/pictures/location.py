"""Where a photograph was taken: found in an original, and taken out with no change to its pixels.

Exif and XMP are the same in every format, and are found by their own marks. Overwriting them where they lie leaves
every offset in the file true, so only PNG, which compresses and checksums them, has to be taken apart.
"""

import base64
import io
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from .containers import PNG, png_chunk, png_chunks

_LARGEST = 256 * 2**20  # Neither the site nor GitHub takes a file that is half as large.
_LARGEST_TEXT = 16 * 2**20
# JPEG, GIF, TIFF and most raw photos, WebP, PDF; and HEIC, AVIF and the film that is half of a "live" photo.
_BINARY = re.compile(rb"(?s)\xff\xd8\xff|GIF8|II\*\0|MM\0\*|RIFF....WEBP|%PDF|....ftyp")
_ZIP = b"PK\3\4"  # Word, PowerPoint and their like keep each photograph whole, in one of these.
_TIFF = re.compile(rb"II\*\0|MM\0\*")
_GPS_DIRECTORY = 0x8825
_COORDINATES = (2, 4, 20, 22)  # The tags of the latitude and longitude of the camera, and of its subject.
_SIZES = {1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8}  # In bytes, by Exif's type.
_XMP_PLACE = re.compile(rb""":G(?:PS|ps)(?:Dest)?(?:Lat|Longt?)itude(?:\s*=\s*["']|>)[^"'<>1-9]{0,20}[1-9]""")
_XMP_GPS = re.compile(
    rb"""(?<=\s)[\w-]{1,30}:G(?:PS|ps)\w+\s*=\s*(?:"[^"<\0]*"|'[^'<\0]*')|<([\w-]{1,30}:G(?:PS|ps)\w+)>[^<\0]*</\1>"""
)
_FILM_PLACE = re.compile(rb"[+-]\d\d\.\d{2,20}[+-]\d{2,3}\.\d{2,20}(?:[+-][\d.]{1,20})?(?:CRS\w{1,20})?/")  # ISO 6709
_EMBEDDED = re.compile(rb"(?<=;base64,)(?:[\w+/=\s]|&#(?:1[03]|x[aAdD]);)++")
_MOST_NESTED = 4


def with_locations(folder: Path) -> list[Path]:
    """Return the files in the folder that hold a location, whatever their names, and hidden ones too."""
    found = []
    for path in _files(folder):
        with suppress(OSError):
            status = path.stat()
            if status.st_size <= _LARGEST and _has_location(path.absolute(), status.st_size, status.st_mtime_ns):
                found.append(path)
    return sorted(found)


def without_location(data: bytes, depth: int = 0) -> bytes:
    """Return the file with no location in it: the very same bytes if it had none."""
    if data.startswith(PNG):
        return _png(data)
    if _BINARY.match(data):
        return _overwritten(data)
    if data.startswith(_ZIP) and not depth:
        return _archive(data)
    if not _is_markup(data) or b"<svg" not in data or depth == _MOST_NESTED:
        return data

    def embedded(found: re.Match[bytes]) -> bytes:
        try:
            picture = base64.b64decode(re.sub(rb"&#\w+;", b"", found[0]) + b"==")
        except ValueError:
            return found[0]
        cleaned = without_location(picture, depth + 1)
        return found[0] if cleaned == picture else base64.b64encode(cleaned)

    return _without_xmp_gps(_EMBEDDED.sub(embedded, data))


def _files(folder: Path) -> Iterator[Path]:
    """Yield all but what tools keep there. A symbolic link is not the file, to Git or to us."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if name not in (".git", "node_modules", "__pycache__")
            and not any(os.path.exists(Path(parent, name, mark)) for mark in (".asobikata", "pyvenv.cfg"))  # noqa: PTH110
        ]
        yield from (path for name in names if not (path := Path(parent, name)).is_symlink() and path.is_file())


@lru_cache(maxsize=4096)
def _has_location(path: Path, *stamp: int) -> bool:
    with path.open("rb") as file:
        start = file.read(256)
        if not (start.startswith((PNG, _ZIP)) or _BINARY.match(start) or _is_markup(start)):
            return False
        data = start + file.read()
    return without_location(data) != data


def _is_markup(data: bytes) -> bool:
    return data[:256].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def _archive(data: bytes) -> bytes:
    # One that is damaged, locked or too large to unpack is left as it is.
    with suppress(zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError):
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = archive.infolist()
        if sum(member.file_size for member in members) > _LARGEST:
            return data
        parts = [archive.read(member) for member in members]
        cleaned = [without_location(part, 1) for part in parts]
        if cleaned != parts:
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as copy:
                for member, part in zip(members, cleaned, strict=True):
                    copy.writestr(member, part)
            return packed.getvalue()
    return data


def _overwritten(data: bytes) -> bytes:
    cleaned = bytearray(data)
    for found in _TIFF.finditer(data):
        start, end = found.start(), len(data)
        if data[start - 10 : start - 8] == b"\xff\xe1":  # A wrong offset must not reach past a JPEG's segment.
            end = start - 8 + int.from_bytes(data[start - 8 : start - 6], "big")
        with suppress(struct.error):  # Those four bytes were there by chance.
            _erase_gps(memoryview(cleaned)[start:end])
    data = _without_xmp_gps(bytes(cleaned))
    return _FILM_PLACE.sub(_blank, data) if b"ftyp" in data else data


def _blank(found: re.Match[bytes]) -> bytes:
    return b" " * len(found[0])


def _without_xmp_gps(data: bytes) -> bytes:
    return _XMP_GPS.sub(_blank, data) if _XMP_PLACE.search(data) else data


def _erase_gps(exif: memoryview) -> None:
    """Zeroes each GPS directory that has coordinates, and takes away the entry that led to it."""
    order = "<" if bytes(exif[:2]) == b"II" else ">"

    def number(kind: str, at: int) -> int:
        return int(struct.unpack_from(order + kind, exif, at)[0])

    def entries(directory: int) -> range:
        return range(directory + 2, directory + 2 + 12 * number("H", directory), 12)

    def value(entry: int) -> memoryview:
        size = _SIZES.get(number("H", entry + 2), 0) * number("I", entry + 4)
        start = number("I", entry + 8) if size > 4 else entry + 8
        return exif[start : start + size] if size <= 1024 else exif[:0]

    def is_a_coordinate(entry: int) -> bool:
        """Return whether the value is part of a real location. A phone with no fix writes fractions of zero."""
        numerators = (bytes(value(entry)[at : at + 4]) for at in (0, 8, 16))
        return number("H", entry) in _COORDINATES and any(any(numerator) for numerator in numerators)

    directory, seen = number("I", 4), set()
    while directory and directory not in seen:
        seen.add(directory)
        listed = entries(directory)
        following = number("I", listed.stop)
        for entry in listed:
            if number("H", entry) != _GPS_DIRECTORY or number("I", entry + 4) != 1:
                continue
            gps = entries(number("I", entry + 8))
            if len(gps) <= 64 and any(map(is_a_coordinate, gps)):
                for part in [*map(value, gps), exif[gps.start - 2 : gps.stop]]:
                    part[:] = bytes(len(part))
                exif[entry : listed.stop + 4] = bytes(exif[entry + 12 : listed.stop + 4]) + bytes(12)
                struct.pack_into(order + "H", exif, directory, len(listed) - 1)
            break
        directory = following


def _png(data: bytes) -> bytes:
    parts, at = [], 0
    for kind, start, end in png_chunks(data):
        contents = cleaned = data[start:end]
        if kind in (b"eXIf", b"exIf"):
            cleaned = _overwritten(contents)
        elif kind in (b"tEXt", b"zTXt", b"iTXt"):
            with suppress(ValueError, zlib.error):
                cleaned = _png_text(kind, contents)
        if cleaned != contents:
            parts += [data[at : start - 8], png_chunk(kind, cleaned)]
            at = end + 4
    return b"".join(parts) + data[at:]


def _png_text(kind: bytes, contents: bytes) -> bytes:
    keyword, _, body = contents.partition(b"\0")
    is_packed = kind == b"zTXt" or (kind == b"iTXt" and body[:1] == b"\1")
    if kind == b"iTXt":
        _language, _translated_keyword, body = body[2:].split(b"\0", 2)
    elif kind == b"zTXt":
        body = body[1:]
    text = zlib.decompressobj().decompress(body, _LARGEST_TEXT) if is_packed else body
    if keyword.startswith(b"Raw profile type"):  # ImageMagick and GIMP write a name, a length and hexadecimal digits.
        *heading, digits = text.split(b"\n", 3)
        profile = bytes.fromhex(digits.decode())
        erased = _overwritten(profile)
        cleaned = text if erased == profile else b"\n".join([*heading, erased.hex("\n", -36).encode(), b""])
    else:
        cleaned = _without_xmp_gps(text)
    if cleaned == text:
        return contents
    return contents.removesuffix(body) + (zlib.compress(cleaned) if is_packed else cleaned)
