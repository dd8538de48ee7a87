"""A file is read as it was typed, or refused: never garbled."""

import pytest

from asobikata import RecordError, replay
from asobikata.core.errors import Unreadable
from asobikata.record.decoding import decode
from support import ROOT

SHORT = "game: fives\nplayers: Aki, Ben\n"
EXAMPLE = (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")
LONG = (ROOT / "tests/cases/fives-long-1.txt").read_text("utf-8").replace("なおき", "Cy")
LESSON = (ROOT / "templates/starter/lessons/fives/first-score.en.md").read_text("ascii", "ignore")
NAMES = {
    "cp932": "Aki君 A子 ｱｷ 翔 林 蓮 髙橋 田中 太郎 あき お母さん",
    "cp1252": "Šárka Seán Zoë O’Neil Émile Hélène Begoña José",
}


@pytest.mark.parametrize("record", [SHORT, EXAMPLE, LONG], ids=["short", "example", "long"])
@pytest.mark.parametrize(("encoding", "name"), [(key, name) for key in NAMES for name in NAMES[key].split()])
def test_a_name_is_right_or_the_file_is_refused(record, encoding, name):
    try:
        assert name in replay(record.replace("Aki", name).encode(encoding))["scores"]
    except RecordError as error:
        assert error.kind == "unreadable" and "Save it as plain text in UTF-8" in error.message


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp932", pair) for pair in ("あき けん", "太郎 花子", "田中 Ben", "さくら Ben")]
    + [("cp1252", pair) for pair in ("José Ben", "Renée Jürgen", "Šárka Ben")],
)
def test_a_long_record_opens(encoding, names):
    first, second = names.split()
    record = LONG.replace("Ben", second).replace("Aki", first)
    assert replay(record.encode(encoding)) == replay(record)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("cp1252", words) for words in ("It’s Ben’s turn", "“Dobon!” – twice…", "I’m", "5 × 2", "£5", "5–0", "O’Neil")]
    + [("cp932", words) for words in ("ドボン", "太郎", "It’s", "5 × 2", "ハートのQ")],
)
def test_a_lesson_opens_however_little_of_it_is_beyond_ascii(encoding, words):
    assert decode(f"{LESSON}{words}\n".encode(encoding)) == f"{LESSON}{words}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", ["", "君", "Šárka", "𠮷田, Aki\n"])
def test_unicode_always_opens(encoding, text):
    assert decode(f"\ufeff{text}".encode(encoding)) == decode(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [
        "これはドミノです。あそぼう".encode()[:-1],
        f"{LESSON}José".encode() + b"\x92",
        LONG.replace("Aki", "さくら").encode("euc_jp"),
        EXAMPLE.encode("utf-16")[:-1],
        bytes(range(256)),
    ],
    ids=["cut off", "a stray byte", "EUC-JP", "half a character", "no text"],
)
def test_a_damaged_file_is_refused(data):
    with pytest.raises(Unreadable):
        decode(data)


@pytest.mark.parametrize(
    "data", [f"{EXAMPLE}\0".encode(), EXAMPLE.encode("utf-16-le"), b"PK\3\4\0\0\xff"], ids=range(3)
)
def test_a_file_that_is_not_text_is_called_so(data):
    with pytest.raises(RecordError, match="NUL characters"):
        replay(data)
