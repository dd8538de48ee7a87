"""A stand-in for the play page, for tests of the worker's JSON interface."""

import html
import json
import re
from itertools import count

from asobikata import replay
from asobikata.record import write
from asobikata.worker import Job, play
from asobikata.worker.session import turns
from support import ROOT

DOBON = (ROOT / "tests/cases/dobon-example.txt").read_text("utf-8")
THREE = """game: dobon
players: Aki, Ben, Chie
hand Aki: KC 7C 9S QD
hand Ben: 5H 4D 3S AD
hand Chie: 7H 9D 10D JH
stock: 4C
"""


class Page:
    """Talks to the worker as the play page does, and keeps the record from the changes that it is sent."""

    def __init__(self, game, language="en", name="t"):
        self.usual = {"game": game, "language": language, "session": name, "seed": 7, "seconds": 0}
        self.usual |= {"log": False, "menu": False, "room": 1.5}
        self.chances, self.screen, self.lines = count(), {"revision": 0}, []

    def __call__(self, op, **details):
        fresh = {"op": f"play.{op}", "chance": next(self.chances), "arg": "", "revision": self.screen["revision"]}
        job = Job(json.dumps({**self.usual, **fresh, **details}))
        while not (reply := job.work()):
            pass
        reply = json.loads(reply)
        if "saved" in reply:
            self.screen, self.lines = reply, self.lines[: reply["record"]["keep"]] + reply["record"]["add"]
            assert self.record == write(self.session.match)
        return reply

    def new(self, seats, options=None, **form):
        names = ["Aki", "Ben", "Chie", "Dai"][: len(seats)]
        usual = {"names": names, "first": None, "pace": "calm", "secret": False, "learning": False}
        return self("new", form={**usual, "seats": seats, "options": options or {}, **form})

    def resume(self, record, seats, **settings):
        usual = {"seed": 1, "pace": "calm", "secret": False, "learning": False, "minutes": 0, "seconds": 0}
        return self("resume", saved={**usual, "record": record, "seats": seats, **settings})

    def look_as(self, seat, button="choose"):
        """Lifts the curtain, after pressing that person's name, "call" or "jump"."""
        self(button, arg=str(seat))
        return self("reveal", arg=str(seat))

    def reload(self):
        return self("resume", saved={**self.screen["saved"], "record": self.record})

    def replace_match(self, match):
        """Goes on with this match, in place of the one that the worker dealt."""
        session, changes = play._sessions[self.usual["session"]]
        play._sessions[self.usual["session"]] = turns.restart(session, match), changes

    @property
    def session(self):
        return play._sessions[self.usual["session"]][0]

    @property
    def record(self):
        return "\n".join(self.lines) + "\n"

    @property
    def report(self):
        return replay(self.record)

    @property
    def offers(self):
        """The session's buttons that apply, each as its command and argument."""
        buttons = [each for each in re.findall("<button [^>]*>", self.screen["board"]) if "aria-disabled" not in each]
        return re.findall(r'data-op="([\w-]+)"(?: data-arg="(\d+)")?', "".join(buttons))

    @property
    def cue(self):
        return html.unescape(re.search('<span class="now">(.*?)</span>', self.screen["board"])[1])

    @property
    def hand(self):
        return sorted(set(re.findall(r'data-piece="([\w-]+)"', self.screen["board"])))
