"""No original that tells where it was taken gets past `check`, and one command cleans them all."""

import base64
import io
import struct
import zipfile

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from asobikata_site.cli import main
from asobikata_site.course.load import load
from support import a_picture
from support.authoring import GOOD, save
from support.photographs import phone_exif

GPS = {1: "N", 2: (35.0, 41.0, 2271.0), 3: "E", 4: (139.0, 41.0, 2271.0)}
XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:Description exif:GPSLatitude="35,41.2271N" dc:creator="Hana">'
    "<exif:GPSLongitude>139,41.2271E</exif:GPSLongitude></rdf:Description></x:xmpmeta>"
)
TRACES = (b"2271", struct.pack("<I", 2271), struct.pack(">I", 2271))
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def located(kind, **options):
    return a_picture(kind, (32, 24), exif=phone_exif(GPS).tobytes(), icc_profile=PROFILE, **options)


def png_with(keyword, text):
    info = PngImagePlugin.PngInfo()
    (info.add_itxt if keyword.startswith("XML") else info.add_text)(keyword, text, zip=True)
    return a_picture("PNG", pnginfo=info)


def as_gimp_writes(exif):
    return png_with("Raw profile type exif", f"\nexif\n{len(exif):8}\n{exif.hex()}\n")


ORIGINALS = {
    **{f"exif.{kind.lower()}": located(kind) for kind in ("JPEG", "PNG", "WEBP", "TIFF", "AVIF")},
    **{f"xmp.{kind.lower()}": a_picture(kind, xmp=XMP.encode()) for kind in ("JPEG", "WEBP", "AVIF")},
    "xmp.tif": a_picture("TIFF", tiffinfo={700: XMP.encode()}),
    "xmp.png": png_with("XML:com.adobe.xmp", XMP),
    "gimp.png": as_gimp_writes(phone_exif(GPS).tobytes()),
    ".hidden.jpg.bak": located("JPEG"),
}


def seen(data):
    image = Image.open(io.BytesIO(data))
    exif = image.getexif()
    return image.tobytes(), image.size, exif.get(0x0112), exif.get(0x010F), image.info.get("icc_profile")


def cleaned(folder, name, data):
    """Returns the file after `check` has stopped on it, and the command that it names has been run."""
    (fault,) = (fault for fault in load(save(folder, {**GOOD, name: data})).faults if not fault.warning)
    assert fault.path == folder / name and f'`asobikata remove-locations --content "{folder}"`' in fault.message
    assert main(["remove-locations", "--content", str(folder)]) == 0
    assert load(folder).sound
    return (folder / name).read_bytes()


@pytest.mark.parametrize("name", ORIGINALS)
def test_a_photo_loses_its_location_and_nothing_else(tmp_path, name):
    data = cleaned(tmp_path, f"outing/{name}", ORIGINALS[name])
    assert seen(data) == seen(ORIGINALS[name])
    image = Image.open(io.BytesIO(data))
    assert 0x8825 not in image.getexif() and "GPS" not in str(image.info)
    assert not any(trace in data for trace in TRACES)


@pytest.mark.parametrize(
    "data",
    [
        b"\0\0\0\x18ftypheic" + bytes(40) + b"\0\0\0\6" + phone_exif(GPS).tobytes() + b"pixels",
        b"\0\0\0\x14ftypqt  " + bytes(40) + b"+35.2271+139.2271+040.000/pixels",
        b"%PDF-1.4\nstream\n" + located("JPEG") + b"pixels",
    ],
    ids=["HEIC", "a live photo's film", "PDF"],
)
def test_so_does_a_file_that_we_cannot_show(tmp_path, data):
    after = cleaned(tmp_path, "pictures/a", data)
    assert len(after) == len(data) and after.endswith(b"pixels") and not any(trace in after for trace in TRACES)


def test_and_a_photo_inside_a_drawing(tmp_path):
    start, end = b'<?xml version="1.0"?>\n<svg><!-- Mine --><image href="data:image/jpeg;base64,', b'"/></svg>'
    inside = base64.encodebytes(located("JPEG")).replace(b"\n", b"&#10;")
    after = cleaned(tmp_path, "pictures/a.svg", start + inside + end)
    photo = base64.b64decode(after.removeprefix(start).removesuffix(end), validate=True)
    assert seen(photo) == seen(located("JPEG")) and not any(trace in photo for trace in TRACES)


def test_and_a_photo_inside_a_word_file(tmp_path):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as document:
        document.writestr("word/document.xml", "<p>Our outing</p>")
        document.writestr("word/media/image1.jpeg", located("JPEG"))
    after = zipfile.ZipFile(io.BytesIO(cleaned(tmp_path, "pictures/a.docx", packed.getvalue())))
    text, photo = map(after.read, after.namelist())
    assert text == b"<p>Our outing</p>"
    assert seen(photo) == seen(located("JPEG")) and not any(trace in photo for trace in TRACES)
    assert load(save(tmp_path, {"pictures/a.docx": packed.getvalue()[:-30]})).sound


def test_a_phone_with_no_fix_holds_no_location(tmp_path):
    no_fix = phone_exif({0: b"\2\2\0\0", 2: (0.0, 0.0, 0.0), 4: (0.0, 0.0, 0.0)})
    assert load(save(tmp_path, {**GOOD, "pictures/a.jpg": a_picture("JPEG", exif=no_fix)})).sound


def test_check_and_build_stop_and_say_what_to_do(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(save(tmp_path, {**GOOD, "pictures/a.jpg": located("JPEG"), "b.jpg": located("JPEG")}))
    for command in ("check", "build"):
        assert main([command]) == 1
        printed = capsys.readouterr().out
        assert printed.count("Run `asobikata remove-locations`") == 2
        assert printed.count("With only github.com") == printed.count("stays in the repository's history") == 1
    assert not (tmp_path / "_site").exists()
    assert main(["remove-locations"]) == main(["check"]) == 0


def test_nothing_outside_a_course_is_changed(tmp_path):
    album = save(tmp_path / "album", {"a.jpg": located("JPEG")})
    course = save(tmp_path / "course", GOOD)
    (course / "a.jpg").symlink_to(album / "a.jpg")
    (course / "album").symlink_to(album)
    assert main(["remove-locations", "--content", str(course)]) == 0
    assert main(["remove-locations", "--content", str(album)]) == 1
    assert (album / "a.jpg").read_bytes() == located("JPEG") and (course / "a.jpg").is_symlink()
