"""Plays live games of Dobon through the worker, and holds each cue that depends on who is playing."""

import html
import re
from collections.abc import Callable
from random import Random
from typing import Any

from asobikata.record import write
from asobikata.words.voice import GAP
from support import wordings_on
from support.worker_page import Page

from .reader import Findings
from .sampling import moments

GAMES = 120  # How many CI opens.


class _Table:
    """What is open to the one who holds the device, and to anyone."""

    def __init__(self, page: Page) -> None:
        self.match, self.seats, viewer = page.session.match, page.screen["saved"]["seats"], page.session.viewer
        self.state: Any = self.match.state
        self.open = set() if viewer is None else {move.action for move in self.match.moves(viewer)}
        self.is_on_turn = viewer == self.state.turn
        self.can_go_on = "go-on" in dict(page.offers)
        self.was_called = any(event.move.action == "dobon" for event in self.match.events)
        self.anyone_may_jump = self.state.rules.jump_in and self.state.turn is not None
        self.anyone_may_call = self.state.by is not None

    def offers(self, *actions: str) -> bool:
        return self.open == set(actions) and self.can_go_on and not self.is_on_turn

    def allows(self, jump: bool, call: bool) -> bool:
        return (self.anyone_may_jump, self.anyone_may_call) == (jump, call)

    def names_the_mover(self, words: str) -> bool:
        return self.state.turn is not None and self.match.players[self.state.turn] in words


CUES: dict[str, Callable[[_Table, str], object]] = {
    "play.may-jump-or-call": lambda at, _: at.offers("play", "dobon"),
    "play.may-jump": lambda at, _: at.offers("play"),
    "play.may-call": lambda at, _: at.offers("dobon"),
    "play.no-chance": lambda at, _: at.offers(),
    "play.may-counter": lambda at, _: "dobon" in at.open and at.was_called,
    "play.may-call-last": lambda at, _: "dobon" in at.open and not at.was_called and not all(at.state.hands),
    "play.anyone": lambda at, _: at.allows(jump=True, call=True),
    "play.anyone-jump": lambda at, _: at.allows(jump=True, call=False),
    "play.anyone-call": lambda at, _: at.allows(jump=False, call=True),
    "play.all-ready": lambda at, _: at.allows(jump=False, call=False),
    "play.called": lambda at, _: at.was_called and at.state.waiting,
    "play.thinking": lambda at, words: at.names_the_mover(words) and at.seats[at.state.turn] != "person",
    "table.turn": lambda at, words: at.names_the_mover(words),
}


def _key_of(words: str) -> str | None:
    """Returns the key of the session's wording that these words fill in. The table's own cues are read elsewhere."""

    def fills(wording: str) -> bool:
        return bool(re.fullmatch(".*".join(map(re.escape, GAP.split(wording)[::3])), words))

    wordings = {**wordings_on("en", "play"), **wordings_on("en", "table")}
    if key := next((key for key in CUES if key in wordings and fills(wordings[key])), None):
        return key
    tables = [wording for key, wording in wordings_on("en", "dobon-table").items() if re.search("cue-|awaiting", key)]
    return None if any(map(fills, tables)) else words


def _read_cue(findings: Findings, page: Page, where: str) -> None:
    found = re.search('<span class="now">(.*?)</span>', page.screen["board"])
    words = html.unescape(found[1]) if found else ""
    if not words or not (key := _key_of(words)):
        return
    findings.met[key] += 1
    if key not in CUES:
        findings.fault("no check", key, words, where)
    elif not CUES[key](_Table(page), words):
        findings.fault("false", key, words, where)


def check_sessions(findings: Findings, wanted: int, first_seed: int = 0) -> None:
    """Opens so many games, with people and computers in any seats, and looks as each person where hands are hidden."""
    for match, _, where in moments("dobon", first_seed):
        rng = Random(where)
        able = [seat for seat in match.seats if seat != match.state.turn and match.moves(seat)]
        if not match.state.live or rng.random() > (1 if match.state.turn is None else 0.3 if able else 0.03):
            continue
        people = {rng.choice(able or match.seats), *rng.sample(match.seats, rng.choice([0, 0, 2]))}
        seats, secret = ["person" if seat in people else "easy" for seat in match.seats], rng.random() < 0.5
        page = Page("dobon")
        page.resume(write(match), seats, secret=secret)
        _read_cue(findings, page, f"{where}, {seats}")
        for seat in sorted(people) if secret and len(people) > 1 else ():
            page.look_as(seat)
            _read_cue(findings, page, f"{where}, {seats}, as {seat}")
        wanted -= 1
        if not wanted:
            return
