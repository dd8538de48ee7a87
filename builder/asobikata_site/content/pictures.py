"""An author's pictures as they are published: upright, no larger than a page needs, and with no metadata."""

import base64
import io
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps, ImageSequence, UnidentifiedImageError

from .faults import Mistake

LONGEST_SIDE = 1280
MAX_BYTES = 50 * 2**20
MAX_PIXELS = 50_000_000  # In all its frames.
MAX_JPEG_PIXELS = 110_000_000  # A JPEG can be read at an eighth of its size.

_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".jfif": "JPEG", ".png": "PNG", ".gif": "GIF", ".webp": "WEBP"}
_READ = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP", "TIFF", "ICO")
_HEIC = re.compile(rb"(?s).{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1(?!.{0,24}avif))")
_TOO_LARGE = "is too large: the limits are 50 MB and 50 million pixels (110 million for a JPEG). Save a smaller copy."


class File(NamedTuple):
    """One under pictures/. `serve` sees from `stamp` that it has changed."""

    path: Path
    stamp: tuple[int, int]


class Picture(NamedTuple):
    name: str
    data: bytes
    size: tuple[int, int] | None = None


@lru_cache(maxsize=256)
def published(name: str, file: File, must_show: bool) -> Picture:
    """A file that is only linked to may be of any kind. Raises `Mistake` for a picture that cannot be shown."""
    try:
        if file.path.stat().st_size > MAX_BYTES:
            raise Mistake(_TOO_LARGE)
        data = file.path.read_bytes()
        if _HEIC.match(data):
            raise Mistake(
                "is a HEIC photo, which most browsers cannot show. Save it as a JPEG: in Preview on a Mac, "
                "File > Export; in Photos on Windows, Save as; on an iPhone, Settings > Camera > Formats > "
                "Most Compatible, and take it again."
            )
        if name.lower().endswith(".svg"):
            return _drawing(name, data)
        if picture := _photo(name, data):
            return picture
        if must_show:
            raise Mistake("is not a picture that can be shown. Save it as a JPEG, PNG, GIF, WebP or SVG file.")
        return Picture(name, data)
    except Mistake as mistake:
        raise Mistake(f"pictures/{name} {mistake}") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Mistake(f"pictures/{name} is damaged or cannot be read ({error}). Save it again.") from None


def _photo(name: str, data: bytes) -> Picture | None:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=_READ)
    except Image.DecompressionBombError:
        raise Mistake(_TOO_LARGE) from None
    except UnidentifiedImageError:
        return None
    if PurePosixPath(name).suffix.lower() not in _FORMATS:
        name += ".png" if image.has_transparency_data else ".jpg"
    kind = _FORMATS[PurePosixPath(name).suffix.lower()]
    is_jpeg = image.format in ("JPEG", "MPO")  # A phone's further frames are a depth map or the like.
    if image.width * image.height > (MAX_JPEG_PIXELS if is_jpeg else MAX_PIXELS):
        raise Mistake(_TOO_LARGE)
    moves = kind != "JPEG" and image.format in ("GIF", "PNG", "WEBP") and getattr(image, "is_animated", False)
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    frames, durations = [], []
    for frame in ImageSequence.Iterator(image) if moves else [image]:
        frames.append(_pixels_alone(frame, keeps_alpha=kind != "JPEG"))
        durations.append(frame.info.get("duration", 100))
        if moves and len(frames) * image.width * image.height > MAX_PIXELS:
            raise Mistake(_TOO_LARGE)
    options: dict[str, object] = {"quality": 82, "progressive": True, "optimize": kind == "JPEG"}
    if moves:
        options |= {"save_all": True, "append_images": frames[1:], "duration": durations}
        options |= {"loop": image.info["loop"]} if "loop" in image.info else {}
        options |= {"disposal": 2} if kind == "GIF" else {}
    frames[0].save(saved := io.BytesIO(), kind, **options)
    return Picture(name, saved.getvalue(), frames[0].size)


def _pixels_alone(image: Image.Image, keeps_alpha: bool) -> Image.Image:
    profile = image.info.get("icc_profile")
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I;16"):
        image = image.point(lambda value: value * (1 / 256))
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    if profile:  # It goes with the metadata, so the colours must first be the web's.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    if image.mode == "RGBA" and not keeps_alpha:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return Image.frombytes(image.mode, image.size, image.tobytes())


def _drawing(name: str, data: bytes) -> Picture:
    """An SVG loses its metadata and comments, and so does any photograph inside it."""

    def cleaned(found: re.Match[bytes]) -> bytes:
        photo = _photo(f"inside.{found[2].decode()}", base64.b64decode(re.sub(rb"&#10;|\s", b"", found[3])))
        return found[1] + base64.b64encode(photo.data) if photo else found[0]

    data = re.sub(rb"(?s)<!--.*?-->|<metadata\b[^>]*/>|<metadata\b.*?</metadata>", b"", data)
    data = re.sub(rb' (?:sodipodi:docname|inkscape:export-filename)="[^"]*"', b"", data)
    data = re.sub(rb"(data:image/(jpe?g|png|webp);base64,)((?:[\w+/=\s]|&#10;)+)", cleaned, data)
    root = re.search(rb"<svg\b[^>]*>", data)
    if not root:
        raise Mistake("is not an SVG drawing. Save it again.")
    sides = [
        re.search(rb"\s%s=[\"']([0-9]+(?:\.[0-9]+)?)(?:px)?[\"']" % side, root[0]) for side in (b"width", b"height")
    ]
    if sides[0] and sides[1]:
        return Picture(name, data, (round(float(sides[0][1])), round(float(sides[1][1]))))
    box = re.search(rb"viewBox=[\"'](?:[-0-9.]+[ ,]+){2}([0-9.]+)[ ,]+([0-9.]+)", root[0])
    if not box or not float(box[1]):
        return Picture(name, data)
    return Picture(
        name, data, (LONGEST_SIDE, round(LONGEST_SIDE * float(box[2]) / float(box[1])))
    )  # As wide as the text.
