"""The helper's pad: the sheet in use, those before and after it, and the draft.

Besides a game's own drafts there are `HISTORY`, `amend INDEX`, and those of `forms.asking_for`.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.game import SomeGame
from asobikata.core.names import tidy
from asobikata.core.phrase import Phrase, say

from .forms import asked_for
from .sheet import Entry, Sheet, Tap, check_room, read_sheet, replay, tallies

HISTORY = "history"
MOST_SHEETS = 20  # Besides the one in use. Only a new game ever pushes the oldest out.

_NAME_FIELD = "name-"


def _is_blank(sheet: object) -> bool:
    return sheet is None or (isinstance(sheet, dict) and sheet.get("entries") == [] and not sheet.get("undone"))


class Pad:
    def __init__(self, game: SomeGame, stored: Mapping[str, Any]) -> None:
        """The sheets are as they were stored. A damaged one is carried along unchanged."""
        self.game, self._helper = game, game.helper()
        self.sheet: object = stored["sheet"]
        self.before: list[object] = [*stored.get("older", ()), *filter(None, [stored["earlier"]])]
        self.after: list[object] = list(stored.get("later", ()))
        self.draft: str = stored["draft"]
        self.news: Phrase | None = None  # That another game is now on show.
        self._replayed: tuple[Sheet, object] | None = None  # So that a run of taps costs one replay.

    def open(self) -> tuple[Sheet, object]:
        """The sheet in use and its tally. Refuses a damaged one."""
        try:
            sheet = read_sheet(self.sheet)
            if self._replayed is None or self._replayed[0] != sheet:
                self._replayed = sheet, replay(self.game, sheet)
            return self._replayed
        except Refusal:
            raise Unreadable("helper.damaged") from None

    def names(self) -> list[str]:
        """The players, or none if the sheet is damaged."""
        try:
            return self.open()[0].names
        except Refusal:
            return []

    def amending(self, draft: str) -> tuple[int, Entry, object] | None:
        """The index of the entry that such a draft corrects, the entry, and the tally before it."""
        steps = pairwise(tallies(self.game, self.open()[0])) if draft.startswith("amend ") else ()
        return next(((at, entry, tally) for (_, _, tally), (at, entry, _) in steps if draft == f"amend {at}"), None)

    def take(self, tap: Tap) -> Phrase | None:
        """Changes nothing if it refuses. Returns anything that is to be said about the tap itself."""
        self.news = None
        if tap.words == ["start"]:
            self._start(tap)
            return None
        sheet, tally = self.open()
        match tap.words:
            case ["undo"]:
                return self._undo(sheet)
            case ["redo"]:
                return self._redo(sheet)
            case ["history"]:
                self.draft = "" if self.draft == HISTORY else HISTORY
            case ["cancel"]:
                self.draft = HISTORY if self.amending(self.draft) else ""
            case ["open", place] if place in map(str, range(len(self.before) + 1 + len(self.after))):
                self._turn_to(int(place), "helper.other-game")
            case ["amend", index] if self.amending(f"amend {index}"):
                self.draft = f"amend {index}"
            case ["enter" | "remove" as action]:
                return self._send(sheet, tally, action, tap.form)
            case _:
                is_games = not (self.draft == HISTORY or self.draft.startswith(("amend ", "ask ")))
                made = self._helper.press(tally, self.draft if is_games else "", tap)
                if isinstance(made, str):
                    self.draft = made
                else:
                    self._add(sheet, made, self._helper.enter(tally, made))
        return None

    def _add(self, sheet: Sheet, entry: Entry, tally: object) -> None:
        check_room(len(sheet.entries) + 1)
        sheet = sheet._replace(entries=[*sheet.entries, entry], undone=[])
        self._replayed, self.sheet, self.draft = (sheet, tally), sheet._asdict(), ""

    def _send(self, sheet: Sheet, tally: object, action: str, form: Mapping[str, str]) -> Phrase | None:
        """A form has gone once it is taken, so that sending it twice does nothing more."""
        if (asked := asked_for(self.draft)) and action == "enter":
            entry = self._helper.read(tally, asked, form)
            self._add(sheet, entry, self._helper.enter(tally, entry))
        elif amending := self.amending(self.draft):
            index, old, before = amending
            instead = self._helper.read(before, old, form) if action == "enter" else self._helper.once_removed(old)
            if instead:
                self._helper.enter(before, instead)
            amendment: Entry = ["amend", index, instead]
            try:
                amended = replay(self.game, sheet._replace(entries=[*sheet.entries, amendment]))
            except Refusal:
                raise Illegal("helper.cannot-amend") from None
            self._add(sheet, amendment, amended)
            self.draft = HISTORY
            return say("helper.corrected" if action == "enter" else "helper.removed")
        return None

    def _start(self, tap: Tap) -> None:
        names = [tidy(text) for field, text in tap.form.items() if field.startswith(_NAME_FIELD)]
        options = {field: text for field, text in tap.form.items() if not field.startswith(_NAME_FIELD)}
        sheet = Sheet(names, options, tap.at, [], [])
        replay(self.game, sheet)
        kept = [each for each in (*self.before, *self.after, self.sheet) if not _is_blank(each)]
        self.before, self.sheet, self.after, self.draft = kept[-MOST_SHEETS:], sheet._asdict(), [], ""

    def _turn_to(self, place: int, news: str) -> None:
        sheets = [*self.before, self.sheet, *self.after]
        # A damaged sheet must not take the place of a sound one.
        names = Pad(self.game, {"sheet": sheets[place], "earlier": None, "draft": ""}).open()[0].names
        self.before, self.sheet, self.after, self.draft = sheets[:place], sheets[place], sheets[place + 1 :], ""
        self.news = say(news, names=names)

    def _undo(self, sheet: Sheet) -> Phrase | None:
        undoable = [index for index, entry in enumerate(sheet.entries) if self._helper.can_undo(entry)]
        if self.draft.startswith(("amend ", "ask ")) or self._helper.is_half_made(self.draft):
            self.draft = HISTORY if self.amending(self.draft) else ""
        elif undoable:
            entries = list(sheet.entries)
            entry = entries.pop(undoable[-1])
            self.sheet = sheet._replace(entries=entries, undone=[*sheet.undone, [undoable[-1], entry]])._asdict()
            self.draft = HISTORY if self.draft == HISTORY else self._helper.once_undone(entry)
        elif self.before:
            self._turn_to(len(self.before) - 1, "helper.earlier-back")
            return None
        else:
            raise Illegal("helper.nothing-to-undo")
        return say("helper.undone")

    def _redo(self, sheet: Sheet) -> Phrase | None:
        match sheet.undone:
            case [*rest, [int(index), list(entry)]]:
                redone = sheet._replace(entries=[*sheet.entries[:index], entry, *sheet.entries[index:]], undone=rest)
                self._replayed = redone, replay(self.game, redone)
                self.sheet, self.draft = redone._asdict(), HISTORY if self.draft == HISTORY else ""
                return say("helper.redone")
        if not self.after:
            raise Illegal("helper.nothing-to-redo")
        self._turn_to(len(self.before) + 1, "helper.other-game")
        return None
