"""The helper's pad: the sheet in use, the one before it, which Undo can bring back, and the draft."""

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.game import SomeGame
from asobikata.core.names import tidy
from asobikata.core.phrase import Phrase, say

from .sheet import Sheet, Tap, check_room, read_sheet, replay

_NAME_FIELD = "name-"


class Pad:
    def __init__(self, game: SomeGame, sheet: object, earlier: object = None, draft: str = "") -> None:
        """The sheets are as they were stored. A damaged one is carried along unchanged."""
        self._game = game
        self._helper = game.helper()
        self.sheet, self.earlier, self.draft = sheet, earlier, draft
        self._replayed: tuple[Sheet, object] | None = None  # So that a run of taps costs one replay.

    def open(self) -> tuple[Sheet, object]:
        """The sheet in use and its tally. Refuses a damaged one."""
        try:
            sheet = read_sheet(self.sheet)
            if self._replayed is None or self._replayed[0] != sheet:
                self._replayed = sheet, replay(self._game, sheet)
            return self._replayed
        except Refusal:
            raise Unreadable("helper.damaged") from None

    def names(self) -> list[str]:
        """The players, or none if the sheet is damaged."""
        try:
            return self.open()[0].names
        except Refusal:
            return []

    def take(self, tap: Tap) -> Phrase | None:
        """Changes nothing if it refuses. Returns anything that is to be said about the tap itself."""
        if tap.words == ["start"]:
            self._start(tap)
            return None
        sheet, tally = self.open()
        if tap.words == ["undo"]:
            return self._undo(sheet)
        made = self._helper.press(tally, self.draft, tap)
        if isinstance(made, str):
            self.draft = made
        else:
            check_room(len(sheet.entries) + 1)
            sheet = sheet._replace(entries=[*sheet.entries, made])
            self._replayed = sheet, self._helper.enter(tally, made)
            self.sheet, self.draft = sheet._asdict(), ""
        return None

    def _start(self, tap: Tap) -> None:
        names = [tidy(text) for field, text in tap.form.items() if field.startswith(_NAME_FIELD)]
        options = {field: text for field, text in tap.form.items() if not field.startswith(_NAME_FIELD)}
        sheet = Sheet(names, options, tap.at, [])
        replay(self._game, sheet)
        nothing_entered = self.sheet is None or (isinstance(self.sheet, dict) and self.sheet.get("entries") == [])
        if not nothing_entered:
            self.earlier = self.sheet
        self.sheet, self.draft = sheet._asdict(), ""

    def _undo(self, sheet: Sheet) -> Phrase:
        entries, draft = self._helper.undo(sheet.entries, self.draft)
        if (entries, draft) != (sheet.entries, self.draft):
            self.sheet, self.draft = sheet._replace(entries=entries)._asdict(), draft
            return say("helper.undone")
        if self.earlier is None:
            raise Illegal("helper.nothing-to-undo")
        Pad(self._game, self.earlier).open()  # A damaged sheet must not take the place of a sound one.
        self.sheet, self.earlier, self.draft = self.earlier, None, ""
        return say("helper.earlier-back")
