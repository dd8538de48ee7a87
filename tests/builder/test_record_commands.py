"""The `replay` and `hint` commands."""

import json

from asobikata_site.cli import main
from support import CASES, ROOT, assert_report, expected


def case(name):
    return str(ROOT / f"tests/cases/{name}.txt")


def test_json_has_one_line_a_file_and_goes_on_after_a_bad_one(capsys, tmp_path):
    assert main(["replay", str(tmp_path / "missing.txt"), str(tmp_path), *map(str, CASES), "--json"]) == 1
    missing, folder, *lines = map(json.loads, capsys.readouterr().out.splitlines())
    for bad in (missing, folder):
        assert_report(bad, {"error": {"kind": "unreadable", "line": None}})
    for path, line in zip(CASES, lines, strict=True):
        assert_report(line, expected(path))


def test_a_person_sees_each_move_with_its_sum(capsys):
    assert main(["replay", case("fives-example"), case("dobon-example"), case("fives-block")]) == 0
    printed = capsys.readouterr().out
    assert "Ben played 2-2 crosswise on the 2.  The count is 2 + 2 + 3 + 6 = 13." in printed
    assert "Naoki played ♦Q ♥Q.  The hand adds up to 2 + 3 + 8 = 13." in printed
    assert "Hideki’s deal size goes from 4 to 6." in printed
    assert "The bonus is 6." in printed


def test_a_person_sees_the_line_the_reason_and_what_would_do(capsys):
    assert main(["replay", case("error-only-a-two")]) == 1
    assert "error-only-a-two.txt:13: illegal: Only a 2 answers a 2" in (said := capsys.readouterr().err)
    assert "Legal moves for Naoki: 2S, draw." in said


def test_hint(capsys):
    def hint(name, *options):
        main(["hint", case(name), "--json", "--level", "expert", *options])
        return json.loads(capsys.readouterr().out)

    assert hint("dobon-example-ready-to-call")["move"] == "dobon 3C"
    assert hint("dobon-example-ready-to-call", "--player", "hideki")["move"] is None
    assert hint("dobon-counter-pending")["move"].startswith("dobon ")
    assert hint("dobon-example")["move"] is None
    assert hint("fives-example", "--seed", "3") == hint("fives-example", "--seed", "3")
    assert hint("fives-example")["move"] in expected(ROOT / "tests/cases/fives-example.txt")["legal"]["Aki"]
    assert "Aki and Ben" in hint("fives-example", "--player", "Zed")["error"]["message"]
