"""The play page reads a record's file as it was typed, or says that it cannot."""

import pytest
from playwright.sync_api import expect

from support import ROOT

RECORD = (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")


def choose(page, site, data, answers=()):
    """Returns the questions that the page asks."""
    asked, answers = [], list(answers)

    def answer(dialog):
        asked.append(dialog.message)
        dialog.accept() if answers and answers.pop(0) else dialog.dismiss()

    page.on("dialog", answer)
    page.goto(f"{site}en/fives/play/")
    page.locator("#record-file").set_input_files({"name": "game.txt", "mimeType": "text/plain", "buffer": data})
    return asked


@pytest.mark.parametrize(
    ("name", "encoding", "answers"),
    [
        ("Aki君", "utf-16", []),
        ("さくら", "cp932", []),
        ("José", "cp1252", []),
        ("Aki君", "cp932", [True]),
        ("Šárka", "cp1252", [False, True]),
    ],
)
def test_it_asks_only_where_the_file_leaves_doubt(page, site, name, encoding, answers):
    asked = choose(page, site, RECORD.replace("Ben", name).encode(encoding), answers)
    expect(page.locator("#game")).to_contain_text(name, timeout=60_000)
    assert len(asked) == len(answers) and all(name in question for question in asked[-1:])


@pytest.mark.parametrize(
    ("data", "says"),
    [(RECORD.replace("Ben", "Šárka").encode("cp1252"), "UTF-8"), ("あ".encode() * 400_000, "1 MB")],
    ids=["neither is right", "too large"],
)
def test_or_it_says_what_to_do(page, site, data, says):
    choose(page, site, data)
    expect(page.locator("#lobby .reply")).to_contain_text(says)
