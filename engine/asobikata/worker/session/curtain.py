"""The buttons that lie over the hand while every hand is hidden. None depends on what anyone holds."""

from asobikata.core.phrase import Phrase, Seat
from asobikata.render.components import button
from asobikata.render.markup import Html, tag
from asobikata.render.people import face_at
from asobikata.words import Voice

from .controls import command
from .session import Session
from .states import Confirming, Wish


def draw(session: Session, voice: Voice) -> Html:
    """Return the curtain. Only one button lifts it, and no other press is made in that one's place."""
    state = session.state
    seat = state.seat if isinstance(state, Confirming) else session.next_to_look
    reveal = None
    if seat is not None:
        label = voice.html("play.reveal", who=Seat(seat))
        reveal = command("reveal", label, arg=seat, primary=True, applies=isinstance(state, Confirming))
    people = tag("div", *(_person(session, voice, seat) for seat in session.may_look), class_="lookers")
    # The span keeps its place, or the page would turn the button that has the focus into the one beside it.
    return tag("div", people, tag("span", _for_the_table(session, voice)), reveal, class_="curtain")


def _for_the_table(session: Session, voice: Voice) -> Html | None:
    if session.cuts_in:
        return command("cancel", voice.html("table.cancel"))
    if session.offers_go_on:
        asks_for_answers = session.match.state.turn is None and session.may_call
        return command("go-on", voice.html("play.nobody" if asks_for_answers else "play.go-on"), primary=True)
    return command("undo", voice.html("site.undo")) if session.may_undo else None


def _person(session: Session, voice: Voice, seat: int) -> Html:
    """Return her name, and a button for each thing that the rules let her do out of turn."""
    out_of_turn, state = session.match.game.out_of_turn, session.match.state

    def asking(op: str, wish: Wish, *content: object, kind: str | None = None, label: str | None = None) -> Html:
        asked = session.state
        is_pressed = isinstance(asked, Confirming) and (asked.seat, asked.wish) == (seat, wish)
        return button(
            *content,
            data_op=op,
            data_arg=seat,
            class_=kind,
            aria_label=label,
            aria_pressed="true" if is_pressed else "false",
            aria_disabled=None if session.may_ask(seat, wish) else "true",
        )

    def hers(what: Phrase) -> str:
        return voice.text("play.by-whom", who=Seat(seat), what=what)

    name = face_at(seat, voice, session.settings.seats), tag("bdi", voice.names[seat])
    buttons = [asking("choose", "look", *name, kind="awaited" if seat == session.next_to_look else None)]
    if not out_of_turn:
        return tag("div", *buttons)
    call, jump_in = out_of_turn.cues.call_button, out_of_turn.cues.jump_in_button
    if seat in session.may_call:
        buttons.append(asking("call", "call", voice.html(call), kind="call", label=hers(call)))
    elif state.turn is not None and (why_not := out_of_turn.why_no_call(state, seat)):  # The table knows this reason.
        need = str(voice.html(why_not))
        buttons.append(button(voice.html(call), data_need=need, class_="idle", aria_label=hers(call)))
    if state.turn is not None and out_of_turn.allows_jump_in(state):
        buttons.append(asking("jump", "jump", voice.html(jump_in), label=hers(jump_in)))
    return tag("div", *buttons)
