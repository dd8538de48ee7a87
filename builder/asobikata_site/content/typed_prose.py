"""Markdown's marks as a Japanese keyboard types them, turned into the usual ones."""

import re
import unicodedata

from asobikata.render.markup import KANJI

WIDE = f"[\u3000-\u30ff\uff00-\uffef{KANJI}]"
ADDRESS = re.compile(r"(?i)https?:.*|(?!\d+/)[\w./\\ ()-]*(?:/|\.[a-z]{2,4})(?:#step-\d+)?|#step-\d+")

_LABEL = r"[\[［]((?:[^\[\]［］]|[\[［][^\[\]［］]*[\]］])*)[\]］]"
_LINK = re.compile(rf"([!！]?){_LABEL}([ 　]?[(（])((?:[^()（）]|\([^()]*\))+)([)）])")
_ITEM = re.compile(r"(\s*)(?:([-*+])\s+|[－＊]\s+|[・•●]\s*|(\d{1,3})(?:([.)])\s+|[．）]\s*(?!\d)))(?=\S)")
_HEADING = re.compile(r"^([#＃]{3,6})(?![#＃])\s*")
# Japanese has no spaces to tell a mark beside a word from one inside it, and people put them inside the marks.
_BOLD = re.compile(r"(?<![*＊])[*＊]{2}[ 　]*([^*＊]+?)[ 　]*[*＊]{2}(?![*＊])")
_UNDERSCORES = re.compile(rf"(?<![A-Za-z0-9_\\/])(__?)(?=[^\s_])((?=[^_]*{WIDE})[^_]*[^\s_])\1(?![A-Za-z0-9_])")


def with_usual_marks(line: str) -> str:
    line = line.rstrip() + "  " * (line.endswith("  ") and not line.isspace())  # Two spaces break the line.
    if item := _ITEM.match(line):
        indent = re.sub(r"\s", " ", item[1].replace("　", "  "))
        sign = f"{int(item[3])}{item[4] or '.'}" if item[3] else item[2] or "-"
        line = f"{indent}{sign} {line[item.end() :]}"
    parts = re.split("(`[^`]*`)", _HEADING.sub(lambda found: "#" * len(found[1]) + " ", line))
    parts[::2] = map(_outside_code, parts[::2])
    return "".join(parts)


def _outside_code(text: str) -> str:
    text = _BOLD.sub(lambda found: f"**{found[1]}**" if re.search(WIDE, found[0]) else found[0], _LINK.sub(_link, text))
    parts = re.split(r"(\]\([^)]*\)|https?://[!-~]+)", text)
    parts[::2] = [_UNDERSCORES.sub(lambda found: found[2].join(["*" * len(found[1])] * 2), part) for part in parts[::2]]
    return "".join(parts)


def _link(found: re.Match[str]) -> str:
    mark, label, opening, address, closing = found.groups()
    is_usual = opening + closing == "()"
    if not is_usual:
        address = re.sub("[！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), address).strip()
        if not ADDRESS.fullmatch(address):
            return found[0]
    if mark == "！" and not re.search(r"(?i)\.(jpe?g|png|gif|webp|svg|hei[cf]|avif|bmp|tiff?)$", address):
        return f"！[{label}]({address})"  # That only ends a sentence.
    if mark:  # What a picture shows is plain text.
        return f"![{re.sub(r'[][［］]', '', label)}]({address})"
    return f"[{label}]({address})"
