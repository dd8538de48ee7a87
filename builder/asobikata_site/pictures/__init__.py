"""An author's pictures as they are published: upright, no larger than a page needs, and with no metadata.

Pillow is imported only when a picture is met, so that content/ runs without it.
"""

import posixpath
import re
import struct
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from urllib.parse import unquote

from .drawings import MEDIA_TYPE, drawing, from_data_address
from .picture import LONGEST_SIDE, MAX_BYTES, TOO_LARGE, File, Picture, PictureError

__all__ = ["File", "Picture", "PictureError", "published"]

_HEIC = re.compile(rb"(?s).{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1(?!.{0,24}avif))")
_MOST_NESTED = 3  # Drawings within drawings.
# Each of Pillow's readers fails in its own way.
_DAMAGED = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, TypeError, struct.error)

Files = tuple[tuple[str, File], ...]


def published(name: str, files: Mapping[str, File], must_show: bool) -> Picture:
    """Return `files[name]` as the site has it. One that is only linked to may be of any kind.

    Raises `PictureError` for a picture that cannot be shown.
    """
    needed = files if _is_drawing(name) else {name: files[name]}
    return _published(name, tuple(needed.items()), must_show)


def _is_drawing(name: str) -> bool:
    return name.lower().endswith(".svg")


@lru_cache(maxsize=256)
def _published(name: str, files: Files, must_show: bool) -> Picture:
    known = dict(files)

    @cache
    def inside(address: str, keeps_size: bool, owner: str, depth: int) -> Picture:
        if depth == _MOST_NESTED:
            raise PictureError("holds drawings within drawings, more than three deep. Save it as a PNG file.")
        if address.lower().startswith("data:"):
            media_type, data = from_data_address(address)
            try:
                return convert(owner, data, media_type == MEDIA_TYPE, True, keeps_size, depth + 1)
            except PictureError as error:
                raise PictureError(f"holds a picture that {error}") from None
        other = _linked(address, owner, known)
        try:
            found = convert(other, _read(known[other]), _is_drawing(other), True, keeps_size, depth + 1)
        except PictureError as error:
            raise PictureError(f"links to pictures/{other}, which {error}") from None
        return found._replace(embedded=found.embedded | {known[other].path})

    def convert(name: str, data: bytes, is_drawing: bool, must_show: bool, keeps_size: bool, depth: int) -> Picture:
        if _HEIC.match(data):
            raise PictureError(
                "is a HEIC photo, which most browsers cannot show. Save it as a JPEG: in Preview on a Mac, "
                "File > Export; in Photos on Windows, Save as; on an iPhone, Settings > Camera > Formats > "
                "Most Compatible, and take it again."
            )
        if is_drawing:
            return drawing(name, data, lambda address, keeps_size: inside(address, keeps_size, name, depth))
        from .photos import photo

        if picture := photo(name, data, None if keeps_size else LONGEST_SIDE):
            return picture
        if must_show:
            raise PictureError("is not a picture that can be shown. Save it as a JPEG, PNG, GIF, WebP or SVG file.")
        return Picture(name, data)

    try:
        return convert(name, _read(known[name]), _is_drawing(name), must_show, False, 0)
    except _DAMAGED as error:
        raise PictureError(f"is damaged or cannot be read ({error}). Save it again.") from None


def _read(file: File) -> bytes:
    if file.path.stat().st_size > MAX_BYTES:
        raise PictureError(TOO_LARGE)
    return file.path.read_bytes()


def _linked(address: str, owner: str, known: Mapping[str, File]) -> str:
    """Return the name of the file that a drawing links to. An editor may have written its path on her own computer."""
    if re.match("https?:|//", address, re.IGNORECASE):
        raise PictureError(
            f"links to {address[:200]}, but the site asks no other host for anything. Embed it in the drawing."
        )
    path = unicodedata.normalize("NFC", unquote(address)).replace("\\", "/")
    folder, name = posixpath.dirname(owner), posixpath.basename(path)
    for place in (posixpath.normpath(posixpath.join(folder, path)), posixpath.join(folder, name), name):
        if place in known:
            return place
    raise PictureError(
        f"links to the picture “{name[:200]}”, which is not beside it. Put it there, or embed it in the drawing."
    )
