"""The guide's questions agree with the engine, in seeded random positions under random house rules.

The table answers only what it is asked, from what lies before it.
"""

from collections import Counter
from random import Random

import pytest

from asobikata.core.errors import Illegal
from asobikata.core.phrase import written_sum
from asobikata.games import NAMES
from asobikata.games.dobon.rules import play as dobon
from asobikata.games.dobon.rules.pieces import NUMBER, RANKS, SUIT, SUIT_WORDS
from asobikata.games.fives.rules import play as fives
from asobikata.games.fives.rules.arms import arms_of
from asobikata.games.fives.rules.ends import count, points
from asobikata.games.fives.rules.pieces import write_tile
from support import random_play
from support.families import DobonFamily
from support.phone import Phone

POSITIONS = 300  # For each question.


def positions(game, is_apt, is_rare=lambda match: False):
    """Yields a match, a phone that knows only its rules, and a source of chance. Rare positions come more often."""
    found = 0
    for seed in range(10**6):
        rng, phone = Random(seed), None
        for match in random_play(game, seed, moves=60, house=True):
            if is_apt(match) and rng.random() < (0.4 if is_rare(match) else 0.05):
                phone = phone or Phone(game, len(match.players), match.headers, start="start")
                yield match, phone, rng
                if (found := found + 1) == POSITIONS:
                    return


def reply(phone, replies):
    """Answers until the guide gives its own answer. Returns the keys of what it asked."""
    asked = []
    while "Back to the game" not in phone.buttons:
        asked.append(next(key for key in phone.said if key != "common.text").partition(".")[2])
        label = replies[asked[-1]]
        label = label() if callable(label) else label
        phone.press(*({True: ["Yes"], False: ["No"]}[label] if isinstance(label, bool) else [label]))
    assert phone.run.step.rule in [topic.name for topic in phone.progress.topics()]
    return asked


def is_legal(match, seat, move):
    try:
        match.game.check(match.state, seat, move)
    except Illegal:
        return False
    return True


def is_yes(phone):
    assert ("guide.yes" in phone.said) != ("guide.no" in phone.said)
    return "guide.yes" in phone.said


def laid_tiles(state):
    """The replies about the tiles on the table."""
    if not state.laid:
        return {"touching": "No tiles yet", "shape": "No tiles yet"}
    middle, arms, _ = arms_of(state.rules.preset, state.laid)
    tips = [(arm[-1].outer, arm[-1].crosswise) for arm in arms if arm]
    touching = len(tips)
    if not state.rules.preset.double_leads and middle.is_double:
        tips += [(middle.inner, True)] * (touching == 1)
    elif not middle.is_double:
        tips += [(number, False) for number, arm in zip((middle.inner, middle.outer), arms, strict=False) if not arm]
    labels = iter([f"{n}-{n} crosswise" if across else n for n, across in tips])
    shapes = {0: "Just one double", 2: "One line", 3: "A line with 1 branch", 4: "A line with 2 branches"}
    double = write_tile((middle.inner, middle.outer))
    return {
        "touching": touching,
        "shape": shapes.get(len(tips)),
        "which-double": double,
        "any-spinner": double if middle.is_double and touching == 2 else False,
        "which-tip": lambda: next(labels),
    }


def test_what_do_the_ends_make():
    for match, phone, _ in positions("fives", lambda match: match.state.laid, lambda match: len(match.state.laid) < 3):
        tips = match.state.tips
        assert len(reply(phone.send("question ends"), laid_tiles(match.state))) <= 5
        [said] = phone.said.values()
        *terms, total = said["sum"].replace("=", "+").split(" + ")
        assert (int(total), said.get("n", 0)) == (count(tips), points(tips))
        assert not terms or said["sum"] == written_sum(list(map(int, terms)))


