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

from .session import Session

_FIRST_HAND, _LATER_HAND = range(5, 10), range(2, 6)  # How many moves the learner should get.
_LONGEST = 10  # A trial is given up after so many.
_MOST_AIMS = 2  # Few short hands bring up more ideas than this.


class _Wish(NamedTuple):
    tries: int
    to_win: bool = False
    moves: range | None = None
    aims: Ideas = frozenset()


def deal(session: Session, start: SomeMatch, rng: Random) -> Thinking[SomeMatch]:
    """`start` with its unseen pieces shuffled, or with a new hand if none is in play."""
    return _best_deal(session, start, _wish(session, start), rng)


def redeal(session: Session, start: SomeMatch, rng: Random) -> Thinking[SomeMatch]:
    """`start` with its hidden pieces shuffled, after an undo. A coached game is again dealt to go well."""
    if not session.origin or session.hands_open:
        return shuffle_hidden(start, start.seats if session.hands_open else session.people, rng)
    wish = _Wish(tries=20, to_win=True, moves=range(1, _LONGEST + 1)) if session.challenge else _Wish(tries=1)
    return (yield from _best_deal(session, start, wish, rng))


def _best_deal(session: Session, start: SomeMatch, wish: _Wish, rng: Random) -> Thinking[SomeMatch]:
    (seat,) = session.people
    aside = start.game.tutor().set_aside(start.view(seat))
    best: tuple[tuple[int, ...], SomeMatch] | None = None
    for _ in range(wish.tries):
        yield
        match = shuffle_unseen(start, seat, rng, aside) if start.state.live else with_next_hand(start, rng, aside)
        if not match.state.live:
            continue
        lacks = yield from _shortfalls(session, match.copy(), wish, rng)
        if not any(lacks):
            return match
        if not best or lacks < best[0]:
            best = lacks, match
    if best:
        return best[1]
    if not start.state.live:
        raise Unreadable("play.no-deal")
    return start.copy()


def _wish(session: Session, start: SomeMatch) -> _Wish:
    """Free play is left to chance, but should not be cut short at once by a draw that is not taught yet."""
    if not session.challenge:
        return _Wish(tries=12, moves=range(3, _LONGEST + 1) if "draw" in session.untaught else None)
    if start.hands and not start.state.live:
        return _Wish(tries=100, to_win=True, moves=_LATER_HAND)
    return _Wish(tries=150, to_win=True, moves=_FIRST_HAND, aims=frozenset(session.challenge["aims"]))


def _shortfalls(like: Session, match: SomeMatch, wish: _Wish, rng: Random) -> Thinking[tuple[int, ...]]:
    """How far the deal is from each part of the wish, the weightiest first."""
    if not wish.moves:
        return ()
    moves, used = yield from _play_through(like, match, rng)
    tutor, view = match.game.tutor(), match.view(like.people[0])
    return (
        wish.to_win and (view.live or not tutor.is_ahead(view)),
        max(wish.moves[0] - moves, moves - wish.moves[-1], 0),
        wish.to_win and tutor.is_cut_short(view),
        max(min(len(wish.aims), _MOST_AIMS) - len(wish.aims & used), 0),
    )


def _play_through(like: Session, match: SomeMatch, rng: Random) -> Thinking[tuple[int, Ideas]]:
    """How many moves the learner makes, and the ideas in them."""
    # The expert would take seconds over each deal, so the normal level stands in for it.
    seats = tuple("normal" if kind == "expert" else kind for kind in like.settings.seats)
    session = Session(match, like.settings._replace(seats=seats, pace="calm"))
    (seat,), tutor = session.people, match.game.tutor()
    moves, used = 0, frozenset[str]()
    while match.state.live and moves < _LONGEST:
        view = match.view(seat)
        move = tutor.choose(view)
        if move is None:
            if not (yield from session.consult(rng)):
                break
        elif not (session.computers_go_first(seat, move) and (yield from session.consult(rng, out_of_turn_only=True))):
            moves, used = moves + 1, used | tutor.ideas_in(view, move)
            session.play(seat, move, rng)
    return moves, used
