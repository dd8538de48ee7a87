"""A session as a page shows it: the table, the line above it, and what is said aloud."""

from typing import NamedTuple

from asobikata.core.game import View
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.render.components import LiveContext, Look, news
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from . import coaching, controls, cues, review_page
from .session import Session


class Drawn(NamedTuple):
    board: Html  # The table with its buttons.
    status: Html
    spoken: Html  # What a screen reader should say after a move.


def draw(session: Session, voice: Voice, room: float) -> Drawn:
    if (reviewing := session.reviewing) and (finding := reviewing.finding):
        cue, view = review_page.cue(reviewing, finding), reviewing.view
        buttons = review_page.controls(reviewing, finding, voice)
        if not reviewing.drawn:
            buttons = join([buttons, tag("div", controls.pass_button(session.match.game, view, voice), class_="flow")])
        since = len(view.history) - 1 if view is not finding.decision.view else _since(session, view)
        live = LiveContext(session.settings.seats, since, cue, buttons, room)
        look = Look("still" if reviewing.drawn else "move", session.hidden_parts, live=live)
        status = voice.html(review_page.place(finding.decision))
        return Drawn(session.match.game.table().draw(view, voice, look), status, voice.html(cue))
    match = session.on_show
    view = session.view(match)
    live = LiveContext(
        faces=session.settings.seats,
        since=_since(session, view),
        cue=cues.cue(session, view),
        controls=join([coaching.bubble(session, voice), controls.draw(session, voice)]),
        aspect_ratio=room,
    )
    names_moves = session.challenge is not None and session.challenge["coaching"] == "moves"
    preview = (session.settings.learning or names_moves) and "sum" not in session.hidden_parts
    look = Look("move" if session.in_play else "still", session.hidden_parts, preview, live=live)
    return Drawn(
        board=match.game.table().draw(view, voice, look),
        status=voice.html(_status(session, view)),
        spoken=voice.html(_spoken(session, view, look)),
    )


def _status(session: Session, view: View) -> Phrase:
    goal = session.match.game.describe().goal(view)
    if session.untaught:
        return goal if session.challenge else say("site.practice")
    return say("common.list", parts=[say("play.hand-number", n=len(session.on_show.hands)), _clock(session) or goal])


def _since(session: Session, view: View) -> int:
    """Where the events begin that the one who is looking has not answered yet."""
    history = view.history
    if session.cursor is not None:
        return max(0, len(history) - 1)
    return next((at for at in range(len(history), 0, -1) if history[at - 1].seat == view.seat), 0)


def _spoken(session: Session, view: View, look: Look) -> Phrase:
    """The latest event; and when the game comes to the holder, all that has happened since their last move."""
    describe = session.match.game.describe()
    latest = describe.event(view.history[-1], look.hide) if view.history else say("play.dealt")
    if session.curtained:
        return sentences(None if session.chosen is not None else latest, controls.whose_look(session))
    holder_is_up = session.in_play and (session.to_act == session.holder or session.offers_go_on)
    return sentences(
        (news(view.history, look, describe) if holder_is_up else None) or latest,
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
