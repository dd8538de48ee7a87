"""Prose as people write it on GitHub and with a Japanese keyboard, turned into what Python-Markdown reads."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from asobikata.render.markup import KANJI

WIDE = "[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]"

_CODE = re.compile(r"(`[^`]*`)")
_LABEL = r"[\[［]((?:[^\[\]［］]|[\[［][^\[\]［］]*[\]］])*)[\]］]"
_LINK = re.compile(rf"([!！]?){_LABEL}([ 　]?[(（])((?:[^()（）]|\([^()]*\))+)([)）])")
_ADDRESS = re.compile(r"(?i)https?:.*|(?!\d+/)[\w./\\ ()-]*(?:/|\.[a-z]{2,4})(?:#step-\d+)?|#step-\d+")
_BARE_ADDRESS = re.compile(
    r"(?<![(<\[\"'/=])(?<!\]: )(?<!\]:)\b(https?://[!#-'*-;=?-Z^-~]*[\w/])(?![!-~]*[\])>])", re.ASCII
)
_ITEM = re.compile(
    r"([ \t　]*)(?:([-*+][ \t　]+|[－＊][ 　]+|[・•●][ 　]*)"
    r"|([0-9０-９]{1,3})(?:[.)][ \t　]+|[．）][ 　]*(?![0-9０-９])))(?=\S)"
)
_TABLE_RULE = re.compile(r"\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?")
_READING = re.compile(f"(?<=[{KANJI}])(?:<<|＜＜|≪|«|〈)([ぁ-ヿ]+)(?:>>|＞＞|≫|»|〉)")
_UNDERSCORES = re.compile(rf"(?<![A-Za-z0-9_\\])(__?)(?=[^\s_])((?=[^_]*{WIDE})[^_]*[^\s_])\1(?![A-Za-z0-9_])")


def with_usual_readings(text: str) -> str:
    return _READING.sub(r"《\1》", text)


def as_markdown(lines: Iterable[str]) -> str:
    return "\n".join(_blocks(list(lines)))


def _blocks(lines: list[str]) -> Iterator[str]:
    """Sets lists and tables apart from the text above, and indents an inner list by four, however it was."""
    is_code, after_text = False, False
    indents: list[int] = []  # Of the open lists.
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        is_code ^= line == "```"
        if is_code or line == "```":
            yield line
            continue
        item = _ITEM.match(line)
        indent = len(item[1].replace("　", "  ").expandtabs(4)) if item else 0
        interrupts = item and (item[2] or int(item[3]) == 1)  # Or a sentence that ends in "15." would begin a list.
        if item and (indents or (indent < 4 and (interrupts or not after_text))):
            if not indents and after_text:
                yield ""
            while indents and indents[-1] > indent + 1:
                indents.pop()
            if not indents or indent > indents[-1] + 1:
                indents.append(indent)
            bullet = "- " if item[2] else f"{int(item[3])}. "
            line = "    " * (len(indents) - 1) + bullet + line[item.end() :]
        elif line[:1].strip() and not after_text:
            indents.clear()
        if after_text and "|" in line and _TABLE_RULE.fullmatch(following):
            yield ""
        after_text = bool(line.strip())
        yield inline(line)


def inline(line: str) -> str:
    parts = _CODE.split(re.sub(r"(?<!\\)\\$", "  ", line))
    parts[::2] = map(_outside_code, parts[::2])
    return "".join(parts)


def _outside_code(text: str) -> str:
    text = _LINK.sub(_link, with_usual_readings(text))
    text = (
        re.sub("(?:＊＊|\\*\\*)[ 　]*([^*＊]+?)[ 　]*(?:＊＊|\\*\\*)", r"**\1**", text) if "***" not in text else text
    )
    parts = re.split(r"(\]\([^)]*\)|https?://[!-~]+)", text)
    parts[::2] = [_UNDERSCORES.sub(lambda found: found[2].join(["*" * len(found[1])] * 2), part) for part in parts[::2]]
    return _BARE_ADDRESS.sub(r"<\1>", "".join(parts))


def _link(found: re.Match[str]) -> str:
    mark, label, opening, address, closing = found.groups()
    is_usual = opening + closing == "()"
    if not is_usual:
        address = re.sub("[！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), address).strip()
        if not _ADDRESS.fullmatch(address):
            return found[0]
    if mark == "！" and not re.search(r"(?i)\.(jpe?g|png|gif|webp|svg|hei[cf]|avif|bmp|tiff?)$", address):
        return f"！[{label}]({address})"  # That only ends a sentence.
    if mark:  # What a picture shows is plain text.
        return f"![{re.sub(r'[][［］]', '', label)}]({address})"
    return f"[{label}]({address})"
