"""The readings that an author gives her kanji: which word each belongs to, and which kanji have none."""

import re
from collections.abc import Iterable
from pathlib import Path

from asobikata.render.markup import FURIGANA, KANJI

from .faults import Fault
from .messages import Message

_MOST_LINES = 10  # An author who gives no readings at all need not be told on every line.
_OTHER_BRACKETS = re.compile(f"(?<=[{KANJI}])(?:<<|＜＜|≪|«|〈)([ぁ-ヿ]+)(?:>>|＞＞|≫|»|〉)")
_NARROW_BAR = re.compile(r"\|([^\s|｜《》]{1,12})《([^《》]+)》")
_COUNTED = re.compile(
    rf"(｜[^｜《》]*)?((?<!\d)\d+|[一二三四五六七八九十何数](?=[カヵケか]))([カヵケか](?=[月所国年条]))?([{KANJI}]+)《([^《》]+)》"
)
# How a number begins when it is read. The にん of 2人《にん》 and the ごう of 5合《ごう》 are only the counter's.
_NUMBER_READ = re.compile(
    "(?:ひと|いち|いっ|つい|ふた|ふつ|に(?![んちゅ])|さん|みっ|よん|よっ|よ(?=[にねじ])|し(?=がつ)|いつ|ご(?!う)|ろく|ろっ|むっ|むい"
    "|なな|しち|なの|はち|はっ|やっ|よう|きゅう|ここの|く(?=がつ|じ)|じゅう|じゅっ|じっ|とお|はつ|はた|ひゃ[くっ]|せん(?=えん|にん)|なん|すう)."
)
_NOT_PROSE = re.compile(
    r"[\]］][(（][^)）]*|[!！][\[［][^\]］]*|`[^`]*`|[{｛]{2}[^{}｛｝]*[}｝]{2}"
)  # Addresses, alt text, code, numbers.


def with_usual_readings(text: str) -> str:
    """Return the text with each reading in 《》, and a ｜ before any word that begins with more than kanji."""
    text = text if text.isascii() else _OTHER_BRACKETS.sub(r"《\1》", text)
    return _COUNTED.sub(_from_the_number, _NARROW_BAR.sub(_widened, text)) if "《" in text else text


def _widened(found: re.Match[str]) -> str:
    """A | marks the start only of a word that could be read so: its hiragana are in the reading."""
    word, reading = found.groups()
    return f"｜{word}《{reading}》" if re.fullmatch(re.sub("[^ぁ-ゖ]+", ".+", word), reading) else found[0]


def _from_the_number(found: re.Match[str]) -> str:
    marked, number, counter, kanji, reading = found.groups("")
    if not marked and _NUMBER_READ.match(reading):
        return f"｜{found[0]}"
    if not marked and counter and reading.startswith("か"):
        return f"{number}｜{counter}{kanji}《{reading}》"
    return found[0]


def missing_readings(path: Path, lines: Iterable[tuple[int, str]]) -> list[Fault]:
    """Return kanji that a child who has chosen kana would be shown as they are, and kana that
    she would be shown twice.
    """
    found = []
    for number, typed in lines:
        text = with_usual_readings(_NOT_PROSE.sub(" ", typed))
        if bare := list(dict.fromkeys(re.findall(f"(?![ヶ〆〇])[{KANJI}]+", FURIGANA.sub(" ", text)))):
            named = ", ".join(f"“{word}”" for word in bare[:5]) + (", …" if len(bare) > 5 else "")
            message = Message(
                "No reading is given for {words}. Write one straight after it: {word}《よみ》.",
                words=named,
                word=bare[0],
            )
            found.append((number, message))
        elif polite := re.search(rf"(?<!｜)([おご])([{KANJI}]+《\1(?!ご)[^《》]+》)", text):
            message = Message(
                "Does the reading in {kana}{word} include the “{kana}”? "
                "If so, write ｜{kana}{word}. If not, write {kana}｜{word}.",
                kana=polite[1],
                word=polite[2],
            )
            found.append((number, message))
    if len(found) > _MOST_LINES + 1:
        rest = Message("From here on, {n} more lines have kanji with no reading.", n=len(found) - _MOST_LINES)
        found[_MOST_LINES:] = [(found[_MOST_LINES][0], rest)]
    return [Fault(path, number, message, warning=True) for number, message in found]
