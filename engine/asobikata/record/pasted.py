"""A record that comes inside a chat message or an e-mail."""

import re
from collections.abc import Iterator, Sequence

from .lines import Line, significant

_MOST_ABOVE = 300  # Lines before `game:`.
_QUOTE = r"\s*(?:(?:[>＞|｜]|&gt;)\s*)+"
_FENCE = r"[`｀]{3,}|~{3,}"
_GAME = r"(?i)(?:game|ｇａｍｅ|ゲーム)[\s*]*[:：]"
_SIGNATURE = r"-- $|Sent from my |Get Outlook for |(?:iPhone|iPad|Android)から送信"


def pasted_lines(lines: Sequence[str]) -> Iterator[Line]:
    """Yield the significant lines, without quoting or fences. Those outside them, or in a signature, are asides."""
    game_at = next((at for at, line in enumerate(lines[:_MOST_ABOVE]) if re.search(_GAME, line[:200])), 0)
    is_quoted = bool(re.match(_QUOTE, lines[game_at]))
    is_fenced = any(re.search(_FENCE, line[:200]) for line in lines[: game_at + 1])
    quote, fence, signature = map(re.compile, (_QUOTE, rf"(?:{_FENCE})(?:[\w-]*\s*$)?", _SIGNATURE))
    asides, texts = set(), []
    in_fence = in_signature = False
    for number, text in enumerate(lines, 1):
        quoting = is_quoted and quote.match(text)
        text = text[quoting.end() :] if quoting else text
        was_in_fence = in_fence
        if is_fenced:
            text, fences = fence.subn("", text)
            in_fence ^= fences % 2 == 1
        in_signature = in_signature or (number > game_at and bool(signature.match(text)))
        if in_signature or (is_quoted and not quoting) or (is_fenced and not (in_fence or was_in_fence)):
            asides.add(number)
        texts.append(text)
    for line in significant(texts):
        yield line._replace(is_aside=True) if line.number in asides else line
