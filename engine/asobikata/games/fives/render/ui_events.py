"""The events of Fives as a page gets them."""

from __future__ import annotations

from collections.abc import Container

from asobikata.render.faces import Mood
from asobikata.render.ui_events import UiEvent, dealt, ui_event, won
from asobikata.words import Voice

from ..rules.scoring import Result
from ..view import Event, View
from . import pieces

_STARTLING = 15  # So many points at once make the others stare.


def ui_events(
    view: View, voice: Voice, since: int | None, people: Container[int], hide: frozenset[str] = frozenset()
) -> list[UiEvent]:
    if since is None:
        return dealt(view.sizes, [[pieces.key(tile) for tile in sorted(hand or ())] for hand in view.hands])
    found = [each for event in view.history[since:] for each in _of_event(event, view.players, voice)]
    if "scores" in hide:
        found = [each for each in found if each["motion"] != "score"]
    if not found or "result" in hide or ("scores" in hide and not view.rules.untaught):
        return found
    if view.result:
        found.append(_settled(view.result, view.players))
    if view.champions:
        found.append(won(view.champions, view.players, people))
    return found


def _of_event(event: Event, players: int, voice: Voice) -> list[UiEvent]:
    seat = event.seat
    if event.move.action == "pass":
        return [ui_event("say", seat, says=voice.text("motion.pass"), sound="pass", moods={seat: "sad"})]
    if event.move.action == "draw":
        seen = [pieces.key(event.drawn)] if event.drawn else []
        return [ui_event("draw", seat, pieces=seen, hidden=1 - len(seen), sound="slide")]
    played = ui_event("play", seat, pieces=[pieces.key(event.move.tile)], sound="click")
    if not event.points:
        return [played]
    moods: dict[int, Mood] = dict.fromkeys(range(players), "surprised") if event.points >= _STARTLING else {}
    moods[seat] = "happy"
    return [played, ui_event("score", seat, points=event.points, says=f"+{event.points}", sound="chime", moods=moods)]


def _settled(result: Result, players: int) -> UiEvent:
    moods: dict[int, Mood] = {seat: "happy" if seat == result.winner else "sad" for seat in range(players)}
    if not result.bonus:
        return ui_event("settle", result.winner, moods=moods)
    return ui_event("settle", result.winner, points=result.bonus, says=f"+{result.bonus}", sound="chime", moods=moods)
