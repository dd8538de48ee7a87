"""The marks that give a lesson its parts, as people really type them: fences, comments, and `[solved]`."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from asobikata.core.text import normalise
from asobikata.games import all_games
from asobikata.learn.questions import known

_QUOTES = "'‘’′\"“”"
# A full-width acute accent is normalised to a space and a combining mark.
_FENCE = re.compile(f"(`{{2,}}|~{{3,}}|[{_QUOTES}`]{{3,}}|(?: ?\u0301){{3,}}|`(?= ?play$|$)) ?([^`]*)")
_BRACKETED = re.compile(
    r"(?:[#＃]+\s*)?[*_]*[\[［【〔「<＜{｛(（]+\s*(\w{4,8})\s*[\]］】〕」>＞}｝)）]+[*_]*[:：]?\s*(.*)"
)
_BARE = re.compile(r"[*_]*[\[【]?(solved)[\]】:]?[*_]*")
_PATTERNS = [game.authoring().patterns for game in all_games()]
_PIECE = "|".join([*(each.piece for each in _PATTERNS), r"\?"])
_AFTER_PIECE = "|".join([_PIECE, *(word for each in _PATTERNS for word in each.after_piece)])
_BEFORE_PIECES = "|".join([*(f"{word} " for each in _PATTERNS for word in each.before_pieces), ""])
_PIECES = f"(?:{_PIECE})(?:[ ,、]+(?:{_AFTER_PIECE}))*"
_BLOCK_LINE = re.compile(
    rf"(?:position|stock|hand [^:]+): ?(?:only )?{_PIECES}|expect [^:]+: ?[0-9]+|undo: ?[0-9]+|figure: ?[a-z]+"
)
_MOVE = re.compile(rf"[^:*>-][^:]{{0,19}}: ?(?:draw|pass|(?:{_BEFORE_PIECES})(?!\?){_PIECES})")
_OPENING, _CLOSING = "[<＜][!！](?:[-－ー]{2}|[—–])", "(?:[-－ー]{2}|[—–])[>＞]"
_COMMENT = re.compile(rf"(`[^`]*`)|{_OPENING}(?:.*?{_CLOSING}|(.*))")
_LINK_AS_COMMENT = re.compile(r"\[[^\]]*\]: *(?:#|<>) +[(\"'].*")  # GitHub shows nothing for `[//]: # (a note)`.

Prose = list[tuple[int, str]]  # Lines with their numbers.


def without_comments(lines: Iterable[str]) -> tuple[Prose, int | None]:
    """Return the lines that are left, and the number of the line on which a comment opens that never closes."""
    kept: Prose = []
    opened, is_code = None, False
    for number, line in enumerate(lines, 1):
        if is_code or (not opened and fence(line) == "text"):
            is_code = not is_code or fence(line) is None
            kept.append((number, line))
            continue
        text = f"<!--{line}" if opened else line
        unclosed = [found for found in _COMMENT.finditer(text) if found[2] is not None]
        opened = (opened if opened and not unclosed[0].start() else number) if unclosed else None
        left = _COMMENT.sub(r"\1", text)
        if (left.strip() or left == text) and not _LINK_AS_COMMENT.match(left):
            kept.append((number, left if left == text else left.rstrip()))
    return kept, opened


def outside_code(prose: Prose) -> Prose:
    """Return the prose without the lines of ```text blocks."""
    found, is_code = [], False
    for number, text in prose:
        is_code ^= text == "```"
        if not is_code and text != "```":
            found.append((number, text))
    return found


def fence(text: str) -> str | None:
    """Return the word after the fence, if the line is one. Quotation marks are one only alone, or before “play”."""
    found = _FENCE.fullmatch(normalise(text))
    is_usual = found and found[1].startswith(("```", "~~~"))
    return found[2].strip() if found and (is_usual or found[2].strip() in ("", "play", "text")) else None


def opens_block(text: str) -> bool:
    return bool(fence(text)) or (fence(text) == "" and normalise(text).startswith(("```", "~~~")))


def marker(text: str) -> tuple[str, str] | None:
    """Return the word of a `[solved]` or `[card]` line, and the text that follows it."""
    if _BARE.fullmatch(normalise(text)) and normalise(text) != "solved":
        return "solved", ""
    found = _BRACKETED.fullmatch(text.strip())
    if not found or re.match(r"\(\S*[./]\S*\)", found[2]):  # That is a link.
        return None
    if get_close_matches(normalise(found[1]), ["solved"], 1, 0.8):
        return "solved", found[2]
    return ("card", "") if normalise(found[1]) == "card" and not found[2] else None


def belongs_in_a_block(text: str) -> bool:
    line = normalise(text)
    task = re.fullmatch(r"task: ?([a-z-]+)(?: \S+){0,3}", line)
    is_a_sentence = bool(re.search("[A-Z].*[.!?]$", text.strip()))
    return bool(_BLOCK_LINE.fullmatch(line) or (task and task[1] in _questions() and not is_a_sentence))


def looks_like_a_move(text: str) -> bool:
    return bool(_MOVE.fullmatch(normalise(text)))


@cache
def _questions() -> frozenset[str]:
    return frozenset(("game", *(question for game in all_games() for question in known(game))))
