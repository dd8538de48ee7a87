"""The places in plain Japanese where a phrase begins.

BudouX proposes them. It learnt from adults' writing, so it splits words that are spelt in kana for a child
(ちが／います), and it leaves long runs that are hard to read without kanji. The patterns here overrule it.
"""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise

import budoux

from asobikata.render.markup import KANJI

from .kana_words import ENDINGS, STEMS, WHOLE_WORDS

_NOT_HIRAGANA = f"[ァ-ヺ0-9A-Z{KANJI}]"
_COUNTED = "[0-9何](?:枚|点|個|回|人|組|周|問|手|つ|まい|ふん)(?:目|以上|以下|ずつ)?"
_PARTICLES = "はがのにでともへをや"
_CLOSING = "、。，．！？：；」』）…・!?)ーぁぃぅぇぉっゃゅょん"

_KANA_WORD = re.compile(f"(?:{STEMS})[ぁ-ん]?|{WHOLE_WORDS}")
# A phrase begins where one of these ends,
_BEGINS = re.compile(
    "|".join(
        [
            "(?<=[、。！？：；を])",
            "(?=[「『（])",
            f"(?<=[{_PARTICLES}らるすうくたてつぶじ])(?={_NOT_HIRAGANA})",
            f"(?>{_COUNTED}|全部)(?=[{KANJI}]|ひ[いかきくけこ]|と[りるれっろ]|あ[りるれ])(?![分中先対])",
        ]
    )
)
# but never between two such characters,
_JOINED = re.compile(rf"(?=\s|.[\s{_CLOSING}]|[「『（(]|[ァ-ヿ]{{2}}|[!-~]{{2}}|[0-9][ァ-ヿ{KANJI}])")
# nor if this would be all of it.
_NO_PHRASE = re.compile("[ぁ-ん][、。！？]?")


@cache
def _parser() -> Callable[[str], list[str]]:
    parse: Callable[[str], list[str]] = budoux.load_default_japanese_parser().parse
    return parse


def boundaries(text: str) -> set[int]:
    found = {at for at in accumulate(map(len, _parser()(text))) if not _is_doubtful(text, at)}
    for word in _KANA_WORD.finditer(text):
        found -= set(range(word.start() + 1, word.end()))
        found.add(word.start())
        if re.fullmatch(WHOLE_WORDS, word[0]) and re.match(_NOT_HIRAGANA, text[word.end() :]):
            found.add(word.end())
    for word in re.finditer(ENDINGS, text):
        found -= set(range(word.start() + 1, word.end()))
    found |= {match.end() for match in _BEGINS.finditer(text)}
    found -= {match.start() + 1 for match in _JOINED.finditer(text)}
    places = sorted({*found, len(text)} - {0})
    return {at for at, end in pairwise(places) if not _NO_PHRASE.fullmatch(text[at:end])}


def _is_doubtful(text: str, at: int) -> bool:
    """Return whether it splits a short word that is all in hiragana, where BudouX has nothing to go by."""
    before, after = re.search("[ぁ-ん]*$", text[:at]), re.match("[ぁ-ん]*", text[at:])
    assert before and after
    is_all_kana = not re.fullmatch(_NOT_HIRAGANA, text[: before.start()][-1:])
    return (
        bool(before[0] and after[0]) and is_all_kana and not re.search(f"(?:{WHOLE_WORDS})[{_PARTICLES}]*$", before[0])
    )
