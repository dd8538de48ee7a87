"""The panel beside the table: the moves of the hand, the tracker, or the question of who sits where."""

from asobikata.core.phrase import say
from asobikata.render.components import button
from asobikata.render.faces import face
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .moments import last_moment
from .session import Session
from .settings import SEAT_KINDS


def log(session: Session, voice: Voice) -> Html:
    """Return the moves of the hand on show, each a button that looks back at it."""
    hand = len(session.shown_match.hands) - 1
    is_latest = hand == len(session.match.hands) - 1
    match = session.match if is_latest else session.match.rewound(hand)
    history, describe = session.view(match).history, match.game.describe()
    said = [(None, say("play.dealt"))] + [
        (face(session.settings.seats[event.seat], event.seat), describe.event(event, session.hidden_parts))
        for event in history
    ]
    lines = []
    for moment, (who, line) in enumerate(said, last_moment(match) - len(match.events)):
        current = "step" if moment == session.replay_moment else None
        told = tag("span", voice.html(line))
        lines.append(tag("li", button(who, told, data_op="look", data_arg=moment, aria_current=current)))
    return join([tag("h2", voice.html("play.log")), tag("ol", *lines, class_="log", start=0)])


def tracker(session: Session, voice: Voice) -> Html:
    """Return the tracker of unseen pieces. It uses the player's view, even when hands are open."""
    match, seat = session.shown_match, session.viewer
    shown = (
        tag("p", voice.html("review.no-holder"))
        if seat is None
        else match.game.analysis().tracker(match.view(seat), voice)
    )
    return join([tag("h2", voice.html("review.tracker")), tag("div", shown, class_="tracker")])


def seating(session: Session, voice: Voice) -> Html:
    """Return the form that asks who sits where. Its fields have the names that a link gives them."""
    rows = []
    for name, kind in zip(voice.names, session.settings.seats, strict=True):
        kinds = [voice.plain_tag("option", key, value=each, selected=each == kind) for each, key in SEAT_KINDS.items()]
        rows.append(tag("label", tag("bdi", name), tag("select", *kinds, name="seats")))
    hidden = tag("input", type="checkbox", name="secret", value=1, checked=True)
    return tag(
        "form",
        tag("h2", voice.html("play.who-sits")),
        tag("div", *rows, class_="fields"),
        tag("label", hidden, tag("span", voice.html("play.keep-hidden")), class_="tick"),
        tag("button", voice.html("play.play-on"), class_="primary big"),
        data_op="play-on",
    )
