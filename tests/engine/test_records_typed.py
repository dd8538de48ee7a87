"""Spellings that have one meaning read like the clean record, and those that have none or several are refused."""

import re

import pytest

from asobikata import RecordError, replay
from support import ROOT

FIVES = (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")
DOBON = (ROOT / "tests/cases/dobon-example.txt").read_text("utf-8")
MOVE = re.compile("^(Aki|Ben|Hideki|Naoki): (.*)", re.MULTILINE)
both_games = pytest.mark.parametrize("record", [FIVES, DOBON], ids=["fives", "dobon"])


@both_games
@pytest.mark.parametrize(
    "form",
    [
        *(
            f"{lead}{{who}}: {{move}}"
            for lead in ("{n}. ", "{n}) ", "({n}) ", "{n}: ", "{n} ", "{n}.", "{n}手目 ", "①")
        ),
        *(f"{lead}{{who}}: {{move}}" for lead in ("- ", "* ", "・", "Move {n}: ", "[12:0{n}] ", "１．", "- {n}. ")),
        *(
            "{who} {move}",
            "{who} - {move}",
            "{who} = {move}",
            "{who} → {move}",
            "{who}; {move}",
            "12:30\t{who}\t{move}",
        ),
        *("**{who}**: {move}", "**{who}:** {move}", "{who}さん：{move}。", "{who}: {move}.", "{who}: {move} // good"),
    ],
)
def test_a_moves_line(record, form):
    numbers = iter(range(99))
    typed = MOVE.sub(lambda found: form.format(n=next(numbers) % 9 + 1, who=found[1], move=found[2]), record)
    assert replay(typed) == replay(record)


def quoted(record, mark="> "):
    return "".join(f"{mark}{line}\n" for line in record.splitlines())


@both_games
@pytest.mark.parametrize(
    "wrap",
    [
        lambda record: f"Date: 25 December\nPlace: Home\nTitle: The final\n日付：12月25日\nName: ours\n{record}",
        lambda record: f"From: Mum\nSubject: Re: our game\n\nOn Friday, Mum wrote:\n{quoted(record)}\nThanks,\nMio",
        lambda record: quoted(record, ">> "),
        lambda record: quoted(record, "＞"),
        lambda record: f"Look at this:\n```text\n{record}```\nAki: was that right?",
        lambda record: f"```{record.split(chr(10), 1)[1].strip()}```",
        lambda record: quoted(f"~~~\n{record}~~~"),
        lambda record: f"{record}\n-- \nMio Tanaka\nTel: 0123",
        lambda record: f"{record}\nSent from my iPhone",
        lambda record: record.replace("\nhand", "\n--- Hand 1 ---\nhand", 1) + "=====",
        lambda record: re.sub("(?m)^(stock: \\S+) ", "\\1\n", record),
        lambda record: re.sub(r"hand (\w+):", r"\1’s hand:", record).replace("stock:", "Boneyard:"),
        lambda record: re.sub(r"hand (\w+):", r"\1の手札：", record).replace("stock:", "山札："),
        lambda record: record.replace("game:", "ゲーム：").replace("players:", "プレイヤー："),
        lambda record: re.sub(r"(players: \w+),", r"\1 vs", record),
        lambda record: re.sub(r"(players: \w+),", r"\1 and", record),
        lambda record: re.sub("(?m)^(?=[a-zA-Z])", "- ", record),
    ],
)
def test_what_stands_round_a_record(record, wrap):
    assert replay(wrap(record)) == replay(record)


def test_a_move_below_the_quoted_part_is_not_dropped():
    *above, last = FIVES.strip().splitlines()
    assert replay(quoted("\n".join(above)) + last) == replay(FIVES)


@pytest.mark.parametrize("wrap", [quoted, "```\n{}```\n".format, "{}-- \n".format])
@pytest.mark.parametrize(
    ("record", "clean", "typed"),
    [
        *(
            (FIVES, "Ben: 5-0 left", typed)
            for typed in ("Ben: 5-0 lfet", "Ben: lfet 5-0", "Ben: 50 lfet", "Ben：5-0ひたり", "Ben 5-0 lfet")
        ),
        (FIVES, "Ben: 5-0 left", "Bne: 5-0 left"),
        (FIVES, "stock:", "stock: 1-1 2-x"),
        *(
            (DOBON, "Naoki: QD QH", f"Naoki: {typed}")
            for typed in ("QD QJ", "plya QD", "queen of diamonds plaese", "ダイヤのQをだs", "drwa")
        ),
    ],
)
def test_a_mistyped_line_below_the_pasted_part_is_an_error(wrap, record, clean, typed):
    above = wrap(record[: record.index(clean)])
    with pytest.raises(RecordError) as raised:
        replay(above + typed)
    assert (raised.value.kind, raised.value.line) == ("unreadable", above.count("\n") + 1)


@both_games
@pytest.mark.parametrize(
    "talk",
    ["{}: I got 15, as you see!", "{}: see you at 12:30", "{}：あと15点だね", "{}, was 5-0 or QD better?", "Room: 25"],
)
def test_a_players_talk_below_the_pasted_part_is_passed_over(record, talk):
    assert replay(quoted(record) + talk.format(MOVE.search(record)[1])) == replay(record)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(
            (r"(\d)-(\d)", form)
            for form in (r"\1\2", r"\1:\2", r"\1/\2", r"(\1,\2)", r"[\1 \2]", r"\1・\2", r"【\1-\2】")
        ),
        (r"(\d)-(\d)", lambda tile: chr(0x1F031 + 7 * int(tile[1]) + int(tile[2]))),
        *((r"5-0 left", form) for form in ("5 0 left", "left 5-0", "plays 5-0 on the left", "5-0 (left)", "5-0 ←")),
        *((r"5-0 left", form) for form in ("5-0をひだりに", "左に5-0をおく", "five-blank left", "50L")),
        ("Aki: 5-5", "Aki: double five"),
        ("\nAki: 5-5", "\nAki plays 5-5"),
        ("2-2 left", "2-2 ひだり よこむき"),
        ("game: fives", "game: ファイブズ"),
        ("portable", "ポータブル"),
    ],
)
def test_fives(clean, typed):
    assert replay(re.sub(clean, typed, FIVES)) == replay(FIVES)


