"""Records as people type them, and as they get them wrong."""

import re
from concurrent.futures import ProcessPoolExecutor
from operator import attrgetter, methodcaller
from random import Random

import pytest

from asobikata import RecordError, replay
from asobikata.record import MAX_BYTES, read, write
from support import CASES, ROOT

FIVES = (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")
DOBON = (ROOT / "tests/cases/dobon-example.txt").read_text("utf-8")
SHORT_STOCK = (ROOT / "tests/cases/dobon-short-stock.txt").read_text("utf-8")
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def refusal(record):
    with pytest.raises(RecordError) as caught:
        replay(record)
    assert caught.value.explain("ja") != caught.value.message
    return caught.value


def tiles_as(form):
    return re.sub(r"(\d)-(\d)", form, FIVES)


def cards_as(form):
    return re.sub(r"\b(10|[2-9AJQK])([SHDC])\b", lambda card: form(card[1], "SHDC".index(card[2])), DOBON)


def only_moves(record, change):
    return "\n".join(line if line.startswith("players") else change(line) for line in record.split("\n"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(encoding, line_end):
    record = DOBON.replace("Naoki", "なおき")
    assert replay(record.replace("\n", line_end).encode(encoding)) == replay(record)


@pytest.mark.parametrize(
    "typed",
    [
        *map(tiles_as, [r"\1–\2", r"\1−\2", r"\1ー\2", r"\1ｰ\2", r"\1|\2", r"[\1|\2]", r"\1 - \2", r"[ \1 | \2 ]"]),
        re.sub(r"(\d) (\d)", r"\1、\2", FIVES),
        re.sub(r"(\d) (\d)", r"\1, \2", FIVES),
        FIVES.replace(" left", "左").replace(" right", " R").replace(" up", "\tu"),
        FIVES.replace("2-2 left", "2-2 left crosswise"),
        FIVES.replace("2-2 left", "2-2左横"),
        only_moves(FIVES, str.upper),
        only_moves(FIVES, lambda line: line.translate(WIDE)),
        only_moves(FIVES, lambda line: f"\t {line.replace(':', ' : ')}  # note\n"),
        "Our game: the final\nhttps://example.org\nSunday, 10:30\n第1回 家族大会\n====\n" + FIVES,
        FIVES.replace("game: fives\nplayers: Aki, Ben", "players: Aki, Ben\ngame: fives"),
    ],
)
def test_fives_as_typed(typed):
    assert replay(typed) == replay(FIVES)


@pytest.mark.parametrize(
    "form",
    [
        lambda rank, suit: "SHDC"[suit] + rank,
        lambda rank, suit: rank + "♠♥♦♣"[suit],
        lambda rank, suit: "♤♡♢♧"[suit] + rank,
        lambda rank, suit: "♠♥♦♣"[suit] + "\ufe0f" + rank,
        lambda rank, suit: ["スペード", "ハート", "ダイア", "クラブ"][suit] + "の" + rank,
        lambda rank, suit: ["ｽﾍﾟｰﾄﾞ", "ﾊｰﾄ", "ダイヤ", "クラブ"][suit] + "の" + rank.translate(WIDE),
        lambda rank, suit: {"10": "t", "A": "1"}.get(rank, rank) + "shdc"[suit],
    ],
)
def test_dobon_as_typed(form):
    assert replay(cards_as(form).replace("dobon\np", "DOBON\np").replace("i: dobon ", "i: ドボン")) == replay(DOBON)


def test_names_are_reported_as_the_players_line_spells_them():
    record = FIVES.replace("Aki, Ben", "Ａｋｉ、Hand Solo").replace("Ben", "hand  solo")
    assert list(replay(record)["scores"]) == ["Ａｋｉ", "Hand Solo"]
    assert list(replay(FIVES.replace("Aki", "ーさん"))["scores"]) == ["ーさん", "Ben"]


@pytest.mark.parametrize(
    ("record", "kind", "line", "says"),
    [
        ("", "unreadable", None, "game: fives"),
        (b"\x89PNG\0\xff\xfe", "unreadable", None, "UTF-8"),
        ("rule: muggins\n" + FIVES, "unreadable", 1, "rule: muggins"),
        ("deal size: 6, 6\n" + DOBON, "unreadable", 1, "deal size"),
        ("rules = muggins\n" + FIVES, "unreadable", 1, "rules = muggins"),
        ("game: fives\nplayers: A, B\nscores: 120, 0\ntargt: 200", "unreadable", 4, "target"),
        ("game: fives\nrules: bogus\nplayers: Aki", "unreadable", 2, "muggins"),
        (FIVES.replace("game:", "gmae:"), "unreadable", 2, "game: fives"),
        (FIVES.replace("fives", "chess"), "unreadable", 2, "fives or dobon"),
        (FIVES.replace("Aki, Ben", "Aki"), "unreadable", 3, "2 to 4"),
        (FIVES.replace("Aki, Ben", "Aki, ＡＫＩ"), "unreadable", 3, "case or width"),
        (FIVES.replace("Aki, Ben", "Aki, Stock"), "unreadable", 3, "another name"),
        (FIVES.replace("players: Aki, Ben\n", ""), "unreadable", 5, "players: Aki, Ben"),
        (FIVES.replace("rules:", "rule:"), "unreadable", 4, "rules"),
        (FIVES.replace("portable", "french"), "unreadable", 4, "muggins"),
        (FIVES.replace("rules: portable", "twos: add"), "unreadable", 4, "not a header of fives"),
        (FIVES.replace("rules: portable", "target: 5\ntarget: 6"), "unreadable", 5, "line 4"),
        (FIVES.replace("rules: portable", "scores: 0, 50\ntarget: 50"), "unreadable", 4, "below the target"),
        (FIVES.replace("rules: portable", "scores: 1"), "unreadable", 4, "one for each player"),
        (FIVES + "target: 50", "unreadable", 15, "before the first deal"),
        (FIVES + "2-1 left", "unreadable", 15, "no colon"),
        (FIVES + "Aki: 2-1 left right", "unreadable", 15, "2-1 left"),
        (FIVES + "Aki: 2-11", "unreadable", 15, "not a move"),
        (FIVES + "Aki: 2-1 left inline", "illegal", 15, "Only a double"),
        (FIVES + "Ben: 3-2", "illegal", 15, "Aki’s turn"),
        (FIVES + "hand Aki: 0-0", "illegal", 15, "still being played"),
        (FIVES.replace("Aki: 5-5\n", "Aki: 5-5 left\n"), "illegal", 9, "first tile"),
        (re.sub("hand Ben.*\n", "", FIVES), "illegal", 8, "hand Ben"),
        (FIVES.replace("5-0 2-0", "5-0").replace("Ben: 2-2 left", "Ben: 9-9"), "illegal", 7, "deal Ben 7"),
        (DOBON.replace("KS 9H", "KS 14H"), "unreadable", 5, "14H"),
        (DOBON.replace("Naoki: QD QH", "Naoki: QD QD"), "illegal", 12, "twice"),
        (DOBON.replace("dobon 3C", "dobon 3C 5H"), "unreadable", 20, "dobon 3C"),
        (DOBON.replace("Naoki: 2S\n", "Naoki: dobon\n"), "illegal", 14, "2 + 3 + 8 = 13"),
        (DOBON.replace("Naoki: 2S\n", "Naoki: pass\n"), "illegal", 14, "2S, draw"),
        (DOBON.replace("Hideki: 7C\n", "reshuffle: 4C\nHideki: 7C\n"), "illegal", 8, "just before a draw"),
        (SHORT_STOCK.replace("4C 2H 2C\n", "4C 2H 2S\n"), "illegal", 13, "2H 2C 4C"),
        (SHORT_STOCK.replace("Aki: draw", ""), "illegal", 13, "just before a draw"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) or len(str(value)) > 30 else None,
)
def test_a_bad_record_gets_its_line_and_what_would_do(record, kind, line, says):
    error = refusal(record)
    assert (error.kind, error.line) == (kind, line)
    assert says in error.message


def test_limits_are_checked_before_anything_else():
    assert "1 MB" in refusal("nonsense\n" + " " * MAX_BYTES).message
    assert "20,000 moves" in refusal(FIVES + "Aki: 7-7\n" * 19_995).message
    assert "20,000 moves" in refusal((FIVES + "Aki: 7-7\n" * 19_995).replace("Aki", "Hand Solo")).message
    assert refusal(FIVES + "Aki: 7-7\n" * 19_994).line == 15


def test_a_position_needs_only_the_pieces_that_matter():
    record = "game: fives\nplayers: Aki, Ben\nposition: 5-5, 5-0 left\nhand Aki: 5-3 ?\nstock: only 4-1\nAki: 5-3 up"
    report = replay(record)
    assert [len(hand) for hand in report["hands"].values()] == [1, 4]
    assert report["moves"][0]["count"] == 3
    assert read(write(read(record))).state == read(record).state

    record = "game: dobon\nplayers: Aki, Ben\nposition: 2D 2H by Ben, owed 4\nhand Aki: 2S 8H\nAki: 2S"
    assert replay(record)["moves"][0]["owed"] == 8
    assert read(write(read(record))).state == read(record).state


def test_mangled_records_are_read_or_clearly_refused():
    rng, refused = Random(1), 0
    sources = [case.read_bytes() for case in CASES if case.stat().st_size < 900]
    scraps = [
        *b": # - | , \n \r \0 \xff 9 ? dobon hand position: reshuffle: first: stock: by owed [".split(b" "),
        b" ",
        b"",
    ]
    for _ in range(4000):
        data = rng.choice(sources)
        for _ in range(rng.randint(1, 3)):
            at, lines = rng.randrange(len(data) + 1), data.split(b"\n")
            if rng.random() < 0.4:
                lines.insert(rng.randrange(len(lines)), rng.choice(rng.choice([data, *sources[:9]]).split(b"\n")))
                del lines[rng.randrange(len(lines))]
                data = b"\n".join(lines)
            else:
                data = data[:at] + rng.choice(scraps) + data[at + rng.choice([0, 1, 4, 60]) :]
        try:
            replay(data)
        except RecordError as error:
            refused += 1
            assert error.message and error.explain("ja")
    assert 2000 < refused < 4000


def test_a_fault_crosses_a_process_pool_whole():
    record = DOBON.replace("Naoki: 2S\n", "Naoki: AC\n")
    with pytest.raises(RecordError) as here:
        replay(record)
    with ProcessPoolExecutor(1) as pool, pytest.raises(RecordError) as there:
        pool.submit(replay, record).result()
    assert "Naoki does not hold" in there.value.message
    for part in (str, attrgetter("kind", "line", "message"), methodcaller("explain", "ja")):
        assert part(there.value) == part(here.value)
