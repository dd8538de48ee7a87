"""The panel beside the table: the moves of the hand, the tracker, or the question of who sits where."""

from asobikata.core.phrase import say
from asobikata.render.components import button
from asobikata.render.faces import face
from asobikata.render.markup import Html, join, tag
from asobikata.render.options import options
from asobikata.render.people import face_at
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
        (face_at(event.seat, voice, session.settings.seats), describe.event(event, session.hidden_parts))
        for event in history
    ]
    lines = []
    for moment, (who, line) in enumerate(said, last_moment(match) - len(match.events)):
        current = "step" if moment == session.replay_moment else None
        told = tag("span", voice.html(line))
        lines.append(
            tag("li", button(who, told, class_="bare line", data_op="look", data_arg=moment, aria_current=current))
        )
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


def seat_kinds(voice: Voice, person: Html) -> dict[str, Html]:
    """Return a picture and a name for each kind of player. `person` is the face of whoever would sit there."""
    return {
        kind: join([person if kind == "person" else face(kind), tag("span", voice.html(key))])
        for kind, key in SEAT_KINDS.items()
    }


def seating(session: Session, voice: Voice) -> Html:
    """Return the form that asks who sits where. But for a seat's number, its fields have a link's names."""
    people = [face_at(seat, voice) for seat in range(len(voice.names))]
    rows = [
        options(f"seats-{seat}", tag("bdi", name), seat_kinds(voice, people[seat]), kind, pictured=True)
        for seat, (name, kind) in enumerate(zip(voice.names, session.settings.seats, strict=True))
    ]
    hidden = tag("input", type="checkbox", name="secret", value=1, checked=True)
    return tag(
        "form",
        tag("h2", voice.html("play.who-sits")),
        *rows,
        tag("label", hidden, tag("span", voice.html("play.keep-hidden")), class_="tick line"),
        tag("button", voice.html("play.play-on"), class_="primary big"),
        data_op="play-on",
    )