@pytest.mark.parametrize("typed", ["All Fives", "all_fives", "AllFives", "オールファイブズ"])
def test_a_presets_name_and_a_targets_unit(typed):
    headers = "game: fives\nplayers: A, B\nrules: {}\ntarget: {}\nscores: 999, 0"
    assert replay(headers.format(typed, "1,000点")) == replay(headers.format("all-fives", "1000"))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(
            ("KS", form)
            for form in ("スペードのキング", "♠13", "13S", "[KS]", "king of spades", "すぺーどのK", "K-S", "Spade K")
        ),
        *(("draw", form) for form in ("ひく", "引いた", "draws", "ドロー", "1枚ひく", "drew a card")),
        *(("dobon 3C", form) for form in ("どぼん 3C", "Dobon! (3C)", "3Cでドボン！", "calls dobon with 3C")),
        *(("QD QH$", form) for form in ("[QD][QH]", "QD+QH", "QDとQH", "plays QD and QH")),
        ("game: dobon", "game: ドボン"),
    ],
)
def test_dobon(clean, typed):
    assert replay(re.sub(clean, typed, DOBON, flags=re.MULTILINE)) == replay(DOBON)


def test_an_ace():
    record = "game: dobon\nplayers: A, B\nposition: 5S by B\nhand A: スペードのエース [AH] ?\nA: [AS]"
    assert replay(record)["moves"][0]["top"] == "AS"


@pytest.mark.parametrize(
    ("listed", "typed"), [("O’Neil", "O'Neil"), ("Renée", "Renee"), ("山田 太郎", "山田太郎"), ("アキ", "あき")]
)
def test_a_name_in_two_spellings(listed, typed):
    record = FIVES.replace("players: Aki", f"players: {listed}")
    assert replay(record.replace("Aki", typed)) == replay(record.replace("Aki", listed))


@pytest.mark.parametrize("names", [("O’Neil", "O'Neil"), ("1. Ben", "Ben"), ("deck", "ルール"), ("Hand 1", "- Hand 1")])
def test_a_name_as_it_stands_comes_first(names):
    record = re.sub("Aki|Ben", lambda name: names[name[0] == "Ben"], FIVES)
    assert list(replay(record)["scores"].values()) == list(replay(FIVES)["scores"].values())


@pytest.mark.parametrize(
    "near_miss", ["rule: muggins", "ruels: muggins", "Player: Aki", "targt: 50", "Target score: 50", "score: 0, 5"]
)
def test_a_near_miss_of_a_header_is_reported(near_miss):
    for record in (f"{near_miss}\n{FIVES}", quoted(f"{near_miss}\n{FIVES}")):
        with pytest.raises(RecordError, match=f"line 1: “{near_miss}”"):
            replay(record)


@pytest.mark.parametrize(
    "line", ["Aki: 555", "Aki: 2-1 5-3", "Akira: 2-1", "Akira 2-1", "1. Zed: draw", "Aki", "2-1", "Aki: 27"]
)
def test_what_means_nothing_is_refused(line):
    with pytest.raises(RecordError) as caught:
        replay(FIVES + line)
    assert (caught.value.kind, caught.value.line) == ("unreadable", 15)


def test_moves_without_colons_have_the_same_limit():
    record = "game: dobon\nplayers: A, B\nposition: 5S\nhand A: 9H\nhand B: 9D\nstock: none\n"
    with pytest.raises(RecordError, match="20,000 moves"):
        replay(record + "A pass\nB pass\n" * 10_001)
