"""The helper's pad: the sheet in use, those before and after it, and the draft.

Besides a game's own drafts there are `HISTORY`, `amend INDEX`, `delete PLACE BEGAN`, and those of `forms.asking_for`.
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.names import tidy
from asobikata.core.phrase import Phrase, say

from .forms import asked_for
from .sheet import Entry, Scorable, Sheet, Tap, check_not_full, read_sheet, replay, tallies

HISTORY = "history"

_NAME_FIELD = "name-"
_FORMS = ("amend ", "ask ", "delete ")  # How the drafts of the pad's own forms begin.


def _adds_nothing(stored: object, new: Sheet) -> bool:
    """Return whether it is no sheet, or the very game that is being started again, with nothing written on it."""
    try:
        return stored is None or read_sheet(stored)._replace(began=new.began, guide=None) == new
    except Refusal:
        return False


class OlderSheetsNeededError(Exception):
    """The pad was made without its older sheets, and has come to them."""


class Pad:
    def __init__(self, game: Scorable, stored: Mapping[str, Any], *, lacks_older: bool = False) -> None:
        """The sheets are as they were stored. A damaged one is carried along unchanged."""
        self.game, self._helper = game, game.helper()
        self.sheet: object = stored["sheet"]
        self.before: list[object] = [*stored.get("older", ()), *filter(None, [stored["earlier"]])]
        self.after: list[object] = list(stored.get("later", ()))
        self._lacks_older = lacks_older
        self.draft: str = stored["draft"]
        self.news: Phrase | None = None  # That another game is now on show, or has been deleted.
        self._replayed: tuple[Sheet, object] | None = None  # So that a run of taps costs one replay.

    def open(self) -> tuple[Sheet, object]:
        """Return the sheet in use and its tally. Refuses a damaged one."""
        try:
            sheet = read_sheet(self.sheet)
            if self._replayed is None or self._replayed[0] != sheet:
                self._replayed = sheet, replay(self.game, sheet)
            return self._replayed
        except Refusal:
            raise Unreadable("helper.damaged") from None

    def names(self) -> list[str]:
        """Return the players, or none if the sheet is damaged."""
        try:
            return self.open()[0].names
        except Refusal:
            return []

    def amending(self, draft: str) -> tuple[int, Entry, object] | None:
        """Return the index of the entry that such a draft corrects, the entry, and the tally before it."""
        steps = pairwise(tallies(self.game, self.open()[0])) if draft.startswith("amend ") else ()
        return next(((at, entry, tally) for (_, _, tally), (at, entry, _) in steps if draft == f"amend {at}"), None)

    def others(self) -> dict[int, Sheet]:
        """Return the sheets that are not in use and can be read, by their place among all, oldest first."""
        self._need_older()
        found = {}
        for place, stored in enumerate([*self.before, None, *self.after]):
            with suppress(Refusal):
                found[place] = read_sheet(stored)
        return found

    def deleting(self, draft: str) -> tuple[int, Sheet] | None:
        """Return the place and the sheet that such a draft asks about.

        An import moves the places, so it has the time too.
        """
        others = self.others() if draft.startswith("delete ") else {}
        return next(((at, sheet) for at, sheet in others.items() if draft == f"delete {at} {sheet.began}"), None)

    def take(self, tap: Tap) -> Phrase | None:
        """Take a tap, and return anything that is to be said about it. Changes nothing if it refuses."""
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
                self._close_form()
            case ["delete", _, _] if self.deleting(" ".join(tap.words)):
                self.draft = " ".join(tap.words)
            case ["confirm-delete"]:
                self._delete()
            case ["open", place] if place in map(str, self.others()):
                self._turn_to(int(place), "helper.other-game")
            case ["amend", index] if self.amending(f"amend {index}"):
                self.draft = f"amend {index}"
            case ["enter" | "remove" as action]:
                return self._send(sheet, tally, action, tap.form)
            case _:
                is_games = not (self.draft == HISTORY or self.draft.startswith(_FORMS))
                made = self._helper.press(tally, self.draft if is_games else "", tap)
                if isinstance(made, str):
                    self.draft = made
                else:
                    self._add(sheet, made, self._helper.enter(tally, made))
        return None

    def _need_older(self) -> None:
        if self._lacks_older:
            raise OlderSheetsNeededError

    def _close_form(self) -> None:
        self.draft = HISTORY if self.draft.startswith(("amend ", "delete ")) else ""

    def _delete(self) -> None:
        if not (deleting := self.deleting(self.draft)):
            return
        place, sheet = deleting
        if place < len(self.before):
            del self.before[place]
        else:
            del self.after[place - len(self.before) - 1]
        self.draft, self.news = HISTORY, say("helper.deleted", names=sheet.names)

    def _add(self, sheet: Sheet, entry: Entry, tally: object) -> None:
        check_not_full(len(sheet.entries) + 1)
        # Stopping the clock is no new turn of events, so Redo still has what it had.
        undone = [] if self._helper.can_undo(entry) else sheet.undone
        sheet = sheet._replace(entries=[*sheet.entries, entry], undone=undone)
        self._replayed, self.sheet, self.draft = (sheet, tally), sheet._asdict(), ""

    def _send(self, sheet: Sheet, tally: object, action: str, form: Mapping[str, str]) -> Phrase | None:
        """Take a form, and return anything that is to be said about it.

        A form has gone once it is taken, so that sending it twice does nothing more.
        """
        if (asked := asked_for(self.draft)) and action == "enter":
            entry = self._helper.read(tally, asked, form)
            self._add(sheet, entry, self._helper.enter(tally, entry))
        elif amending := self.amending(self.draft):
            index, old, before = amending
            instead = self._helper.read(before, old, form) if action == "enter" else self._helper.once_removed(old)
            check_not_full(len(sheet.entries) + 1)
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
        kept = [*self.before, *self.after, *([] if _adds_nothing(self.sheet, sheet) else [self.sheet])]
        self.before, self.sheet, self.after, self.draft = kept, sheet._asdict(), [], ""

    def _turn_to(self, place: int, news: str) -> None:
        if place == 0:  # The sheet before that one becomes the earlier one.
            self._need_older()
        sheets = [*self.before, self.sheet, *self.after]
        # A damaged sheet must not take the place of a sound one.
        names = Pad(self.game, {"sheet": sheets[place], "earlier": None, "draft": ""}).open()[0].names
        self.before, self.sheet, self.after, self.draft = sheets[:place], sheets[place], sheets[place + 1 :], ""
        self.news = say(news, names=names)

    def _undo(self, sheet: Sheet) -> Phrase | None:
        undoable = [index for index, entry in enumerate(sheet.entries) if self._helper.can_undo(entry)]
        if self.draft.startswith(_FORMS) or self._helper.is_half_made(self.draft):
            self._close_form()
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
