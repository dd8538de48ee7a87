"""Stored ids rest on the record's text, and on nothing in the code that may be added to or put in another order."""

import pytest

from asobikata.games.dobon import options
from asobikata.games.dobon.rules import house
from asobikata.learn.puzzles import set_puzzle
from asobikata.record import read
from asobikata_site.content.task_ids import earlier_ids
from asobikata_site.course.puzzles.bank import entry_of
from claims.sampling import bank

HOUSE_PUZZLES = {name: line for name, line in bank("dobon").items() if name.startswith(("after-wild", "four-ways"))}


def puzzle_of(name):
    _, _, player, _, record = HOUSE_PUZZLES[name]
    match = read(record.replace("; ", "\n"))
    return set_puzzle(match, match.players.index(player), name[:-9])


def own_id(headers, **later):
    record = f"game: dobon\nplayers: Aki, Ben\n{headers.replace('; ', chr(10))}\nposition: 9H by Ben\nhand Aki: 3S 4S\n"
    match = read(record + "hand Ben: 5C 6C\nfirst: Aki\n")
    match.headers |= later
    return entry_of(set_puzzle(match, 0, "hand-total"), record).id


def test_a_new_field_of_the_rules_changes_no_id():
    class Longer(house.Rules):
        pass

    assert len(HOUSE_PUZZLES) >= 64
    for name in HOUSE_PUZZLES:
        puzzle = puzzle_of(name)
        state = puzzle.match.state
        puzzle.match.state = state._replace(rules=tuple.__new__(Longer, (*state.rules, "no jokers")))
        assert entry_of(puzzle, "").id == name


def test_a_new_header_changes_an_id_only_where_it_is_used(monkeypatch):
    before = own_id(""), own_id("house: family")
    for name, rules in house.HOUSES.items():
        monkeypatch.setitem(house.HOUSES, name, {"jokers": "no", **rules})
    assert (own_id(""), own_id("house: family")) == before
    assert own_id("", jokers="no") == before[0] != own_id("", jokers="yes")


@pytest.mark.parametrize(
    ("headers", "released"),
    [
        ("", "a7b32d6a"),
        ("twos: add; last-card: out; rounds: 3", "74a8c35a"),
        ("twos: none; after-twos: end", "30888fa1"),
        ("after-wild: colour", "a7b32d6a"),
        ("house: family", "6f9a0e42"),
        ("house: family; points: 2, -1; hand-size: 7", "2dea1e57"),
        ("standings: pips; wild: K; after-wild: colour; sets: none", "c62c441c"),
        ("skip: 10; reverse: Q; after-draw: again; counter: none; sums: any", "923e8eed"),
    ],
)
def test_an_authors_puzzle_keeps_its_released_id(headers, released):
    assert own_id(headers) == f"hand-total-{released}"


def test_the_first_releases_task_ids_do_not_follow_the_order_of_the_options(monkeypatch):
    match = read("game: dobon\nplayers: Aki, Ben\ntwos: add\nlast-card: out\nposition: 9H by Ben\nhand Aki: 3S 4S\n")
    before = earlier_ids("total", match, is_authors=True)
    monkeypatch.setattr(options, "HEADERS", dict(reversed(options.HEADERS.items())))
    assert sorted(earlier_ids("total", match, is_authors=True)) == sorted(before)
