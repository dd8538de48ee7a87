"""The guide as a table has it: what it says, and buttons that are pressed by their English words."""

import json

from asobikata.core.options import rules_of
from asobikata.core.phrase import Phrase
from asobikata.games import game_named
from asobikata.guide.progress import Progress
from asobikata.helper.pad import Pad
from asobikata.helper.sheet import Tap
from asobikata.words import Voice
from asobikata.worker import helper

from . import NAMES


def sentences_in(said):
    """Yields each phrase within this one, itself included."""
    if isinstance(said, Phrase):
        yield said
        said = list(said.details.values())
    if isinstance(said, (list, tuple)):
        for part in said:
            yield from sentences_in(part)


class Phone:
    def __init__(self, game, players, headers=None, start="start guided", **typed):
        self.game, self.names = game_named(game), NAMES[:players]
        self.voice = Voice("en", self.names)
        self._open({"sheet": None, "earlier": None, "draft": ""})
        names = {f"name-{seat}": name for seat, name in enumerate(self.names)}
        self.send(start, names | rules_of(self.game.options, headers or {}) | typed)

    def _open(self, stored):
        self.pad = Pad(self.game, stored)
        self.progress = Progress(self.game, self.pad)
        self.run = self.progress.on_show() if stored["sheet"] else None

    def send(self, press, form=None):
        self.progress.take(Tap(press.split(), 1000, form or {}))
        self.run = self.progress.on_show()
        return self

    def reload(self, language="en"):
        """Goes through the worker and the stored text, as a page does. Returns the screen's markup."""
        stored = {"sheet": self.pad.sheet, "earlier": None, "draft": self.pad.draft, "taps": []}
        request = {"game": self.game.name, "language": language, "now": 1000, "stored": stored}
        shown = helper.show(json.loads(json.dumps(request)))
        assert shown["trouble"] is None
        self._open(shown["stored"])
        return shown["board"]

    @property
    def said(self):
        """The details of each sentence on the screen, by its key."""
        return {phrase.key: phrase.details for phrase in sentences_in(self.run.step.says)}

    @property
    def words(self):
        return self.voice.text(self.run.step.says)

    @property
    def buttons(self):
        return [self.voice.text(choice.label) for choice in self.run.step.choices]

    @property
    def state(self):
        """What the sheet adds up to."""
        return self.pad.open()[1].state

    def press(self, *labels):
        for label in map(str, labels):
            buttons = self.buttons
            assert label in buttons, f"{self.words} has no {label!r}, only {buttons}"
            self.send(f"answer {self.run.place} {buttons.index(label)}")
        return self

    def type(self, number):
        return self.press(*str(number), "Enter")
