"""Zip and xz files whose bytes depend on their contents alone."""

import lzma
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

Files = dict[str, bytes]

SMALLEST = 9 | lzma.PRESET_EXTREME
_WINDOW = 8 << 20  # The browser must find this much memory to unpack a file.


def pack(files: Mapping[str, bytes], *, deflate: bool) -> bytes:
    return _zip(sorted(files.items()), deflate)


def cut(files: Mapping[str, bytes], *, second: str) -> tuple[bytes, bytes]:
    """Return a zip in two parts. The files that match the pattern `second` have no effect on the first part."""
    members = sorted(files.items(), key=lambda member: (fnmatchcase(member[0], second), member[0]))
    whole = _zip(members, deflate=False)
    with ZipFile(BytesIO(whole)) as archive:
        at = next(member.header_offset for member in archive.infolist() if fnmatchcase(member.filename, second))
    return whole[:at], whole[at:]


def _zip(members: Iterable[tuple[str, bytes]], deflate: bool) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in members:
            member = ZipInfo(name)  # Dated 1980.
            member.create_system = 3  # Or Windows would sign its work.
            archive.writestr(member, content, ZIP_DEFLATED if deflate else ZIP_STORED, 9)
    return packed.getvalue()


def xz(plain: bytes, preset: int = SMALLEST) -> bytes:
    window = min(_WINDOW, max(4096, len(plain)))
    settings = {"id": lzma.FILTER_LZMA2, "preset": preset, "dict_size": window, "lc": 4, "pb": 0}
    return lzma.compress(plain, check=lzma.CHECK_CRC32, filters=[settings])


def unpack(packed: bytes) -> Files:
    with ZipFile(BytesIO(packed)) as archive:
        return {member.filename: archive.read(member) for member in archive.infolist() if not member.is_dir()}
