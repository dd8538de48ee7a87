"""The table helper. It keeps nothing between requests: each brings the stored data, and takes it back changed."""

from typing import Any

from ..errors import Illegal, Refusal, Unreadable
from ..game import part
from ..markup import Html
from ..phrase import Phrase, say, sentences
from ..scoresheet import Sheet, Tap, check_room, keeper, read_sheet, replay
from ..words import Voice
from . import Json


class _Desk:
    """The game in hand, and the one before it, which undo can bring back."""

    def __init__(self, game: str, stored: Json) -> None:
        self.game, self.keeper = game, keeper(game)
        self.sheet, self.earlier, self.draft = stored["sheet"], stored["earlier"], stored["draft"]
        self._replayed: tuple[Sheet, Any] | None = None  # So that a run of taps costs one replay.

    def open(self) -> tuple[Sheet, Any]:
        try:
            sheet = read_sheet(self.sheet)
            if self._replayed is None or self._replayed[0] != sheet:
                self._replayed = sheet, replay(self.game, sheet)
            return self._replayed
        except Refusal:
            raise Unreadable("helper.damaged") from None

    def take(self, tap: Tap) -> Phrase | None:
        """Changes nothing if it refuses. Returns anything that is to be said about the tap itself."""
        if tap.words == ["start"]:
            self._start(tap)
            return None
        sheet, tally = self.open()
        if tap.words == ["undo"]:
            return self._undo(sheet)
        made = self.keeper.press(tally, self.draft, tap)
        if isinstance(made, str):
            self.draft = made
        else:
            check_room(len(sheet.entries) + 1)
            sheet = sheet._replace(entries=[*sheet.entries, made])
            self._replayed = sheet, self.keeper.enter(tally, made)
            self.sheet, self.draft = sheet._asdict(), ""
        return None

    def _start(self, tap: Tap) -> None:
        names = [" ".join(text.split()) for key, text in tap.form.items() if key.startswith("name-")]
        options = {key: text for key, text in tap.form.items() if not key.startswith("name-")}
        sheet = Sheet(names, options, tap.at, [])
        replay(self.game, sheet)
        unused = self.sheet is None or (isinstance(self.sheet, dict) and self.sheet.get("entries") == [])
        self.sheet, self.earlier, self.draft = sheet._asdict(), self.earlier if unused else self.sheet, ""

    def _undo(self, sheet: Sheet) -> Phrase:
        entries, draft = self.keeper.undo(sheet.entries, self.draft)
        if (entries, draft) != (sheet.entries, self.draft):
            self.sheet, self.draft = sheet._replace(entries=entries)._asdict(), draft
            return say("helper.undone")
        if self.earlier is None:
            raise Illegal("helper.nothing-to-undo")
        _Desk(self.game, {"sheet": self.earlier, "earlier": None, "draft": ""}).open()
        self.sheet, self.earlier, self.draft = self.earlier, None, ""
        return say("helper.earlier-back")

    def names(self) -> list[str]:
        try:
            return self.open()[0].names
        except Refusal:
            return []


def _tap(stored: object) -> Tap:
    match stored:
        case {"press": str(press), "at": int(at), "form": dict(form)} if all(isinstance(v, str) for v in form.values()):
            return Tap(press.split(), at, form)
    raise Unreadable("helper.stale")


def _show(request: Json) -> Json:
    """Takes the waiting taps in order, and draws the result. With no game to draw, `board` is empty."""
    game, language = request["game"], request["language"]
    desk, drawing = _Desk(game, request["stored"]), part(game, "scoreboard")
    said, refused = None, None
    board, spoken, trouble = Html(), "", None
    for tap in request["stored"]["taps"]:
        try:
            said = desk.take(_tap(tap))
        except Refusal as refusal:
            trouble, refused = Voice(language, desk.names()).html(refusal.phrase), tap["press"]
        else:
            if tap["press"] in (refused, "start"):  # The slip has been mended already.
                trouble = None
    if desk.sheet is not None:
        try:
            sheet, tally = desk.open()
        except Refusal as refusal:
            trouble = trouble or Voice(language).html(refusal.phrase)
        else:
            voice = Voice(language, sheet.names)
            board = drawing.draw(tally, desk.draft, voice, request["now"])
            spoken = voice.text(sentences(said, drawing.spoken(tally, desk.draft, request["now"])))
    stored = {"sheet": desk.sheet, "earlier": desk.earlier, "draft": desk.draft, "taps": []}
    return {"stored": stored, "board": board, "spoken": spoken, "trouble": trouble}


def _ready(request: Json) -> Json:
    part(request["game"], "scoreboard")
    return {}


OPS = {"ready": _ready, "show": _show}
