"""Marks in an author's words that mean nothing as they stand, and so would show as they were typed."""

import html
import re
from collections.abc import Iterator

from asobikata.core.text import excerpt, normalise
from asobikata.games import all_games
from asobikata.render.markup import plain

from ..phrases import in_kanji
from .examples import PIECES
from .messages import Message

_MISTYPED_PIECE = "|".join(game.authoring().patterns.mistyped_piece for game in all_games())
_DETAILS = r"<details\b[^<>]*>?"
_MENDS = (
    (r"《[^《》]*$|《[^《》]*《|^[^《》]*》|》[^《》]*》", Message("Give each 《 its 》, as in 手札《てふだ》.")),
    (
        r".?《[ぁ-ん]*》",
        Message("A reading follows its kanji directly. For any other word, mark its start: ｜2人《ふたり》."),
    ),
    (
        r"\{\{[^{}]*\}?\}?|\{[a-z][^{}]*\}\}?",
        Message("A number from the engine is written {example}, in a step's heading or prose.", example="{{count}}"),
    ),
    (
        _MISTYPED_PIECE,
        Message(
            "It is no piece of this game. Write one like {pieces:or}, or use round brackets for text.", pieces=PIECES
        ),
    ),
    (
        r"\] ?\([^)]*[./][^)]*\)?|!\[[^\]]*\]?|\)\[[^\]]*[./][^\]]*\]|\bpictures/\S+\.\w+",
        Message("Write a picture as ![what it shows](pictures/box.jpg), and a link as [text](matching.md)."),
    ),
    (
        r"\*\*(?=[^\s*\d])|(?<!\d)\*\*\d|\d\*\*(?!\d)|(?<=[^\s*\d])\*\*|\*\* [a-z][^*]* \*\*",
        Message("Bold text has ** at both its ends, with no space inside them."),
    ),
    (
        r"</?(?:a|b|br|div|font|i|img|p|ruby|span|strong|u)\b[^<>]*>|</\w+>",
        Message("HTML stays text. Write it in Markdown."),
    ),
    (r"\| ?:?--+:? ?\|", Message("A table's second row has as many cells as its first.")),
    (
        _DETAILS,
        Message("To fold text away, begin a line with <details>, and close it with </details> in the same step."),
    ),
)


def in_markup(markup: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each mark that is left in rendered prose, with a message, and whether a warning is enough."""
    for paragraph in re.split("</(?:p|li|td|th|h[0-9])>", re.sub(r"(?s)<(code|svg)\b.*?</\1>", " ", markup)):
        yield from _marks(in_kanji(paragraph), with_pieces=True)


def in_title(text: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each mark that is left in a title, a summary or other plain text with readings."""
    return _marks(html.unescape(plain(text)), with_pieces=False)


def _marks(text: str, with_pieces: bool) -> Iterator[tuple[str, str, bool]]:
    for pattern, mend in _MENDS:
        found = re.search(pattern, normalise(text))
        if found and (with_pieces or pattern != _MISTYPED_PIECE):
            message = Message("“{mark}” shows as it was typed. {mend}", mark=excerpt(found[0]), mend=mend)
            yield found[0], message, pattern != _DETAILS
