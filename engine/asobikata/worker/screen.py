"""A sitting as markup. A button with `data-op` asks for that op of `play`, with `data-arg` as its argument."""

from ..coach import Moment
from ..markup import Html, join, tag
from ..match import Match
from ..phrase import Phrase, Seat, say, sentences
from ..record import write
from ..scene import Look, button, picture, telling
from ..words import Voice
from .sitting import Sitting


def moments(match: Match) -> int:
    """Each deal and each move is a moment."""
    return sum(1 + len(hand.turns) for hand in match.hands)


def at_moment(match: Match, moment: int) -> Match:
    for index, hand in enumerate(match.hands):
        if moment <= len(hand.turns):
            return match.rewound(index, moment)
        moment -= 1 + len(hand.turns)
    return match


def _on_show(sitting: Sitting) -> Match:
    return sitting.match if sitting.cursor is None else at_moment(sitting.match, sitting.cursor)


def draw(sitting: Sitting, voice: Voice) -> dict[str, str]:
    """The table with its buttons, the line under it, and what a screen reader should say after a move."""
    match = _on_show(sitting)
    view, looking_back = sitting.view(match), sitting.cursor is not None
    playing = view.live and not looking_back and sitting.holder in sitting.people
    look = Look("move" if playing else "still", preview=sitting.settings.learning, news=1 if looking_back else 2)
    table = picture(match.game.name).table(view, voice, look)
    tell = telling(match.game.name)
    length = _clock(sitting) or tell.goal(view)
    latest = tell.event(view.history[-1]) if view.history else say("play.dealt")
    turn = None if view.turn is None else say("table.turn", who=Seat(view.turn))
    waits = say("play.waiting") if not looking_back and sitting.offers_go_on else None
    return {
        "board": join([table, _rewinder(sitting, voice) if looking_back else _flow(sitting, voice)]),
        "status": voice.html("play.status", parts=[say("play.hand-number", n=len(match.hands)), length]),
        "spoken": voice.text(sentences(latest, tell.outcome(view) or tell.sum_after(view), turn, waits)),
    }


def _clock(sitting: Sitting) -> Phrase | None:
    minutes = sitting.settings.minutes
    left = max(0, minutes - sitting.seconds // 60)
    running = minutes and not sitting.match.state.over
    return say("play.minutes-left" if left else "play.last-hand", n=left) if running else None


def _flow(sitting: Sitting, voice: Voice) -> Html:
    """The buttons that move the game on."""
    state, buttons = sitting.match.state, []

    def offer(op: str, label: Phrase, arg: int | None = None, primary: bool = False) -> None:
        buttons.append(button(voice.html(label), data_op=op, data_arg=arg, class_="primary" if primary else None))

    if not state.live:
        offer(
            "again" if state.over else "next-hand", say("play.again" if state.over else "play.next-hand"), primary=True
        )
        if sitting.people:
            offer("review", say("play.review"))
        return tag("div", *buttons, class_="actions flow")
    if sitting.offers_go_on:
        offer("go-on", say("play.go-on"), primary=True)
    for seat in sitting.people:
        if seat != sitting.holder and (sitting.match.game.is_call or seat == sitting.to_act):
            offer("take", say("play.take", who=Seat(seat)), seat, sitting.holder is None and seat == sitting.to_act)
    note = say("play.anyone" if len(sitting.people) > 1 else "play.your-chance") if sitting.offers_go_on else None
    if sitting.holder is None and sitting.to_act is not None:
        note = say("play.pass-device", who=Seat(sitting.to_act))
    return tag("div", note and tag("p", voice.html(note)), *buttons, class_="actions flow")


def _rewinder(sitting: Sitting, voice: Voice) -> Html:
    now, last = sitting.cursor or 0, moments(sitting.match) - 1
    label = voice.text("play.moment")
    leave = ("play-on", "play.play-on") if sitting.guest else ("back", "play.back")
    return tag(
        "div",
        button("‹", data_op="look", data_arg=max(0, now - 1), aria_label=voice.text("play.earlier")),
        tag("input", type="range", min=0, max=last, value=now, data_op="look", aria_label=label),
        button("›", data_op="look", data_arg=min(last, now + 1), aria_label=voice.text("play.later")),
        button(voice.html(leave[1]), data_op=leave[0], class_="primary"),
        class_="actions flow rewinder",
    )


def log(sitting: Sitting, voice: Voice) -> Html:
    """The moves of the hand on show, each a button that looks back at it."""
    whole = sitting.match
    hand = len(_on_show(sitting).hands) - 1
    match = whole if hand == len(whole.hands) - 1 else whole.rewound(hand)
    first, tell = moments(match) - len(match.events) - 1, telling(match.game.name)
    said = [say("play.dealt"), *map(tell.event, sitting.view(match).history)]
    lines = [
        tag("li", button(voice.html(line), data_op="look", data_arg=at, aria_current=at == sitting.cursor and "step"))
        for at, line in enumerate(said, first)
    ]
    return join([tag("h2", voice.html("play.log")), tag("ol", *lines, class_="log", start=0)])


def review(sitting: Sitting, voice: Voice, found: list[tuple[int, Moment]]) -> Html:
    """Each moment with the position as its player saw it, and a way to try it again."""
    game, parts = sitting.match.game.name, []
    for seat, (turn, played, slip) in found:
        before = sitting.match.rewound(-1, turn)
        tell = telling(game)
        parts += [
            tag("h3", voice.html("play.moment-of", who=Seat(seat), n=turn + 1)),
            tag("div", picture(game).table(before.view(seat), voice, Look()), class_="board"),
            tag("p", tag("b", voice.html("play.chosen")), " ", voice.html(tell.move(played))),
            tag(
                "p",
                tag("b", voice.html("play.better")),
                " ",
                voice.html(sentences(tell.move(slip.better), slip.reason)),
            ),
            tag("p", button(voice.html("play.try-again"), data_practise=write(before), data_seat=seat)),
        ]
    return join(
        [
            tag("h2", voice.html("play.review")),
            tag("p", voice.html("play.reviewed" if found else "play.no-slips")),
            *parts,
        ]
    )
