"""A reply in Dobon is true, gives no other answer away, and never cheers a wrong move."""

import pytest

from asobikata.learn.judge import judge
from asobikata.learn.questions import pose
from asobikata.record import read
from asobikata.words import Voice

VOICE = Voice("en", ["You", "Ben"], you=0)
COULD_CALL = "position: 9H by Ben\nhand You: 4H 5C"


def reply(record, question, answer):
    match = read(f"game: dobon\nplayers: You, Ben\n{record}")
    verdict = judge(match, 0, pose(match, 0, question), answer)
    return verdict.right, VOICE.text(verdict.says)


def test_playing_out_is_not_called_a_total_of_more_than_13():
    assert reply("last-card: out\nposition: 9H by Ben\nhand You: 5H 5C", "get-ready", "5H 5C") == (
        False,
        "That leaves no cards. To be ready, keep at least one card.",
    )


@pytest.mark.parametrize("question", ["get-ready", "leave 5", "lightest", "safest-discard"])
def test_a_call_where_a_play_was_asked_for_is_not_cheered(question):
    right, says = reply(COULD_CALL, question, "dobon 4H")
    assert not right and says.startswith("This time, try playing a card instead.")


def test_a_call_on_a_2_is_not_taken_for_a_draw():
    record = "sums: any\nposition: 2H by Ben, owed 2\nhand You: 2S 4S"
    assert "you who draws 2" in reply(record, "two", "draw")[1]
    assert "you who draws" not in reply(record, "two", "dobon 2S")[1]


@pytest.mark.parametrize(("card", "help_given"), [("AS", "just before 2"), ("JS", "10, J."), ("KS", "10, J, Q, K.")])
def test_a_wrong_value_gets_help_with_that_card_alone(card, help_given):
    right, says = reply(COULD_CALL, f"value {card}", "7")
    assert not right and help_given in says and not any(value in says for value in ("11", "12", "13"))


@pytest.mark.parametrize("answer", ["4", "14", "12"])
def test_the_deal_size_leaves_the_laps_to_be_asked(answer):
    assert "lap" not in reply(f"deal-sizes: 4, 12\n{COULD_CALL}\nYou: dobon 4H", "deal-size Ben", answer)[1]


def test_a_risky_card_is_shown_a_hand_that_would_hit_it():
    _, says = reply("position: 8S by Ben\nhand You: 5H 3C\nhand Ben: ? ? ? ?", "safest-top", "dobon 5H")
    assert "Ben might hold 1 + 1 + 1 + 2 = 5." in says


@pytest.mark.parametrize(
    ("held", "question", "answer", "reason"),
    [
        ("?", "unseen", "48", "The stock and the hidden hands make 47 + 1 = 48."),
        ("?", "hands 9", "3", "There are four 9s, and you can see 1. That leaves 4 − 1 = 3."),
        ("? ?", "hands", "1128", "48 × 47 ÷ 2 = 1128."),
        ("? ?", "hands 2", "6", "♠A ♥A is one way to make 2."),
        ("? ? ?", "hands 2", "0", "1 + 1 + 1 = 3. Even that is more than 2."),
    ],
)
def test_a_count_of_hidden_cards_comes_with_its_reason(held, question, answer, reason):
    right, says = reply(f"position: KH 9H by Ben\nhand You: 4H 5C\nhand Ben: {held}", question, answer)
    assert right and reason in says


@pytest.mark.parametrize(
    "table", ["2S 2H 2D by Ben, owed 8", "2S by Ben, owed 2\nhand You: 2H 5C\nhand Ben: 2D ?\nYou: 2H\nBen: 2D"]
)
def test_all_the_twos_that_count_are_given_in_one_row(table):
    match = read(f"game: dobon\nplayers: You, Ben\nposition: {table}")
    assert list(map(match.game.write_piece, pose(match, 0, "owed").pieces)) == ["2S", "2H", "2D"]
