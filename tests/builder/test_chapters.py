"""The chapters and the little pictures that course.txt gives a course's path."""

import pytest

from asobikata_site.course.settings import load_course


def read(tmp_path, settings):
    (tmp_path / "course.txt").write_text(f"title: Mine\nlanguages: en\n{settings}\n", "utf-8")
    faults = []
    return load_course(tmp_path, faults), faults


def test_a_chapter_holds_the_lessons_below_it(tmp_path):
    course, faults = read(
        tmp_path, "fives: tonight\nchapter: One\nfives: tiles\nfives: matching\nchapter: Two\nfives: scoring"
    )
    assert faults == []
    found = [(chapter.title("en"), chapter.slugs) for chapter in course.chapters["fives"]]
    assert found == [("", ["tonight"]), ("One", ["tiles", "matching"]), ("Two", ["scoring"])]


def test_all_brings_our_chapters_and_pictures(tmp_path):
    course, faults = read(tmp_path, "dobon: all")
    ours = load_course(None, [])
    assert faults == []
    assert course.chapters["dobon"] == ours.chapters["dobon"]
    assert course.emblems["dobon/twos"] == ours.emblems["dobon/twos"]


def test_a_pictures_badge_is_the_engines_count(tmp_path):
    course, _ = read(tmp_path, "fives: tiles\npicture fives/tiles: 5-5, 5-3 right (count)")
    assert course.emblems["fives/tiles"].badge == "13"


@pytest.mark.parametrize(
    ("last_line", "says"),
    [
        ("chapter: Empty", "This chapter has no lessons"),
        ("picture fives/tile: 5-5", "Did you mean “fives/tiles”"),
        ("picture fives/tiles: 7-7", "7-7"),
        ("picture fives/tiles: 5-5, 3-2 left", "3-2"),
        ("picture fives/tiles:", "from 1 to 6 pieces"),
        ("picture fives/tiles: 5-5 (too long)", "limited to 4 characters"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, last_line, says):
    _, (fault,) = read(tmp_path, f"fives: tiles\n{last_line}")
    assert fault.line == 4
    assert says in fault.message
