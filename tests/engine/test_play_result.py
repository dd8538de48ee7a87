"""What a whole game comes to: its result against the rival, and its accuracy."""

import re

import pytest

from support.worker_page import Page

GAME = """game: fives
players: Aki, Ben
target: 5
position: 5-5, 5-0 left, 5-4 right
hand Aki: 0-1 0-3 6-2
hand Ben: 4-1 2-2 6-6 6-4
"""


@pytest.mark.parametrize(
    ("seats", "result"),
    [
        (["person", "hard"], {"rival": "hard", "outcome": "won"}),
        (["beginner", "person"], {"rival": "beginner", "outcome": "lost"}),
        (["person", "person"], None),
        (["easy", "easy"], None),
    ],
)
def test_only_a_finished_game_of_one_person_against_computers_has_a_result(seats, result):
    assert Page("fives").resume(GAME, seats)["result"] is None
    assert Page("fives").resume(f"{GAME}Aki: 0-1 left\n", seats)["result"] == result


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("Aki: 0-1 left", "Accuracy 100% Aki had 1 choice to make, and made 1 without a slip."),
        (
            "Aki: 0-3 left\nBen: 4-1 right\nAki: 1-0 right",
            "Accuracy 0% Aki had 1 choice to make, and made 0 without a slip.",
        ),
    ],
)
def test_accuracy_is_the_share_of_choices_without_a_slip(moves, said):
    page = Page("fives")
    assert page.resume(f"{GAME.replace(' 6-2', '')}{moves}\n", ["person", "easy"])["over"]
    while (reply := page("review"))["unfinished"]:
        pass
    assert re.sub("<.*?>", "", re.search('<p class="accuracy">.*?</p>', reply["aside"])[0]) == said
