"""Deals a lesson's game, as a teacher stacks the pack for a beginner.

It plays each deal through with the coach's moves, and keeps one that goes well. Only the deal is chosen: the coach and
the computers still see no more than any player does.
"""

from random import Random
from typing import NamedTuple

from asobikata.core.errors import Unreadable
from asobikata.core.options import Ideas
from asobikata.core.redeal import shuffle_hidden, shuffle_unseen, with_next_hand
from asobikata.games import SomeMatch
from asobikata.learn.coach import Thinking

from . import turns
from .session import Session

_FIRST_HAND, _LATER_HAND = range(5, 10), range(2, 6)  # How many moves the learner should get.
_LONGEST = 10  # A trial is given up after so many.
_MOST_AIMS = 2  # Few short hands bring up more ideas than this.


class _Goal(NamedTuple):
    tries: int
    to_win: bool = False
    moves: range | None = None
    aims: Ideas = frozenset()


def deal(session: Session, start: SomeMatch, rng: Random) -> Thinking[SomeMatch]:
    """Return `start` with its unseen pieces shuffled, or with a new hand if none is in play."""
    return _best_deal(session, start, _goal(session, start), rng)


def redeal(session: Session, start: SomeMatch, rng: Random) -> Thinking[SomeMatch]:
    """Return `start` with its hidden pieces shuffled, after an undo. A coached game is again dealt to go well."""
    if not session.origin or session.hands_open:
        return shuffle_hidden(start, start.seats if session.hands_open else session.people, rng)
    goal = _Goal(tries=20, to_win=True, moves=range(1, _LONGEST + 1)) if session.challenge else _Goal(tries=1)
    return (yield from _best_deal(session, start, goal, rng))


def _best_deal(session: Session, start: SomeMatch, goal: _Goal, rng: Random) -> Thinking[SomeMatch]:
    (seat,) = session.people
    last = start.game.tutor().set_aside(start.view(seat))
    best: tuple[tuple[int, ...], SomeMatch] | None = None
    for _ in range(goal.tries):
        yield
        match = shuffle_unseen(start, seat, rng, last) if start.state.live else with_next_hand(start, rng, last)
        if not match.state.live:
            continue
        shortfalls = yield from _shortfalls(session, match, goal, rng)
        if not any(shortfalls):
            return match
        if not best or shortfalls < best[0]:
            best = shortfalls, match
    if best:
        return best[1]
    if not start.state.live:
        raise Unreadable("play.no-deal")
    return start.copy()


def _goal(session: Session, start: SomeMatch) -> _Goal:
    """Return what the deal should be like. Free play only should not end at once, on a draw that is not taught yet."""
    if not session.challenge:
        return _Goal(tries=12, moves=range(3, _LONGEST + 1) if "draw" in session.untaught else None)
    if start.hands and not start.state.live:
        return _Goal(tries=100, to_win=True, moves=_LATER_HAND)
    return _Goal(tries=150, to_win=True, moves=_FIRST_HAND, aims=frozenset(session.challenge["aims"]))


def _shortfalls(like: Session, match: SomeMatch, goal: _Goal, rng: Random) -> Thinking[tuple[int, ...]]:
    """Return how far the deal is from each part of the goal, the weightiest first."""
    if not goal.moves:
        return ()
    played, moves, used = yield from _play_through(like, match, rng)
    tutor, view = match.game.tutor(), played.view(like.people[0])
    return (
        goal.to_win and (view.live or not tutor.is_ahead(view)),
        max(goal.moves[0] - moves, moves - goal.moves[-1], 0),
        goal.to_win and tutor.is_cut_short(view),
        max(min(len(goal.aims), _MOST_AIMS) - len(goal.aims & used), 0),
    )


def _play_through(like: Session, match: SomeMatch, rng: Random) -> Thinking[tuple[SomeMatch, int, Ideas]]:
    """Return the match after a trial of the hand, how many moves the learner made, and the ideas in them."""
    # The expert would take seconds over each deal, so the level below stands in for it.
    seats = tuple("hard" if kind == "expert" else kind for kind in like.settings.seats)
    session = turns.start(match, like.settings._replace(seats=seats, pace="calm"))
    (seat,), tutor = session.people, match.game.tutor()
    moves, used = 0, frozenset[str]()
    while session.match.state.live and moves < _LONGEST:
        view = session.match.view(seat)
        move = tutor.choose(view)
        if move is None:
            session, one_moved = yield from turns.ask_computers(session, rng)
            if not one_moved:
                break
        else:
            session, was_made = yield from turns.play_unless_overtaken(session, seat, move, rng)
            if was_made:
                moves, used = moves + 1, used | tutor.ideas_in(view, move)
    return session.match, moves, used
