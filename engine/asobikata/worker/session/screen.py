"""A session as markup. A button with `data-op` asks for that command of `play`, with `data-arg` as its argument."""

from typing import NamedTuple

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.coach import Finding
from asobikata.record import write
from asobikata.render.components import Look, button
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .moments import last_moment
from .session import Session


class Drawn(NamedTuple):
    board: Html  # The table with its buttons.
    status: Html  # The line under it.
    spoken: str  # What a screen reader should say after a move.


def draw(session: Session, voice: Voice) -> Drawn:
    match = session.on_show
    view, describe = session.view(match), match.game.describe()
    looking_back = session.cursor is not None
    playing = view.live and not looking_back and session.holder in session.people
    look = Look("move" if playing else "still", preview=session.settings.learning, news=1 if looking_back else 2)
    table = match.game.table().draw(view, voice, look)
    hand_number = say("play.hand-number", n=len(match.hands))
    spoken = sentences(
        describe.event(view.history[-1]) if view.history else say("play.dealt"),
        describe.outcome(view) or describe.sum_after(view),
        None if view.turn is None else say("table.turn", who=Seat(view.turn)),
        say("play.waiting") if not looking_back and session.offers_go_on else None,
    )
    return Drawn(
        board=join([table, _rewinder(session, voice) if looking_back else _flow(session, voice)]),
        status=voice.html("common.list", parts=[hand_number, _clock(session) or describe.goal(view)]),
        spoken=voice.text(spoken),
    )


def _clock(session: Session) -> Phrase | None:
    minutes = session.settings.minutes
    if not minutes or session.match.state.over:
        return None
    left = minutes - session.seconds // 60
    return say("play.minutes-left", n=left) if left > 0 else say("play.last-hand")


def _command(op: str, label: Html, arg: int | None = None, primary: bool = False) -> Html:
    return button(label, data_op=op, data_arg=arg, class_="primary" if primary else None)


def _flow(session: Session, voice: Voice) -> Html:
    """The buttons that move the game on."""
    parts = _during_hand(session, voice) if session.match.state.live else _after_hand(session, voice)
    return tag("div", *parts, class_="actions flow")


def _after_hand(session: Session, voice: Voice) -> list[Html]:
    if session.match.state.over:
        buttons = [_command("again", voice.html("play.again"), primary=True)]
    else:
        buttons = [_command("next-hand", voice.html("play.next-hand"), primary=True)]
    if session.people:
        buttons.append(_command("review", voice.html("play.review")))
    return buttons


def _during_hand(session: Session, voice: Voice) -> list[Html]:
    parts, to_act = [], session.to_act
    if session.holder is None and to_act is not None:
        parts.append(tag("p", voice.html("play.pass-device", who=Seat(to_act))))
    elif session.offers_go_on:
        parts.append(tag("p", voice.html("play.anyone" if session.waiting == "anyone" else "play.your-chance")))
    if session.offers_go_on:
        parts.append(_command("go-on", voice.html("play.go-on"), primary=True))
    for seat in session.people:
        may_act = seat == to_act or session.match.game.out_of_turn
        if may_act and seat != session.holder:
            is_awaited = session.holder is None and seat == to_act
            parts.append(_command("take", voice.html("play.take", who=Seat(seat)), seat, primary=is_awaited))
    return parts


def _rewinder(session: Session, voice: Voice) -> Html:
    now, last = session.cursor or 0, last_moment(session.match)
    if session.guest:
        leave = _command("play-on", voice.html("play.play-on"), primary=True)
    else:
        leave = _command("back", voice.html("play.back"), primary=True)
    return tag(
        "div",
        button("‹", data_op="look", data_arg=max(0, now - 1), aria_label=voice.text("play.earlier")),
        tag("input", type="range", min=0, max=last, value=now, data_op="look", aria_label=voice.text("play.moment")),
        button("›", data_op="look", data_arg=min(last, now + 1), aria_label=voice.text("play.later")),
        leave,
        class_="actions flow rewinder",
    )


def log(session: Session, voice: Voice) -> Html:
    """The moves of the hand on show, each a button that looks back at it."""
    hand = len(session.on_show.hands) - 1
    is_latest = hand == len(session.match.hands) - 1
    match = session.match if is_latest else session.match.rewound(hand)
    dealt_at = last_moment(match) - len(match.events)
    said = [say("play.dealt"), *map(match.game.describe().event, session.view(match).history)]
    lines = []
    for moment, line in enumerate(said, dealt_at):
        current = "step" if moment == session.cursor else None
        lines.append(tag("li", button(voice.html(line), data_op="look", data_arg=moment, aria_current=current)))
    return join([tag("h2", voice.html("play.log")), tag("ol", *lines, class_="log", start=0)])


def review(session: Session, voice: Voice, findings: list[Finding]) -> Html:
    """Each slip with the position as its player saw it, and a way to try it again."""
    game = session.match.game
    parts = [
        tag("h2", voice.html("play.review")),
        tag("p", voice.html("play.reviewed" if findings else "play.no-slips")),
    ]
    for seat, turn, played, slip in findings:
        before = session.match.rewound(-1, turn)
        better = sentences(game.describe().move(slip.better), slip.reason)
        parts += [
            tag("h3", voice.html("play.moment-of", who=Seat(seat), n=turn + 1)),
            tag("div", game.table().draw(before.view(seat), voice, Look()), class_="board"),
            tag("p", tag("b", voice.html("play.chosen")), " ", voice.html(game.describe().move(played))),
            tag("p", tag("b", voice.html("play.better")), " ", voice.html(better)),
            tag("p", button(voice.html("play.try-again"), data_practise=write(before), data_seat=seat)),
        ]
    return join(parts)
