"""The one way to make HTML and SVG: text is escaped unless it is already `Html`."""

import re
from collections.abc import Iterable

_KANJI = "\u3400-\u9fff々〆ヶ"
FURIGANA = re.compile(f"(?:｜([^｜《》]+)|([{_KANJI}]+))《([^《》]+)》")


class Html(str):
    """Markup that is safe as it stands."""

    def __html__(self) -> str:  # Jinja's mark of the same thing.
        return self


def escape(text: object) -> Html:
    if isinstance(text, Html):
        return text
    return Html(str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;"))


def join(parts: Iterable[object]) -> Html:
    """Parts side by side. `None` is left out."""
    return Html("".join([escape(part) for part in parts if part is not None]))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """`class_` gives `class` and `data_move` gives `data-move`. `True` is a bare attribute; `None` and `False` none."""
    written = "".join(
        [
            f" {key.rstrip('_').replace('_', '-')}" + ("" if value is True else f'="{escape(value)}"')
            for key, value in attributes.items()
            if value is not None and value is not False
        ]
    )
    return Html(f"<{name}{written}>" if name in ("input", "br") else f"<{name}{written}>{join(children)}</{name}>")


def ruby(text: str) -> Html:
    """Show the readings in `手札《てふだ》`. `｜` marks the start when that is not the start of a run of kanji."""
    return Html(FURIGANA.sub(r"<ruby>\1\2<rt aria-hidden=true>\3</rt></ruby>", escape(text)))


def plain(text: str) -> str:
    """The same text without its readings, for labels and terminals."""
    return FURIGANA.sub(r"\1\2", text)
