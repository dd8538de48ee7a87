"""An author's photographs, as they are published."""

import base64
import io
import struct
import subprocess
import sys
import zlib
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageSequence, PngImagePlugin

from asobikata_site.course.load import load
from support import a_picture
from support.authoring import GOOD, save
from support.photographs import from_a_phone, with_picture


@pytest.mark.parametrize(
    ("name", "kind", "published"),
    [
        ("a.JPG", "JPEG", "a.JPG"),
        ("a.png", "PNG", "a.png"),
        ("a.webp", "WEBP", "a.webp"),
        ("a.avif", "AVIF", "a.avif.jpg"),
    ],
)
def test_a_photo_is_upright_scaled_and_bare(tmp_path, name, kind, published):
    content = with_picture(tmp_path, name, from_a_phone(kind, (2000, 1500)))
    data = content.pictures[published]
    image = Image.open(io.BytesIO(data))
    assert image.size == (960, 1280) and image.getpixel((950, 10))[2] > 200 > image.getpixel((10, 10))[2]
    assert not image.getexif() and b"Hana" not in data
    prose = content.lessons["fives"][0].texts["en"].steps[0].prose
    assert all(part in prose for part in ('width="960"', 'height="1280"', f'pictures/{published}"'))


def test_so_is_one_that_is_only_linked_to_or_lies_inside_a_drawing(tmp_path):
    assert b"Hana" not in with_picture(tmp_path / "link", "a.jpg", from_a_phone(), mark="").pictures["a.jpg"]
    inside = base64.b64encode(from_a_phone()).decode()
    drawing = f'<svg viewBox="0 0 4 3"><!-- Hana --><image href="data:image/jpeg;base64,{inside}"/></svg>'
    data = with_picture(tmp_path / "drawing", "a.svg", drawing).pictures["a.svg"]
    assert b"Hana" not in data + base64.b64decode(data.split(b"base64,")[1].split(b'"')[0])


def test_an_animation_keeps_its_frames(tmp_path):
    data = a_picture("GIF", save_all=True, append_images=[Image.new("RGB", (8, 6), "green")], duration=300, loop=0)
    image = Image.open(io.BytesIO(with_picture(tmp_path, "a.gif", data).pictures["a.gif"]))
    assert (image.n_frames, image.info["duration"]) == (2, 300)


def speckled(size, colours=64):
    """Like a dithered photograph, which packs badly."""
    rng = Random(1)
    image = Image.frombytes("P", size, bytes(byte % colours for byte in rng.randbytes(size[0] * size[1])))
    image.putpalette(rng.randbytes(3 * colours))
    return image


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def sliding(background, frames, kind, **options):
    """A tile that slides over a background that stays."""
    pictures = [background.copy() for _ in range(frames)]
    for step, picture in enumerate(pictures):
        ImageDraw.Draw(picture).rectangle((4 * step, 10, 4 * step + 20, 50), fill=1)
    durations = [100 + 10 * step for step in range(frames)]
    return saved(pictures[0], kind, save_all=True, append_images=pictures[1:], duration=durations, loop=2, **options)


def frames_of(data):
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    return [(zlib.crc32(frame.convert("RGBA").tobytes()), frame.info["duration"]) for frame in frames]


def signed(kind):
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Hana")
    return {"GIF": {"comment": b"Hana"}, "PNG": {"pnginfo": text}, "WEBP": {"xmp": b"<x>Hana</x>", "lossless": True}}[
        kind
    ]


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_does_not_grow_and_loses_only_its_metadata(tmp_path, kind):
    name, original = f"a.{kind.lower()}", sliding(speckled((200, 120)), 12, kind, **signed(kind))
    data = with_picture(tmp_path, name, original).pictures[name]
    assert len(data) < len(original) and b"Hana" in original and b"Hana" not in data
    assert frames_of(data) == frames_of(original) and Image.open(io.BytesIO(data)).info["loop"] == 2


def test_a_small_file_of_many_large_frames_is_shown(tmp_path):
    background = Image.new("P", (1920, 1080))
    background.putpalette([0, 90, 0, 255, 255, 255])
    content = with_picture(tmp_path, "a.gif", sliding(background, 26, "GIF", optimize=False))
    assert content.sound and Image.open(io.BytesIO(content.pictures["a.gif"])).n_frames == 26
    assert 'height="720"' in content.lessons["fives"][0].texts["en"].steps[0].prose


