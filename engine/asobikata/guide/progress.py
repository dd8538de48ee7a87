"""Where the guide has got to on a pad, and the taps that move it.

A sheet's `guide` holds the table's choices, and all else is a replay of those. An open question is the pad's draft:
`question NAME CHOICE…`.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Protocol

from asobikata.core.errors import Illegal, Refusal
from asobikata.core.options import read_form
from asobikata.core.phrase import Phrase, say
from asobikata.helper.pad import Pad
from asobikata.helper.sheet import Scorable, Sheet, Tap, check_not_full, replay

from .steps import DONE, Choice, GameGuide, Script, Step, Talk

if TYPE_CHECKING:
    from asobikata.learn.house import Topic
    from asobikata.learn.parts import House
    from asobikata.render.parts import Miniatures

STUCK = "stuck"


class Guided(Scorable, Protocol):
    def guide(self) -> GameGuide: ...
    def house(self) -> House: ...
    def miniatures(self) -> Miniatures[Any]: ...


class Run:
    """A script, some way along."""

    def __init__(self, name: str, script: Script[None], talk: Talk[Any], first: int = 0) -> None:
        """`name` is a question's, or "" for the game itself, which writes on the sheet from the entry `first` on."""
        self.name, self._script, self.talk, self.first = name, script, talk, first
        self.step, self.has_ended = next(script), False
        self.choices: list[list[int]] = []  # Each is its place among those offered, and its time.

    @property
    def place(self) -> str:
        """What a button says of its step, so that a tap which comes twice, or from another tab, counts once."""
        return f"{self.name}-{len(self.choices)}"

    def follow(self, choices: Iterable[object]) -> bool:
        """Make these choices, and return whether each was on offer and the script goes on."""
        for choice in choices:
            match choice:
                case [int(index), int(at)] if 0 <= index < len(self.step.choices):
                    self.talk.now = at
                    self.choices.append([index, at])
                    try:
                        self.step = self._script.send(self.step.choices[index].value)
                    except StopIteration:
                        self.has_ended = True
                        return False
                case _:
                    return False
        return True


class Progress:
    def __init__(self, game: Guided, pad: Pad) -> None:
        self.game, self.pad = game, pad
        self._kept: tuple[object, Run] | None = None  # So that a run of taps costs one replay.

    def on_show(self) -> Run | None:
        """Return the open question, or else the game's script; or `None` while the score sheet is on show."""
        match self.pad.draft.split():
            case ["question", name, *made] if all(map(str.isdecimal, made)):
                if (run := self._question(name)) and run.follow([int(index), 0] for index in made):
                    return run
        return self._lead() if self._is_leading() else None

    def topics(self) -> list[Topic]:
        sheet = self.pad.open()[0]
        agreed = read_form(self.game.options, sheet.options, len(sheet.names))
        return self.game.house().topics(agreed.headers, len(sheet.names))

    def take(self, tap: Tap) -> Phrase | None:
        """Take a tap, or pass it on to the pad. Returns anything that is to be said about it."""
        pad = self.pad
        pad.news = None
        match tap.words:
            case ["start", "guided"]:
                pad.take(tap._replace(words=["start"]))
                self._store(self._replayed(0, [[0, tap.at]]))
            case ["show", "guide"]:
                self._store(self._lead())
            case ["show", "score"]:
                pad.draft = ""
                if self._is_leading():
                    self._store(self._lead(), is_shown=False)
            case ["question", name]:
                pad.draft = f"question {name}" if self._question(name) else pad.draft
            case ["close"]:
                pad.draft = "" if pad.draft.startswith("question ") else pad.draft
            case ["answer", place, index]:
                if (run := self.on_show()) and run.place == place and index.isdecimal():
                    self._choose(run, int(index), tap.at)
            case ["undo"] if run := self.on_show():
                self._undo(run)
            case _:
                return pad.take(tap)
        return None

    def _choose(self, run: Run, index: int, at: int) -> None:
        if not run.name:
            self._kept = None
            run.follow([[index, at]])
            self._store(run)
        elif run.follow([[index, at]]):
            self.pad.draft += f" {index}"
        elif run.has_ended:
            self.pad.draft = ""

    def _undo(self, run: Run) -> None:
        if run.name:
            self.pad.draft = self.pad.draft.rpartition(" ")[0] if run.choices else ""
        elif run.choices:
            self._store(self._replayed(run.first, run.choices[:-1]))
        else:
            raise Illegal("helper.nothing-to-undo")

    def _is_leading(self) -> bool:
        stored = self.pad.open()[0].guide
        return isinstance(stored, dict) and stored.get("shown") is True

    def _talk(self, sheet: Sheet) -> Talk[Any]:
        return Talk(self.game.helper(), replay(self.game, sheet), len(sheet.names))

    def _replayed(self, first: int, choices: Iterable[object]) -> Run:
        sheet = self.pad.open()[0]
        talk = self._talk(sheet._replace(entries=sheet.entries[:first]))
        run = Run("", self.game.guide().lead(talk), talk, first)
        run.follow(choices)
        return run

    def _lead(self) -> Run:
        """Return the game's script where it was left. If the sheet has been changed since, it begins afresh."""
        if self._kept and self._kept[0] is self.pad.sheet:
            return self._kept[1]
        sheet = self.pad.open()[0]
        match sheet.guide:
            case {"first": int(first), "choices": list(choices)} if 0 <= first <= len(sheet.entries):
                with suppress(Refusal):
                    if (run := self._replayed(first, choices)).talk.entries == sheet.entries[first:]:
                        self._kept = self.pad.sheet, run
                        return run
        return self._replayed(len(sheet.entries), [])

    def _store(self, run: Run, is_shown: bool = True) -> None:
        sheet = self.pad.open()[0]
        entries = sheet.entries[: run.first] + run.talk.entries
        check_not_full(len(entries))
        guide = {"shown": is_shown, "first": run.first, "choices": list(run.choices)}
        undone = sheet.undone if entries == sheet.entries else []
        self.pad.sheet, self.pad.draft = sheet._replace(entries=entries, undone=undone, guide=guide)._asdict(), ""
        self._kept = self.pad.sheet, run

    def _question(self, name: str) -> Run | None:
        questions = self.game.guide().questions
        if name != STUCK and name not in questions:
            return None
        sheet, tally = self.pad.open()
        talk = Talk(self.game.helper(), tally, len(sheet.names))
        talk.known = self._lead().talk.known if self._is_leading() else None
        return Run(name, self._stuck(talk) if name == STUCK else questions[name].script(talk), talk)

    def _stuck(self, talk: Talk[Any]) -> Script[None]:
        guide = self.game.guide()
        troubles = [Choice(trouble.script, trouble.label) for trouble in guide.troubles]
        if script := (yield Step(say("guide.trouble"), guide.picture, [*troubles, Choice(None, say("site.rules"))])):
            yield from script(talk)
            return
        rules = [Choice(topic, topic.heading) for topic in self.topics() if not topic.is_absent]
        while True:
            topic = yield Step(say("guide.which-rule"), guide.picture, rules)
            picture = self.game.miniatures().emblem(topic.picture, topic.badge).draw()
            if not (yield Step(topic.says, picture, [Choice(True, say("guide.other-rule")), DONE])):
                return
