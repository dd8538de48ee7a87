"""The Dobon odds, choices and reasons, checked against the real rules."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from asobikata.core.match import Match
from asobikata.games.dobon.bots import reasons, weigh
from asobikata.games.dobon.bots.expert import Expert
from asobikata.games.dobon.game import GAME
from asobikata.games.dobon.rules import play as rules
from asobikata.games.dobon.rules.odds import bits, odds_of_total
from asobikata.games.dobon.rules.pieces import CARDS, NUMBER, show_card, total
from asobikata.learn.coach import LEVELS, advise, finish
from asobikata.record import read
from asobikata.words import Voice
from claims import coach
from claims.dobon import is_true
from support import random_play, review, wordings_on

CARD = {show_card(card): card for card in CARDS}


def position(text, players="Aki, Ben", headers=""):
    return read(f"game: dobon\nplayers: {players}\n{headers}\nposition: {text}")


def hint(match, level="expert", seed=0, seat=0):
    move, reason = finish(advise(GAME, match.view(seat), level, seed))
    return move and match.game.write_move(move), Voice("en", match.players).text(reason)


def slip(match, written):
    found = finish(weigh(match.view(0), match.game.read_move(match.state, 0, written), Random(0)))
    return found and (match.game.write_move(found.better), Voice("en", match.players).text(found.reason))


def hands_making(cards, size, number):
    """Counted one by one."""
    if not size or number < size:
        return int(size == number == 0)
    return sum(hands_making(cards[at + 1 :], size - 1, number - NUMBER[card]) for at, card in enumerate(cards))


def test_the_counts_of_hands_are_exact():
    cards = sorted({*Random(0).sample(CARDS, 14), *range(8)})
    for size in range(1, 6):
        totals = [total(hand) for hand in combinations(cards, size)]
        for number in range(1, 14):
            assert odds_of_total(bits(cards), size, number) == (totals.count(number), len(totals))
    assert odds_of_total(bits(CARDS), 8, 12)[0] == 1
    assert odds_of_total(bits(CARDS), 9, 13)[0] == 0


def test_with_nothing_to_go_on_the_risk_is_the_exact_share():
    view = position("8S by Ben\nhand Aki: 3C 5H\nhand Ben: ? ? ?").view(0)
    assert Expert(view).risk(CARD["♥5"]) == pytest.approx(hands_making(view.hidden, 3, 5) / (49 * 48 * 47 / 6))


def test_a_player_who_did_not_call_probably_could_not():
    match = position("8S by Aki\nhand Aki: 9S 4H KC\nhand Ben: 4S 5S KD\nfirst: Aki")
    match.play(0, rules.Move("play", (CARD["♠9"],)))
    match.play(1, rules.Move("play", (CARD["♠4"],)))
    told = Expert(match.view(0))
    untold = Expert(match.view(0)._replace(history=()))
    assert told.risk(CARD["♦5"]) < untold.risk(CARD["♦5"]) / 5


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_call_leaves_a_card_that_cannot_be_countered(level):
    assert hint(position("8S by Ben\nhand Aki: 5H 3C\nhand Ben: ? ? ? ?"), level) == (
        "dobon 3C",
        "Your hand makes 3 + 5 = 8, the same as ♠8. Ben cannot call Dobon on ♣3 now: 4 cards cannot make 3.",
    )


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_call_is_topped_with_a_higher_card_when_that_is_safer(level):
    assert hint(position("5S 5D 5C 8S by Ben\nhand Aki: 5H 3C\nhand Ben: ?"), level)[0] == "dobon 5H"


def test_expert_draws_rather_than_play_into_danger():
    match = position("9S by Ben\nhand Aki: KS 5H 3C AD\nhand Ben: ? ?")
    assert hint(match, "normal")[0] == "KS"
    move, reason = hint(match)
    assert move == "draw"
    assert reason.startswith(
        "Drawing is safer than playing ♠K. Ben might call Dobon on ♠K right away: at a guess, 1 time"
    )


def test_easy_usually_calls_and_often_misses_a_jump_in():
    calling = position("8S by Ben\nhand Aki: 5H 3C\nhand Ben: ? ? ? ?")
    assert 80 <= sum(hint(calling, "easy", seed)[0].startswith("dobon") for seed in range(100)) < 100
    jumping = position("8S by Aki\nhand Aki: 8H KC\nhand Ben: ? ? ? ?")
    assert 20 < sum(hint(jumping, "easy", seed)[0] is None for seed in range(100)) < 80


def choices(level, hand, top="8S by Ben", theirs="? ? ? ? ? ?", seeds=100):
    match = position(f"{top}\nhand Aki: {hand}\nhand Ben: {theirs}")
    return Counter(hint(match, level, seed)[0] for seed in range(seeds))


def test_the_beginner_plays_her_smallest_card_of_the_suit():
    assert choices("beginner", "KS 9S 8H QD") == {"9S": 100}


def test_the_beginner_often_overlooks_the_same_number():
    made = choices("beginner", "8H KC QD")
    assert made.keys() == {"draw", "8H"}
    assert made["draw"] > made["8H"]


def test_the_beginner_never_plays_a_set_or_jumps_in():
    assert choices("beginner", "9S 9H KC") == {"9S": 100}
    assert choices("beginner", "8H KC", top="8S by Aki") == {None: 100}
    assert choices("normal", "9S 9H KC", seeds=1) == {"9S 9H": 1}
    assert choices("normal", "8H KC", top="8S by Aki", seeds=1) == {"8H": 1}


def test_the_beginner_misses_a_call_more_often_the_more_cards_she_must_add():
    one, two, three = (300 - choices("beginner", hand, seeds=300)["draw"] for hand in ("8H", "5H 3C", "4H 3C AD"))
    assert 300 > one > 2 * two > 4 * three


def test_hard_draws_rather_than_play_a_card_that_many_hands_make():
    assert choices("hard", "KS QH JC", theirs="?", seeds=5) == {"draw": 5}
    assert choices("normal", "KS QH JC", theirs="?", seeds=5) == choices("hard", "KS QH JC", seeds=5) == {"KS": 5}


def test_hard_saves_a_two_until_cards_are_owed():
    assert choices("normal", "2S QH JC", seeds=5) == {"2S": 5}
    assert choices("hard", "2S QH JC", seeds=5) == {"draw": 5}
    assert choices("hard", "2S QH JC", top="2H by Ben, owed 2", seeds=5) == {"2S": 5}


ONLY_EIGHTS_LEFT = " ".join(show_card(card) for card in CARDS if NUMBER[card] != 8) + " 8S"
TRAP = f"{ONLY_EIGHTS_LEFT} by Ben\nhand Aki: 8C\nhand Ben: 8H\nstock: only 8D"


def onlooker():
    """Ben has hit Cy, and Aki may counter, but Cy must hold the last 8."""
    match = position(f"{ONLY_EIGHTS_LEFT} by Cy\nhand Aki: 8C\nhand Ben: 8H\nhand Cy: 8D", "Aki, Ben, Cy")
    match.play(1, rules.Move("dobon", (CARD["♥8"],)))
    return match


def test_expert_passes_up_a_call_or_counter_that_is_sure_to_be_countered():
    move, reason = hint(position(TRAP))
    assert move == "draw"
    assert reason.startswith("A Dobon here could be countered")
    assert hint(onlooker())[0] == "pass"
    assert slip(onlooker(), "dobon 8C")[0] == "pass"


def test_a_player_who_was_hit_always_counters():
    match = position("8S by Aki\nhand Aki: 3D\nhand Ben: 5H 3C\nhand Cy: ?", "Aki, Ben, Cy")
    match.play(1, rules.Move("dobon", (CARD["♣3"],)))
    assert {hint(match, level, seed)[0] for level in LEVELS for seed in range(20)} == {"dobon 3D"}


def test_a_missed_call_is_a_slip_and_a_matter_of_taste_is_not():
    assert slip(position("8S by Ben\nhand Aki: 5S 3C\nhand Ben: ? ? ? ?"), "5S") == (
        "dobon 3C",
        "Your hand made 3 + 5 = 8, the same as ♠8, so you could have called Dobon.",
    )
    match = position("8S by Ben\nhand Aki: QS JS 9H 7D\nhand Ben: ? ? ? ? ? ?")
    assert slip(match, "QS") is slip(match, "JS") is None


@pytest.mark.parametrize(("moves", "missed"), [("Cy: KS", [0]), ("Cy: draw\nAki: dobon 3C", []), ("Cy: dobon 8D", [])])
def test_a_review_finds_a_call_that_was_let_go_by_out_of_turn(moves, missed):
    cy = "8D" if "8D" in moves else "KS KD"
    match = position(f"8S by Ben\nhand Aki: 5H 3C\nhand Ben: ? ? ? ?\nhand Cy: {cy}\n{moves}", "Aki, Ben, Cy")
    findings = review(match, 0)
    assert [(found.decision.turn, found.decision.played, found.slip.better.action) for found in findings] == [
        (turn, rules.PASS, "dobon") for turn in missed
    ]


@pytest.mark.parametrize("levels", [("expert",) * 2, ("expert",) * 3, ("easy", "normal", "expert", "easy")])
def test_hands_between_computers_end(levels):
    lengths = []
    for seed in range(7):
        match, rng = Match(GAME, "ABCD"[: len(levels)]), Random(seed)
        match.deal_shuffled(rng)
        while match.state.live:
            assert len(match.events) < 600
            for seat in sorted(range(len(levels)), key=lambda seat: seat == match.state.turn):
                if move := finish(advise(GAME, match.view(seat), levels[seat], seed)).move:
                    match.play(seat, move, rng)
                    break
        lengths.append(len(match.events))
    assert sorted(lengths)[3] < 150


def test_every_reason_is_true_and_worded_in_both_languages():
    met, rng = Counter(), Random(0)

    def hold(reason, state, view, move, better=None):
        coach.hold(reason, is_true, met, state, view, move, better)

    def examine(match):
        for view in map(match.view, range(len(match.players))):
            for level in LEVELS:
                advice = finish(advise(GAME, view, level, 0))
                hold(advice.reason, match.state, view, advice.move)
            if len(view.moves) > 1:
                # A reason must be true of whichever move the expert may come to prefer.
                for one, other in (pair := rng.sample(view.moves, 2), pair[::-1]):
                    if one != rules.PASS:
                        hold(reasons.for_move(view, one), match.state, view, one)
                    if reason := reasons.for_slip(view, one, other):
                        hold(reason[0], match.state, view, one, other)

    for seed in range(30):
        for match in random_play("dobon", seed, 40):
            examine(match)
        for match in random_play("dobon", seed, 40, house=True):
            examine(match)
    examine(position(TRAP))
    examine(onlooker())
    assert met.keys() == wordings_on("en", "dobon-coach").keys() == wordings_on("ja", "dobon-coach").keys()


def test_a_big_debt_is_passed_on_and_any_that_is_paid_is_named():
    match = position("2S 2H 2D by Ben, owed 8\nhand Aki: 2C JD 6D KS\nhand Ben: ? ? ? ? ?")
    assert hint(match)[0] == "2C"
    paid = 0
    for seed in range(60):
        for match in random_play("dobon", seed, 60, house=seed % 2):
            if match.state.owed and rules.DRAW in (view := match.view(match.state.turn)).moves:
                assert f"draw {view.owed} cards" in Voice("en", match.players).text(reasons.for_move(view, rules.DRAW))
                paid += 1
    assert paid > 100
