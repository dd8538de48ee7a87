"""The play page reads a record's file as it was typed, or says that it cannot."""

import pytest
from playwright.sync_api import expect

from support import ROOT
from support.browsing import assert_accessible

RECORD = (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")


def choose(page, site, data):
    page.goto(f"{site}en/fives/play/")
    page.locator("#record-file").set_input_files({"name": "game.txt", "mimeType": "text/plain", "buffer": data})


@pytest.mark.parametrize(
    ("name", "encoding", "offered"),
    [
        ("Aki君", "utf-16", []),
        ("さくら", "cp932", []),
        ("José", "cp1252", []),
        ("Aki君", "cp932", ["Aki君", "AkiŒN"]),
        ("Šárka", "cp1252", ["眼rka", "Šárka"]),
    ],
)
def test_it_asks_only_where_the_file_leaves_doubt(page, site, name, encoding, offered):
    choose(page, site, RECORD.replace("Ben", name).encode(encoding))
    if offered:
        expect(page.locator("#which-letters button")).to_have_text([*offered, "None look right"])
        assert_accessible(page)
        page.get_by_role("button", name=name).tap()
    expect(page.locator("#game")).to_contain_text(name, timeout=60_000)
    page.go_back()
    expect(page.locator("#lobby")).to_be_visible()


@pytest.mark.parametrize("way", ["none", "back"])
def test_where_no_reading_is_right_it_says_what_to_do(page, site, way):
    choose(page, site, RECORD.replace("Ben", "Šárka").encode("cp1252"))
    none = page.get_by_role("button", name="None look right")
    none.wait_for()
    none.tap() if way == "none" else page.go_back()
    expect(page.locator("#lobby .reply")).to_contain_text("UTF-8")


def test_a_file_that_is_too_large_is_refused(page, site):
    choose(page, site, "あ".encode() * 400_000)
    expect(page.locator("#lobby .reply")).to_contain_text("1 MB")
