"""Zip files whose bytes depend on their contents alone."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

Files = dict[str, bytes]


def pack(files: Mapping[str, bytes], *, deflate: bool) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            member = ZipInfo(name)  # Dated 1980.
            member.create_system = 3  # Or Windows would sign its work.
            archive.writestr(member, content, ZIP_DEFLATED if deflate else ZIP_STORED, 9)
    return packed.getvalue()


def unpack(packed: bytes) -> Files:
    with ZipFile(BytesIO(packed)) as archive:
        return {member.filename: archive.read(member) for member in archive.infolist() if not member.is_dir()}