def test_an_avif_animation_still_moves(tmp_path):
    original = sliding(Image.new("RGB", (80, 60), "green"), 3, "AVIF")
    data = with_picture(tmp_path, "a.avif", original).pictures["a.avif.webp"]
    assert [duration for _, duration in frames_of(data)] == [100, 110, 120]


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.png", lambda: saved(speckled((400, 300), 16), "PNG", **signed("PNG"))),
        ("a.png", lambda: saved(speckled((1500, 300), 2), "PNG", **signed("PNG"))),
        ("a.jpg", lambda: saved(speckled((400, 300)).convert("RGB"), "JPEG", quality=15, comment=b"Hana") + b"Hana"),
        ("a.jpg", lambda: saved(speckled((400, 300)).convert("RGB"), "JPEG", quality=15, progressive=True)),
        ("a.png", lambda: saved(speckled((400, 300)).convert("RGB"), "JPEG")),
        ("a.webp", lambda: saved(speckled((400, 300)).convert("RGB"), "WEBP", quality=5, xmp=b"<x>Hana</x>")),
        ("a.bmp", lambda: saved(speckled((400, 300), 2).convert("1"), "BMP")),
    ],
    ids=["few colours", "a scan", "well squeezed", "progressive", "misnamed", "webp", "bmp"],
)
def test_a_still_picture_is_never_much_larger_than_its_original(tmp_path, name, make):
    original = make()
    pictures = with_picture(tmp_path, name, original).pictures
    (data,) = (data for published, data in pictures.items() if published.startswith(name))
    assert len(data) < 1.3 * len(original) and b"Hana" not in data
    before, after = (Image.open(io.BytesIO(file)).convert("RGB").resize((1, 1)).tobytes() for file in (original, data))
    assert list(after) == pytest.approx(list(before), abs=3)


def printers_profile():
    """An ICC profile by which the cyan ink prints mid-grey."""
    ramp, corners = bytes(range(256)), bytes(n for ink in range(16) for n in ({0: 255, 8: 128}.get(ink, 0), 128, 128))
    identity = struct.pack(">9i", *(0x10000 * (at % 4 == 0) for at in range(9)))
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + identity + ramp * 4 + corners + ramp * 3
    header = struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    return header.ljust(128, b"\0") + struct.pack(">I4s2I", 1, b"A2B0", 144, len(table)) + table


@pytest.mark.parametrize(("name", "kind"), [("a.jpg", "JPEG"), ("a.tif", "TIFF")])
def test_a_printers_colours_go_by_their_profile(tmp_path, name, kind):
    original = saved(Image.new("CMYK", (16, 16), (255, 0, 0, 0)), kind, icc_profile=printers_profile())
    pictures = with_picture(tmp_path, name, original).pictures
    (data,) = (data for published, data in pictures.items() if published.startswith(name))
    red, green, blue = Image.open(io.BytesIO(data)).getpixel((8, 8))
    assert max(red, green, blue) - min(red, green, blue) < 8 and 60 < green < 140


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_see_through_stays_so(tmp_path, mode):
    image = Image.new("RGBA", (1400, 20), (0, 0, 0, 0))
    image.paste("white", (0, 0, 700, 20))
    data = with_picture(tmp_path, "a.png", saved(image.convert(mode), "PNG")).pictures["a.png"]
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    assert (image.getpixel((5, 5)), image.getpixel((1200, 5))[3]) == ((255, 255, 255, 255), 0)


def test_lessons_can_be_read_without_pillow():
    code = "import sys; sys.modules['PIL'] = None; import asobikata_site.course.load"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_only_what_is_used_is_published(tmp_path):
    content = load(save(tmp_path, {**GOOD, "pictures/class list.jpg": from_a_phone()}))
    assert list(content.pictures) == ["box.png"]
    assert with_picture(tmp_path, "sheet.pdf", b"%PDF", mark="").pictures["sheet.pdf"] == b"%PDF"


def claiming(side):
    """A PNG that says it has so many pixels each way, and holds none of them."""
    header = b"IHDR" + struct.pack(">2I5B", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + a_picture()[33:]


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        (
            "a.heic",
            b"\0\0\0\x18ftypheic" + bytes(40),
            "is a HEIC photo, which most browsers cannot show. Save it as a JPEG",
        ),
        ("a.jpg", b"\0\0\0\x18ftypmif1" + bytes(40), "is a HEIC photo"),
        ("a.png", claiming(8_000), "too large"),
        ("a.png", claiming(90_000), "too large"),
        ("a.jpg", a_picture("JPEG", (300, 300))[:900], "is damaged"),
        ("a.jpg", b"Hana, Taro", "is not a picture"),
        ("a.gif", sliding(speckled((40, 30)), 4, "GIF")[:-20], "is damaged"),
        ("a.avif", a_picture("AVIF").replace(b"pitm", b"\0itm"), "is damaged"),
    ],
    ids=range(8),
)
def test_one_that_cannot_be_shown_is_refused_on_the_line_that_uses_it(tmp_path, name, data, says):
    (fault,) = with_picture(tmp_path, name, data).faults
    assert (fault.path.name, fault.line, fault.warning) == ("mine.en.md", 7, False)
    assert f"pictures/{name} " in fault.message and says in fault.message
