"""Zip and xz files whose bytes depend on their contents alone."""

import lzma
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

Files = dict[str, bytes]

_WINDOW = 8 << 20  # The browser must find this much memory to unpack a file.


def pack(files: Mapping[str, bytes], *, deflate: bool) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            member = ZipInfo(name)  # Dated 1980.
            member.create_system = 3  # Or Windows would sign its work.
            archive.writestr(member, content, ZIP_DEFLATED if deflate else ZIP_STORED, 9)
    return packed.getvalue()


def squeeze(name: str, content: bytes) -> bytes:
    """As xz. A zip's members are stored first, so that they are compressed together."""
    plain = pack(unpack(content), deflate=False) if name.endswith(".zip") else content
    window = min(_WINDOW, max(4096, len(plain)))
    settings = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": window, "lc": 4, "pb": 0}
    return lzma.compress(plain, check=lzma.CHECK_CRC32, filters=[settings])


def unpack(packed: bytes) -> Files:
    with ZipFile(BytesIO(packed)) as archive:
        return {member.filename: archive.read(member) for member in archive.infolist() if not member.is_dir()}
