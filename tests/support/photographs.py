"""Pictures for a teacher's course, as cameras save them."""

from PIL import Image

from asobikata_site.course.load import load
from support import a_picture
from support.authoring import EN, save, typed


def phone_exif(gps=None):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Hana's phone"  # It was held upright.
    if gps:
        exif[0x8825] = gps
    return exif


def from_a_phone(kind="JPEG", size=(4000, 3000)):
    return a_picture(kind, size, exif=phone_exif(), comment=b"Hana", xmp=b"<x>Hana</x>")


def with_picture(tmp_path, name, data, mark="!", beside=None):
    files = typed(EN, "![the 5-3 tile](pictures/box.png)", f"{mark}[x](pictures/{name})")
    return load(save(tmp_path, {**files, f"pictures/{name}": data, **(beside or {})}))
