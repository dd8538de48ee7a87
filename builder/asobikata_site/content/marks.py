"""The marks that give a lesson its parts, as people really type them: fences, and `[solved]`."""

import re
from difflib import get_close_matches
from functools import cache

from asobikata.core.text import fold
from asobikata.games import NAMES, game_named
from asobikata.learn.questions import known

_QUOTES = "'‘’′\"“”"
# A full-width acute accent folds to a space and a combining mark.
_FENCE = re.compile(f"(`{{2,}}|~{{3,}}|[{_QUOTES}`]{{3,}}|(?: ?\u0301){{3,}}|`(?= ?play$|$)) ?([^`]*)")
_BRACKETED = re.compile(
    r"(?:[#＃]+\s*)?[*_]*[\[［【〔「<＜{｛(（]+\s*(\w{4,8})\s*[\]］】〕」>＞}｝)）]+[*_]*[:：]?\s*(.*)"
)
_BARE = re.compile(r"[*_]*[\[【]?(solved)[\]】:]?[*_]*")
_PIECE = r"(?:[0-9] ?[-|] ?[0-9]|(?:10|[2-9ajqk])[shdc♠♥♦♣]\b|[♠♥♦♣](?:10|[2-9ajqk])|\?)"
_PIECES = rf"{_PIECE}(?:[ ,、]+(?:{_PIECE}|left|right|up|down|inline|[左右上下]|by \S+|owed [0-9]+))*"
_BLOCK_LINE = re.compile(
    rf"(?:position|stock|hand [^:]+): ?(?:only )?{_PIECES}|expect [^:]+: ?[0-9]+|undo: ?[0-9]+|figure: ?[a-z]+"
)
_MOVE = re.compile(rf"[^:*>-][^:]{{0,19}}: ?(?:draw|pass|(?:dobon )?(?!\?){_PIECES})")


def fence(text: str) -> str | None:
    """If the line is a fence, the word after it. Quotation marks are one only alone, or before “play”."""
    found = _FENCE.fullmatch(fold(text))
    is_usual = found and found[1].startswith(("```", "~~~"))
    return found[2].strip() if found and (is_usual or found[2].strip() in ("", "play", "text")) else None


def opens_block(text: str) -> bool:
    return bool(fence(text)) or (fence(text) == "" and fold(text).startswith(("```", "~~~")))


def marker(text: str) -> tuple[str, str] | None:
    """For `[solved]` or `[card]`: that word, and the text that follows on its line."""
    if _BARE.fullmatch(fold(text)) and fold(text) != "solved":
        return "solved", ""
    found = _BRACKETED.fullmatch(text.strip())
    if not found or re.match(r"\(\S*[./]\S*\)", found[2]):  # That is a link.
        return None
    if get_close_matches(fold(found[1]), ["solved"], 1, 0.8):
        return "solved", found[2]
    return ("card", "") if fold(found[1]) == "card" and not found[2] else None


def belongs_in_a_block(text: str) -> bool:
    line = fold(text)
    task = re.fullmatch(r"task: ?([a-z-]+)(?: \S+){0,3}", line)
    is_a_sentence = bool(re.search("[A-Z].*[.!?]$", text.strip()))
    return bool(_BLOCK_LINE.fullmatch(line) or (task and task[1] in _questions() and not is_a_sentence))


def looks_like_a_move(text: str) -> bool:
    return bool(_MOVE.fullmatch(fold(text)))


@cache
def _questions() -> frozenset[str]:
    return frozenset(("game", *(question for name in NAMES for question in known(game_named(name)))))
