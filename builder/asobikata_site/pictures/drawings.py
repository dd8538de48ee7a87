"""An SVG drawing, written again from only what a browser needs to show it."""

import base64
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from .picture import LONGEST_SIDE, MAX_BYTES, TOO_LARGE, Picture, PictureError
from .svg_names import ATTRIBUTES, ELEMENTS, UNSEEN, XHTML, XLINK
from .svg_reader import read_svg

MEDIA_TYPE = "image/svg+xml"

# From the address of a picture within a drawing, and whether it must keep its size in pixels.
Inside = Callable[[str, bool], Picture]

_HOLDS_A_PICTURE = ("image", "feImage", "img")
_HAS_TEXT = ("text", "tspan", "textPath", "a", "style")
_NUMBER = r"[0-9]{0,9}\.?[0-9]+"
_QUOTED = r"""(?:"[^"]*+"|'[^']*+')"""
_ESCAPE = re.compile(r"(?s)\\(?:([0-9a-fA-F]{1,6})\s?|(.))")
# Comments, an editor's own properties, and fonts and styles from elsewhere, which a picture on a page never loads.
_UNSEEN_CSS = re.compile(
    rf"(?is)/\*.*?(?:\*/|$)|(?:@import|@namespace|(?<![\w.#-])-inkscape-)(?:{_QUOTED}|\([^)]*+\)|[^;}}])*+;?"
    r"""|@font-face\s*\{(?=[^}]*url\(\s*+["']?+(?!data:))[^}]*\}"""
)
_ADDRESS = re.compile(rf"(?i)url\(\s*+({_QUOTED}|[^)]*+)\s*\)?")
_OTHER_ADDRESS = re.compile(r"(?i)@import|(?:image-set|\bimage|\bsrc)\(")
_FONT = re.compile(r"data:(?:font/|application/(?:x-)?font|application/octet-stream)[\w;=+.-]*,[\w+/=\s]*")


def drawing(name: str, data: bytes, inside: Inside) -> Picture:
    """Return the drawing as it is published. Raises `PictureError` rather than lose any part that shows."""
    cleaner = _Cleaner(inside)
    root = cleaner.element(read_svg(data), parent_namespace="")
    if any("xlink:href" in element.attrib for element in root.iter()):
        root.set("xmlns:xlink", XLINK)
    saved = tostring(root, encoding="unicode").replace(" />", "/>").encode() + b"\n"
    return Picture(name, saved, _size(root), MEDIA_TYPE, frozenset(cleaner.embedded))


def from_data_address(address: str) -> tuple[str, bytes]:
    """Return the media type and the file that a `data:` address holds."""
    header, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    return header[5:].partition(";")[0].lower(), base64.b64decode(data + b"==") if "base64" in header else data


class _Cleaner:
    def __init__(self, inside: Inside) -> None:
        self._inside, self._room = inside, MAX_BYTES
        self.embedded: set[Path] = set()

    def element(self, source: Element, parent_namespace: str) -> Element:
        namespace, _, name = source.tag.rpartition(" ")
        if name not in ELEMENTS[namespace]:
            mend = "use Text > Convert to Text" if name == "flowRoot" else "change that part"
            raise PictureError(
                f"has a <{name[:40]}>, which cannot be shown. In its editor, {mend}, or export a PNG file."
            )
        clean = Element(name, {"xmlns": namespace} if namespace != parent_namespace else {})
        for key, value in source.items():
            if key in ATTRIBUTES:
                clean.set(
                    key, value if key in ("id", "class") or (key != "style" and "(" not in value) else self._css(value)
                )
            elif key in ("href", "xlink:href", "src") and name != "a" and (address := value.strip()):
                is_sized = bool({"width", "height"} & source.attrib.keys())
                clean.set(key, self._address(address, name in _HOLDS_A_PICTURE, keeps_size=not is_sized))
        if name == "style":
            clean.text = self._css("".join(source.itertext()))
            return clean
        # The text between children is gathered apart, since a child that goes leaves its tail behind.
        texts = [[source.text or ""]]
        for child in source:
            if _shows(child):
                clean.append(self.element(child, namespace))
                texts.append([])
            texts[-1].append(child.tail or "")
        if name in _HAS_TEXT or name == "foreignObject" or namespace == XHTML:
            clean.text, *tails = map("".join, texts)
            for child, tail in zip(clean, tails, strict=True):
                child.tail = tail
        return clean

    def _address(self, address: str, may_be_a_picture: bool, keeps_size: bool) -> str:
        if not address or address.startswith("#"):
            return address
        if not may_be_a_picture or ("#" in address and not address.startswith("data:")):
            other = re.split(r"[/\\]", address)[-1][:200]
            raise PictureError(f"takes a part from another file, “{other}”. Copy that part into the drawing.")
        picture = self._inside(address, keeps_size)
        self.embedded |= picture.embedded
        self._room -= len(picture.data)
        if self._room < 0:
            raise PictureError(TOO_LARGE)
        return f"data:{picture.media_type};base64,{base64.b64encode(picture.data).decode()}"

    def _css(self, text: str) -> str:
        def address(found: re.Match[str]) -> str:
            target = found[1].strip().strip("\"'")
            if target.startswith("#") or _FONT.fullmatch(target):
                return found[0]
            return f"url({self._address(target, may_be_a_picture=True, keeps_size=True)})"

        text = _ESCAPE.sub(_as_a_letter, _UNSEEN_CSS.sub(" ", text))
        if _OTHER_ADDRESS.search(text):
            raise PictureError("has a style that loads another file. Take that style out, or export a PNG file.")
        return _ADDRESS.sub(address, text)


def _as_a_letter(escape: re.Match[str]) -> str:
    """Return an escaped Latin letter as itself, so that no spelling of `url` is missed."""
    letter = escape[2] or chr(min(int(escape[1], 16), 0x80))
    return letter if letter.isascii() and letter.isalpha() else escape[0]


def _shows(element: Element) -> bool:
    namespace, _, name = element.tag.rpartition(" ")
    if namespace not in ELEMENTS or (name in UNSEEN and name not in ELEMENTS[namespace]):
        return False
    if name == "flowRoot":  # Inkscape leaves an empty one wherever the text tool was dragged.
        return bool("".join(element.itertext()).strip())
    # Illustrator's own copy of the drawing asks for an extension. An animation must not bring an address back.
    animated = element.get("attributeName", "x")
    return element.get("requiredExtensions", XHTML) == XHTML and animated in ATTRIBUTES


def _size(root: Element) -> tuple[int, int] | None:
    width, height = (re.fullmatch(f"({_NUMBER})(?:px)?", root.get(side, "")) for side in ("width", "height"))
    if width and height:
        return round(float(width[1])), round(float(height[1]))
    box = re.fullmatch(rf"\s*(?:[^\s,]+[\s,]+){{2}}({_NUMBER})[\s,]+({_NUMBER})\s*", root.get("viewBox", ""))
    if not box or float(box[1]) < 1e-6:
        return None
    return LONGEST_SIDE, round(LONGEST_SIDE * float(box[2]) / float(box[1]))  # As wide as the text.
