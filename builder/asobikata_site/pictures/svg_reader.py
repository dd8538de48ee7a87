"""An SVG file as a tree. ElementTree's own parser would expand any entity, and refuse an undeclared prefix."""

import codecs
import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .picture import MAX_BYTES, PictureError
from .svg_names import SVG, XLINK

_DEEPEST = 200
_MOST_ELEMENTS = 500_000
_MOST_FROM_ENTITIES = MAX_BYTES // 10
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")
_SAVE_PLAIN = "Save it as a plain SVG or a PNG file."


def read_svg(data: bytes) -> Element:
    """Return the root. A tag is `NAMESPACE NAME`, in SVG's namespace if it has none; XLink's `href` is `xlink:href`."""
    text, tree = _text(data), TreeBuilder()
    scopes = [{"": SVG, "svg": SVG, "xlink": XLINK}]
    elements = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements
        elements += 1
        if len(scopes) > _DEEPEST or elements > _MOST_ELEMENTS:
            limits = f"{_MOST_ELEMENTS:,} parts, in groups {_DEEPEST} deep"
            raise PictureError(f"is too intricate: the limit is {limits}. Save it as a PNG file.")
        declared = {key[6:]: value or SVG for key, value in attributes.items() if key.partition(":")[0] == "xmlns"}
        scopes.append(scope := scopes[-1] | declared if declared else scopes[-1])
        for key in [key for key in attributes if key.endswith(":href")]:
            address = attributes.pop(key)
            if scope.get(key.removesuffix(":href")) == XLINK:
                attributes["xlink:href"] = address
        prefix, _, name = tag.rpartition(":")
        tree.start(f"{scope.get(prefix, prefix)} {name}", attributes)

    def end(tag: str) -> None:
        prefix, _, name = tag.rpartition(":")
        tree.end(f"{scopes.pop().get(prefix, prefix)} {name}")

    references = len(re.findall(r"&(?!#|(?:amp|lt|gt|quot|apos);)", text))

    def entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles with entities, so those that are plain and short may stay."""
        if is_parameter or value is None or "&" in value or len(value) * references > _MOST_FROM_ENTITIES:
            raise PictureError(
                f"has an XML entity, “{name[:40]}”, that is nested, long or in another file. {_SAVE_PLAIN}"
            )

    def unknown_entity(name: str, is_parameter: bool) -> None:
        raise PictureError(f"has “&{name[:40]};”, which means nothing in SVG. Type the character itself.")

    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, tree.data
    parser.EntityDeclHandler, parser.SkippedEntityHandler = entity, unknown_entity
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise PictureError(f"is not an SVG drawing, or is damaged ({error}). Save it again.") from None
    if (root := tree.close()).tag != f"{SVG} svg":
        raise PictureError("is not an SVG drawing. Save it again.")
    return root


def _text(data: bytes) -> str:
    """Return the drawing as text. Expat cannot read Shift_JIS, which a Japanese Illustrator may declare."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    declared = found[1].decode().lower() if (found := _DECLARED.match(data)) else "utf-8"
    try:
        return data.decode({"shift_jis": "cp932", "utf-8": "utf-8-sig", "utf-16": "utf-8"}.get(declared, declared))
    except (LookupError, UnicodeError):
        raise PictureError("is not an SVG drawing, or its letters cannot be read. Save it again, in UTF-8.") from None
