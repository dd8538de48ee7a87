"""Tasks that are answered by picking cards or choosing a button."""

from ...errors import Illegal
from ...phrase import Phrase, Seat, say, sentences
from ...questions import Ask, Question, player_choice
from ...tasks import Task, pick_task, yes_or_no
from .. import telling
from ..cards import NUMBER, READY, SUIT, SUITS, Card, show_card, total
from ..rules import Move
from ..view import View
from .moves import why_legal


def what_fits(view: View) -> Phrase:
    top = show_card(view.top)
    return say("dobon-task.fits", top=top, suit=say(f"suit.{SUITS[SUIT[view.top]]}"), rank=top[1:])


def why_turn(view: View) -> Phrase:
    last = view.history[-1]
    code = "dobon-task.turn-paid" if last.paid else "dobon-task.turn-jumped" if last.jumped else "task.turn-next"
    assert view.turn is not None
    return say(
        "dobon-task.turn-drew" if last.took and not last.paid else code, last=Seat(last.seat), who=Seat(view.turn)
    )


def _playable(ask: Ask) -> Task:
    view: View = ask.view

    def alone(card: Card) -> Move:
        return Move("play", (card,))

    def explain(card: Card) -> Phrase:
        return ask.refusal(view.seat, alone(card)) or why_legal(view, view.seat, alone(card))

    return pick_task(view, say("dobon-task.playable"), what_fits(view), lambda card: alone(card) in view.moves, explain)


def _same(view: View, name: str, of: tuple[int, ...]) -> Task:
    top = show_card(view.top)

    def explain(card: Card) -> Phrase:
        return say(f"dobon-task.{name}-{'yes' if of[card] == of[view.top] else 'no'}", card=show_card(card), top=top)

    return pick_task(
        view, say(f"dobon-task.{name}", top=top), what_fits(view), lambda card: of[card] == of[view.top], explain
    )


def _ready(ask: Ask) -> Task:
    seat = ask.seat()
    hand = ask.visible_hand(seat)
    adding = say("dobon-table.total-is", sum=telling.adding(hand))
    why = sentences(
        adding, say("dobon-task.is-ready" if total(hand) <= READY else "dobon-task.not-ready", n=total(hand))
    )
    return yes_or_no(
        say("dobon-task.ready", who=Seat(seat)),
        say("dobon-task.ready-idea"),
        adding,
        total(hand) <= READY,
        why,
        ["total"],
    )


def _can_call(ask: Ask) -> Task:
    seat = ask.seat()
    hand = ask.visible_hand(seat)
    call = Move("dobon", hand[:1])
    refusal, top = ask.refusal(seat, call), ask.view.top
    if ask.view.result and total(hand) != NUMBER[top]:  # The hand is over only because this counter was not there.
        refusal = say("dobon.wrong-sum", sum=telling.adding(hand), top=show_card(top), number=NUMBER[top])
    pointer = say("dobon-task.call-pointer", sum=telling.adding(hand))
    why = refusal or why_legal(ask.view, seat, call)
    prompt = say("dobon-task.can-call", who=Seat(seat))
    return yes_or_no(prompt, say("dobon-task.call-idea"), pointer, not refusal, why, ["total", "result"])


def _settled(ask: Ask, role: str) -> Task:
    view: View = ask.view
    if not view.result:
        raise Illegal("task.needs-result")
    last = next(event for event in reversed(view.history) if event.laid)
    right = view.result.winner if role == "winner" else view.result.loser
    idea = say("dobon-task.played-out-idea" if view.result.loser is None else "dobon-task.winner-idea")
    why = sentences(idea, telling.settling(view))
    return player_choice(ask, say(f"dobon-task.{role}"), idea, telling.event(last), [right], why, ["result"])


def _leader(ask: Ask) -> Task:
    view: View = ask.view
    first = telling.leaders(view.standings)
    why = sentences(say("dobon-task.place-idea"), say("dobon-task.leader-is", who=first))
    task = player_choice(
        ask, say("dobon-task.leader"), say("dobon-task.place-idea"), telling.standings(view), first, why, ["result"]
    )
    return task._replace(explain=lambda key: why if key in task.answers else sentences(telling.standings(view), why))


QUESTIONS: dict[str, Question] = {
    "playable": _playable,
    "same-suit": lambda ask: _same(ask.view, "same-suit", SUIT),
    "same-number": lambda ask: _same(ask.view, "same-number", NUMBER),
    "ready": _ready,
    "can-dobon": _can_call,
    "winner": lambda ask: _settled(ask, "winner"),
    "loser": lambda ask: _settled(ask, "loser"),
    "leader": _leader,
}
