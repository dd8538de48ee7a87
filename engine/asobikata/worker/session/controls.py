"""The session's own buttons on the table. One with `data-op` asks for that command of `play`, with its `data-arg`."""

from asobikata.core.game import View
from asobikata.core.moves import is_pass
from asobikata.core.phrase import Seat
from asobikata.games import SomeGame
from asobikata.record import write
from asobikata.render.components import button
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import links
from .moments import finished_hands, last_moment
from .session import Session


def draw(session: Session, voice: Voice) -> Html:
    if session.replay_moment is not None:
        return _replay_controls(session, voice)
    flow = _during_hand(session, voice) if session.match.state.live else _after_hand(session, voice)
    return join([_tools(session, voice), tag("div", *flow, class_="flow")])


def command(op: str, *label: object, arg: int | None = None, primary: bool = False, applies: bool = True) -> Html:
    """Return a button that asks for that command of `play`."""
    disabled = None if applies else "true"
    return button(*label, data_op=op, data_arg=arg, class_="primary" if primary else None, aria_disabled=disabled)


def _tools(session: Session, voice: Voice) -> Html:
    undo = command("undo", voice.html("site.undo"), applies=session.last_own_move() is not None)
    if session.last_own_move() is not None and not session.may_undo:  # Pressing it tells why.
        undo = button(voice.html("site.undo"), data_need=str(voice.html("play.no-undo")), class_="idle")
    hint = command("hint", voice.html("site.hint"), applies=session.in_play)
    # A phone has no room for a fifth button, and a game that is over needs no hint.
    lesson = lesson_button(session, voice) if session.match.state.over and not session.origin else None
    return tag("div", undo, lesson or hint, class_="tools")


def lesson_button(session: Session, voice: Voice) -> Html | None:
    """Return the way into the editor. A record cannot tell what a cut-down game leaves out, so that has none."""
    match = session.match if session.imported else finished_hands(session.match)
    if session.untaught or not match:
        return None
    seat = session.viewer if session.viewer in session.people else next(iter(session.people), 0)
    return button(voice.html("write.make"), data_write=f"record={links.pack(write(match))}&seat={seat}")


def _after_hand(session: Session, voice: Voice) -> list[Html | None]:
    buttons: list[Html | None] = (
        [command("review", voice.html("play.review"))] if session.people and session.has_expert else []
    )
    if session.origin and session.match.state.over:
        leave = button(voice.html("tutor.go-on"), data_leave=True, class_="primary")
        return [*buttons, command("again", voice.html("tutor.again")), leave]
    if session.match.state.over:
        return [*buttons, command("again", voice.html("play.again"), primary=True)]
    return [*buttons, command("next-hand", voice.html("play.next-hand"), primary=True)]


def _during_hand(session: Session, voice: Voice) -> list[Html | None]:
    buttons: list[Html | None] = []
    people = session.people
    if session.settings.hides_hands:
        if not session.offers_go_on:
            buttons.append(command("hide", voice.html("play.hide"), primary=session.viewer_is_done))
    elif session.match.game.out_of_turn and session.viewer in people and len(people) > 1:
        following = people[(people.index(session.viewer) + 1) % len(people)]
        buttons.append(command("take", voice.html("play.take", who=Seat(following)), arg=following))
    if session.offers_go_on:
        buttons.append(command("go-on", voice.html("play.go-on"), primary=not session.settings.hides_hands))
    elif session.in_play and not session.viewer_is_done:
        buttons.append(pass_button(session.match.game, session.view(session.match), voice))
    return buttons


def pass_button(game: SomeGame, view: View, voice: Voice) -> Html | None:
    """Return the "Pass" button, if passing is legal. It lies away from the finger that has just drawn or played."""
    written = [game.write_move(move) for move in view.moves]
    passing = next(filter(is_pass, written), None)
    kind = "pass primary" if written == [passing] else "pass"
    return button(voice.html("play.pass"), data_move=passing, class_=kind) if passing else None


def _replay_controls(session: Session, voice: Voice) -> Html:
    now, last = session.replay_moment or 0, last_moment(session.match)

    def step(sign: str, to: int, label: str) -> Html:
        return button(sign, data_op="look", data_arg=to, aria_label=label, aria_disabled="true" if to == now else None)

    if session.imported:
        leave = command("play-on", voice.html("play.play-on"), primary=True)
    else:
        leave = command("back", voice.html("play.back"), primary=True)
    return tag(
        "div",
        step("‹", max(0, now - 1), voice.text("play.earlier")),
        tag("input", type="range", min=0, max=last, value=now, data_op="look", aria_label=voice.text("play.moment")),
        step("›", min(last, now + 1), voice.text("play.later")),
        leave,
        class_="flow rewinder",
    )
