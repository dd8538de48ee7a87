"""The states of a live game, and the transitions between them."""

import re
from random import Random

import pytest

from asobikata.record import read, write
from asobikata.worker.session import states, turns
from asobikata.worker.session.settings import Settings
from asobikata.worker.session.states import Confirming, LastLook, OpenTable, PrivateLook, Replay, ReviewPosition
from asobikata.worker.session.transitions import step
from support.worker_page import THREE

# Ben could have called on Aki's king, but drew. Aki then calls on his 8.
ENDED = """game: dobon
players: Aki, Ben
position: 4C
hand Aki: KC KD 3S 5S
hand Ben: 5H 8D
stock: QC 9H
first: Aki
Aki: KC
Ben: draw
Aki: KD
Ben: 8D
Aki: dobon 3S
"""


def begin(record=THREE, secret=True, seats=None):
    match = read(record)
    return turns.start(match, Settings(seats or ("person",) * len(match.players), seed=1, secret=secret))


def after(session, *requests):
    """Returns the session after each request in turn, written as "choose 1"."""
    for request in requests:
        op, _, arg = request.partition(" ")
        thinking = step(session, {"op": f"play.{op}", "arg": arg, "seed": 2}, Random(0))
        try:
            while True:
                next(thinking)
        except StopIteration as done:
            session, _ = done.value
    return session


def look(seat):
    return f"choose {seat}", f"reveal {seat}"


def reviewed():
    """Returns an ended hand whose review has found Ben's missed call."""
    session = after(begin(ENDED, secret=False), "review")
    while session.review.review.progress < 1:
        list(session.review.advance())
    return session


def test_the_device_goes_round_through_the_hidden_states():
    session, seen = begin(), []
    for request in ("choose 1", "choose 0", "reveal 1", "reveal 0", "move 7C", "hide", "call 2", "choose 1", "cancel"):
        session = after(session, request)
        seen.append((type(session.state), session.state.seat))
    assert seen == [
        (Confirming, 1),
        (Confirming, 0),
        (Confirming, 0),
        (PrivateLook, 0),
        (LastLook, 0),
        (Confirming, 1),
        (Confirming, 2),
        (Confirming, 2),
        (Confirming, 1),
    ]


@pytest.mark.parametrize(
    "request_",
    ["reveal 0", "call 1", "cancel", "hide", "go-on", "take 1", "move 7C", "undo", "next-hand", "play-on", "review"],
)
def test_a_request_that_does_not_apply_returns_the_same_session(request_):
    session = begin()
    assert after(session, request_) is session


def test_a_replay_goes_back_to_the_state_that_it_covered():
    looking = after(begin(), *look(1))
    replay = after(looking, "look 0", "look 5")
    assert isinstance(replay.state, Replay) and not replay.in_play
    assert after(replay, "back").state is looking.state
    assert isinstance(after(replay, "open-hands true", "back").state, OpenTable)


def test_a_move_leaves_the_earlier_session_as_it_was():
    before = after(begin(), *look(0))
    record, state = write(before.match), before.match.state
    assert len(after(before, "move 7C").match.events) == 1
    assert (write(before.match), before.match.state, before.match.events) == (record, state, [])


def test_a_review_lasts_until_the_match_changes():
    position = after(reviewed(), "moment 0")
    assert isinstance(position.state, ReviewPosition) and position.state.move is None
    assert after(position, "compare 0").state.move == position.review.findings[0].slip.better
    assert after(position, "look 0", "back").review is position.review
    dealt = after(position, "next-hand")
    assert isinstance(dealt.state, OpenTable) and dealt.review is None


def test_the_table_of_transitions_is_true_and_complete():
    rows = [
        (getattr(states, source), ops.strip().split(", "), getattr(states, target))
        for source, ops, target in re.findall(r"^\| `(\w+)` *\| ([^|]+)\| `(\w+)`", states.__doc__, re.MULTILINE)
    ]
    curtain, ended = begin(), reviewed()
    lesson = turns.start(
        read(THREE), Settings(("person", "easy", "easy"), 1), origin={"record": THREE, "plan": {"untaught": []}}
    )
    one_call = THREE.replace("hand Aki", "counter: none\nhand Aki") + "Aki: KC\n"
    covered = begin(THREE.replace("7H", "QC").replace("Ben, Chie", "Chie, Ben") + "Aki: KC\nChie: QC")
    computer_next = begin(THREE + "Aki: 7C", seats=("person", "easy", "person"))
    sessions = [
        after(begin(one_call), "call 1"),
        after(begin(one_call), "call 1", "reveal 1", "choose 2"),
        after(begin(one_call), *look(1)),
        after(covered, "choose 2"),
        after(covered, *look(2)),
        after(computer_next, "go-on"),
        after(computer_next, "choose 2"),
        after(curtain, *look(0), "move 7C"),
        curtain,
        after(curtain, "choose 1"),
        after(curtain, *look(0)),
        after(curtain, "open-hands true"),
        after(curtain, "look 0"),
        after(lesson, "look 0"),
        ended,
        after(ended, "moment 0"),
    ]
    requests = "show, move 7C, tick, go-on, take 1, choose 1, undo, late-call, hint, next-hand, again, review"
    requests += ", call 1, jump 1, cancel, reveal 0, reveal 1, reveal 2, hide, move draw, move dobon 5H"
    requests += ", moment 0, compare 0, open-hands true, open-hands false, pace race, look 0, back, play-on"
    taken = set()
    for session in sessions:
        for request in requests.split(", "):
            old, new, op = session.state, after(session, request).state, request.split()[0]
            if type(old) is not type(new):
                fitting = {
                    number
                    for number, (source, ops, target) in enumerate(rows)
                    if isinstance(old, source) and op in ops and isinstance(new, target)
                }
                assert fitting, (old, request, new)
                taken |= fitting
    assert rows and taken == set(range(len(rows)))
