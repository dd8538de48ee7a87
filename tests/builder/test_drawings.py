"""An SVG drawing keeps all that shows and nothing else, or is named in a message."""

import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from support import a_picture
from support.drawings import BY_PROGRAM, NAMESPACES
from support.photographs import from_a_phone, with_picture

SVG = "{http://www.w3.org/2000/svg}"


def svg(body, before=""):
    return f'{before}<svg {NAMESPACES} width="20" height="10">{body}</svg>'


def shown(tmp_path, drawing, beside=None):
    content = with_picture(tmp_path, "a.svg", drawing, beside=beside)
    assert content.faults == []
    return content.pictures["a.svg"].decode()


def photo_in(drawing):
    return base64.b64decode(re.search('base64,([^")]*)', drawing)[1])


@pytest.mark.parametrize("program", BY_PROGRAM)
def test_no_name_path_or_outside_address_is_published(tmp_path, program):
    drawing = shown(tmp_path, BY_PROGRAM[program])
    assert ElementTree.fromstring(drawing).tag == f"{SVG}svg"
    assert not re.search("Hana|inkscape|adobe|http", re.sub(r'xmlns\S*="http://www.w3.org/[^"]*"', "", drawing))


def test_missing_namespaces_are_added(tmp_path):
    root = ElementTree.fromstring(shown(tmp_path, '<svg><circle id="a" r="4"/><use xlink:href="#a"/></svg>'))
    assert [element.tag for element in root.iter()] == [f"{SVG}svg", f"{SVG}circle", f"{SVG}use"]
    assert root[1].attrib == {"{http://www.w3.org/1999/xlink}href": "#a"}


@pytest.mark.parametrize(
    "address", ["my photo.jpg", "./my%20photo.jpg", r"C:\Users\Hana\my photo.jpg", "file:///home/Hana/my%20photo.jpg"]
)
def test_a_linked_picture_is_cleaned_and_embedded(tmp_path, address):
    body = f'<image xmlns:s="sodipodi" xlink:href="{address}" s:absref="/home/Hana/a.jpg" width="20" height="10"/>'
    drawing = shown(tmp_path, svg(body), {"pictures/my photo.jpg": from_a_phone(size=(80, 60))})
    assert "Hana" not in drawing and b"Hana" not in photo_in(drawing)
    assert Image.open(io.BytesIO(photo_in(drawing))).size == (60, 80)


def test_one_with_no_stated_size_keeps_its_own_and_a_change_to_it_is_seen(tmp_path):
    shown(tmp_path, svg('<image href="b.png"/>'), {"pictures/b.png": a_picture()})
    (tmp_path / "pictures/b.png").write_bytes(a_picture(size=(2000, 6)))
    assert Image.open(io.BytesIO(photo_in(shown(tmp_path, svg('<image href="b.png"/>'))))).size == (2000, 6)


@pytest.mark.parametrize(
    "body",
    [
        "<script>alert(1)</script>",
        '<rect onclick="alert(1)"/>',
        '<a href="javascript:alert(1)"><set attributeName="href" to="javascript:alert(1)"/></a>',
        '<foreignObject><script xmlns="http://www.w3.org/1999/xhtml">alert(1)</script></foreignObject>',
    ],
)
def test_no_script_is_published(tmp_path, body):
    assert "alert" not in shown(tmp_path / "plain", svg(body))
    inside = f'<image href="data:image/svg+xml;base64,{base64.b64encode(svg(body).encode()).decode()}"/>'
    assert b"alert" not in photo_in(shown(tmp_path / "nested", svg(inside)))


@pytest.mark.parametrize("encoding", ["Shift_JIS", "UTF-16", "UTF-8"])
def test_its_words_stay(tmp_path, encoding):
    drawing = svg("<text>五<title>Hana</title>と三</text>", f'<?xml version="1.0" encoding="{encoding}"?>')
    assert "<text>五と三</text>" in shown(tmp_path, drawing.encode(encoding))


LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
REFUSED = {
    "links to the picture “gone.png”, which is not beside it": svg('<image href="/home/Hana/gone.png"/>'),
    "links to the picture “course.txt”": svg('<image href="../course.txt"/>'),
    "asks no other host": svg('<image href="https://school.invalid/box.png"/>'),
    "links to https://school.invalid/a": svg(r'<rect style="fill: u\72l(https://school.invalid/a)"/>'),
    "loads another file": svg("<style>svg { background: image-set('a.png' 1x) }</style>"),
    "from another file, “b.svg#x”": svg('<use href="/home/Hana/b.svg#x"/>'),
    "drawings within drawings": svg('<image href="a.svg"/>'),
    "Convert to Text": svg("<flowRoot><flowPara>Five</flowPara></flowRoot>"),
    "<meshgradient>": svg("<meshgradient/>"),
    "entity, “e1”": svg("<text>&e9;</text>", f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>'),
    "entity, “long”": svg(f"<text>{'&long;' * 9000}</text>", f'<!DOCTYPE svg [<!ENTITY long "{"a" * 9000}">]>'),
    "entity, “other”": svg("<text>&other;</text>", '<!DOCTYPE svg [<!ENTITY other SYSTEM "../course.txt">]>'),
    "groups 200 deep": svg("<g>" * 5000 + "</g>" * 5000),
    "is damaged (mismatched tag: line 1": svg("<g>"),
    "is not an SVG drawing": "<html><svg/></html>",
}


@pytest.mark.parametrize("says", REFUSED)
def test_what_cannot_be_kept_is_named_on_the_line_that_shows_it(tmp_path, says):
    (fault,) = with_picture(tmp_path, "a.svg", REFUSED[says]).faults
    assert (fault.path.name, fault.line, fault.warning) == ("mine.en.md", 7, False)
    assert fault.message.startswith("pictures/a.svg ") and says in fault.message
