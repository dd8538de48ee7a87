"""The one way to make HTML and SVG: text is escaped unless it is already `Html`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

# With the rare and the older forms that names have, and the selectors that choose a form.
KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af\ufe00-\ufe02\U000e0100-\U000e01ef々〆〇ヶ"
FURIGANA = re.compile(f"(?:｜([^｜《》]+)|([{KANJI}]+))《([^《》]+)》")
BOUNDARY = "\u200b"  # Between two Japanese phrases: a space in kana, and else only a place where a line may break.
JAPANESE = f"[ぁ-ヿ{KANJI}]"
_SPACE = re.compile(rf"((?:{JAPANESE}|[》」』）、。！？])\**|[}}0-9](?= [｜{JAPANESE[1:]})) (?=[^\s|])")
_AFTER_A_CRY = re.compile(rf"(?<=[！？])(?={JAPANESE}|[0-9\[{{｜])")
# The style sheet lets no line break at the edge of a ruby, so the break after a stop has to be marked.
_BEFORE_A_READING = re.compile("(?<=[、。])(?=<ruby>)")


class Html(str):
    """Markup that is safe as it stands."""

    def __html__(self) -> str:  # Jinja's mark of the same thing.
        return self


def _escaped(text: object) -> str:
    if isinstance(text, Html):
        return text
    return str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def escape(text: object) -> Html:
    return Html(_escaped(text))


def join(parts: Iterable[object]) -> Html:
    """Return the parts side by side. `None` is left out."""
    return Html("".join([_escaped(part) for part in parts if part is not None]))


@cache
def _attribute(key: str) -> str:
    return " " + key.rstrip("_").replace("_", "-")


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """Return an element with those children and attributes.

    `class_` gives `class` and `data_move` gives `data-move`. `True` is a bare attribute; `None` and `False` none.
    """
    start = "<" + name
    for key, value in attributes.items():
        if value is True:
            start += _attribute(key)
        elif type(value) is int:
            start += f'{_attribute(key)}="{value}"'
        elif value is not None and value is not False:
            start += f'{_attribute(key)}="{_escaped(value)}"'
    if name in ("input", "br"):
        return Html(start + ">")
    if name in ("use", "path", "rect", "circle") and not children:
        return Html(start + "/>")
    start += ">"
    for child in children:  # Every picture is made here, so this is written for speed.
        if child is not None:
            start += child if type(child) is Html else _escaped(child)
    return Html(f"{start}</{name}>")


def with_boundaries(text: str) -> str:
    """Return our own Japanese, which is written with its spaces, with `BOUNDARY` in their place."""
    return text if text.isascii() else _AFTER_A_CRY.sub(BOUNDARY, _SPACE.sub(rf"\1{BOUNDARY}", text))


@lru_cache(maxsize=1024, typed=True)
def ruby(text: str) -> Html:
    """Return markup that shows the readings in `手札《てふだ》`.

    `｜` marks the start when that is not the start of a run of kanji.
    """
    return with_breaks(FURIGANA.sub(r"<ruby>\1\2<rt>\3</rt></ruby>", escape(text)))


def with_breaks(markup: str) -> Html:
    """Return the markup with `<wbr>` wherever its phrases meet."""
    return Html(_BEFORE_A_READING.sub(BOUNDARY, markup).replace(BOUNDARY, "<wbr>"))


def plain(text: str) -> str:
    """Return the same text without its readings, for labels and terminals."""
    return FURIGANA.sub(r"\1\2", text).replace(BOUNDARY, "")


def kana(text: str) -> str:
    """Return the same text with its readings in place of the kanji, and spaces between its phrases."""
    return FURIGANA.sub(r"\3", text).replace(BOUNDARY, " ")
