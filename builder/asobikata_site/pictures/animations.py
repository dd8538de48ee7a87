"""Moving pictures. They keep their own frames, which the program that made them packed better than Pillow would."""

import io

from PIL import Image, ImageSequence

from .containers import stripped
from .picture import TOO_LARGE, PictureError

_MAX_CONVERTED_PIXELS = 500_000_000  # In all the frames.


def is_animation(image: Image.Image) -> bool:
    """Return whether the picture moves. The further frames of other formats are pages, or a phone's depth map."""
    return image.format in ("GIF", "PNG", "WEBP", "AVIF") and getattr(image, "is_animated", False)


def animation(image: Image.Image, data: bytes) -> tuple[str, bytes]:
    """Return Pillow's name of the format that it is published in, and the file."""
    image.load()
    if image.format != "AVIF":
        return str(image.format), stripped(str(image.format), data)
    if getattr(image, "n_frames", 1) * image.width * image.height > _MAX_CONVERTED_PIXELS:
        raise PictureError(TOO_LARGE)
    durations = [frame.copy().info["duration"] for frame in ImageSequence.Iterator(image)]
    image.save(saved := io.BytesIO(), "WEBP", save_all=True, duration=durations)
    return "WEBP", stripped("WEBP", saved.getvalue())
