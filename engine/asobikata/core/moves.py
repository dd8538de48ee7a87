"""What people write round a move, in any game."""

import re
from functools import lru_cache

from .text import in_hiragana, normalise

_BEFORE = r"(?:(?:play|lead|lay|put)s?|played|led|laid)(?: down)? (?:the |an? (?=[0-9]|double))?"
_AFTER = r" ?(?:を|を?(?:出|だ)(?:す|した|します)|を?(?:置|お)(?:く|いた|きます))"
_CHATTER = re.compile(rf"^{_BEFORE}|(?:{_AFTER})?[.。!]*(?: ?//.*)?$")
_DRAW = re.compile(
    r"(?:draws?|drew)(?: (?:a|one|1)(?: tile| card)?)?(?: from the (?:stock|boneyard|deck))?"
    "|(?:(?:山|やま)(?:札|ふだ)?から)?(?:1(?:枚|まい))? ?[引ひ](?:く|いた|きます)|どろー"
)
_PASS = re.compile("pass(?:e[sd])?|ぱす(?:する|した|します)?")


@lru_cache(maxsize=1024)
def bare(text: str) -> str:
    """Return the text normalised, with its katakana as hiragana, and without "plays", "を出す" or a full stop."""
    text = in_hiragana(normalise(text))
    return text if text in ("draw", "pass") else _CHATTER.sub("", text).strip()


def is_draw(text: str) -> bool:
    return bool(_DRAW.fullmatch(text))


def is_pass(text: str) -> bool:
    return bool(_PASS.fullmatch(text))
