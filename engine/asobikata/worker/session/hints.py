"""Hints in a live game, which give the move away in three steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.phrase import say, sentences
from asobikata.learn import coach
from asobikata.learn.coach import Thinking
from asobikata.words import Voice

from . import coaching
from .session import Session

if TYPE_CHECKING:
    from ..protocol import Extras


def hint(session: Session, step: str, voice: Voice) -> Thinking[Extras]:
    """Return the idea at step 1, the piece at step 2, and the move at any other."""
    if session.viewer is None or not session.in_play:
        return {}
    game, view = session.match.game, session.match.view(session.viewer)
    if session.has_expert:
        move, reason = yield from coach.advise(game, view, "expert", seed=0)
    else:
        move, reason = None if session.challenge else game.tutor().choose(view), None
    if move and step in ("1", "2"):
        idea = game.analysis().idea if session.has_expert else game.tutor().tip
        said, marks = (idea(view, move), []) if step == "1" else game.analysis().pointer(move)
        return {"says": voice.html(sentences(said, say("review.more-hint"))), "tone": "hint", "marks": marks}
    if not reason:
        return coaching.hint(session, voice)
    says = voice.html(sentences(game.describe().move(move, view) if move else None, reason))
    return {"says": says, "tone": "hint", "marks": game.write_move(move).split() if move else []}
