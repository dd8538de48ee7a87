"""A session as a page shows it: the table, the line above it, and what is said aloud."""

from typing import NamedTuple

from asobikata.core.game import View
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.render.components import LiveContext, Look, news
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from . import coaching, controls, cues, curtain, review_page
from .session import Session
from .states import LateCall, ReviewPosition


class Drawn(NamedTuple):
    board: Html  # The table with its buttons.
    status: Html
    spoken: Html  # What a screen reader should say after a move.


def draw(session: Session, voice: Voice, aspect_ratio: float) -> Drawn:
    """Return the screen. `aspect_ratio` is the width of the middle of the table, over its height."""
    if isinstance(session.state, ReviewPosition):
        return _review_position(session, session.state, voice, aspect_ratio)
    match = session.shown_match
    view = session.view(match)
    buttons = curtain.draw(session, voice) if session.shows_curtain else controls.draw(session, voice)
    live = LiveContext(
        seats=session.settings.seats,
        since=_since(session, view),
        cue=cues.cue(session, view),
        controls=join([coaching.bubble(session, voice), buttons]),
        aspect_ratio=aspect_ratio,
        is_private=session.settings.hides_hands,
    )
    names_moves = session.challenge is not None and session.challenge["coaching"] == "moves"
    preview = (session.settings.learning or names_moves) and "sum" not in session.hidden_parts
    may_move = session.in_play or isinstance(session.state, LateCall)
    look = Look("move" if may_move else "still", session.hidden_parts, preview, live=live)
    return Drawn(
        board=match.game.table().draw(view, voice, look),
        status=voice.html(_status(session, view)),
        spoken=voice.html(_spoken(session, view, look)),
    )


def _review_position(session: Session, position: ReviewPosition, voice: Voice, aspect_ratio: float) -> Drawn:
    work = session.review
    assert work
    decision, view = work.findings[position.finding].decision, work.view(position)
    cue, buttons = review_page.cue(work, position), review_page.controls(work, position, voice)
    if not position.move:
        buttons = join([buttons, tag("div", controls.pass_button(session.match.game, view, voice), class_="flow")])
    since = len(view.history) - 1 if view is not decision.view else _since(session, view)
    live = LiveContext(session.settings.seats, since, cue, buttons, aspect_ratio)
    look = Look("still" if position.move else "move", session.hidden_parts, live=live)
    status = voice.html(review_page.place(decision))
    return Drawn(session.match.game.table().draw(view, voice, look), status, voice.html(cue))


def _status(session: Session, view: View) -> Phrase:
    goal = session.match.game.describe().goal(view)
    if session.untaught:
        return goal if session.challenge else say("site.practice")
    match, clock = session.shown_match, _clock(session)
    hand, hand_limit = say("play.hand-number", n=len(match.hands)), match.game.options.CLOCK_SETS
    if clock or not hand_limit:
        return say("common.list", parts=[hand, clock or goal])
    hands = match.headers.get(hand_limit)
    return say("helper.hand-of", n=len(match.hands), of=hands) if hands else hand


def _since(session: Session, view: View) -> int:
    """Return the index of the first event that the viewer has not answered yet."""
    history = view.history
    if session.replay_moment is not None:
        return max(0, len(history) - 1)
    return next((at for at in range(len(history), 0, -1) if history[at - 1].seat == view.seat), 0)


def _spoken(session: Session, view: View, look: Look) -> Phrase:
    """Return the latest event; or when the game comes to the viewer, all that has happened since their last move."""
    describe = session.match.game.describe()
    latest = describe.event(view.history[-1], look.hide) if view.history else say("play.dealt")
    if session.shows_curtain:
        return sentences(None if session.cuts_in else latest, cues.cue(session, view))
    viewer_is_up = session.in_play and (session.to_act == session.viewer or session.offers_go_on)
    return sentences(
        (news(view.history, look, describe) if viewer_is_up else None) or latest,
        describe.outcome(view) or describe.sum_after(view),
        None if view.turn is None else say("table.turn", who=Seat(view.turn)),
        cues.chance_to_act(session, view),
        coaching.spoken(session),
    )


def _clock(session: Session) -> Phrase | None:
    minutes = session.settings.minutes
    if not minutes or session.match.state.over:
        return None
    left = minutes - session.seconds // 60
    return say("play.minutes-left", n=left) if left > 0 else say("play.last-hand")