def test_can_i_play_this_tile():
    seen = Counter()
    for match, phone, rng in positions(
        "fives", lambda match: match.state.live, lambda match: len(match.state.laid) < 4
    ):
        state = match.state
        seat = rng.choice([state.turn, state.turn, *match.seats])
        tile = rng.choice(state.hands[seat])
        doubles = [other for hand in state.hands for other in hand if other[0] == other[1]]
        replies = {"your-tile": tile[1], "whole-tile": write_tile(tile), "on-turn": seat == state.turn}
        asked = reply(
            phone.send("question play"), replies | laid_tiles(state) | {"any-bigger": max([tile, *doubles]) > tile}
        )
        assert is_yes(phone) == any(move.action == "play" and move.tile == tile for move in match.moves(seat))
        if "fives-guide.joins" in phone.said:
            joined = {state.tips[move.end].number for move in match.moves(seat) if move.tile == tile}
            assert set(phone.said["fives-guide.joins"]["numbers"]) == joined
            middle, arms, _ = arms_of(state.rules.preset, state.laid)
            has_side = state.rules.preset.double_leads and middle.inner in tile and not all(arms)
            assert ("fives-guide.any-side" in phone.said) == has_side
        if state.tips and not any(tip.number in tile for tip in state.tips):
            assert "on-turn" not in asked
            assert set(phone.said["fives.fits-nowhere"]["numbers"]) == {tip.number for tip in state.tips}
        seen.update([*asked, *phone.said])
    assert seen.keys() >= {"any-spinner", "guide.wait", "fives-guide.joins", "fives-guide.leads", "fives.fits-nowhere"}


def test_stuck_with_no_tile_that_fits():
    def is_stuck(match):
        state = match.state
        return state.laid and (
            match.moves(state.turn)[0].action != "play" if state.live else state.result and state.result.blocked
        )

    seen = Counter()
    for match, phone, _ in positions("fives", is_stuck, lambda match: match.state.result):
        state, left = match.state, len(match.state.stock)
        others_can = any(tip.number in tile for tip in state.tips for hand in state.hands for tile in hand)
        amount = "More" if left > state.rules.reserve else f"{left} tile{'s' * (left != 1)}"
        replies = {"any-left": left > 0, "how-many-left": amount, "others-can": others_can}
        reply(phone.send("question stuck").press("Nothing fits"), replies)
        action = match.moves(state.turn)[0].action if state.live else "block"
        assert list(phone.said) == [f"fives-guide.{action.replace('draw', 'must-draw')}"]
        seen[action] += 1
    assert len(seen) == 3


def test_whose_turn_in_fives():
    def has_moved(match):
        return match.state.live and match.events and match.events[-1].move != fives.DRAW

    for match, phone, _ in positions("fives", has_moved):
        reply(phone.send("question stuck").press("Whose turn?"), {"who-last": phone.names[match.events[-1].seat]})
        assert phone.said["table.turn"]["who"] == match.state.turn


def rank(card):
    return RANKS[NUMBER[card] - 1]


def pick(phone, card):
    return phone.press(rank(card), DobonFamily.label(card))


def is_in_play(match):
    return match.state.turn is not None


def test_can_i_play_these_cards():
    def is_rare(match):
        return match.state.owed or match.state.suits or min(map(len, match.state.hands)) == 1

    seen = Counter()
    for match, phone, rng in positions("dobon", is_in_play, is_rare):
        state, top = match.state, match.state.pile[-1]
        seat = rng.choice([state.turn, state.turn, rng.choice(match.seats)])
        hand = state.hands[seat]
        first = rng.choice([*hand, *(move.cards[0] for move in match.moves(seat) if move.action == "play")])
        others = sorted(set(hand) - {first}, key=lambda card: NUMBER[card] != NUMBER[first])
        pick(phone.send("question play"), top)
        cards = ()
        for card in (first, *others[:2]):
            cards += (card,)
            replies = {
                "on-turn": seat == state.turn,
                "is-owed": state.owed > 0,
                "which-named": SUIT_WORDS[state.suits[0]] if state.suits else "It was turned up",
                "who-laid": "It was turned up" if state.by is None else "One of us",
                "has-more": len(hand) > len(cards),
            }
            asked = reply(pick(phone, card), replies)
            move = dobon.Move("play", cards, 0 if state.rules.names_suit(first) else None)
            assert is_yes(phone) == is_legal(match, seat, move)
            assert NUMBER[top] == 2 or "is-owed" not in asked
            if "dobon-guide.no-match" in phone.said:
                assert NUMBER[first] != NUMBER[top] and SUIT[first] != SUIT[top]
            if "dobon-guide.same-suit" in phone.said:
                assert SUIT[first] in (state.suits or [SUIT[top]])
            seen.update([*asked, *phone.said])
            if not is_yes(phone):
                break
            phone.press("Add another card")
    assert seen.keys() >= {"is-owed", "has-more", "guide.wait", "dobon.mixed-set", "dobon-guide.only-a-two"}


