"""Courses that a teacher wrote for an earlier release."""

import re

import pytest

from support.released import (
    V1,
    V2,
    addresses,
    assert_holds,
    cards_to_print,
    coached_games,
    default_rules,
    frozen,
    html_of,
    lessons_listed,
    puzzles_listed,
    run,
    sections_printed,
    steps_of,
    task_ids,
    words,
)

COURSES = {"course": V1 / "course", "small-course": V1 / "small-course", "club": V2 / "course"}
each_course = pytest.mark.parametrize("name", COURSES)


def as_it_was(name):
    return frozen(f"{COURSES[name].name}.json", COURSES[name].parent)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folders = {name: tmp_path_factory.mktemp("released") / name for name in COURSES}
    for name, folder in folders.items():
        run("build", "--content", COURSES[name], "--out", folder, "--url", "https://example.org/class/")
    return folders


@each_course
def test_it_has_its_addresses_and_its_lessons_in_order(built, name):
    was = as_it_was(name)
    assert set(was["addresses"]) <= set(addresses(built[name]))
    for address, lessons in was["order"].items():
        assert [lesson for lesson in lessons_listed(html_of(built[name], address)) if lesson in lessons] == lessons


@each_course
def test_its_pages_have_their_tasks_words_figures_and_links(built, name):
    for address, was in as_it_was(name)["pages"].items():
        html = html_of(built[name], address)
        still_count = [task for task in task_ids(html) if task in was["tasks"]]
        assert_holds({"tasks": still_count, "steps": steps_of(html, address)}, was, address)


@each_course
def test_its_puzzles_keep_their_ids_and_answers(name):
    listed, own = puzzles_listed("--content", COURSES[name]), as_it_was(name)["puzzles"]
    assert_holds(listed, own)
    if name == "small-course":  # It says `puzzles: own`.
        assert listed.keys() == own.keys()
    else:
        assert frozen("puzzles.json").keys() <= listed.keys()


@pytest.mark.parametrize(
    ("name", "address", "said"),
    [
        ("course", "en/", ["Games for Year 3", "Two games for a rainy day."]),
        ("course", "ja/", ["三年生さんねんせいのゲーム", "雨あめの日ひのゲーム。"]),
        ("course", "en/fives/", ["Ways of writing", "All that prose and blocks can hold."]),
        ("course", "en/fives/learn/writing/", ["Mia", "Benjamin"]),
        ("course", "ja/fives/learn/writing/", ["みお", "べん", "ちーちゃん"]),
        ("small-course", "ja/", ["ドミノ教室", "はじめてのドミノ。"]),
        ("small-course", "ja/fives/", ["一時間目", "二時間目", "三時間目"]),
        ("club", "en/fives/", ["First steps", "Sums at the ends", "Challenge"]),
        ("club", "ja/fives/", ["はじめの一歩いっぽ", "はしのたしざん", "Challenge"]),
        ("club", "ja/dobon/", ["うちのルール"]),
        ("club", "en/fives/learn/sums/", ["You can add two ends."]),
        ("club", "ja/fives/learn/sums/", ["はしを2つたせたね。"]),
    ],
)
def test_its_titles_and_names_are_shown(built, name, address, said):
    text = words(html_of(built[name], address))
    assert [one for one in said if words(one) not in text] == []


def test_its_other_settings_hold(built):
    course = built["course"]
    assert_holds(default_rules(html_of(course, "en/fives/play/")), {"rules": "all-fives", "target": "150"})
    assert_holds(default_rules(html_of(course, "en/dobon/play/")), {"twos": "add", "last-card": "out"})
    assert sections_printed(html_of(course, "ja/fives/rules/")) == 1
    assert (course / "pictures/box.svg").read_bytes() == (V1 / "course/pictures/box.svg").read_bytes()
    assert "https://example.org/class/en/fives/learn/writing/" in (course / "sitemap.xml").read_text("utf-8")
    assert [address for address in addresses(built["small-course"]) if re.match("en/|ja/dobon/", address)] == []


def test_its_house_rules_pictures_cards_and_games_hold(built):
    club = built["club"]
    assert_holds(default_rules(html_of(club, "en/fives/play/")), {"hand-size": "6", "reserve": "2"})
    family = {"standings": "wins", "hand-size": "4", "skip": "K", "reverse": "J", "wild": "8"}
    assert_holds(default_rules(html_of(club, "en/dobon/play/")), family)
    assert "x2" in words(html_of(club, "en/fives/"))
    lessons = [
        html_of(club, f"en/{name}/") for name in ("fives/learn/sums", "fives/learn/pictures", "dobon/learn/ours")
    ]
    assert [cards_to_print(html) for html in lessons] == [1, 0, 0]
    assert [coached_games(html) for html in lessons] == [1, 1, 1]
