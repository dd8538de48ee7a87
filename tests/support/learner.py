"""A learner in a lesson's live game, who sees and presses only what the worker sends."""

import html
import json
import re
from random import Random

from support.worker_page import Page

_LONGEST = 400  # Requests. A game of Dobon between careless players has no sure end.


class Learner(Page):
    """It keeps all the words that it has been shown or told."""

    def __init__(self, game, board, seed, language="en"):
        super().__init__(game, language)
        self.usual["seed"] = seed
        self.chances, self.rng = (f"{seed}/{n}" for n in range(10**6)), Random(seed)
        self.words, self.own_moves = set(), 0
        plan = {"plan": json.loads(board.plan)} if board.plan else {}
        self("practise", record=board.record, seat=board.seat, **plan)
        self.seat = board.seat

    def __call__(self, op, **details):
        reply = super().__call__(op, **details)
        assert "refused" not in reply, reply
        self.words |= {event["says"] for event in reply["events"]}
        for part in ("board", "status", "spoken", "log", "says", "aside"):
            self.words |= words_in(reply.get(part) or "")
        return reply

    @property
    def view(self):
        return self.session.match.view(self.seat)

    @property
    def legal(self):
        return [self.session.match.game.write_move(move) for move in self.view.moves]

    def play(self, choose, until=lambda learner: learner.screen["over"]):
        """`choose` gives a move, or nothing to let a chance go by."""
        for _ in range(_LONGEST):
            offers = [op for op, _ in self.offers]
            if until(self):
                return
            if "next-hand" in offers:
                self("next-hand")
            elif self.view.moves and (move := choose(self)):
                self.own_moves += "says" not in self("move", arg=move)
            elif "go-on" in offers:
                self("go-on")
            else:
                assert self.screen["delay"] is not None, f"Nobody can move:\n{self.record}"
                self("tick")


def words_in(markup):
    """Each run of text and each label, without readings."""
    markup = re.sub("<rt.*?</rt>|</?ruby>|<wbr>", "", html.unescape(markup))
    return {*re.findall('aria-label="([^"]*)"', markup), *re.split("<[^>]*>", markup)}


def marked_move(learner):
    """What the coach points at; or if it points at nothing, what its hint does."""
    marks = learner.screen.get("marks") or learner("hint")["marks"]
    return " ".join(marks)


def any_move(learner):
    return learner.rng.choice(learner.legal)


def clumsy_move(learner):
    """It asks for hints, tries moves that may well be wrong, and lets chances go by."""
    rng, view = learner.rng, learner.view
    if rng.random() < 0.3 and not learner.session.has_expert:
        learner("hint")
    if view.turn not in (None, learner.seat) and rng.random() < 0.3:
        return None
    if rng.random() < 0.25:
        pressable = re.findall('data-move="([^"]+)"', learner.screen["board"])
        picks = re.findall('data-pick="([^"]+)"', learner.screen["board"])
        return rng.choice(pressable + [" ".join(rng.sample(picks, n)) for n in (1, 2) if n <= len(picks)])
    return any_move(learner)
