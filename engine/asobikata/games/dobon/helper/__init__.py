"""Keeping the score of Dobon at a real table."""

from asobikata.helper.sheet import Helper

from . import scoreboard, scorekeeper

HELPER = Helper(
    start=scorekeeper.start,
    enter=scorekeeper.enter,
    press=scorekeeper.press,
    undo=scorekeeper.undo,
    draw=scoreboard.draw,
    spoken=scoreboard.spoken,
)
