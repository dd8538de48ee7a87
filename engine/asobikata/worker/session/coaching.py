"""What the coach of a lesson's game says. It goes by the learner's own view, even while all hands lie open."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from asobikata.core.game import Move, Piece
from asobikata.core.moves import is_pass
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.plan import coach_of
from asobikata.render.faces import Mood, face
from asobikata.render.markup import Html, tag
from asobikata.words import Voice

from .session import Session

if TYPE_CHECKING:
    from ..protocol import Extras


class _Words(NamedTuple):
    remark: Phrase | None  # On the learner's last move.
    advice: Phrase


def bubble(session: Session, voice: Voice) -> Html | None:
    """Return the coach's speech bubble, which takes the place of the cue, or `None` if it has nothing to say."""
    words = _words(session, _drawn(session, voice))
    if not words or not session.challenge:
        return None
    once_chosen = session.match.game.tutor().ONCE_CHOSEN
    lines = (
        tag("span", voice.html(words.remark), class_="remark") if words.remark else None,
        tag("b", voice.html(words.advice), class_="advice"),
        tag("span", voice.html(once_chosen), class_="once-chosen") if session.in_play else None,
    )
    mood: Mood = "happy" if session.match.state.over else "calm"
    return tag(
        "div", face(coach_of(session.challenge), mood), tag("p", *lines, class_="speech"), class_="speaker coach"
    )


def spoken(session: Session) -> Phrase | None:
    """Return the coach's words for a screen reader: a remark on the move just made, and advice if it is needed."""
    words, events = _words(session, session.match.game.describe().piece), session.match.events
    if not words:
        return None
    remark = words.remark if events and events[-1].seat in session.people else None
    advice = words.advice if _move(session) or session.match.state.over else None
    return sentences(say("tutor.coach"), remark, advice) if remark or advice else None


def marks(session: Session) -> list[str]:
    """Return the pieces and the end that the coach points at without being asked."""
    names_moves = session.challenge is not None and session.challenge["coaching"] == "moves"
    return _marks(session, _move(session)) if names_moves else []


def hint(session: Session, voice: Voice) -> Extras:
    """Return the coach's hint. It stands in for the expert's, which may speak of what is not taught yet."""
    move, (seat,) = _move(session), session.people
    tutor, view = session.match.game.tutor(), session.match.view(seat)
    said = tutor.tell(view, move, _drawn(session, voice)) if move else _watching(session)
    return {"says": voice.html(said), "tone": "hint", "marks": _marks(session, move)}


def _drawn(session: Session, voice: Voice) -> Callable[[Piece], Html]:
    return lambda piece: session.match.game.piece_art().inline(piece, voice)


def _move(session: Session) -> Move | None:
    return session.match.game.tutor().choose(session.match.view(session.people[0])) if session.in_play else None


def _marks(session: Session, move: Move | None) -> list[str]:
    return session.match.game.write_move(move).split() if move else []


def _words(session: Session, show: Callable[[Piece], object]) -> _Words | None:
    match, challenge = session.match, session.challenge
    if not challenge or session.replay_moment is not None:
        return None
    (seat,), tutor = session.people, match.game.tutor()
    view = match.view(seat)
    if not view.live:
        return _Words(None, say("tutor.won" if tutor.is_ahead(view) else "tutor.lost")) if view.over else None
    remark, last = None, session.last_own_move()
    if last is not None:
        remark = tutor.remark(match.rewound(-1, last).view(seat), match.events[last].move, show)
    move = _move(session)
    if not move:
        return _Words(remark, _watching(session))
    advice = tutor.tell(view, move, show) if challenge["coaching"] == "moves" else tutor.tip(view, move)
    may_pass = any(is_pass(match.game.write_move(each)) for each in view.moves)
    return _Words(None if session.offers_go_on or may_pass else remark, advice)  # Their buttons need the space.


def _watching(session: Session) -> Phrase:
    turn = session.match.state.turn
    return say("tutor.wait") if turn is None else say("tutor.watch", who=Seat(turn))
