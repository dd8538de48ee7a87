"""The events of Dobon as a page gets them."""

from __future__ import annotations

from collections.abc import Container, Iterable

from asobikata.render.faces import Mood
from asobikata.render.ui_events import UiEvent, dealt, ui_event, won
from asobikata.words import Voice

from ..rules.pieces import SIGNS, Card, write_card
from ..rules.play import Result
from ..rules.turns import next_seat
from ..view import View


def ui_events(
    view: View, voice: Voice, since: int | None, people: Container[int], hide: frozenset[str] = frozenset()
) -> list[UiEvent]:
    if since is None:
        turned_up = ui_event("draw", None, pieces=_keys([view.top]), sound="snap")
        return [*dealt(view.sizes, [_keys(sorted(hand or ())) for hand in view.hands]), turned_up]
    found = [_of_event(view, at, voice, hide) for at in range(since, len(view.history))]
    if not found or "result" in hide:
        return found
    if view.result:
        found.append(_settled(view.result))
    if view.champions:
        found.append(won(view.champions, view.players, people))
    return found


def _keys(cards: Iterable[Card]) -> list[str]:
    return list(map(write_card, cards))


def _of_event(view: View, at: int, voice: Voice, hide: frozenset[str]) -> UiEvent:
    event = view.history[at]
    seat, action = event.seat, event.move.action
    if action == "dobon":
        return _call(view, at, voice)
    if action == "pass":
        return ui_event("say", seat, says=voice.text("motion.pass"), sound="pass")
    moods: dict[int, Mood] = {}
    if action == "draw":
        if event.paid:
            moods[seat] = "sad"
        hidden = event.took - len(event.drawn)
        return ui_event("draw", seat, pieces=_keys(event.drawn), hidden=hidden, sound="slide", moods=moods)
    laid = _keys(event.laid)
    if event.owed and "owed" not in hide:
        moods = {seat: "happy", next_seat(seat, view.players, view.direction): "surprised"}
        says = voice.kana("motion.owed", n=event.owed)
        return ui_event("play", seat, pieces=laid, says=says, sound="attack", moods=moods)
    if event.skipped is not None or event.turned:
        moods = {seat: "happy"} if event.skipped is None else {seat: "happy", event.skipped: "surprised"}
        says = voice.text("motion.reverse" if event.turned else "motion.skip")
        return ui_event("play", seat, pieces=laid, says=says, sound="jump", moods=moods)
    if event.move.suit is not None:
        return ui_event("play", seat, pieces=laid, says=f"{SIGNS[event.move.suit]}!", sound="jump")
    if event.jumped:
        return ui_event("play", seat, pieces=laid, says=voice.text("motion.jump"), sound="jump", moods={seat: "happy"})
    return ui_event("play", seat, pieces=laid, sound="snap")


def _call(view: View, at: int, voice: Voice) -> UiEvent:
    event = view.history[at]
    counters = any(earlier.move.action == "dobon" for earlier in view.history[:at])
    moods: dict[int, Mood] = dict.fromkeys(range(view.players), "surprised")
    moods[event.seat] = "happy"
    return ui_event(
        "call",
        event.seat,
        pieces=_keys(event.laid),
        says=voice.text("motion.counter" if counters else "motion.call"),
        sound="counter" if counters else "call",
        moods=moods,
    )


def _settled(result: Result) -> UiEvent:
    moods: dict[int, Mood] = {result.winner: "happy"}
    if result.loser is not None:
        moods[result.loser] = "sad"
    return ui_event("settle", result.winner, moods=moods)
