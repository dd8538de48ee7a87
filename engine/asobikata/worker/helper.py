"""The page of the guide and the score sheet.

It keeps nothing between requests: each brings the stored data, and takes it back changed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.phrase import Phrase, sentences
from asobikata.games import game_named
from asobikata.guide import screen
from asobikata.guide.progress import Progress
from asobikata.helper import history
from asobikata.helper.pad import OlderSheetsNeededError, Pad
from asobikata.helper.sheet import Tap
from asobikata.render.faces import OWN_HEADS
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


def _take_all(progress: Progress, taps: list[StoredTap], language: str) -> tuple[Phrase | None, Html | None]:
    """Apply the taps. Return what to say of the last that was accepted, and any refusal that still stands."""
    said, trouble, refused = None, None, None
    for tap in taps:
        # What was tapped in the set-up of a game that could not start must not move the game before it.
        if refused == "start guided" and trouble and not tap["press"].startswith("start"):
            continue
        try:
            said = progress.take(_read_tap(tap))
        except Refusal as refusal:
            trouble = Voice.for_players(language, progress.pad.names()).html(refusal.phrase)
            refused = tap["press"]
        else:
            if tap["press"] in (refused, "start", "start guided"):
                trouble = None
    return said, trouble


def _faces(names: list[str], learners: dict[str, str]) -> dict[str, str]:
    """Return the heads by name. A learner has her own, and anyone else the one that she began with."""
    own = {name: learners[name] for name in names if name in learners}
    return {name: head for name, head in zip(names, OWN_HEADS, strict=False) if head not in own.values()} | own


def show(request: ShowHelper) -> HelperScreen | NeedsOlder:
    """Return the screen after the waiting taps, or a request for the older sheets if a tap needs them."""
    try:
        return screen_after(request)
    except OlderSheetsNeededError:
        return {"needs_older": True}


def screen_after(request: ShowHelper) -> HelperScreen:
    """Return the screen after the waiting taps. Raises if one needs older sheets that the request lacks."""
    game, language, stored, now = game_named(request["game"]), request["language"], request["stored"], request["now"]
    pad = Pad(game, stored, lacks_older=request.get("lacks_older", False))
    progress = Progress(game, pad)
    said, trouble = _take_all(progress, stored["taps"], language)
    board = spoken = news = Html()
    if pad.sheet is not None:
        try:
            sheet, _ = pad.open()
        except Refusal as refusal:
            trouble = trouble or Voice(language).html(refusal.phrase)
        else:
            voice = Voice.for_players(language, sheet.names)
            voice.chosen_faces = _faces(sheet.names, request.get("faces", {}))
            run = progress.on_show()
            board, told = screen.draw(progress, run, voice) if run else history.draw(pad, voice, now)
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
