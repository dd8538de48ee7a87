"""An author's photographs, as they are published."""

import base64
import io
import struct
import zlib

import pytest
from PIL import Image

from asobikata_site.content.load import load
from authoring import EN, GOOD, save, typed
from support import a_picture


def from_a_phone(kind="JPEG", size=(4000, 3000)):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Hana's phone"  # It was held upright.
    exif.get_ifd(0x8825)[2] = (35.0, 41.0, 22.0)
    return a_picture(kind, size, exif=exif, comment=b"Hana", xmp=b"<x>Hana</x>")


def with_picture(tmp_path, name, data, mark="!"):
    files = typed(EN, "![the 5-3 tile](pictures/box.png)", f"{mark}[x](pictures/{name})")
    return load(save(tmp_path, {**files, f"pictures/{name}": data}))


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
    ],
    ids=range(6),
)
def test_one_that_cannot_be_shown_is_refused_on_the_line_that_uses_it(tmp_path, name, data, says):
    (fault,) = with_picture(tmp_path, name, data).faults
    assert (fault.path.name, fault.line, fault.warning) == ("mine.en.md", 7, False)
    assert f"pictures/{name} " in fault.message and says in fault.message
