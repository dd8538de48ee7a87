"""Pictures that are made of pixels."""

import io
import warnings
from collections.abc import Iterator
from contextlib import suppress

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from .animations import animation, is_animation
from .containers import stripped
from .picture import TOO_LARGE, Picture, PictureError

MAX_PIXELS = 50_000_000
MAX_JPEG_PIXELS = 110_000_000  # A JPEG can be read at an eighth of its size.

_ENDINGS = {"JPEG": ".jpg", "PNG": ".png", "GIF": ".gif", "WEBP": ".webp"}
_KEPT_ENDINGS = (*_ENDINGS.values(), ".jpeg", ".jfif")
_READ = (*_ENDINGS, "AVIF", "BMP", "TIFF", "ICO")


def photo(name: str, data: bytes, longest_side: int | None) -> Picture | None:
    """Return the picture as it is published, or None if the file is in no format that we read."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=_READ)
    except Image.DecompressionBombError:
        raise PictureError(TOO_LARGE) from None
    except UnidentifiedImageError:
        return None
    own_kind = "JPEG" if image.format == "MPO" else str(image.format)
    if image.width * image.height > (MAX_JPEG_PIXELS if own_kind == "JPEG" else MAX_PIXELS):
        raise PictureError(TOO_LARGE)
    side = longest_side or max(image.size)
    if is_animation(image):
        scale = min(1, side / max(image.size))
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        kind, saved = animation(image, data)
    else:
        image.draft(None, (side, side))
        pixels = _pixels_alone(image, side)
        is_fit = image.mode != "CMYK" and image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        original = data if is_fit and own_kind in _ENDINGS else None
        size = pixels.size
        kind, saved = _light_enough(_encodings(pixels, own_kind, original), len(data))
    # A file that is misnamed keeps its name, since browsers go by what it holds.
    name += "" if name.lower().endswith(_KEPT_ENDINGS) else _ENDINGS[kind]
    return Picture(name, saved, size, f"image/{kind.lower()}")


def _pixels_alone(image: Image.Image, side: int) -> Image.Image:
    """Return the picture upright, scaled and in the web's colours, since its profile goes with the metadata."""
    profile = image.info.get("icc_profile")
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I;16"):
        image = image.point(lambda value: value * (1 / 256))
    # A profile fits only the mode that it was made for, so grey and a printer's inks stay as they are for now.
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L", "I;16": "L"}.get(image.mode, "RGB")
    image = image.convert("RGBA" if image.has_transparency_data else mode)
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    image = image.convert(mode)
    if profile:
        with suppress(ImageCms.PyCMSError):
            web = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), web, outputMode="RGB") or image
    image = Image.frombytes("RGB", image.size, image.convert("RGB").tobytes())
    if alpha:
        image.putalpha(alpha)
    return image


def _encodings(pixels: Image.Image, own_kind: str, original: bytes | None) -> Iterator[tuple[str, bytes]]:
    """Yield ways to publish a picture, each with its format, from the best to the most frugal."""

    def saved(image: Image.Image, kind: str, quality: int = 82) -> tuple[str, bytes]:
        image.save(file := io.BytesIO(), kind, quality=quality, progressive=True, optimize=kind == "JPEG")
        return kind, file.getvalue()

    kind = own_kind if own_kind in _ENDINGS else "PNG" if pixels.mode == "RGBA" else "JPEG"
    yield saved(pixels, kind)
    if original:
        yield own_kind, stripped(own_kind, original)
    if kind in ("PNG", "GIF") or (own_kind in ("BMP", "TIFF") and pixels.getcolors(256)):
        for colours in (256, 16):
            yield saved(pixels.quantize(colours), "PNG")
    if kind in ("JPEG", "WEBP"):
        for quality in (65, 50, 35):
            yield saved(pixels, kind, quality)


def _light_enough(encodings: Iterator[tuple[str, bytes]], original_size: int) -> tuple[str, bytes]:
    """Return the first that is not much larger than the original, or else the smallest."""
    tried = []
    for kind, data in encodings:
        if len(data) <= 1.2 * original_size + 1024:
            return kind, data
        tried.append((kind, data))
    return min(tried, key=lambda encoding: len(encoding[1]))
