"""Plays live games of Dobon through the worker, and holds each cue that depends on who is playing."""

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
_RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
_PRESSED = r'data-op="([\w-]+)" data-arg="(\d)"[^>]* aria-pressed="true"'


def _ranks_in(words: str) -> list[str]:
    return re.findall(r"\w+", words.partition("on any")[2].replace(" or ", " "))


class _Table:
    """What is open to the one who holds the device, and to anyone."""

    def __init__(self, page: Page) -> None:
        self.match, self.seats, viewer = page.session.match, page.screen["saved"]["seats"], page.session.viewer
        self.state: Any = self.match.state
        board = page.screen["board"]
        self.open = set() if viewer is None else {move.action for move in self.match.moves(viewer)}
        self.is_on_turn = viewer == self.state.turn
        self.can_go_on = "go-on" in dict(page.offers)
        self.was_called = any(event.move.action == "dobon" for event in self.match.events)
        self.anyone_may_jump = self.state.rules.jump_in and self.state.turn is not None
        self.anyone_may_call = self.state.by is not None
        self.viewer, self.hand = viewer, [] if viewer is None else list(self.state.hands[viewer])
        self.awaited = [self.match.players[int(seat)] for seat in re.findall(r'arg="(\d)" class="awaited', board)]
        self.asking = {op: self.match.players[int(seat)] for op, seat in re.findall(_PRESSED, board)}
        self.offered = dict(page.offers)

    def would_allow(self, action: str) -> list[str]:
        """Returns the ranks on which the viewer could do that, if the next player had just laid one."""
        other = (self.viewer + 1) % len(self.seats)
        tables = [self.state._replace(pile=(4 * at,), by=other, turn=other, owed=0) for at in range(len(_RANKS))]
        able = [any(move.action == action for move in self.match.game.moves(table, self.viewer)) for table in tables]
        return [rank for rank, is_able in zip(_RANKS, able, strict=True) if is_able]

    def could_call_earlier(self) -> bool:
        earlier = (self.match.rewound(-1, turn) for turn in range(len(self.match.events)))
        has_moved = any(event.seat == self.viewer for event in self.match.events)
        return not has_moved and any(move.action == "dobon" for match in earlier for move in match.moves(self.viewer))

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
    "play.can-call": lambda at, _: "dobon" in at.open,
    "play.can-jump": lambda at, _: "play" in at.open and not at.is_on_turn,
    "play.cannot-answer": lambda at, _: not at.open,
    "play.may-call-late": lambda at, _: at.could_call_earlier(),
    "play.call-on": lambda at, words: _ranks_in(words) == at.would_allow("dobon"),
    "play.call-on-none": lambda at, words: (
        not at.would_allow("dobon") and f" {sum(card // 4 + 1 for card in at.hand)}:" in words
    ),
    "play.jump-on": lambda at, words: _ranks_in(words) == at.would_allow("play"),
    "play.says-dobon": lambda at, words: words.startswith(at.asking["call"]),
    "play.says-jump": lambda at, words: words.startswith(at.asking["jump"]),
    "play.only-you-look": lambda at, words: [name in words for name in at.asking.values()] == [True],
    "play.looks-next": lambda at, words: [name in words for name in at.awaited] == [True],
    "play.look-any-time": lambda at, _: "choose" in at.offered,
    "play.go-on-to-end": lambda at, _: at.can_go_on and at.state.turn is None,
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


def _pattern(wording: str) -> str:
    return "[^.!?]*".join(map(re.escape, GAP.split(wording)[::3]))


def _read_cue(findings: Findings, page: Page, where: str) -> None:
    """Holds each of the session's wordings in the cue. The table's own cues are read elsewhere."""
    words, wordings = page.cue, {**wordings_on("en", "play"), **wordings_on("en", "table")}
    while words:
        matches = ((key, re.match(_pattern(wordings[key]), words)) for key in CUES)
        key, found = next((each for each in matches if each[1]), ("", None))
        if not found:
            break
        findings.met[key] += 1
        if not CUES[key](_Table(page), found[0]):
            findings.fault("false", key, found[0], where)
        words = words[found.end() :].lstrip()
    tables = [wording for key, wording in wordings_on("en", "dobon-table").items() if re.search("cue-|awaiting", key)]
    if words and not any(re.fullmatch(_pattern(wording), words) for wording in tables):
        findings.fault("no check", words, words, where)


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
            asks = [op for op, arg in page.offers if arg == str(seat) and op != "reveal"]
            for op in (rng.choice(asks), "reveal", "hide") if asks else ():
                page(op, arg=str(seat))
                if page.session.match.state.live:
                    _read_cue(findings, page, f"{where}, {seats}, {op} as {seat}")
        wanted -= 1
        if not wanted:
            return
