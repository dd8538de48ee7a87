"""What lies beside the table: the moves of the hand, a review, or the question of who sits where."""

import json

from asobikata.core.phrase import Seat, say, sentences
from asobikata.learn.coach import Finding
from asobikata.record import write
from asobikata.render.components import Look, button
from asobikata.render.faces import face
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .moments import last_moment
from .session import Session
from .settings import SEAT_KINDS


def log(session: Session, voice: Voice) -> Html:
    """The moves of the hand on show, each a button that looks back at it."""
    hand = len(session.on_show.hands) - 1
    is_latest = hand == len(session.match.hands) - 1
    match = session.match if is_latest else session.match.rewound(hand)
    history, describe = session.view(match).history, match.game.describe()
    said = [(None, say("play.dealt"))] + [
        (face(session.settings.seats[event.seat], event.seat), describe.event(event, session.hidden_parts))
        for event in history
    ]
    lines = []
    for moment, (who, line) in enumerate(said, last_moment(match) - len(match.events)):
        current = "step" if moment == session.cursor else None
        told = tag("span", voice.html(line))
        lines.append(tag("li", button(who, told, data_op="look", data_arg=moment, aria_current=current)))
    return join([tag("h2", voice.html("play.log")), tag("ol", *lines, class_="log", start=0)])


def review(session: Session, voice: Voice, findings: list[Finding]) -> Html:
    """Each slip with the position as its player saw it, and a way to try it again."""
    game = session.match.game
    plan = json.dumps(session.origin["plan"]) if session.origin else None
    parts = [
        tag("h2", voice.html("play.review")),
        tag("p", voice.html("play.reviewed" if findings else "play.no-slips")),
    ]
    for seat, turn, played, slip in findings:
        before = session.match.rewound(-1, turn)
        better = sentences(game.describe().move(slip.better), slip.reason)
        finding = tag(
            "section",
            tag("h3", voice.html("play.moment-of", who=Seat(seat), n=turn + 1)),
            tag("div", game.table().draw(before.view(seat), voice, Look(hide=session.hidden_parts)), class_="position"),
            tag("p", tag("b", voice.html("play.chosen")), " ", voice.html(game.describe().move(played))),
            tag("p", tag("b", voice.html("play.better")), " ", voice.html(better), class_="better"),
            button(voice.html("play.try-again"), data_practise=write(before), data_seat=seat, data_plan=plan),
            class_="finding",
        )
        parts.append(finding)
    return join(parts)


def seating(session: Session, voice: Voice) -> Html:
    """A form for a record that came without settings. Its fields have the names that a link gives them."""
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
