"""What a program that was written for an earlier release relies on."""

import inspect
from functools import reduce

import pytest

import asobikata
from support.released import (
    RELEASES,
    assert_holds,
    flags_of,
    frozen,
    frozen_in_all,
    puzzles_listed,
    run,
    run_json,
    unordered,
)

INTERFACES = [frozen("interface.json", release) for release in RELEASES]
REPLAYS = frozen_in_all("replays.jsonl")
each_interface = pytest.mark.parametrize("interface", INTERFACES, ids=[release.name for release in RELEASES])


def keys_of(what):
    """All that any release printed in its JSON for that."""
    return {key for interface in INTERFACES for key in interface["keys"][what]}


@pytest.fixture
def file_of(tmp_path):
    def write(record):
        (tmp_path / "record.txt").write_text(record, "utf-8")
        return tmp_path / "record.txt"

    return write


@each_interface
def test_the_package_has_its_names(interface):
    assert set(interface["names"]) <= set(asobikata.__all__) <= set(dir(asobikata))
    assert issubclass(asobikata.RecordError, ValueError)


@each_interface
def test_a_function_takes_its_arguments_and_needs_no_more(interface):
    for name, released in interface["signatures"].items():
        signature = inspect.signature(reduce(getattr, name.split("."), asobikata))
        assert [[one.name, one.kind.name] for one in signature.parameters.values()][: len(released)] == released
        signature.bind(*released)


@each_interface
def test_a_command_has_its_flags(interface):
    for command, flags in interface["flags"].items():
        assert set(flags) <= set(flags_of(command)), command


@pytest.mark.parametrize("case", [case for case in REPLAYS if "error" not in case["prints"]], ids=lambda c: c["name"])
def test_a_record_replays_as_it_did(case, file_of):
    [printed] = run_json("replay", file_of(case["record"]))
    for report in (printed, asobikata.replay(case["record"]), asobikata.replay(case["record"].encode())):
        assert_holds(unordered(report), case["prints"])


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("case", [case for case in REPLAYS if "error" in case["prints"]], ids=lambda c: c["name"])
def test_a_bad_record_is_refused_as_it_was(case, language, file_of):
    [printed] = run_json("replay", file_of(case["record"]), "--language", language, status=1)
    assert_holds(printed, case["prints"])
    assert keys_of("error") <= set(printed["error"])
    with pytest.raises(asobikata.RecordError) as raised:
        asobikata.replay(case["record"])
    error = raised.value
    assert {"kind": error.kind, "line": error.line} == case["prints"]["error"]
    assert error.message and error.explain(language) == printed["error"]["message"]


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_hint_gives_a_legal_move_that_its_seed_fixes(level, file_of):
    cases = frozen("hints.jsonl")[:: 5 if level == "expert" else 1]
    for case in cases:
        player = ["--player", case["player"]] if case["player"] else []
        command = ("hint", file_of(case["record"]), "--level", level, "--seed", case["seed"], *player)
        [hint], [replayed] = run_json(*command), run_json("replay", file_of(case["record"]))
        assert keys_of("hint") <= set(hint) and run_json(*command) == [hint]
        legal = replayed["legal"][hint["player"]]
        assert hint["move"] in legal or (hint["move"] is None and (not legal or hint["player"] != replayed["turn"]))


def test_every_puzzle_keeps_its_id_theme_and_answers():
    listed = puzzles_listed()
    for release in RELEASES:
        assert_holds(listed, frozen("puzzles.json", release))


def test_the_list_of_puzzles_has_its_keys():
    assert [one for one in run_json("puzzles") if not keys_of("puzzles") <= set(one)] == []


def test_mine_takes_a_theme_and_its_flags(tmp_path):
    run("mine", "count", "--seed", 2, "--more", 1, "--bank", tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["fives-count.txt"]
