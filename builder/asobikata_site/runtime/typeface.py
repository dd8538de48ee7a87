"""The site's typeface, cut down to the characters that a language's pages have."""

import re
import string
from collections import Counter
from io import BytesIO
from pathlib import Path

from asobikata.render.markup import KANJI

from .archive import Files
from .cache import Say, cached
from .packages import TYPEFACE, fetch

_MEDIUM, _BOLD = TYPEFACE.members[:2]
_ALWAYS = string.ascii_letters + string.digits + string.punctuation + " ★▲●◎○△→…−×÷"
_KANA = "".join(map(chr, [*range(ord("ぁ"), ord("ん") + 1), *range(ord("ァ"), ord("ー") + 1)]))  # For names.
_WIDE = "\u3000"  # Japanese begins here.
_KANJI_IN_A_FILE = 310  # With the kana in both weights, these come to just under 120 KB.
# As a share of the size. The face's own leave a Latin word low in its button, and a reading far from its kanji.
_ASCENT, _DESCENT = 0.95, 0.2
# Arial and Roboto are as wide as our Latin letters, and their bold is wider. So the words keep their lines.
_FALLBACK = (
    '@font-face{font-family:"Asobikata Fallback";font-weight:700;size-adjust:94%;'
    'src:local("Arial Bold"),local("Roboto Bold"),local("Liberation Sans Bold")}'
    '@font-face{font-family:"Asobikata Fallback";font-weight:500;'
    'src:local("Arial"),local("Roboto"),local("Liberation Sans")}'
)


def typeface(text: str, is_japanese: bool, say: Say) -> Files:
    """Return `font.css`, and the fonts that it names, for pages that have this text.

    Kanji come in one weight, which is as dark as the bold kana are. The commonest come with the kana, and any others
    in files that only the pages which have them fetch.
    """
    used = Counter(re.sub("[\0-~]+", "", text))
    kanji = [letter for letter, _ in used.most_common() if re.match(f"[{KANJI}]", letter)] if is_japanese else []
    letters = {*_ALWAYS, *(letter for letter in used.keys() - kanji if is_japanese or letter < _WIDE)}
    letters |= set(_KANA if is_japanese else "")
    common, *rare = [set(kanji[at : at + _KANJI_IN_A_FILE]) for at in range(0, len(kanji) or 1, _KANJI_IN_A_FILE)]
    files = {"medium.woff2": _subset(_MEDIUM, letters | common, say), "bold.woff2": _subset(_BOLD, letters, say)}
    faces = [_face("medium", 500), _face("bold", 700), _face("medium", 700, common) if common else ""]
    for at, more in enumerate(rare):
        files[f"kanji-{at}.woff2"] = _subset(_MEDIUM, more, say)
        faces += [_face(f"kanji-{at}", weight, more) for weight in (500, 700)]
    return files | {"font.css": "".join([*faces, _FALLBACK]).encode()}


def _face(file: str, weight: int, only: set[str] | None = None) -> str:
    listed = f";unicode-range:{','.join(f'U+{ord(letter):X}' for letter in sorted(only))}" if only else ""
    return f"@font-face{{font-family:Asobikata;font-weight:{weight};font-display:swap;src:url({file}.woff2){listed}}}"


def _subset(member: str, letters: set[str], say: Say) -> bytes:
    def make() -> Files:
        # Slow to import, and seldom needed.
        from fontTools import subset
        from fontTools.ttLib import TTFont

        font = TTFont(BytesIO(fetch(TYPEFACE, say)[member]), recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=["*"]))
        subsetter.populate(text="".join(letters))
        subsetter.subset(font)
        above, below = (round(share * font["head"].unitsPerEm) for share in (_ASCENT, _DESCENT))
        font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = above
        font["hhea"].descent = font["OS/2"].sTypoDescender = -below
        font["OS/2"].usWinDescent = below
        font.flavor, saved = "woff2", BytesIO()
        font.save(saved)
        return {"font": saved.getvalue()}

    return cached("font", (TYPEFACE, member, sorted(letters), Path(__file__).read_bytes()), make, say)["font"]