def test_is_this_a_dobon():
    def makers(match):
        state = match.state
        return [seat for seat in match.seats if NUMBER[state.pile[-1]] in state.rules.makes(state.hands[seat])]

    def is_apt(match):
        calls = sum(event.move.action == "dobon" for event in match.events)
        has_passed = match.state.turn is None and match.events[-1].move == dobon.PASS
        return any(match.state.hands) and not has_passed and (match.state.live or (match.state.aside and calls == 1))

    seen = Counter()
    for match, phone, rng in positions("dobon", is_apt, makers):
        state = match.state
        seat = rng.choice(makers(match) or [seat for seat in match.seats if state.hands[seat]])
        hand, layer = state.hands[seat], state.hit if state.aside else state.by
        phone.send("question call").press(rank(state.pile[-1]), *map(rank, hand), "That’s all")
        by = "It was turned up" if layer is None else "I did" if layer == seat else "Someone else"
        asked = reply(phone, {"who-laid": by, "is-second": bool(state.aside)})
        assert is_yes(phone) == is_legal(match, seat, dobon.calls(state.rules, hand)[0])
        assert bool(asked) == (seat in makers(match)) != ("dobon-guide.wrong-sum" in phone.said)
        seen.update([*asked, *phone.said])
    assert seen.keys() >= {"is-second", "dobon-guide.own-card", "dobon-guide.right-sum", "dobon-guide.wrong-sum"}


def test_stuck_with_no_card_to_play():
    def can_draw_all(match):
        state = match.state
        return is_in_play(match) and len(state.stock) + len(state.pile) > (state.owed or 1)

    for match, phone, _ in positions("dobon", can_draw_all, lambda match: match.state.owed or not match.state.stock):
        state, seat = match.state, match.state.turn
        twos = dobon.debts(state.rules).index(state.owed) + 1 if state.owed else 0
        replies = {"how-many-twos": twos, "has-drawn": state.drew, "has-stock": bool(state.stock)}
        reply(phone.send("question stuck").press("I can’t play"), replies | {"is-two": NUMBER[state.pile[-1]] == 2})
        after = match.copy()
        event = after.play(seat, dobon.PASS if state.drew else dobon.DRAW)
        assert phone.said.get("dobon-guide.must-draw", {"n": 0})["n"] == event.took
        assert ("dobon-guide.turn-stays" in phone.said) == (after.state.turn == seat)


def test_whose_turn_in_dobon():
    for match, phone, _ in positions("dobon", lambda match: is_in_play(match) and match.events):
        state, last = match.state, match.events[-1]
        before = match.rewound(len(match.hands) - 1, len(match.events) - 1).state
        did = "Drew for 2s" if last.paid else {"draw": "Drew", "pass": "Passed"}.get(last.move.action)
        phone.send("question stuck").press("Whose turn?", phone.names[last.seat])
        plays = [f"Played {rank(last.top)}", "Played another card", "Played"]
        replies = {
            "did-what": did or next((label for label in plays if label in phone.buttons), None),
            "which-way": "Clockwise" if before.direction == 1 else "The other way",
            "had-stock": bool(before.stock),
        }
        reply(phone, replies)
        assert phone.said["table.turn"]["who"] == state.turn


@pytest.mark.parametrize("game", NAMES)
def test_every_rule_of_the_table_can_be_looked_up(game):
    phone = Phone(game, 4, {"teams": "yes"} if game == "fives" else {"house": "family"})
    phone.send("question stuck").press("Rules")
    said = []
    for heading in phone.buttons:
        said.append(phone.press(heading).run.step.says)
        assert 'class="emblem"' in phone.reload("ja")
        phone.press("Another rule")
    assert said == [topic.says for topic in phone.progress.topics() if not topic.is_absent]


def test_an_answer_has_a_picture_the_reason_and_the_rule():
    phone = Phone("dobon", 3).send("question call").press(9, 4, 5, "That’s all", "I did")
    board = phone.reload()
    assert board.count('class="card"') == 3 and "on your own card" in board and "The rule: Does your whole" in board
