"""The helper's page. It keeps nothing between requests: each brings the stored data, and takes it back changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.phrase import Phrase, sentences
from asobikata.games import game_named
from asobikata.helper import history
from asobikata.helper.pad import OlderSheetsNeededError, Pad
from asobikata.helper.sheet import Tap
from asobikata.render.markup import Html
from asobikata.words import Voice

if TYPE_CHECKING:
    from .protocol import HelperScreen, NeedsOlder, ShowHelper, StoredTap


def _read_tap(stored: object) -> Tap:
    match stored:
        case {"press": str(press), "at": int(at), "form": dict(form)}:
            if all(isinstance(text, str) for text in form.values()):
                return Tap(press.split(), at, form)
    raise Unreadable("helper.stale")


def _take_all(pad: Pad, taps: list[StoredTap], language: str) -> tuple[Phrase | None, Html | None]:
    """Apply the taps. Return what to say of the last that was accepted, and any refusal that still stands."""
    said, trouble, refused = None, None, None
    for tap in taps:
        try:
            said = pad.take(_read_tap(tap))
        except Refusal as refusal:
            trouble = Voice.for_players(language, pad.names()).html(refusal.phrase)
            refused = tap["press"]
        else:
            if tap["press"] in (refused, "start"):
                trouble = None
    return said, trouble


def show(request: ShowHelper) -> HelperScreen | NeedsOlder:
    """Return the screen after the waiting taps, or a request for the older sheets if a tap needs them."""
    try:
        return _show(request)
    except OlderSheetsNeededError:
        return {"needs_older": True}


def _show(request: ShowHelper) -> HelperScreen:
    game, language, stored, now = game_named(request["game"]), request["language"], request["stored"], request["now"]
    pad = Pad(game, stored, lacks_older=request.get("lacks_older", False))
    said, trouble = _take_all(pad, stored["taps"], language)
    board = spoken = news = Html()
    if pad.sheet is not None:
        try:
            sheet, _ = pad.open()
        except Refusal as refusal:
            trouble = trouble or Voice(language).html(refusal.phrase)
        else:
            voice = Voice.for_players(language, sheet.names)
            voice.chosen_faces = request.get("faces", {})
            board, told = history.draw(pad, voice, now)
            spoken, news = voice.html(sentences(pad.news, said, told)), voice.html(sentences(pad.news))
    *older, earlier = pad.before or [None]
    return {
        "stored": {
            "sheet": pad.sheet,
            "earlier": earlier,
            "older": older,
            "later": pad.after,
            "draft": pad.draft,
            "taps": [],
        },
        "news": news,
        "board": board,
        "spoken": spoken,
        "trouble": trouble,
    }
