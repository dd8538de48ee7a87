"""Two games of hidden Dobon that differ only in hidden cards show the table the same, under any house rules.

Each pair is the end of one hand, with the cards that were never played in other places. Both get the same presses.
"""

from collections import Counter
from contextlib import suppress
from itertools import chain
from random import Random

from asobikata.core.errors import Refusal
from asobikata.core.match import Match
from asobikata.games import game_named
from asobikata.learn.coach import advise, finish
from asobikata.record import write
from asobikata.worker.session.states import LateCall
from support import NAMES, random_house_rules, scaled
from support.worker_page import Page

DOBON = game_named("dobon")
LAST_MOVES, SHUFFLES = 6, 30


def wanted_moves(match, seats):
    """What the normal level would do in each of those seats: a call first, and the move on turn last."""
    moves = [(seat, finish(advise(DOBON, match.view(seat), "normal", 1)).move) for seat in seats if match.moves(seat)]
    return sorted(
        ((seat, move) for seat, move in moves if move),
        key=lambda each: (each[1].action != "dobon", each[0] == match.state.turn),
    )


def a_hand(rng):
    players, headers = random_house_rules("dobon", rng)
    match = Match(DOBON, NAMES[:players], headers)
    match.deal_shuffled(rng)
    while match.state.live:
        match.play(*wanted_moves(match, match.seats)[0], rng)
    return match


def who_could_act(match):
    """Each seat that has a move out of turn, and whether that is a call."""
    others = [seat for seat in match.seats if seat != match.state.turn]
    return {(seat, move.action == "dobon") for seat in others for move in match.moves(seat)}


def twin_of(match, start, rng):
    """The hand after so many moves, dealt otherwise: of some shuffles, that which most changes who could call."""
    _, deal, turns = match.hands[-1]
    never_seen = sorted(set(chain(*match.state.hands, match.state.stock)) - {*chain(*(t[2] or () for t in turns))})

    def chances(hand):
        return {
            (at, *each) for at, turn in enumerate(turns[start:]) if hand.play(*turn) for each in who_could_act(hand)
        }

    original, best = chances(match.rewound(-1, start)), (-1, match.rewound(-1, start))
    for _ in range(SHUFFLES):
        swaps = dict(zip(never_seen, rng.sample(never_seen, len(never_seen)), strict=True))
        *hands, stock = (tuple(swaps.get(card, card) for card in cards) for cards in (*deal.hands, deal.stock))
        with suppress(Refusal):
            twin = match.rewound(-1, start, deal._replace(hands=tuple(hands), stock=stock))
            weight = sum(10 if is_call else 1 for _, _, is_call in original ^ chances(twin.copy()))
            best = max(best, (weight, twin), key=lambda each: each[0])
    return best[1]


def next_presses(page, rng):
    """What the family does next, from the curtain and back to it. Nothing in it but a move goes by a hidden card."""
    session = page.session
    match, anyone = session.match, rng.choice(session.may_look or [None])
    if rng.random() < (0.4 if match.state.turn is None else 0.05):
        return [("reload", "")]
    if anyone is not None and rng.random() < 0.25:
        op, seat = rng.choice([offer for offer in page.offers if offer[0] in ("choose", "call", "jump")])
        # A second press would make a good call at once, where there is only one way to make it.
        looks = op != "call" or (match.state.rules.counter == "top" and len(match.state.hands[int(seat)]) > 1)
        return [(op, seat), ("reveal", seat), ("hint", "1"), ("hide", "")] if looks else [(op, seat), ("cancel", "")]
    if page.screen["delay"] is not None:
        return [("tick", "")]
    if wanted := wanted_moves(match, session.people):
        seat, move = str(wanted[0][0]), DOBON.write_move(wanted[0][1])
        return [("choose", seat), ("reveal", seat), ("move", move), ("hide", "")]
    if (seat := session.next_to_look) is not None:
        return [("choose", str(seat)), ("reveal", str(seat)), ("hide", "")]
    return [("go-on", "")]


def press(page, op, arg, chance):
    page.chances = iter([chance] * 2)
    screen = page.reload() if op == "reload" else page(op, arg=arg)
    if isinstance(page.session.state, LateCall):
        page("go-on")
    return screen


def public_moves(page):
    return [turn[:2] for turn in page.session.match.hands[-1].turns]


def compare(seed, met):
    rng = Random(seed)
    match = a_hand(rng)
    start = max(0, len(match.events) - LAST_MOVES)
    people = rng.sample(match.seats, rng.randint(2, len(match.seats)))
    seats = ["person" if seat in people else "normal" for seat in match.seats]
    pages = [Page("dobon", ["en", "ja"][seed % 2], name) for name in ("one", "other")]
    for page, hand in zip(pages, (match.rewound(-1, start), twin_of(match, start, rng)), strict=True):
        page.usual["log"] = True
        page.resume(write(hand), seats, secret=True)
    one, other = pages
    for _ in range(40):
        for op, arg in next_presses(one, rng):
            chance, told = rng.random(), len(public_moves(one))
            screens = [press(page, op, arg, chance) for page in pages]
            if public_moves(one) != public_moves(other):
                # A computer has done something else with its other cards, or the twin cannot make this move.
                made = [turn for page in pages for turn in public_moves(page)[told:] if turn[1].action != "pass"]
                assert op == "move" or all(seat not in people for seat, _ in made), seed
                return
            assert one.session.viewer == other.session.viewer, seed
            assert one.session.match.state.live == other.session.match.state.live, seed
            if not one.session.match.state.live:
                return
            heard = [[event["sound"] for event in screen["events"]] for screen in screens]
            assert heard[0] == heard[1], seed  # The table hears a private screen too.
            if one.session.viewer is None:
                # The record is the one part that is stored and never shown.
                assert {**screens[0], "record": None} == {**screens[1], "record": None}, (seed, op)
                is_answer = one.session.match.state.turn is None
                for seat, is_call in who_could_act(one.session.match) ^ who_could_act(other.session.match):
                    met[seats[seat], "counter" if is_answer else "call" if is_call else "jump in"] += 1


def test_nothing_that_the_table_sees_hears_or_waits_for_tells_who_could_act():
    met = Counter()
    for seed in range(20 + scaled(40)):
        compare(seed, met)
    assert met.keys() == {(kind, act) for kind in ("person", "normal") for act in ("call", "counter", "jump in")}
