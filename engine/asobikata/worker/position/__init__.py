"""The position page. Each request holds the whole position as a link, so nothing is kept here."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from asobikata.core.errors import Refusal
from asobikata.core.phrase import sentences
from asobikata.games import game_named
from asobikata.learn.coach import Thinking, advise
from asobikata.learn.questions import pose
from asobikata.record import write
from asobikata.render.markup import Html
from asobikata.words import Voice

from . import editor, findings
from .edited import NAMES, EditedPosition

if TYPE_CHECKING:
    from ..protocol import OwnQuestion, Pondered, PonderPosition, PositionRequest, PositionScreen, ShowPosition


def _open(request: PositionRequest) -> tuple[EditedPosition, Voice]:
    game = game_named(request["game"])
    edited = (
        EditedPosition.unpacked(game, request["link"])
        if request["link"]
        else EditedPosition.empty(game, request["defaults"])
    )
    return edited, Voice(request["language"], [request["names"].get(name.lower(), name) for name in NAMES], you=0)


def show(request: ShowPosition) -> PositionScreen:
    edited, voice = _open(request)
    says = Html()
    try:
        edited, ways = edited.after(request["tap"], request["place"])
        says = editor.ways(ways, voice)
    except Refusal as refusal:
        says = voice.html(refusal.phrase)
    place = request["place"] if request["place"] < len(edited.draft.hands) else -1
    is_playable = edited.match and edited.match.state.live and edited.draft.is_known(0)
    return {
        "link": edited.packed(),
        "place": place,
        "picture": findings.picture(edited, voice),
        "findings": findings.in_words(edited, voice),
        "editor": editor.draw(edited, place, voice),
        "fields": editor.fields(edited, voice),
        "says": says,
        "is_empty": not edited.match,
        "record": write(edited.dealt(Random(request["chance"]), voice.names)) if is_playable else "",
    }


def ponder(request: PonderPosition) -> Thinking[Pondered]:
    """Return what takes longer to work out: the coach's advice, and the questions that can be asked here."""
    edited, voice = _open(request)
    match, advice = edited.match, Html()
    questions: list[OwnQuestion] = []
    if not match:
        return {"advice": advice, "questions": questions}
    for seat in findings.able_to_move(edited)[:1]:
        move, reason = yield from advise(match.game, match.view(seat), "expert", seed=0)
        what = match.game.describe().move(move, match.view(seat)) if move else None
        advice = findings.advice(seat, sentences(what, reason), voice)
    # A pupil's link must not hold the hands that her puzzle hides.
    hers = edited.as_the_first_sees_it()
    is_askable = edited.draft.is_known(0) and match.state.live and hers.match and hers.match.state.live
    for name in match.game.setup().QUESTIONS if is_askable else ():
        yield
        try:
            prompt = voice.html(pose(match, 0, name).prompt)
        except Refusal:
            continue
        lines = edited.lines(edited.names, match.game.options.spelt_out(request["defaults"]))
        block = "\n".join(["```play", *lines, f"task: {name}", "```"])
        questions.append({"name": name, "prompt": prompt, "puzzle": f"{name}\n{hers.record()}", "block": block})
    return {"advice": advice, "questions": questions}
