"""The pad as markup: the history, the form for an entry, or else the game's own picture."""

from itertools import pairwise

from asobikata.core.errors import Refusal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.render.components import button
from asobikata.render.markup import Html, join, tag
from asobikata.render.options import options
from asobikata.words import Voice

from .forms import asked_for
from .pad import HISTORY, Pad
from .sheet import Field, Sheet, replay, tallies


def draw(pad: Pad, voice: Voice, now: int) -> tuple[Html, Phrase]:
    """Return the picture, and what to say of it."""
    helper, (_, tally) = pad.game.helper(), pad.open()
    if pad.draft == HISTORY:
        return _history(pad, voice), helper.standings(tally)
    if amending := pad.amending(pad.draft):
        index, entry, before = amending
        title = helper.tell(before, entry, helper.enter(before, entry)) or say("helper.history")
        return _form(f"amend-{index}", title, helper.fields(before, entry), voice, can_remove=True), title
    if deleting := pad.deleting(pad.draft):
        return _confirm_deleting(pad, deleting[1], voice)
    if (asked := asked_for(pad.draft)) and (fields := helper.fields(tally, asked)):
        title = helper.heading(tally, asked)
        return _form(f"ask-{asked[0]}", title, fields, voice, can_remove=False), sentences(title, fields[0].label)
    return helper.draw(tally, pad.draft, voice, now), helper.spoken(tally, pad.draft, now)


def _history(pad: Pad, voice: Voice) -> Html:
    helper, (sheet, tally) = pad.game.helper(), pad.open()
    rows = []
    for (_, _, before), (index, entry, after) in pairwise(tallies(pad.game, sheet)):
        if told := helper.tell(before, entry, after):
            pencil = tag("span", "✎", aria_hidden="true")
            rows.append(tag("li", button(tag("span", voice.html(told)), pencil, data_tap=f"amend {index}")))
    return tag(
        "div",
        tag("p", voice.html(helper.standings(tally)), class_="felt padded"),
        tag("h2", voice.html("helper.history")),
        tag("p", voice.html("helper.tap-to-correct" if rows else "helper.no-entries")),
        tag("ol", *reversed(rows), reversed=True, class_="stack") if rows else None,
        _other_games(pad, voice),
        button(voice.html("helper-form.back"), class_="docked", data_tap="cancel"),
        id="history",
        class_="stack",
    )


def _other_games(pad: Pad, voice: Voice) -> Html | None:
    rows, delete = [], tag("span", voice.html("helper.delete"))
    for place, sheet in pad.others().items():
        names = tag("bdi", voice.text("common.list", parts=sheet.names))
        opens = button(names, tag("time", data_at=sheet.began), id=f"game-{place}", data_tap=f"open {place}")
        deletes = button(delete, aria_describedby=f"game-{place}", data_tap=f"delete {place} {sheet.began}")
        rows.append(tag("li", opens, deletes))
    return (
        join([tag("h2", voice.html("helper.other-games")), tag("ul", *reversed(rows), class_="stack")])
        if rows
        else None
    )


def _confirm_deleting(pad: Pad, sheet: Sheet, voice: Voice) -> tuple[Html, Phrase]:
    """Return the question whether to delete a sheet, drawn and spoken.

    The question has the game's scores, so that it is not taken for another of the same players.
    """
    question = say("helper.delete-sure", names=sheet.names)
    try:
        scores = pad.game.helper().standings(replay(pad.game, sheet))
        shown = Voice.for_players(voice.language, sheet.names).html(scores)
    except Refusal:
        shown = None
    picture = tag(
        "div",
        tag("h2", voice.html(question)),
        tag("p", tag("time", data_at=sheet.began), tag("br"), shown, class_="felt padded"),
        button(voice.html("helper.keep-game"), class_="primary", data_tap="cancel"),
        button(voice.html("helper.delete-game"), data_tap="confirm-delete"),
        id="deleting",
        class_="stack entry",
    )
    return picture, question


def _field(field: Field, voice: Voice) -> Html:
    if not field.choices:
        box = tag("input", name=field.name, value=field.value, inputmode="numeric", maxlength=5, autocomplete="off")
        return tag("label", tag("span", voice.html(field.label)), box)
    labels = {value: tag("span", voice.html(text)) for value, text in field.choices.items()}
    return options(field.name, voice.html(field.label), labels, field.value)


def _form(name: str, title: Phrase, fields: list[Field], voice: Voice, *, can_remove: bool) -> Html:
    return tag(
        "form",
        tag("h2", voice.html(title)),
        *(_field(field, voice) for field in fields),
        tag("button", voice.html("helper.enter"), class_="primary") if fields else None,
        button(voice.html("helper.remove"), data_tap="remove") if can_remove else None,
        button(voice.html("table.cancel"), class_="docked", data_tap="cancel"),
        id=name,
        class_="stack entry",
        data_sends="enter",
    )
